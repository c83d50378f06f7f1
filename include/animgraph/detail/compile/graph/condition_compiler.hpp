// Parses conditions, checks their types and turns them into branching programs.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/graph/parameter_table.hpp"
#include "animgraph/detail/core/suggest.hpp"
#include "animgraph/detail/definition/condition_parser.hpp"

namespace animgraph::detail {

class ConditionCompiler {
 public:
  ConditionCompiler(Logic& logic, ParameterTable& parameters, NamePool& pool, bool infer, const Limits& limits,
                    Reporter& reporter)
      : logic_(logic), parameters_(parameters), pool_(pool), infer_(infer), limits_(limits), reporter_(reporter) {}

  // Its index in the logic, or kNoIndex for an empty condition. A faulty one is reported and never holds.
  Index Add(const Located<std::string>& source) {
    if (Trim(source.value).empty()) return kNoIndex;
    const Index known = texts_.Find(source.value);
    if (known != kNoIndex && (logic_.conditions[known].root != kNoIndex || reporter_.full())) return known;
    at_ = source.at;
    text_ = pool_.Keep(source.value);
    const Index index = texts_.Add(text_);
    logic_.conditions.resize(texts_.size());
    logic_.conditions[index] = Compile();
    return index;
  }

  // The same for a plain condition, which reads only bools, numbers and strings. `user` is such as "a choice".
  Index AddPlain(const Located<std::string>& source, std::string_view user) {
    const Index index = Add(source);
    const Condition& condition = logic_.conditions[index];
    at_ = source.at;
    text_ = condition.text;
    for (Index node = condition.first_node; condition.root != kNoIndex && node <= condition.root; ++node) {
      if (logic_.nodes[node].kind != ConditionNode::Kind::kComparison) continue;
      const std::string_view name = logic_.nodes[node].comparison.name;
      const Index parameter = logic_.parameter_names.Find(name);
      const bool built_in = parameter == kNoIndex;
      const ParameterType type = built_in ? ParameterType::kWindow : logic_.parameters[parameter].slot.type;
      if (type != ParameterType::kTrigger && type != ParameterType::kWindow) continue;
      Fail(DiagnosticCode::kConditionType, name,
           Join({user, " can read only bools, numbers and strings, but ", Quote(name), " is ",
                 built_in ? "built in" : Join({"a ", ToString(type)}), "; use a transition"}));
    }
    return index;
  }

  // Call once the parameters have their slots.
  void Link() {
    for (Test& test : logic_.tests) {
      if (test.kind == Test::Kind::kFact || test.kind == Test::Kind::kTrigger) {
        test.operand = logic_.parameters[test.parameter].FactOf(static_cast<Index>(test.operand));
      }
    }
  }

 private:
  // Where a program goes on.
  struct Exits {
    Index if_true;
    Index if_false;
    Exits Swapped(bool swap) const { return swap ? Exits{if_false, if_true} : *this; }
  };

  SourceLocation Where(std::string_view token) const {
    return reporter_.Inside(at_, static_cast<std::size_t>(token.data() - text_.data()));
  }

  bool Fail(DiagnosticCode code, std::string_view token, std::string_view message) {
    // A definition from code has no source line to show.
    const bool located = at_.source < reporter_.sources().size();
    reporter_.Error(code, Where(token), Join({located ? "" : "in " + Quote(text_) + ": ", message}));
    return false;
  }

