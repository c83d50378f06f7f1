// Diagnostics of your own, in the form of the library's. It needs only the standard library.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "animgraph/detail/core/decode.hpp"
#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/core/suggest.hpp"
#include "animgraph/report.hpp"
#include "animgraph/source_place.hpp"

namespace animgraph {

// `text` made safe for a terminal or a log. Controls, line breaks among them, and characters that hide or reorder text
// become `\uXXXX`, and each byte that is not UTF-8 becomes `\xXX`. Backslashes stay as they are.
inline std::string Printable(std::string_view text) { return detail::Printable(text); }

// A name as messages show it: printable, in single quotes, and cut short after 120 bytes.
inline std::string QuoteName(std::string_view name) { return detail::Quote(name); }

// The end of a message about an unknown name, such as `; did you mean 'walk'?`. If none of `known` is close, it lists
// them if they are few, and is otherwise empty. O(known).
inline std::string SuggestName(std::string_view name, std::span<const std::string_view> known) {
  return detail::Suggest(name, known);
}

// Whether a name fits a pattern as in a graph's `from`, where `*` stands for any text.
constexpr bool MatchesPattern(std::string_view pattern, std::string_view name) {
  return detail::MatchesPattern(pattern, name);
}

// Collects diagnostics, and works out their lines and columns in one pass at the end. It keeps the files' text alive.
class ReportBuilder {
 public:
  // `message` must be printable. One that is repeated at the same place is listed once.
  void Add(Severity severity, DiagnosticCode code, const SourcePlace& place, std::string message) {
    const detail::SourceLocation at = reporter_.Adopt(detail::Access::DataOf(place));
    if (severity == Severity::kError) {
      reporter_.Error(code, at, std::move(message));
    } else {
      reporter_.Warning(code, at, std::move(message));
    }
  }

  // True once more than kMaxDiagnostics of that severity were added. Those are dropped, so a long search can stop.
  bool IsFull(Severity severity) const {
    return severity == Severity::kError ? reporter_.full() : !reporter_.wants_warnings();
  }

  // File by file, in the order of the text. If any were dropped, `too-many-diagnostics` comes last.
  Report Build() const { return reporter_.Finish(); }

 private:
  detail::Reporter reporter_;
};

// A text file in a format of your own, for diagnostics that point into it.
class SourceText {
 public:
  // Takes the encodings that the loaders take: UTF-8, and UTF-16 with a byte order mark. The text must be below 4 GiB.
  // Diagnostics show `name` as the file.
  SourceText(std::string_view bytes, std::string name) {
    detail::DecodedText decoded = detail::Decode(bytes);
    sources_.push_back(std::make_shared<detail::Source>(std::move(name), std::move(decoded.text)));
    if (decoded.fault.empty()) return;
    ReportBuilder builder;
    builder.Add(Severity::kError, DiagnosticCode::kEncoding, PlaceAt(decoded.fault_offset), std::string{decoded.fault});
    report_ = builder.Build();
  }

  // Empty, or one `encoding` error.
  const Report& report() const { return report_; }

  // UTF-8 without a byte order mark, and with a line feed for each lone carriage return. Empty after an error.
  std::string_view text() const { return report_.ok() ? sources_.front()->text() : std::string_view{}; }

  // `offset` counts bytes of `text()`. A larger one stands for the end.
  SourcePlace PlaceAt(std::size_t offset) const {
    const auto inside = static_cast<std::uint32_t>((std::min)(offset, sources_.front()->text().size()));
    return detail::Access::Make<SourcePlace>(sources_, detail::SourceLocation{0, inside});
  }

 private:
  detail::Sources sources_;  // just the one
  Report report_;
};

}  // namespace animgraph
