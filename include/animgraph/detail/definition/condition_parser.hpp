// Parses a condition by recursive descent, and explains the first mistake.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/core/number.hpp"
#include "animgraph/detail/definition/condition.hpp"
#include "animgraph/detail/definition/condition_tokens.hpp"
#include "animgraph/diagnostic_code.hpp"
#include "animgraph/limits.hpp"

namespace animgraph::detail {

struct ConditionFault {
  DiagnosticCode code{};
  std::string_view token;  // a part of the condition
  std::string message;
};

// Appends one condition's nodes to `nodes`, operands before their parent.
class ConditionParser {
 public:
  ConditionParser(std::string_view text, std::vector<ConditionNode>& nodes) : tokens_(text), nodes_(nodes) {}

  // The root, or kNoIndex with `fault()` set.
  Index Parse() {
    const Index root = ParseList(TokenKind::kOr);
    if (root != kNoIndex && !Next(TokenKind::kEnd)) return Unexpected("'&&', '||' or the end");
    return root;
  }

  const ConditionFault& fault() const { return fault_; }

 private:
  using Kind = ConditionNode::Kind;

  static constexpr std::string_view kAdvice = "; compute the value in game code and set it as a parameter";

  // Lets a function that returns a node, or one that returns success, end with `return Fail(...)`.
  struct Failed {
    operator Index() const { return kNoIndex; }
    operator bool() const { return false; }
  };

  // One side of a comparison.
  struct Operand {
    Token token;
    bool absolute = false;
    ClipFunction function = ClipFunction::kNone;
    bool is_name() const { return token.kind == TokenKind::kName; }
  };

  bool Next(TokenKind kind) const { return tokens_.next().kind == kind; }

  Token Take() {
    const Token token = tokens_.Take();
    taken_end_ = token.text.data() + token.text.size();
    return token;
  }

  Failed Fail(std::string_view token, std::string message, DiagnosticCode code = DiagnosticCode::kConditionSyntax) {
    fault_ = {code, token, std::move(message)};
    return {};
  }

  Failed Unexpected(std::string_view expected) {
    const auto [kind, text] = tokens_.next();
    if (kind == TokenKind::kArithmetic) return Fail(text, Join({"conditions have no arithmetic", kAdvice}));
    if (kind == TokenKind::kUnclosedText) return Fail(text, "this quote is never closed");
    std::string hint;
    if (text == "=" || text == "&" || text == "|") hint = Join({"; did you mean '", text, text, "'?"});
    if (text == "AND" || text == "OR") hint = text == "OR" ? "; did you mean 'or'?" : "; did you mean 'and'?";
    if (kind == TokenKind::kRelation) hint = "; write a range as 'a > 0 && a < 1'";
    if (text == "=>" || text == "=<") hint = Join({"; did you mean '", text.substr(1), "='?"});
    if (text == "<>") hint = "; did you mean '!='?";
    return Fail(text, Join({"expected ", expected, ", but ",
                            kind == TokenKind::kEnd ? "the condition ends" : "found " + Quote(text), hint}));
  }

  std::string_view TakenSince(const char* begin) const { return {begin, static_cast<std::size_t>(taken_end_ - begin)}; }

  Index Add(ConditionNode node, const char* begin) {
    node.text = TakenSince(begin);
    nodes_.push_back(node);
    return CountOf(nodes_) - 1;
  }

  // Operands joined by `||`, or by `&&`, which binds tighter.
  Index ParseList(TokenKind joint) {
    const char* begin = tokens_.next().text.data();
    Index last = kNoIndex;
    for (;; Take()) {
      const Index operand = joint == TokenKind::kOr ? ParseList(TokenKind::kAnd) : ParseNegation();
      if (operand == kNoIndex) return kNoIndex;
      nodes_[operand].previous = std::exchange(last, operand);
      if (!Next(joint)) break;
    }
    if (nodes_[last].previous == kNoIndex) return last;
    return Add({.kind = joint == TokenKind::kOr ? Kind::kAny : Kind::kAll, .last_operand = last}, begin);
  }

  Index ParseNegation() {
    bool negated = false;
    for (; Next(TokenKind::kNot); Take()) negated = !negated;
    const Index node = Next(TokenKind::kOpen) ? ParseBrackets() : ParseComparison();
    if (node != kNoIndex) nodes_[node].negated = nodes_[node].negated != negated;
    return node;
  }

  Index ParseBrackets() {
    const Token open = Take();
    if (++depth_ > kMaxConditionDepth) {
      return Fail(open.text,
                  Join({"too many brackets inside each other: the limit is ", std::to_string(kMaxConditionDepth),
                        " (kMaxConditionDepth)"}),
                  DiagnosticCode::kLimit);
    }
    const Index node = ParseList(TokenKind::kOr);
    --depth_;
    if (node == kNoIndex) return kNoIndex;
    if (Next(TokenKind::kEnd)) return Fail(open.text, "this bracket is never closed");
    if (!Next(TokenKind::kClose)) return Unexpected("'&&', '||' or ')'");
    Take();
    return node;
  }

