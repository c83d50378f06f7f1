// A graph's parameters: declared or inferred, with a fact for each comparison, and a place in the room.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "animgraph/detail/compile/graph/logic.hpp"
#include "animgraph/detail/compile/validation.hpp"
#include "animgraph/detail/core/suggest.hpp"
#include "animgraph/graph_definition.hpp"

namespace animgraph::detail {

constexpr ValueKind KindOf(ParameterType type) {
  return IsNumber(type) ? ValueKind::kNumber : type == ParameterType::kString ? ValueKind::kText : ValueKind::kBool;
}

inline std::string NotAValue(const Parameter& parameter, std::string_view text) {
  return Join({Quote(text), " is not among the 'values' of ", Quote(parameter.slot.name),
               Suggest(text, parameter.ValueTexts())});
}

// An `int` is kept as a float, which has every whole number only up to 2^24.
inline void WarnOfLargeInt(const Parameter& parameter, double number, SourceLocation at, Reporter& reporter) {
  if (parameter.slot.type != ParameterType::kInt || std::fabs(number) <= 0x1p24) return;
  reporter.Warning(DiagnosticCode::kBadValue, at,
                   Join({"int ", Quote(parameter.slot.name), " cannot tell ", FormatNumber(number, 17),
                         " from its neighbours, since it is a 32-bit float and exact only up to 16777216 either way",
                         "; use smaller numbers, or a string"}));
}

class ParameterTable {
 public:
  ParameterTable(Logic& logic, NamePool& pool) : logic_(logic), pool_(pool) {}

  void DeclareAll(const std::vector<ParameterDefinition>& definitions, Reporter& reporter) {
    for (const ParameterDefinition& definition : definitions) {
      const Located<std::string>& name = definition.name;
      if (name.value == kCompleteName || name.value == kStateTimeName) {
        reporter.Error(DiagnosticCode::kDuplicateName, name.at, Quote(name.value) + " is built in; do not declare it");
      } else if (!HasSpace(name.at, reporter)) {
        return;
      } else if (Declare(name, "parameter", logic_.parameter_names, pool_, reporter)) {
        Parameter& parameter = Append(definition.type.value, name.at);
        parameter.untyped = reporter.IsUnread(definition.type.at);
        if (parameter.untyped) continue;
        SetValues(parameter, definition.values, reporter);
        SetDefault(parameter, definition.default_value, reporter);
        SetBuffer(parameter, definition.buffer, reporter);
      }
    }
  }

  bool HasSpace(SourceLocation at, Reporter& reporter) const {
    if (logic_.parameters.size() < kMaxParameters) return true;
    reporter.OverLimit(at, "parameters in a graph", kMaxParameters, "kMaxParameters");
    return false;
  }

  void Infer(const Comparison& use, SourceLocation at) {
    logic_.parameter_names.Add(pool_.Keep(use.name));
    const ParameterType type = use.kind == ValueKind::kNumber ? ParameterType::kFloat
                               : use.kind == ValueKind::kText ? ParameterType::kString
                                                              : ParameterType::kBool;
    Append(type, at).inferred = true;
  }

  // These two give a fact's number within its parameter.
  Index FactForRange(Index parameter, std::int32_t low, std::int32_t high) {
    return Intern(logic_.parameters[parameter].comparisons, {low, high});
  }
  Index FactForText(Index parameter, std::string_view text) {
    return Intern(logic_.parameters[parameter].texts, pool_.Keep(text));
  }

  // It needs no fact, but counts towards kMaxComparisons.
  void CountStateTime(Ticks ticks) { Intern(state_times_, ticks); }

  std::size_t distinct_comparisons() const { return distinct_; }

  void AssignSlots() {
    Index fact = 0;
    for (Parameter& parameter : logic_.parameters) {
      if (!IsNumber(parameter.slot.type)) continue;
      const std::vector<RankRange>& ranges = parameter.comparisons;
      for (Index first = 0; first < ranges.size(); first += kLanes) {
        const Index count = (std::min)(kLanes, CountOf(ranges) - first);
        if (fact % kWordBits + count > kWordBits) fact += kWordBits - fact % kWordBits;  // a group stays in one word
        const Word unit = 1U << fact % kWordBits;
        RangeGroup& group = first == 0 ? parameter.ranges : parameter.more_ranges.emplace_back();
        group = {.word = fact / kWordBits, .unit = unit, .mask = unit * ((1U << count) - 1)};
        for (Index lane = 0; lane < count; ++lane) group.SetLane(lane, ranges[first + lane]);
        fact += count;
      }
      parameter.small_number = parameter.more_ranges.empty() && parameter.ranges.word == 0;
    }
    AssignFacts(false, fact);
    logic_.settling_facts = fact;
    AssignFacts(true, fact);
    logic_.facts = fact;
    logic_.words = (fact + kWordBits - 1) / kWordBits;
    for (Parameter& parameter : logic_.parameters) {
      ParameterSlot& slot = parameter.slot;
      slot.word = logic_.words;
      logic_.words += IsNumber(slot.type) ? 1U : slot.type == ParameterType::kString || slot.buffer > 0 ? 2U : 0U;
    }
  }

