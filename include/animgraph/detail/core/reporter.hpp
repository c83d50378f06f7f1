// Collects the faults of one definition, and turns their offsets into lines and columns at the end.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/core/source.hpp"
#include "animgraph/detail/core/suggest.hpp"
#include "animgraph/detail/core/text.hpp"
#include "animgraph/limits.hpp"
#include "animgraph/report.hpp"

namespace animgraph::detail {

// Moves forward through a text, so that locating all of a file's faults reads it once.
class LineCursor {
 public:
  explicit LineCursor(std::string_view text = {}) : text_(text) {}

  void Locate(std::size_t offset, Diagnostic& diagnostic) {
    for (; offset_ < offset && offset_ < text_.size(); ++offset_) {
      if (text_[offset_] == '\n') {
        ++line_;
        column_ = 1;
        line_start_ = offset_ + 1;
      } else if (!IsContinuationByte(text_[offset_])) {
        ++column_;
      }
    }
    diagnostic.line = line_;
    diagnostic.column = column_;
    Excerpt(diagnostic);
  }

 private:
  static constexpr std::size_t kReach = 100;  // bytes shown on each side of the fault

  static std::string Shown(std::string_view part) {
    std::string spaced{part};
    std::replace(spaced.begin(), spaced.end(), '\t', ' ');
    return Printable(spaced);
  }

  void Excerpt(Diagnostic& diagnostic) const {
    std::size_t begin = offset_ - line_start_ > kReach ? offset_ - kReach : line_start_;
    while (begin > line_start_ && begin < offset_ && IsContinuationByte(text_[begin])) ++begin;
    std::size_t end = offset_;
    const auto in_line = [&] { return end < text_.size() && text_[end] != '\n' && text_[end] != '\r'; };
    while (in_line() && end - offset_ < kReach + (IsContinuationByte(text_[end]) ? 3 : 0)) ++end;
    diagnostic.excerpt = Join({begin > line_start_ ? "..." : "", Shown(text_.substr(begin, offset_ - begin))});
    diagnostic.caret = CountCharacters(diagnostic.excerpt);
    diagnostic.excerpt += Join({Shown(text_.substr(offset_, end - offset_)), in_line() ? "..." : ""});
  }

  std::string_view text_;
  std::size_t offset_ = 0;
  std::size_t line_start_ = 0;
  std::size_t line_ = 1;
  std::size_t column_ = 1;
};

class Reporter {
 public:
  explicit Reporter(Sources sources = {}) : sources_(std::move(sources)) {}

  const Sources& sources() const { return sources_; }
  bool failed() const { return errors_ > 0; }
  std::size_t error_count() const { return errors_; }

  bool HasError(DiagnosticCode code) const {
    return std::any_of(entries_.begin(), entries_.end(),
                       [code](const Entry& entry) { return entry.diagnostic.code == code; });
  }

  // True once further errors are dropped; long searches should stop.
  bool full() const { return errors_ > kMaxDiagnostics; }

  SourceLocation AddSource(std::shared_ptr<const Source> source) {
    sources_.push_back(std::move(source));
    return {static_cast<std::uint32_t>(sources_.size() - 1), 0};
  }

  // The place as a location in this reporter's sources, which gain the place's if they are new.
  SourceLocation Adopt(const PlaceInSources& place) {
    if (place.at.source >= place.sources.size()) return {};
    const auto find = [this](const auto& source) { return std::find(sources_.begin(), sources_.end(), source); };
    for (const auto& source : place.sources) {
      if (find(source) == sources_.end()) sources_.push_back(source);
    }
    return {static_cast<std::uint32_t>(find(place.sources[place.at.source]) - sources_.begin()), place.at.offset};
  }

  void Error(DiagnosticCode code, SourceLocation at, std::string message) {
    if (IsUnread(at)) return;
    Add(errors_, {.severity = Severity::kError, .code = code, .message = std::move(message)}, at);
  }

