// Splits a condition into tokens.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "animgraph/detail/core/text.hpp"

namespace animgraph::detail {

enum class TokenKind : std::uint8_t {
  kEnd,
  kName,
  kNumber,
  kText,
  kUnclosedText,
  kTrue,
  kFalse,
  kAnd,
  kOr,
  kNot,
  kOpen,
  kClose,
  kRelation,
  kArithmetic,
  kOther,
};

struct Token {
  TokenKind kind = TokenKind::kEnd;
  std::string_view text;  // a part of the condition, so it also gives the position
};

class ConditionTokens {
 public:
  explicit ConditionTokens(std::string_view text) : rest_(text) { Take(); }

  const Token& next() const { return next_; }

  Token Take() {
    const Token taken = next_;
    while (!rest_.empty() && IsSpace(rest_.front())) rest_.remove_prefix(1);
    // After a value, a sign is arithmetic and not the start of a number.
    const bool after_value =
        taken.kind == TokenKind::kName || taken.kind == TokenKind::kNumber || taken.kind == TokenKind::kClose;
    next_ = Scan(after_value);
    rest_.remove_prefix(next_.text.size());
    return taken;
  }

 private:
  // Names may be in any script, but typographic quotes and signs pasted from a document are not letters.
  static std::size_t NameBytes(std::string_view text) {
    if (text.empty()) return 0;
    if (IsAscii(text.front())) return IsWordCharacter(text.front()) || text.front() == '.' ? 1 : 0;
    const Character next = FirstCharacter(text);
    return next.code < 0xC0 || (next.code >= 0x2000 && next.code < 0x2C00) || next.code == 0xFEFF ? 0 : next.bytes;
  }

  Token Scan(bool after_value) const {
    if (rest_.empty()) return {TokenKind::kEnd, rest_};
    const char first = rest_.front();
    if (first == '\'' || first == '"') {
      const std::size_t close = rest_.find(first, 1);
      if (close == std::string_view::npos) return {TokenKind::kUnclosedText, rest_};
      return {TokenKind::kText, rest_.substr(0, close + 1)};
    }
    std::size_t digit = !after_value && (first == '-' || first == '+') ? 1 : 0;
    if (rest_.substr(digit).starts_with('.')) ++digit;
    if (digit < rest_.size() && IsDigit(rest_[digit])) return ScanNumber();
    return first != '.' && NameBytes(rest_) > 0 ? ScanWord() : ScanSymbol();
  }

  Token ScanNumber() const {
    std::size_t size = 1;
    for (; size < rest_.size(); ++size) {
      const bool exponent_sign = (rest_[size] == '-' || rest_[size] == '+') && ToLower(rest_[size - 1]) == 'e';
      if (!IsWordCharacter(rest_[size]) && rest_[size] != '.' && !exponent_sign) break;
    }
    return {TokenKind::kNumber, rest_.substr(0, size)};
  }

  Token ScanWord() const {
    using enum TokenKind;
    static constexpr std::array<Token, 5> kKeywords{
        {{kTrue, "true"}, {kFalse, "false"}, {kAnd, "and"}, {kOr, "or"}, {kNot, "not"}}};
    std::size_t size = 0;
    while (const std::size_t bytes = NameBytes(rest_.substr(size))) size += bytes;
    const std::string_view word = rest_.substr(0, size);
    for (const Token& keyword : kKeywords) {
      if (word == keyword.text) return {keyword.kind, word};
    }
    return {kName, word};
  }

  Token ScanSymbol() const {
    using enum TokenKind;
    const auto token = [this](TokenKind kind, std::size_t size) { return Token{kind, rest_.substr(0, size)}; };
    const char second = rest_.size() > 1 ? rest_[1] : ' ';
    switch (rest_.front()) {
      case '(': return token(kOpen, 1);
      case ')': return token(kClose, 1);
      case '&': return second == '&' ? token(kAnd, 2) : token(kOther, 1);
      case '|': return second == '|' ? token(kOr, 2) : token(kOther, 1);
      case '!': return second == '=' ? token(kRelation, 2) : token(kNot, 1);
      case '=': return second == '=' ? token(kRelation, 2) : token(kOther, second == '<' || second == '>' ? 2 : 1);
      case '<': return second == '>' ? token(kOther, 2) : token(kRelation, second == '=' ? 2 : 1);
      case '>': return token(kRelation, second == '=' ? 2 : 1);
      case '+':
      case '-':
      case '*':
      case '/':
      case '%': return token(kArithmetic, 1);
      default: return token(kOther, (std::max)(FirstCharacter(rest_).bytes, std::size_t{1}));
    }
  }

  std::string_view rest_;
  Token next_;
};

}  // namespace animgraph::detail
