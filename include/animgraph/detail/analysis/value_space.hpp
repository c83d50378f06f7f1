// All that a binding's conditions can read, as variables, and each condition as the set of values that make it hold.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/detail/analysis/decision_diagram.hpp"
#include "animgraph/detail/analysis/entry_facts.hpp"
#include "animgraph/detail/analysis/number_classes.hpp"
#include "animgraph/detail/compile/binding/binding_data.hpp"
#include "animgraph/detail/core/stable_sort.hpp"

namespace animgraph::detail {

class ValueSpace {
 public:
  ValueSpace(const BindingData& binding, std::size_t budget)
      : sets(budget),
        binding_(binding),
        graph_(*binding.graph),
        automaton_(*binding.automaton),
        direction_(sets.AddVariable(binding.graph->direction_count())),
        complete_(sets.AddVariable(2)),
        parameters_(automaton_.parameters.size()) {
    for (const Test& test : automaton_.tests) {
      if (test.kind == Test::Kind::kStateTime) times_.push_back(test.operand);
    }
    std::sort(times_.begin(), times_.end());
    times_.erase(std::unique(times_.begin(), times_.end()), times_.end());
    time_ = sets.AddVariable(CountOf(times_));
    frame_ = PlaceSlot(Test::Kind::kFrame, kAnyFrame);
    progress_ = PlaceSlot(Test::Kind::kProgress, kAnyProgress);
    // Names that stand together in a condition make small diagrams only as neighbours, and short ones tie tightest.
    std::vector<Condition> by_length = graph_.logic.conditions;
    StableSort(by_length, [](const Condition& a, const Condition& b) {
      return a.end_test - a.first_test < b.end_test - b.first_test;
    });
    for (const Condition& condition : by_length) {
      for (Index index = condition.first_test; index < condition.end_test; ++index) {
        const Index parameter = automaton_.tests[index].parameter;
        if (parameter != kNoIndex && !parameters_[parameter].used) AddParameter(parameter);
      }
    }
    const auto choose = [this](const Test& test, ValueSet if_true, ValueSet if_false) {
      return sets.Choose(SetOf(test), if_true, if_false);
    };
    for (const Condition& condition : graph_.logic.conditions) conditions_.push_back(Build(condition, choose));
  }

  // All values for kNoIndex.
  ValueSet OfCondition(Index condition) const { return condition == kNoIndex ? kAllValues : conditions_[condition]; }
  ValueSet Holding(Index transition) const { return conditions_[graph_.transitions[transition].condition]; }

  enum class Question : std::uint8_t { kMayHold, kMustHold, kMustHoldWithoutTriggers };

  // The same just after a state is entered: no time has passed, and its clips give `signals`, by direction.
  ValueSet HoldingOnEntry(Index transition, std::span<const EntrySignals> on_entry, Question question) {
    const auto choose = [&](const Test& test, ValueSet if_true, ValueSet if_false) {
      if (test.kind == Test::Kind::kWindow || test.kind == Test::Kind::kComplete || test.reads_clip_function())
        return ChooseBySignal(test, on_entry, question, if_true, if_false);
      const bool unfired = test.kind == Test::Kind::kTrigger && question == Question::kMustHoldWithoutTriggers;
      const ValueSet passes = test.kind == Test::Kind::kStateTime ? (test.operand == 0 ? kAllValues : kNoValues)
                              : unfired                           ? kNoValues
                                                                  : SetOf(test);
      return sets.Choose(passes, if_true, if_false);
    };
    return Build(graph_.logic.conditions[graph_.transitions[transition].condition], choose);
  }

  ValueSet At(const Moment& moment) {
    ValueSet set = kAllValues;
    for (const auto& [variable, number] : NumbersOf(moment)) set = sets.Both(set, Is(variable, number));
    return set;
  }

  // The parameters' values that lie in `set` at that moment and, if it is known, that state time.
  ValueSet Given(ValueSet set, const Moment& moment, std::optional<Ticks> time) {
    std::vector<std::pair<Variable, Index>> numbers = NumbersOf(moment);
    if (time) numbers.emplace_back(time_, ClassOfTime(*time));
    return sets.Given(set, numbers);
  }

  // Of a bool or a trigger that some condition reads.
  ValueSet IsOn(Index parameter) { return Is(parameters_[parameter].variable, 1); }

  // No trigger is fired, except perhaps `but`.
  ValueSet WithoutTriggers(Index but = kNoIndex) {
    ValueSet set = kAllValues;
    for (Index index = 0; index < parameters_.size(); ++index) {
      if (index != but && parameters_[index].used && automaton_.parameters[index].slot.type == ParameterType::kTrigger)
        set = sets.Without(set, IsOn(index));
    }
    return set;
  }

