// Flattens the nested `states` of a definition into a list of states and a list of groups, both in file order.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/definition/state_kinds.hpp"
#include "animgraph/graph_definition.hpp"

namespace animgraph::detail {

// The keys that a state takes from the nearest group that has them, unless it has them itself.
struct InheritedKeys {
  TurnRule turn = TurnRule::kAlike;
  bool follows = true;
  std::optional<LeaveRule> leave{};
  const Located<std::string>* on_end = nullptr;

  InheritedKeys With(const StateDefinition& own) const {
    return {own.turn.value_or(turn), own.follow.value_or(follows), own.leave ? own.leave : leave,
            own.on_end.value.empty() ? on_end : &own.on_end};
  }
};

class StateTree {
 public:
  struct Leaf {
    const StateDefinition* given;
    InheritedKeys keys;
    bool terminal;
  };

  // A group comes before those inside it, and its states lie side by side.
  struct Branch {
    const StateDefinition* given;
    Index parent;  // a branch, or kNoIndex
    Index first_leaf;
    Index end_leaf;
  };

  StateTree(const GraphDefinition& definition, Reporter& reporter) : reporter_(reporter) {
    whole_ = Add(definition.states, {definition.turn}, kNoIndex, 1);
  }

  // False if a limit cut it short, which was reported.
  bool whole() const { return whole_; }

  std::vector<Leaf> leaves;
  std::vector<Branch> branches;

 private:
  bool Add(std::span<const StateDefinition> entries, const InheritedKeys& outer, Index parent, std::size_t depth) {
    for (const StateDefinition& entry : entries) {
      if (!(IsGroupOrJunction(entry) ? AddBranch(entry, outer, parent, depth) : AddLeaf(entry, outer))) return false;
    }
    return true;
  }

  bool AddLeaf(const StateDefinition& state, const InheritedKeys& outer) {
    if (leaves.size() == kMaxStates) return OverLimit(state, "states", kMaxStates, "kMaxStates");
    if (!state.shared_transitions.empty()) Misplaced(state, "is no group, so it cannot have 'shared_transitions'");
    const bool terminal = IsTerminal(state);
    leaves.push_back({&state, outer.With(state), terminal});
    if (terminal) leaves.back().keys.on_end = nullptr;
    return true;
  }

  bool AddBranch(const StateDefinition& group, const InheritedKeys& outer, Index parent, std::size_t depth) {
    if (branches.size() == kMaxGroups) return OverLimit(group, "groups", kMaxGroups, "kMaxGroups");
    if (depth > kMaxGroupDepth) return OverLimit(group, "groups inside each other", kMaxGroupDepth, "kMaxGroupDepth");
    if (!group.animation.value.empty() || group.choices || group.rate || group.frame || group.start)
      Misplaced(group, "has 'states' or an 'entry', so it is a group, and plays nothing itself");
    if (!group.transitions.empty()) Misplaced(group, "is a group, so its transitions go in 'shared_transitions'");
    const Index index = CountOf(branches);
    branches.push_back({&group, parent, CountOf(leaves), 0});
    const bool whole = Add(group.states, outer.With(group), index, depth + 1);
    branches[index].end_leaf = CountOf(leaves);
    return whole;
  }

  bool OverLimit(const StateDefinition& entry, std::string_view what, std::size_t limit, std::string_view name) {
    reporter_.OverLimit(entry.name.at, what, limit, name);
    return false;
  }

  void Misplaced(const StateDefinition& entry, std::string_view why) {
    reporter_.Error(DiagnosticCode::kBadValue, entry.name.at, Join({Quote(entry.name.value), " ", why}));
  }

  Reporter& reporter_;
  bool whole_ = false;
};

}  // namespace animgraph::detail
