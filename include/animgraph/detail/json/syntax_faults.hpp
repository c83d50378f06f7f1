// Names the cause of a syntax error, from the text around the place where Boost.JSON stopped.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/json/token_positions.hpp"
#include "animgraph/diagnostic_code.hpp"

namespace animgraph::detail {

struct SyntaxFault {
  std::size_t offset = 0;
  std::string message{};
  DiagnosticCode code = DiagnosticCode::kSyntax;
};

class SyntaxExplainer {
 public:
  // `text` has its comments blanked. Reads the part that was accepted, to learn what was open and what came last.
  SyntaxExplainer(std::string_view text, std::size_t stop) : text_(text), at_((std::min)(stop, text.size())) {
    for (std::size_t at = 0; at < at_;) {
      const char c = text[at];
      std::size_t end = at + 1;
      if (c == '"') end = SkipString(text, at);

      if (IsWordPart(c)) end = at + WordAt(at).size();
      if (end > at_ || (end == at_ && IsWordPart(c) && !IsValue(WordAt(at)))) {
        inside_ = at;
        break;
      }
      if (c == '{' || c == '[') open_.push_back(at);
      if ((c == '}' || c == ']') && !open_.empty()) open_.pop_back();

      if (!IsSpace(c)) {
        before_last_ = last_;
        last_ = at;
      }
      at = end;
    }
  }

  SyntaxFault Explain() const {
    if (inside_ != kNowhere) return text_[inside_] == '"' ? InString() : BadWord(inside_);
    if (at_ == text_.size()) return AtEnd();
    const std::string_view rest = text_.substr(at_);
    if (rest.starts_with("```")) return {at_, "this is a Markdown fence; keep only the JSON between the fences"};
    if (rest.starts_with("<<<<<<<") || rest.starts_with("======="))
      return {at_, "this is the marker of a merge conflict; resolve it first"};
    if (rest.starts_with('\'')) return {at_, "JSON needs double quotes, not single ones"};
    if (rest.starts_with("/*")) return {at_, "this comment is never closed"};
    if (rest.starts_with('#')) return {at_, "a comment starts with '//', not '#'"};
    const Character next = FirstCharacter(rest);
    if (next.code >= 0x2018 && next.code <= 0x201F)
      return {at_, "this is a typographic quote; JSON needs the straight '\"'"};
    if (IsInvisible(next.code)) return {at_, "remove the invisible character " + Quote(rest.substr(0, next.bytes))};
    return OutOfPlace(Quote(IsWordPart(rest.front()) ? WordAt(at_) : rest.substr(0, next.bytes)));
  }

 private:
  static constexpr std::size_t kNowhere = std::string_view::npos;

  static bool IsWordPart(char c) { return IsWordCharacter(c) || c == '.' || c == '-' || c == '+'; }
  static bool IsValue(std::string_view word) {
    return word == "true" || word == "false" || word == "null" || IsDigit(word.back());
  }

  std::string_view WordAt(std::size_t at) const {
    std::size_t end = at;
    while (end < text_.size() && IsWordPart(text_[end])) ++end;
    return text_.substr(at, end - at);
  }

  char CharAt(std::size_t at) const { return at < text_.size() ? text_[at] : '\0'; }
  char Container() const { return open_.empty() ? '\0' : text_[open_.back()]; }

  SyntaxFault AtEnd() const {
    if (last_ == kNowhere) return {0, "the file is empty", DiagnosticCode::kEmptyFile};
    if (open_.empty()) return {at_, "the file ends too early"};
    return {open_.back(), Join({"the file ends before this ", Quote(text_.substr(open_.back(), 1)), " is closed"})};
  }

  SyntaxFault InString() const {
    const std::size_t escape = text_.substr(0, at_ + 1).rfind('\\');
    if (at_ == text_.size() || CharAt(at_) == '\n' || CharAt(at_) == '\r') {
      return {inside_, "this string is not closed on its line; write a line break as \\n"};
    }
    if (escape != kNowhere && escape > inside_ && at_ - escape <= 12 &&
        static_cast<unsigned char>(CharAt(at_)) >= ' ') {
      return {escape, R"(this is not a valid escape; in a path write '/' or '\\')"};
    }
    return {at_, "a string cannot hold the raw character " + Quote(text_.substr(at_, 1))};
  }

  SyntaxFault BadWord(std::size_t at) const {
    const std::string_view word = WordAt(at);
    const std::string_view bare = word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
    if (EqualIgnoringCase(bare, "nan") || EqualIgnoringCase(bare.substr(0, 3), "inf")) {
      return {at, Quote(word) + " is not a finite number"};
    }
    for (const std::string_view literal : {"true", "false", "null"}) {
      if (EqualIgnoringCase(word, literal)) return {at, Join({"write '", literal, "' in lower case"})};
    }
    if (bare.empty() || IsDigit(bare.front()) || bare.front() == '.') {
      return {at, Quote(word) + " is not a JSON number; write it like 0.5, -12 or 1e3"};
    }
    return {at, Quote(word) + " needs double quotes around it"};
  }

  SyntaxFault OutOfPlace(const std::string& found) const {
    const char last = CharAt(last_);
    const char next = text_[at_];
    if (last_ == kNowhere) return {at_, "this is not JSON: expected '{', but found " + found};
    if (open_.empty()) return {at_, "expected the end of the file, but found " + found};
    const bool wants_key = Container() == '{' && (last == '{' || last == ',');
    if (wants_key && IsDigit(next) && last_ + 1 == at_ && IsDigit(CharAt(last_ - 1))) {
      return {last_, "a number takes a decimal point, not a comma"};
    }
    if (wants_key || last == ':' || last == ',' || last == '[') {
      if (IsWordPart(next))
        return wants_key ? SyntaxFault{at_, "the key " + found + " needs double quotes around it"} : BadWord(at_);
      return {at_, Join({"expected ", wants_key ? "a key" : "a value", ", but found ", found})};
    }
    if (Container() == '{' && CharAt(before_last_) != ':' && last == '"')
      return {at_, "expected ':' after the key, but found " + found};
    return {at_, Join({"expected ',' or '", Container() == '{' ? "}" : "]", "' before ", found,
                       next == '"' || next == '{' || next == '[' ? "; is a comma missing?" : ""})};
  }

  std::string_view text_;
  std::size_t at_;
  std::vector<std::size_t> open_;  // brackets
  std::size_t inside_ = kNowhere;  // the start of the token that the stop lies in
  std::size_t last_ = kNowhere;    // the start of the last whole token
  std::size_t before_last_ = kNowhere;
};

}  // namespace animgraph::detail
