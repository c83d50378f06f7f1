// What a load or a bind has to say. The library prints nothing by itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/config.hpp"
#include "animgraph/detail/core/released_members.hpp"
#include "animgraph/detail/core/text.hpp"
#include "animgraph/diagnostic_code.hpp"

namespace animgraph {

enum class Severity : std::uint8_t { kWarning, kError };

constexpr std::string_view ToString(Severity severity) { return severity == Severity::kError ? "error" : "warning"; }

struct Diagnostic {
  Severity severity = Severity::kError;
  DiagnosticCode code{};
  std::string message{};   // one line, safe to print; the wording may change, unlike the code
  std::string file{};      // as it was given, so perhaps not safe to print; empty for a definition built in code
  std::size_t line = 0;    // from 1; 0 if it is about the whole file
  std::size_t column = 0;  // from 1, in characters
  std::string pointer{};   // the JSON pointer of the value or key, such as /states/0/name
  std::string excerpt{};   // the source line, shortened if long and safe to print
  std::size_t caret = 0;   // characters of the excerpt before the fault

  // `file:line:column: error: message [code]`, then the source line and a caret. Ends with a line break.
  std::string ToString() const {
    std::string text = detail::Printable(file);
    if (line > 0) text += detail::Join({":", std::to_string(line), ":", std::to_string(column)});
    text += detail::Join({text.empty() ? "" : ": ", animgraph::ToString(severity), ": ", message, " [",
                          animgraph::ToString(code), "]\n"});
    if (!excerpt.empty()) text += detail::Join({"  ", excerpt, "\n  ", std::string(caret, ' '), "^\n"});
    return text;
  }
};

struct ANIMGRAPH_DETAIL_REPORTS Report {
  std::vector<Diagnostic> diagnostics{};   // at most kMaxDiagnostics errors for each file, and as many warnings
  std::vector<std::string_view> graphs{};  // ids of what was loaded; they live as long as the manager
  std::vector<std::string_view> banks{};
  std::vector<std::string> passed_over{};  // paths of the files in folders that were read, and are plainly not ours

  using ReleasedMembers = detail::Members<&Report::diagnostics, &Report::graphs, &Report::banks>;

  // True without errors; warnings are allowed. O(diagnostics).
  bool ok() const { return Count(Severity::kError) == 0; }
  explicit operator bool() const { return ok(); }

  std::size_t Count(Severity severity) const {
    std::size_t count = 0;
    for (const Diagnostic& diagnostic : diagnostics) count += diagnostic.severity == severity ? 1U : 0U;
    return count;
  }

  // Adds the other's diagnostics, ids and paths after its own. `other` must not be this report.
  void Append(const Report& other) {
    diagnostics.insert(diagnostics.end(), other.diagnostics.begin(), other.diagnostics.end());
    graphs.insert(graphs.end(), other.graphs.begin(), other.graphs.end());
    banks.insert(banks.end(), other.banks.begin(), other.banks.end());
    passed_over.insert(passed_over.end(), other.passed_over.begin(), other.passed_over.end());
  }

  // All the diagnostics, safe to print, and empty if there are none.
  std::string ToString() const {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text += diagnostic.ToString();
    return text;
  }
};

namespace detail {

// A report of one error that has no place inside a file.
inline Report Failure(DiagnosticCode code, std::string message, std::string file = {}) {
  Report report;
  report.diagnostics.push_back({.code = code, .message = std::move(message), .file = std::move(file)});
  return report;
}

}  // namespace detail
}  // namespace animgraph