  // Each parameter has its default.
  ValueSet Defaults() {
    ValueSet set = kAllValues;
    for (Index index = 0; index < parameters_.size(); ++index) {
      const Parameter& parameter = automaton_.parameters[index];
      const Slot& slot = parameters_[index];
      if (!slot.used) continue;
      const auto bits = static_cast<std::uint32_t>(parameter.initial);
      const auto text = std::find(parameter.texts.begin(), parameter.texts.end(), parameter.initial_text);
      const Index number = IsNumber(parameter.slot.type) ? slot.numbers.ClassOf(std::bit_cast<float>(bits))
                           : parameter.slot.type == ParameterType::kString
                               ? static_cast<Index>(text - parameter.texts.begin())
                               : bits;
      set = sets.Both(set, Is(slot.variable, number));
    }
    return set;
  }

  // What the clips of some bank could show.
  ValueSet AnyMoment() { return Whole(frame_, sets.Both(Within(frame_, kAnyFrame), Within(progress_, kAnyProgress))); }

  ValueSet TimeFrom(Ticks ticks) { return sets.Between(time_, ClassOfTime(ticks), time_.count - 1); }

  // Every `int` parameter is a whole number.
  ValueSet WholeInts() {
    ValueSet set = kAllValues;
    for (Index index = 0; index < parameters_.size(); ++index) {
      const Slot& slot = parameters_[index];
      if (slot.used && automaton_.parameters[index].slot.type == ParameterType::kInt) set = Whole(slot, set);
    }
    return set;
  }

  // The values in `member` that put it into `set`, such as `speed = 1, grounded = false`. Empty if any would do.
  std::string Describe(ValueSet set, const std::vector<bool>& member) const {
    std::vector<bool> read(member.size());
    sets.Contains(set, member, [&read](Index bit) { read[bit] = true; });
    std::string text;
    const auto add = [&](std::string_view name, const Variable& variable, auto show) {
      const auto first = read.begin() + static_cast<std::ptrdiff_t>(variable.first_bit);
      const auto end = first + static_cast<std::ptrdiff_t>(variable.bits);
      if (std::find(first, end, true) == end) return;
      text +=
          Join({text.empty() ? "" : ", ", Printable(name), " = ", show(DecisionDiagrams::ValueIn(member, variable))});
    };
    for (Index index = 0; index < parameters_.size(); ++index) {
      add(automaton_.parameters[index].slot.name, parameters_[index].variable,
          [&](Index value) { return Show(index, value); });
    }
    add(kStateTimeName, time_, [this](Index value) { return FormatNumber(ToSeconds(times_[value])); });
    add("frame()", frame_.variable, [this](Index value) { return FormatFloat(frame_.numbers.Example(value)); });
    add("progress()", progress_.variable,
        [this](Index value) { return FormatFloat(progress_.numbers.Example(value)); });
    add(kCompleteName, complete_, [](Index value) { return value != 0 ? "true" : "false"; });
    add("direction", direction_, [this](Index value) { return Quote(graph_.directions[value]); });
    return text;
  }

  DecisionDiagrams sets;

 private:
  struct Slot {
    bool used = false;
    Variable variable;
    NumberClasses numbers;
  };

  ValueSet Is(const Variable& variable, Index value) { return sets.Between(variable, value, value); }

  Index ClassOfTime(Ticks ticks) const {
    return static_cast<Index>(std::upper_bound(times_.begin(), times_.end(), ticks) - times_.begin() - 1);
  }

  // The variables that a moment decides.
  std::vector<std::pair<Variable, Index>> NumbersOf(const Moment& moment) const {
    std::vector<std::pair<Variable, Index>> numbers{{complete_, moment.complete ? 1 : 0}};
    for (const auto& [slot, value] : {std::pair{&frame_, moment.frame}, std::pair{&progress_, moment.progress}}) {
      if (slot->used) numbers.emplace_back(slot->variable, slot->numbers.ClassOf(value));
    }
    for (const auto& [parameter, mask] : windows_)
      numbers.emplace_back(parameters_[parameter].variable, (moment.windows & mask) != 0 ? 1 : 0);
    return numbers;
  }

  // `range` must be one that the slot's classes were made from.
  ValueSet Within(const Slot& slot, RankRange range) {
    if (!slot.used) return kAllValues;
    const auto [first, last] = slot.numbers.ClassesOf(range);
    return sets.Between(slot.variable, first, last);
  }

  // The part of `set` in which the number is whole.
  ValueSet Whole(const Slot& slot, ValueSet set) {
    for (Index value = 0; value < slot.numbers.count(); ++value) {
      if (!slot.numbers.WholeExample(value)) set = sets.Without(set, Is(slot.variable, value));
    }
    return set;
  }

  Slot PlaceSlot(Test::Kind kind, RankRange possible) {
    std::vector<RankRange> ranges;
    for (const Test& test : automaton_.tests) {
      if (test.kind == kind) ranges.push_back(test.range());
    }
    if (ranges.empty()) return {};
    ranges.push_back(possible);
    NumberClasses numbers{ranges};
    const Variable variable = sets.AddVariable(numbers.count());
    return {true, variable, std::move(numbers)};
  }