  Condition Compile() {
    Condition condition{.text = text_, .first_node = CountOf(logic_.nodes)};
    if (reporter_.full() || over_limit_) return condition;
    if (text_.size() > limits_.condition_length && CountCharacters(text_) > limits_.condition_length) {
      reporter_.OverLimit(at_, "characters in a condition", limits_.condition_length, "Limits::condition_length");
      return condition;
    }
    ConditionParser parser{text_, logic_.nodes};
    const Index root = parser.Parse();
    if (logic_.nodes.size() > limits_.condition_terms) {
      reporter_.OverLimit(at_, "terms in a graph's conditions", limits_.condition_terms, "Limits::condition_terms");
      over_limit_ = true;
      return condition;
    }
    bool valid = root != kNoIndex || Fail(parser.fault().code, parser.fault().token, parser.fault().message);
    for (Index node = condition.first_node; root != kNoIndex && node <= root; ++node) {
      if (logic_.nodes[node].kind == ConditionNode::Kind::kComparison)
        valid = Check(logic_.nodes[node].comparison) && valid;
    }
    if (!valid) {
      logic_.nodes.resize(condition.first_node);
      return condition;
    }
    condition.root = root;
    condition.first_test = CountOf(logic_.tests);
    condition.entry = Emit(logic_.nodes[root], {kHolds, kFails});
    condition.end_test = CountOf(logic_.tests);
    if (parameters_.distinct_comparisons() > kMaxComparisons + second_ranges_) {
      reporter_.OverLimit(at_, "distinct comparisons in a graph", kMaxComparisons, "kMaxComparisons");
      over_limit_ = true;
    }
    return condition;
  }

  bool Check(const Comparison& use) {
    if (use.function != ClipFunction::kNone) return CheckKind(use, ParameterType::kFloat, false);
    if (use.name == kCompleteName) return CheckKind(use, ParameterType::kBool, false);
    if (use.name == kStateTimeName) return CheckKind(use, ParameterType::kFloat, false) && CheckStateTime(use);
    const Index index = logic_.parameter_names.Find(use.name);
    if (index != kNoIndex && logic_.parameters[index].untyped) return false;
    if (index != kNoIndex) {
      const Parameter& parameter = logic_.parameters[index];
      if (use.kind == ValueKind::kNumber) WarnOfLargeInt(parameter, use.number, Where(use.constant), reporter_);
      return CheckKind(use, parameter.slot.type, parameter.inferred) &&
             (parameter.Allows(KeyOf(use.constant)) ||
              Fail(DiagnosticCode::kBadValue, use.constant, NotAValue(parameter, use.constant)));
    }
    if (!infer_) {
      std::vector<std::string_view> known{logic_.parameter_names.names().begin(), logic_.parameter_names.names().end()};
      known.insert(known.end(), {kCompleteName, kStateTimeName});
      const bool is_function = use.name == "frame" || use.name == "progress";
      return Fail(DiagnosticCode::kUnknownParameter, use.name,
                  Join({Quote(use.name), " is not declared in 'parameters'",
                        is_function ? Join({"; did you mean '", use.name, "()'?"}) : Suggest(use.name, known)}));
    }
    over_limit_ = over_limit_ || !parameters_.HasSpace(Where(use.name), reporter_);
    if (over_limit_) return false;
    WarnOfLookalike(use.name);
    parameters_.Infer(use, Where(use.name));
    return true;
  }

  // A misspelt name would quietly become a parameter that nobody sets.
  void WarnOfLookalike(std::string_view name) {
    static constexpr std::array<std::string_view, 2> kBuiltIns{kCompleteName, kStateTimeName};
    std::string_view meant = Nearest(name, kBuiltIns);
    std::vector<std::string_view> known = logic_.parameter_names.names();
    known.insert(known.end(), {"true", "false"});
    for (const std::string_view other : known) meant = EqualIgnoringCase(name, other) ? other : meant;
    if (meant.empty()) return;
    reporter_.Warning(DiagnosticCode::kLookalikeName, Where(name),
                      Join({Quote(name), " is taken as a new parameter; did you mean ", Quote(meant), "?"}));
  }

  bool CheckKind(const Comparison& use, ParameterType type, bool inferred) {
    if (use.kind == KindOf(type)) return true;
    const std::string_view advice = IsNumber(type)                   ? "compare it with a number"
                                    : type == ParameterType::kString ? "compare it with text in quotes"
                                                                     : "use it bare, or compare it with true or false";
    return Fail(
        DiagnosticCode::kConditionType, use.name,
        Join({Quote(use.name), " has type ", ToString(type), inferred ? ", from its first use" : "", "; ", advice}));
  }

  bool CheckStateTime(const Comparison& use) {
    if (use.relation == Relation::kEqual || use.relation == Relation::kNotEqual) {
      return Fail(DiagnosticCode::kConditionType, use.name, "'state_time' cannot use '==' or '!='; use '>=' or '<'");
    }
    return use.number == 0 || ToDuration(use.number) != 0 ||
           Fail(DiagnosticCode::kLimit, use.constant, DurationFault("this time", use.number) + ", or 0");
  }

