// Finds the choices of an `animation` that never play, and the items of an `entry` that are never taken:
// `never-true` and `shadowed`.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "animgraph/detail/analysis/state_proofs.hpp"

namespace animgraph::detail {

class ChoiceProofs {
 public:
  ChoiceProofs(const GraphData& graph, ValueSpace& space, Reporter& reporter)
      : graph_(graph), space_(space), sets_(space.sets), reporter_(reporter) {}

  void Run() && {
    for (Index state = 0; state < graph_.states.size() && reporter_.wants_warnings(); ++state) {
      if (!graph_.states[state].weighted) Visit<Choice>(graph_.choices[state]);
    }
    for (const Group& group : graph_.groups) Visit<GroupEntry>(group.entry);
  }

 private:
  // How a message speaks of one item of a list.
  struct Words {
    std::string_view kind;
    std::string_view kinds;
    std::string name;
    std::string_view never;
    std::string_view question;
  };

  static Words WordsFor(const Choice& choice) {
    return {"choice", "choices", Quote(choice.clip), " never plays", "whether this choice can play"};
  }
  Words WordsFor(const GroupEntry& entry) const {
    return {"entry", "entries", "to " + Quote(graph_.state_names[entry.target]), " is never taken",
            "whether this entry can be taken"};
  }

  ValueSet Holding(const auto& item) const { return space_.OfCondition(item.condition); }
  std::string ConditionOf(const auto& item) const { return Quote(graph_.logic.TextOf(item.condition)); }

  template <class Item>
  void Visit(std::span<const Item> items) {
    ValueSet open = kAllValues;  // where no earlier item holds
    for (std::size_t i = 0; items.size() > 1 && i < items.size() && reporter_.wants_warnings(); ++i) {
      const Item& item = items[i];
      const ValueSet holds = Holding(item);
      const ValueSet wins = sets_.Both(open, holds);
      if (holds == kNoValues) {
        const Words words = WordsFor(item);
        reporter_.Warning(DiagnosticCode::kNeverTrue, item.condition_at,
                          Join({ConditionOf(item), " can never hold, whatever the values, so the ", words.kind, " ",
                                words.name, words.never, "; mend the condition, or remove the ", words.kind}));
      } else if (wins == kNoValues) {
        WarnShadowed(item, items.first(i));
      } else if (wins == kUndecided && !std::exchange(undecided_, true)) {
        WarnUndecided(reporter_, item.at, Join({WordsFor(item).question, ", and perhaps more after it"}));
      }
      open = sets_.Without(open, holds);
    }
  }

  template <class Item>
  void WarnShadowed(const Item& item, std::span<const Item> earlier) {
    const Words words = WordsFor(item);
    const auto covers = [&](const Item& other) { return sets_.Without(Holding(item), Holding(other)) == kNoValues; };
    const auto winner = std::find_if(earlier.begin(), earlier.end(), covers);
    const std::string winners = winner == earlier.end() ? Join({"one of the ", words.kinds, " before it"})
                                                        : Join({ConditionOf(*winner), ", which comes first"});
    const bool last = item.condition == kNoIndex;
    reporter_.Warning(DiagnosticCode::kShadowed, last ? item.at : item.condition_at,
                      Join({"the ", words.kind, " ", words.name, words.never, ": ",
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
