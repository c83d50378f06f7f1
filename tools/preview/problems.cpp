#include "preview/problems.hpp"

#include <imgui_internal.h>

#include <string>
#include <string_view>

#include "common/text.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview {
namespace {

using tools::Counted;

constexpr ImU32 kErrorPanel = IM_COL32(66, 28, 32, 255);
constexpr ImU32 kWarningPanel = IM_COL32(58, 48, 26, 255);

std::string Headline(const Report& report, bool old_data_plays) {
  if (report.ok()) return Counted(report.Count(Severity::kWarning), "warning");
  return Counted(report.Count(Severity::kError), "error") +
         (old_data_plays ? ". The last good data plays on." : ". Nothing can play yet.");
}

// The font is proportional, so the caret is a mark at the measured place.
void DrawExcerpt(const Diagnostic& diagnostic, ImU32 colour) {
  const char* const end = diagnostic.excerpt.data() + diagnostic.excerpt.size();
  const char* caret = diagnostic.excerpt.data();
  for (std::size_t skipped = 0; skipped < diagnostic.caret && caret < end; ++skipped)
    caret += ImTextCountUtf8BytesFromChar(caret, end);
  const std::string_view before{diagnostic.excerpt.data(), caret};
  ImGui::Indent();
  ui::Label(diagnostic.excerpt);
  const float x = ImGui::GetItemRectMin().x + ui::WidthOf(before) + 3;
  const float y = ImGui::GetItemRectMax().y;
  ImGui::GetWindowDrawList()->AddTriangleFilled({x, y - 2}, {x + 5, y + 5}, {x - 5, y + 5}, colour);
  ImGui::Unindent();
}

// The terminal gets the whole path.
std::string Summary(const Diagnostic& diagnostic) {
  const std::string& file = diagnostic.file;
  if (diagnostic.line == 0) return tools::Concat(file, file.empty() ? "" : ": ", diagnostic.message);
  return tools::Concat(diagnostic.message, " (", file.substr(file.rfind('/') + 1), ":", diagnostic.line, ")");
}

// Where a file cannot be read as JSON, it must be mended as text. Any other fault shows on the thing that it is about.
bool NeedsExcerpt(const Diagnostic& diagnostic) {
  return !diagnostic.excerpt.empty() && diagnostic.code == DiagnosticCode::kSyntax;
}

// True if it was clicked.
bool DrawDiagnostic(const Diagnostic& diagnostic) {
  const ImU32 colour = diagnostic.severity == Severity::kError ? kErrorText : kWarningText;
  ui::Paragraph(Summary(diagnostic), colour);
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  const bool clicked = ImGui::IsItemClicked();
  if (NeedsExcerpt(diagnostic)) DrawExcerpt(diagnostic, colour);
  return clicked;
}

}  // namespace

float ProblemsHeight(const Report& report) {
  if (report.diagnostics.empty()) return 0;
  const float line = ImGui::GetTextLineHeightWithSpacing();
  const float width = ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().WindowPadding.x;
  float height = line + 2 * ImGui::GetStyle().WindowPadding.y;
  for (const Diagnostic& diagnostic : report.diagnostics) {
    height += ImGui::CalcTextSize(Printable(Summary(diagnostic)).c_str(), nullptr, false, width).y +
              ImGui::GetStyle().ItemSpacing.y;
    if (NeedsExcerpt(diagnostic)) height += line;
  }
  return height;
}

const Diagnostic* DrawProblems(const Report& report, bool old_data_plays) {
  if (report.diagnostics.empty()) return nullptr;
  const Diagnostic* clicked = nullptr;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, report.ok() ? kWarningPanel : kErrorPanel);
  if (ImGui::BeginChild("problems", {0, 0}, true)) {
    ui::Label(Headline(report, old_data_plays));
    for (const Severity severity : {Severity::kError, Severity::kWarning}) {
      for (const Diagnostic& diagnostic : report.diagnostics) {
        if (diagnostic.severity == severity && DrawDiagnostic(diagnostic)) clicked = &diagnostic;
      }
    }
  }
  ImGui::EndChild();
  ImGui::PopStyleColor();
  return clicked;
}

}  // namespace animgraph::preview
