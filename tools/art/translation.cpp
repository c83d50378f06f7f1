#include "art/translation.hpp"

#include <algorithm>
#include <utility>

#include "common/data_files.hpp"
#include "common/json_items.hpp"
#include "common/text.hpp"

namespace animgraph::art {

std::optional<std::string> ReadTextBytes(const std::filesystem::path& path) {
  return tools::ReadBytes(path, kMaxTextBytes + 2);
}

std::filesystem::path PathNamedIn(const std::filesystem::path& file, std::string written) {
  std::replace(written.begin(), written.end(), '\\', '/');
  const std::filesystem::path path = tools::FromUtf8(written);
  const bool is_absolute = written.starts_with('/') || written.find(':') == 1;
  return (file.parent_path() / (is_absolute ? path.filename() : path)).lexically_normal();
}

std::string JsonMember(std::string_view key, std::string_view value) {
  return std::string{"\""}.append(key).append("\": ").append(value).append(", ");
}

const SourceText* Translation::Adopt(SourceText source, std::size_t bytes, const std::string& name) {
  const SourceText& kept = sources_.emplace_back(std::move(source));
  files_.push_back(tools::FromUtf8(name));
  if (!Spend(bytes_, bytes, kMaxTextBytes, kept.PlaceAt(0), "bytes")) return nullptr;
  if (kept.report().ok()) return &kept;
  unplaced_.Append(kept.report());
  failed_ = true;
  return nullptr;
}

bool Translation::HasRoomForXml(const SourceText& source) {
  return HasRoomForItems(source, "<=", kMaxXmlItems, "tags and attributes");
}

bool Translation::HasRoomForJson(const SourceText& source) {
  return HasRoomForItems(source, ",:[", kMaxJsonItems, "keys and values");
}

// Each item comes with one of `marks`.
bool Translation::HasRoomForItems(const SourceText& source, std::string_view marks, std::size_t limit,
                                  std::string_view what) {
  const std::string_view text = source.text();
  std::size_t count = 0;
  for (const char mark : marks) count += static_cast<std::size_t>(std::count(text.begin(), text.end(), mark));
  return Spend(items_, count, limit, source.PlaceAt(0), what);
}

bool Translation::HasRoomForFrames(std::size_t count, const SourcePlace& place) {
  return Spend(frames_, count, kMaxTranslatedFrames, place, "frames");
}

bool Translation::Spend(std::size_t& spent, std::size_t more, std::size_t limit, const SourcePlace& place,
                        std::string_view what) {
  if (spent > limit) return false;
  spent += more;
  if (spent > limit) Error(DiagnosticCode::kLimit, place, tools::Concat("too many ", what, ": the limit is ", limit));
  return spent <= limit;
}

std::string Translation::SheetPath(std::string_view path, const SourcePlace& place) {
  if (std::any_of(path.begin(), path.end(), [](unsigned char c) { return c < ' '; }))
    Error(DiagnosticCode::kBadValue, place, "the path " + QuoteName(path) + " has a control character");
  std::size_t none = 0;
  return tools::JsonString(Spend(none, path.size(), kMaxSheetPathBytes, place, "bytes in a path") ? path : "");
}

void Translation::AddLine(const SourcePlace& place, std::string_view json) {
  if (failed_) return;
  json_.append(json).push_back('\n');
  place_of_line_.push_back(place);
}

void Translation::Error(DiagnosticCode code, const SourcePlace& place, std::string message) {
  diagnostics_.Add(Severity::kError, code, place, std::move(message));
  failed_ = true;
}

void Translation::Warn(const SourcePlace& place, std::string message) {
  diagnostics_.Add(Severity::kWarning, DiagnosticCode::kDoubtfulExport, place, std::move(message));
}

void Translation::Relocate(const Diagnostic& diagnostic) {
  constexpr std::string_view kAdviceForTexturePacker = "; if frames lie on another page";
  if (diagnostic.code == DiagnosticCode::kTooManyDiagnostics) {
    if (!diagnostics_.IsFull(Severity::kWarning)) unplaced_.diagnostics.push_back(diagnostic);
    return;
  }
  const std::size_t line = std::clamp<std::size_t>(diagnostic.line, 1, place_of_line_.size());
  diagnostics_.Add(diagnostic.severity, diagnostic.code, place_of_line_[line - 1],
                   diagnostic.message.substr(0, diagnostic.message.rfind(kAdviceForTexturePacker)));
}

std::optional<ParsedFile> Translation::Finish(Report& report) {
  std::optional<ParsedFile> parsed;
  if (!failed_) {
    parsed = ParseText(json_, path_);
    AnimationManager scratch;
    const Report loaded = parsed->LoadInto(scratch);
    for (const Diagnostic& diagnostic : loaded.diagnostics) Relocate(diagnostic);
    if (!loaded.ok()) parsed.reset();
  }
  report.Append(diagnostics_.Build());
  report.Append(unplaced_);
  return parsed;
}

}  // namespace animgraph::art