  Index Emit(const ConditionNode& node, Exits exits) {
    exits = exits.Swapped(node.negated);
    if (node.kind == ConditionNode::Kind::kTrue) return exits.if_true;
    if (node.kind == ConditionNode::Kind::kComparison) return Emit(node.comparison, exits);
    // Last operand first, so that each knows where the following one starts.
    Index& following = node.kind == ConditionNode::Kind::kAll ? exits.if_true : exits.if_false;
    for (Index operand = node.last_operand; operand != kNoIndex; operand = logic_.nodes[operand].previous) {
      following = Emit(logic_.nodes[operand], exits);
    }
    return following;
  }

  Index Emit(const Comparison& use, Exits exits) {
    // Each relation is one of `>`, `>=` and `==`, or its opposite.
    exits = exits.Swapped(use.relation == Relation::kLess || use.relation == Relation::kLessEqual ||
                          use.relation == Relation::kNotEqual);
    if (use.kind == ValueKind::kBool) exits = exits.Swapped(use.number == 0);
    if (use.name == kCompleteName) return Append(Test::Kind::kComplete, kNoIndex, 0, exits);
    if (use.name == kStateTimeName) {
      parameters_.CountStateTime(ToDuration(use.number));
      return Append(Test::Kind::kStateTime, kNoIndex, ToDuration(use.number), exits);
    }
    const Index parameter = logic_.parameter_names.Find(use.name);
    if (use.kind == ValueKind::kNumber) return EmitNumber(use, parameter, exits);
    if (use.kind == ValueKind::kText) {
      return Append(Test::Kind::kFact, parameter, parameters_.FactForText(parameter, use.constant), exits);
    }
    const bool trigger = logic_.parameters[parameter].slot.type == ParameterType::kTrigger;
    return Append(trigger ? Test::Kind::kTrigger : Test::Kind::kFact, parameter, 0, exits);
  }

  Index EmitNumber(const Comparison& use, Index parameter, Exits exits) {
    const auto in_range = [&](std::int32_t low, std::int32_t high, Exits then) {
      if (use.function == ClipFunction::kNone)
        return Append(Test::Kind::kFact, parameter, parameters_.FactForRange(parameter, low, high), then);
      const Test::Kind kind = use.function == ClipFunction::kFrame ? Test::Kind::kFrame : Test::Kind::kProgress;
      return Append(kind, kNoIndex, std::bit_cast<std::uint64_t>(RankRange{low, high}), then);
    };
    const std::int32_t rank = RankOf(FloatBits(use.number));
    if (use.relation == Relation::kEqual || use.relation == Relation::kNotEqual) {
      if (use.absolute && rank < 0) return exits.if_false;
      if (use.absolute && rank > 0) {
        const std::size_t before = parameters_.distinct_comparisons();
        exits.if_false = in_range(-rank, -rank, exits);
        second_ranges_ += parameters_.distinct_comparisons() - before;
      }
      return in_range(rank, rank, exits);
    }
    const bool strict = use.relation == Relation::kGreater || use.relation == Relation::kLessEqual;
    const std::int32_t least = strict ? rank + 1 : rank;
    if (!use.absolute) return in_range(least, INT32_MAX, exits);
    return least <= 0 ? exits.if_true : in_range(1 - least, least - 1, exits.Swapped(true));
  }

  Index Append(Test::Kind kind, Index parameter, std::uint64_t operand, Exits exits) {
    logic_.tests.push_back({kind, parameter, operand, exits.if_true, exits.if_false});
    return CountOf(logic_.tests) - 1;
  }

  Logic& logic_;
  ParameterTable& parameters_;
  NamePool& pool_;
  bool infer_;
  const Limits& limits_;
  Reporter& reporter_;
  NameTable texts_;
  std::string_view text_;  // the condition at hand
  SourceLocation at_;
  std::size_t second_ranges_ = 0;  // `abs(x) == 1` takes two ranges, but counts as one comparison
  bool over_limit_ = false;
};

}  // namespace animgraph::detail
