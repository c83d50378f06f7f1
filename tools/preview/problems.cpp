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
constexpr ImU32 kErrorText = IM_COL32(255, 140, 130, 255);
constexpr ImU32 kWarningText = IM_COL32(245, 200, 100, 255);

std::string Headline(const Report& report, bool old_data_plays) {
  if (report.ok()) return Counted(report.Count(Severity::kWarning), "warning");
  return Counted(report.Count(Severity::kError), "error") +
         (old_data_plays ? ". The last good data plays on; save the file to try again."
                         : ". Nothing can play yet; save the file to try again.");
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
  std::string place = diagnostic.file;
  if (diagnostic.line > 0) {
    place = tools::Concat(place.substr(place.rfind('/') + 1), ":", diagnostic.line, ":", diagnostic.column);
  }
  return tools::Concat(place, place.empty() ? "" : ": ", diagnostic.message);
}

void DrawDiagnostic(const Diagnostic& diagnostic) {
  const ImU32 colour = diagnostic.severity == Severity::kError ? kErrorText : kWarningText;
  ImGui::PushTextWrapPos(0);
  ui::Label(Summary(diagnostic), colour);
  ImGui::PopTextWrapPos();
  if (!diagnostic.excerpt.empty()) DrawExcerpt(diagnostic, colour);
}

}  // namespace

float ProblemsHeight(const Report& report) {
  if (report.diagnostics.empty()) return 0;
  float lines = 1;
  const float width = ImGui::GetContentRegionAvail().x - ui::Ems(4);
  for (const Diagnostic& diagnostic : report.diagnostics) {
    const bool may_wrap = ui::WidthOf(Summary(diagnostic)) > width;
    lines += (may_wrap ? 2.0F : 1.0F) + (diagnostic.excerpt.empty() ? 0.0F : 1.0F);
  }
  return lines * ImGui::GetTextLineHeightWithSpacing() + 2 * ImGui::GetStyle().WindowPadding.y;
}

void DrawProblems(const Report& report, bool old_data_plays) {
  if (report.diagnostics.empty()) return;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, report.ok() ? kWarningPanel : kErrorPanel);
  if (ImGui::BeginChild("problems", {0, 0}, false, ImGuiWindowFlags_AlwaysUseWindowPadding)) {
    ui::Label(Headline(report, old_data_plays));
    for (const Severity severity : {Severity::kError, Severity::kWarning}) {
      for (const Diagnostic& diagnostic : report.diagnostics) {
        if (diagnostic.severity == severity) DrawDiagnostic(diagnostic);
      }
    }
  }
  ImGui::EndChild();
  ImGui::PopStyleColor();
}

}  // namespace animgraph::preview
