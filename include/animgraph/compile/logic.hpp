// A graph's parameters and conditions, compiled.
//
// An animator's room is an array of 32-bit words. It starts with the facts: a bit for each bool, each trigger
// and each distinct comparison, which the setters keep up to date. The values follow. A condition is a
// branching program over the facts, as long as its text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "animgraph/core/lanes.hpp"
#include "animgraph/core/lists.hpp"
#include "animgraph/core/source.hpp"
#include "animgraph/core/time.hpp"
#include "animgraph/definition/condition.hpp"
#include "animgraph/definition/graph_definition.hpp"

namespace animgraph::detail {

inline constexpr std::string_view kCompleteName = "animation_complete";
inline constexpr std::string_view kStateTimeName = "state_time";

using Word = std::uint32_t;
inline constexpr Index kWordBits = 32;

constexpr bool IsNumber(ParameterType type) { return type == ParameterType::kFloat || type == ParameterType::kInt; }

// Where a parameter lives in the room.
struct ParameterSlot {
  std::string_view name{};
  ParameterType type = ParameterType::kBool;
  Index fact = 0;  // its first; a number's are aligned to kLanes
  Index word = 0;  // a number's bits, or the first of two for a string's key or a buffer's ticks left
  Ticks buffer = 0;
};

struct Parameter {
  ParameterSlot slot;
  std::vector<RangeLanes> ranges{};       // of a number, over its rank; a fact for each lane
  std::vector<std::string_view> texts{};  // of a string; a fact for each
  std::uint64_t initial = 0;              // a float's bits, a string's key, or a bool
  std::string_view initial_text{};
  bool inferred = false;
  SourceLocation at{};  // its declaration, else its first use
};

// Ends of a program.
inline constexpr Index kHolds = kNoIndex - 1;
inline constexpr Index kFails = kNoIndex - 2;

struct Test {
  enum class Kind : std::uint8_t { kFact, kTrigger, kWindow, kComplete, kStateTime };

  Kind kind = Kind::kFact;
  Index parameter = kNoIndex;
  std::uint64_t operand = 0;  // a fact, a mask of windows, or the ticks that `state_time` must have reached
  Index if_true = kHolds;
  Index if_false = kFails;
};

struct Condition {
  std::string_view text{};
  Index first_node = 0;
  Index root = kNoIndex;
  Index entry = kFails;  // where its program starts
  Index first_test = 0;  // its tests, reachable or not
  Index end_test = 0;
};

struct Logic {
  NameTable parameter_names;
  std::vector<Parameter> parameters;
  std::vector<Condition> conditions;  // one for each distinct text
  std::vector<ConditionNode> nodes;
  std::vector<Test> tests;
  Index fact_words = 0;
  Index words = 0;
  std::unique_ptr<NamePool> texts = std::make_unique<NamePool>();
};

}  // namespace animgraph::detail