  void AddParameter(Index index) {
    const Parameter& parameter = automaton_.parameters[index];
    const ParameterType type = parameter.slot.type;
    Slot& slot = parameters_[index];
    slot.used = true;
    if (IsNumber(type)) slot.numbers = NumberClasses{parameter.comparisons};
    const Index texts = CountOf(parameter.texts);
    const Index other_texts = parameter.values.empty() || parameter.values.size() > texts ? 1 : 0;
    slot.variable = sets.AddVariable(IsNumber(type)                   ? slot.numbers.count()
                                     : type == ParameterType::kString ? texts + other_texts
                                                                      : 2);
    for (Index range = 0; IsNumber(type) && range < parameter.comparisons.size(); ++range)
      facts_[parameter.FactOf(range)] = Within(slot, parameter.comparisons[range]);
    for (Index text = 0; text < texts; ++text) facts_[parameter.FactOf(text)] = Is(slot.variable, text);
    if (type == ParameterType::kBool || type == ParameterType::kTrigger)
      facts_[parameter.slot.fact] = Is(slot.variable, 1);
    if (type == ParameterType::kWindow) {
      const Index bit = binding_.bank->windows.Find(parameter.slot.name);
      windows_.emplace_back(index, bit == kNoIndex ? 0 : 1U << bit);
    }
  }

  ValueSet SetOf(const Test& test) {
    if (test.kind == Test::Kind::kComplete) return Is(complete_, 1);
    if (test.kind == Test::Kind::kStateTime) return TimeFrom(test.operand);
    if (test.reads_clip_function()) return Within(test.kind == Test::Kind::kFrame ? frame_ : progress_, test.range());
    return test.kind == Test::Kind::kWindow ? Is(parameters_[test.parameter].variable, 1) : facts_[test.operand];
  }

  // Where the signal may be on or off, the question decides whether both ways must hold, or one.
  ValueSet ChooseBySignal(const Test& test, std::span<const EntrySignals> on_entry, Question question, ValueSet if_true,
                          ValueSet if_false) {
    ValueSet on = kNoValues;
    ValueSet unknown = kNoValues;
    for (Index direction = 0; direction < on_entry.size(); ++direction) {
      const Passing passing = PassingOf(test, on_entry[direction], binding_.has_bank());
      if (passing == Passing::kNo) continue;
      ValueSet& directions = passing == Passing::kYes ? on : unknown;
      directions = sets.Either(directions, Is(direction_, direction));
    }
    if (unknown == kNoValues) return sets.Choose(on, if_true, if_false);
    const ValueSet if_unknown =
        question == Question::kMayHold ? sets.Either(if_true, if_false) : sets.Both(if_true, if_false);
    return sets.Choose(on, if_true, sets.Choose(unknown, if_unknown, if_false));
  }

  // A test leads only to those before it in the program. `choose(test, if_true, if_false)` gives a test's set.
  ValueSet Build(const Condition& condition, auto choose) {
    std::vector<ValueSet> from_test;
    const auto from = [&](Index next) {
      return next == kHolds ? kAllValues : next == kFails ? kNoValues : from_test[next - condition.first_test];
    };
    for (Index index = condition.first_test; index < condition.end_test; ++index) {
      if (sets.exhausted()) return kUndecided;
      const Test& test = automaton_.tests[index];
      from_test.push_back(choose(test, from(test.if_true), from(test.if_false)));
    }
    return from(condition.entry);
  }

  std::string Show(Index index, Index value) const {
    const Parameter& parameter = automaton_.parameters[index];
    if (IsNumber(parameter.slot.type)) return FormatFloat(parameters_[index].numbers.Example(value));
    if (parameter.slot.type != ParameterType::kString) return value != 0 ? "true" : "false";
    const std::vector<std::string_view>& texts = parameter.texts;
    if (value < texts.size()) return Quote(texts[value]);
    for (const ListedValue& listed : parameter.values) {
      if (std::find(texts.begin(), texts.end(), listed.text) == texts.end()) return Quote(listed.text);
    }
    return "any other text";
  }

  const BindingData& binding_;
  const GraphData& graph_;
  const Automaton& automaton_;
  Variable direction_;
  Variable complete_;
  Variable time_;
  Slot frame_;
  Slot progress_;
  std::vector<Ticks> times_{0};  // by value of `time_`: its start
  std::vector<Slot> parameters_;
  std::vector<std::pair<Index, std::uint32_t>> windows_;  // a parameter, and its bit in the bank
  std::map<std::uint64_t, ValueSet> facts_;
  std::vector<ValueSet> conditions_;
};

}  // namespace animgraph::detail