 private:
  // Of the bools, triggers and strings that only choices read, or of all others.
  void AssignFacts(bool only_choices, Index& fact) {
    for (Parameter& parameter : logic_.parameters) {
      const ParameterType type = parameter.slot.type;
      if (IsNumber(type) || type == ParameterType::kWindow || parameter.only_choices != only_choices) continue;
      parameter.slot.fact = std::exchange(fact, fact + (type == ParameterType::kString ? CountOf(parameter.texts) : 1));
      if (type == ParameterType::kBool) parameter.bool_mask = FirstWordMask(parameter.slot.fact);
    }
  }

  template <class T>
  Index Intern(std::vector<T>& known, const T& value) {
    const auto index = static_cast<Index>(std::find(known.begin(), known.end(), value) - known.begin());
    if (index == known.size()) {
      known.push_back(value);
      ++distinct_;
    }
    return index;
  }

  // For the name that was added last.
  Parameter& Append(ParameterType type, SourceLocation at) {
    const std::string_view name = logic_.parameter_names.names().back();
    return logic_.parameters.emplace_back(Parameter{.slot = {.name = name, .type = type}, .at = at});
  }

  void SetValues(Parameter& parameter, const std::vector<Located<std::string>>& values, Reporter& reporter) {
    if (values.empty()) return;
    if (parameter.slot.type != ParameterType::kString)
      return reporter.Error(DiagnosticCode::kBadValue, values.front().at, "only a string can list its 'values'");
    if (values.size() > kMaxValues)
      return reporter.OverLimit(values[kMaxValues].at, "values of a parameter", kMaxValues, "kMaxValues");
    for (const Located<std::string>& value : values) {
      if (parameter.PositionOf(KeyOf(value.value)) < parameter.values.size()) {
        reporter.Error(DiagnosticCode::kDuplicateName, value.at, "there is already a value " + Quote(value.value));
      } else {
        parameter.values.push_back({KeyOf(value.value), pool_.Keep(value.value)});
      }
    }
    parameter.initial = parameter.values.front().key;
    parameter.initial_text = parameter.values.front().text;
  }

  void SetDefault(Parameter& parameter, const Located<ParameterDefinition::Value>& given, Reporter& reporter) {
    const ParameterType type = parameter.slot.type;
    if (const auto* whole = std::get_if<int>(&given.value); whole != nullptr && IsNumber(type)) {
      SetDefaultNumber(parameter, *whole, given.at, reporter);
    } else if (const auto* number = std::get_if<double>(&given.value); number != nullptr && IsNumber(type)) {
      SetDefaultNumber(parameter, *number, given.at, reporter);
    } else if (const auto* flag = std::get_if<bool>(&given.value); flag != nullptr && type == ParameterType::kBool) {
      parameter.initial = *flag ? 1 : 0;
    } else if (const auto* text = std::get_if<std::string>(&given.value);
               text != nullptr && type == ParameterType::kString) {
      parameter.initial = KeyOf(*text);
      parameter.initial_text = pool_.Keep(*text);
      if (!parameter.Allows(parameter.initial))
        reporter.Error(DiagnosticCode::kBadValue, given.at, NotAValue(parameter, *text));
    } else if (!std::holds_alternative<std::monostate>(given.value)) {
      const std::string_view rule = IsNumber(type)                   ? "its default must be a number"
                                    : type == ParameterType::kBool   ? "its default must be true or false"
                                    : type == ParameterType::kString ? "its default must be a string"
                                                                     : "it has no default";
      reporter.Error(DiagnosticCode::kWrongType, given.at,
                     Join({Quote(parameter.slot.name), " has type ", ToString(type), ", so ", rule}));
    }
  }

  static void SetDefaultNumber(Parameter& parameter, double number, SourceLocation at, Reporter& reporter) {
    parameter.initial = FloatBits(number);
    if (!IsFiniteBits(FloatBits(number)))
      return reporter.Error(DiagnosticCode::kBadValue, at, "the default does not fit a 32-bit float");
    WarnOfLargeInt(parameter, number, at, reporter);
    if (parameter.slot.type != ParameterType::kInt || number == std::floor(number)) return;
    reporter.Warning(DiagnosticCode::kBadValue, at,
                     Join({"the default of int ", Quote(parameter.slot.name), " has a fraction, and is not rounded",
                           "; write a whole number, or give it the type 'float'"}));
  }

  static void SetBuffer(Parameter& parameter, const Located<double>& seconds, Reporter& reporter) {
    if (seconds.value == 0) return;
    if (parameter.slot.type != ParameterType::kTrigger) {
      reporter.Error(DiagnosticCode::kBadValue, seconds.at, "only a trigger can have a 'buffer'");
      return;
    }
    parameter.slot.buffer = ToDuration(seconds.value);
    if (parameter.slot.buffer == 0)
      reporter.Error(DiagnosticCode::kLimit, seconds.at, DurationFault("the buffer", seconds.value));
  }

  Logic& logic_;
  NamePool& pool_;
  std::vector<Ticks> state_times_;
  std::size_t distinct_ = 0;
};

}  // namespace animgraph::detail