  bool ParseOperand(Operand& operand) {
    using enum TokenKind;
    if (!Next(kName) && !Next(kNumber) && !Next(kText) && !Next(kTrue) && !Next(kFalse)) {
      return Unexpected("a name or a constant");
    }
    operand.token = Take();
    if (operand.is_name() && Next(kOpen) && !ParseCall(operand)) return false;
    if (Next(kArithmetic)) return Unexpected({});
    return true;
  }

  // From the bracket after its name.
  bool ParseCall(Operand& operand) {
    const std::string_view name = operand.token.text;
    if (name != "abs" && name != "frame" && name != "progress")
      return Fail(name, Join({"the only functions are 'abs', 'frame' and 'progress'", kAdvice}));
    Take();
    if (name == "abs") {
      if (!Next(TokenKind::kName)) return Unexpected("a name");
      operand = {Take(), true};
    }
    if (!Next(TokenKind::kClose)) return Unexpected("')'");
    Take();
    if (name == "abs") return true;
    operand.token.text = TakenSince(&name.front());
    operand.function = name == "frame" ? ClipFunction::kFrame : ClipFunction::kProgress;
    return true;
  }

  Index ParseComparison() {
    const char* begin = tokens_.next().text.data();
    Operand left;
    if (!ParseOperand(left)) return kNoIndex;
    if (!Next(TokenKind::kRelation)) return AddBare(left, begin);
    const Token relation = Take();
    Operand right;
    if (!ParseOperand(right)) return kNoIndex;
    if (left.is_name() && right.is_name()) {
      return Fail(right.token.text, Join({"two names cannot be compared (text goes in quotes)", kAdvice}));
    }
    if (!left.is_name() && !right.is_name()) return Fail(left.token.text, "a comparison needs a name on one side");
    const bool swapped = right.is_name();
    if (swapped) std::swap(left, right);
    Comparison comparison{.name = left.token.text,
                          .constant = right.token.text,
                          .relation = ToRelation(relation.text, swapped),
                          .absolute = left.absolute,
                          .function = left.function};
    if (!ReadConstant(right.token, relation.text, comparison)) return kNoIndex;
    return Add({.kind = Kind::kComparison, .comparison = comparison}, begin);
  }

  Index AddBare(const Operand& operand, const char* begin) {
    const Token& token = operand.token;
    if (token.kind == TokenKind::kTrue || token.kind == TokenKind::kFalse) {
      return Add({.kind = Kind::kTrue, .negated = token.kind == TokenKind::kFalse}, begin);
    }
    if (!operand.is_name() || operand.absolute || operand.function != ClipFunction::kNone)
      return Unexpected("a comparison such as '>' or '=='");
    return Add({.kind = Kind::kComparison, .comparison = {.name = token.text, .constant = {}, .number = 1}}, begin);
  }

  static Relation ToRelation(std::string_view text, bool swapped) {
    if (text == "==") return Relation::kEqual;
    if (text == "!=") return Relation::kNotEqual;
    const bool or_equal = text.size() == 2;
    if ((text.front() == '<') != swapped) return or_equal ? Relation::kLessEqual : Relation::kLess;
    return or_equal ? Relation::kGreaterEqual : Relation::kGreater;
  }

  bool ReadConstant(const Token& token, std::string_view relation, Comparison& comparison) {
    if (token.kind == TokenKind::kNumber) {
      const std::optional<double> number = ParseNumber(token.text);
      if (!number) return Fail(token.text, Quote(token.text) + " is not a number");
      if (!IsFiniteBits(FloatBits(*number))) {
        return Fail(token.text, Quote(token.text) + " is too large for a 32-bit float");
      }
      comparison.kind = ValueKind::kNumber;
      comparison.number = *number;
      return true;
    }
    if (comparison.absolute) return Fail(token.text, "'abs' can only be compared with a number");
    if (comparison.relation != Relation::kEqual && comparison.relation != Relation::kNotEqual) {
      return Fail(relation, "only '==' and '!=' can compare with text, 'true' or 'false'");
    }
    if (token.kind == TokenKind::kText) {
      comparison.kind = ValueKind::kText;
      comparison.constant = token.text.substr(1, token.text.size() - 2);
    }
    comparison.number = token.kind == TokenKind::kTrue ? 1 : 0;
    return true;
  }

  ConditionTokens tokens_;
  std::vector<ConditionNode>& nodes_;
  const char* taken_end_ = nullptr;
  std::size_t depth_ = 0;
  ConditionFault fault_;
};

}  // namespace animgraph::detail