  // Drops later warnings of that kind.
  void Mute(DiagnosticCode code) { muted_ = code; }

  void Warning(DiagnosticCode code, SourceLocation at, std::string message) {
    if (code == muted_) return;
    Add(warnings_, {.severity = Severity::kWarning, .code = code, .message = std::move(message)}, at);
  }

  void OverLimit(SourceLocation at, std::string_view what, std::size_t limit, std::string_view limit_name) {
    Error(DiagnosticCode::kLimit, at,
          Join({"too many ", what, ": the limit is ", std::to_string(limit), " (", limit_name, ")"}));
  }

  // An error that ends with a "did you mean" among `known`.
  void Unknown(DiagnosticCode code, SourceLocation at, std::string_view message, std::string_view name,
               std::span<const std::string_view> known) {
    if (!full()) Error(code, at, Join({message, Suggest(name, known)}));
  }

  bool wants_warnings() const { return warnings_ <= kMaxDiagnostics; }

  // Ends reading. A value that could not be read gets no second error for being empty.
  void StartValidating() {
    for (const Entry& entry : entries_) {
      if (entry.diagnostic.severity == Severity::kError) unread_.push_back(entry.at);
    }
  }

  // True for such a value; nothing should be concluded from it.
  bool IsUnread(SourceLocation at) const { return std::find(unread_.begin(), unread_.end(), at) != unread_.end(); }

  // The place of byte `index` inside the string value at `at`.
  SourceLocation Inside(SourceLocation at, std::size_t index) const {
    if (at.source >= sources_.size()) return at;
    return {at.source, static_cast<std::uint32_t>(sources_[at.source]->OffsetInString(at.offset, index))};
  }

  // The diagnostics in file order.
  Report Finish() const {
    std::vector<const Entry*> order;
    for (const Entry& entry : entries_) {
      auto place = order.end();
      while (place != order.begin() && entry.Before(**(place - 1))) --place;
      order.insert(place, &entry);
    }
    Report report;
    const Source* current = nullptr;
    LineCursor cursor;
    for (const Entry* entry : order) {
      Diagnostic& diagnostic = report.diagnostics.emplace_back(entry->diagnostic);
      if (entry->at.source >= sources_.size()) continue;
      const Source* source = sources_[entry->at.source].get();
      if (std::exchange(current, source) != source) cursor = LineCursor{source->text()};
      diagnostic.file = source->name();
      diagnostic.pointer = source->PointerAt(entry->at.offset);
      cursor.Locate(entry->at.offset, diagnostic);
    }
    if (full() || !wants_warnings()) {
      report.diagnostics.push_back({.severity = Severity::kWarning,
                                    .code = DiagnosticCode::kTooManyDiagnostics,
                                    .message = Join({"only the first ", std::to_string(kMaxDiagnostics),
                                                     full() ? " errors" : " warnings", " are listed"}),
                                    .file = sources_.empty() ? "" : sources_.front()->name()});
    }
    return report;
  }

 private:
  struct Entry {
    Diagnostic diagnostic;
    SourceLocation at;

    bool Before(const Entry& other) const {
      return at.source != other.at.source ? at.source < other.at.source : at.offset < other.at.offset;
    }
  };

  // A fault that is reached twice, say through a mirrored clip, is listed once.
  void Add(std::size_t& count, Diagnostic diagnostic, SourceLocation at) {
    if (count > kMaxDiagnostics) return;
    for (const Entry& entry : entries_) {
      if (entry.at == at && entry.diagnostic.message == diagnostic.message) return;
    }
    if (++count <= kMaxDiagnostics) entries_.push_back({std::move(diagnostic), at});
  }

  Sources sources_;
  std::vector<Entry> entries_;
  std::vector<SourceLocation> unread_;
  std::optional<DiagnosticCode> muted_;
  std::size_t errors_ = 0;
  std::size_t warnings_ = 0;
};

}  // namespace animgraph::detail
