// The syntax tree of a condition. Its views point into the condition's text.
#pragma once

#include <cstdint>
#include <string_view>

#include "animgraph/detail/core/name_table.hpp"

namespace animgraph::detail {

enum class Relation : std::uint8_t { kLess, kLessEqual, kGreater, kGreaterEqual, kEqual, kNotEqual };

// `order` has the sign of the value less the constant.
constexpr bool Satisfies(Relation relation, std::int64_t order) {
  switch (relation) {
    case Relation::kLess: return order < 0;
    case Relation::kLessEqual: return order <= 0;
    case Relation::kGreater: return order > 0;
    case Relation::kGreaterEqual: return order >= 0;
    case Relation::kEqual: return order == 0;
    case Relation::kNotEqual: return order != 0;
  }
  return false;
}

enum class ValueKind : std::uint8_t { kBool, kNumber, kText };

// `frame()` and `progress()`. The name of a comparison with one is the whole call, which no parameter can have.
enum class ClipFunction : std::uint8_t { kNone, kFrame, kProgress };

// A name against a constant, with the name on the left. A bare name is `name == true`.
struct Comparison {
  std::string_view name;
  std::string_view constant;  // as written, text without its quotes; empty for a bare name
  double number = 0;          // a bool is 0 or 1
  ValueKind kind = ValueKind::kBool;
  Relation relation = Relation::kEqual;
  bool absolute = false;  // `abs(name)`
  ClipFunction function = ClipFunction::kNone;
};

// `&&` and `||` take any number of operands, so only brackets make a tree deep.
struct ConditionNode {
  enum class Kind : std::uint8_t { kTrue, kComparison, kAll, kAny };

  Kind kind = Kind::kTrue;
  bool negated = false;
  Index last_operand = kNoIndex;
  Index previous = kNoIndex;  // the operand before this one, in the same parent
  std::string_view text{};    // without the `!` in front
  Comparison comparison{};
};

}  // namespace animgraph::detail
