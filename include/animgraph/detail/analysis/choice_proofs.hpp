// Finds the choices of an `animation` that never play: `never-true` and `shadowed`.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <utility>

#include "animgraph/detail/analysis/state_proofs.hpp"

namespace animgraph::detail {

class ChoiceProofs {
 public:
  ChoiceProofs(const GraphData& graph, ValueSpace& space, Reporter& reporter)
      : graph_(graph), space_(space), sets_(space.sets), reporter_(reporter) {}

  void Run() && {
    for (Index state = 0; state < graph_.states.size() && reporter_.wants_warnings(); ++state) {
      if (!graph_.states[state].weighted) Visit(graph_.choices[state]);
    }
  }

 private:
  ValueSet Holding(const Choice& choice) const {
    return choice.condition == kNoIndex ? kAllValues : space_.OfCondition(choice.condition);
  }
  std::string ConditionOf(const Choice& choice) const { return Quote(graph_.logic.conditions[choice.condition].text); }

  void Visit(std::span<const Choice> choices) {
    ValueSet open = kAllValues;  // where no earlier choice holds
    for (std::size_t i = 0; choices.size() > 1 && i < choices.size() && reporter_.wants_warnings(); ++i) {
      const Choice& choice = choices[i];
      const ValueSet holds = Holding(choice);
      const ValueSet plays = sets_.Both(open, holds);
      if (holds == kNoValues) {
        reporter_.Warning(DiagnosticCode::kNeverTrue, choice.condition_at,
                          Join({ConditionOf(choice), " can never hold, whatever the values, so ", Quote(choice.clip),
                                " never plays; mend the condition, or remove the choice"}));
      } else if (plays == kNoValues) {
        WarnShadowed(choice, choices.first(i));
      } else if (plays == kUndecided && !std::exchange(undecided_, true)) {
        WarnUndecided(reporter_, choice.at, "whether this choice can play, and perhaps more after it");
      }
      open = sets_.Without(open, holds);
    }
  }

  void WarnShadowed(const Choice& choice, std::span<const Choice> earlier) {
    const auto covers = [&](const Choice& other) {
      return sets_.Without(Holding(choice), Holding(other)) == kNoValues;
    };
    const auto winner = std::find_if(earlier.begin(), earlier.end(), covers);
    const std::string winners =
        winner == earlier.end() ? "one of the choices before it" : Join({ConditionOf(*winner), ", which comes first"});
    const bool last = choice.condition == kNoIndex;
    reporter_.Warning(DiagnosticCode::kShadowed, last ? choice.at : choice.condition_at,
                      Join({"the choice ", Quote(choice.clip), " never plays: ",
                            last ? "an earlier one always holds; narrow its condition, or end the list sooner"
                                 : Join({"whenever it holds, so does ", winners, "; move it up"})}));
  }

  const GraphData& graph_;
  ValueSpace& space_;
  DecisionDiagrams& sets_;
  Reporter& reporter_;
  bool undecided_ = false;
};

}  // namespace animgraph::detail
