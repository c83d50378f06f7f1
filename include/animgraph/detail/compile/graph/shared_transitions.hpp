// Finds the states that a shared transition's `from` and `except` stand for.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/graph/graph_data.hpp"
#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/graph_definition.hpp"

namespace animgraph::detail {

struct SharedSources {
  std::vector<Index> states;    // ascending
  std::vector<Index> protects;  // those that a pattern matched, but that are the target, or part of it
};

class SharedTransitionMatcher {
 public:
  SharedTransitionMatcher(const GraphData& graph, Reporter& reporter) : graph_(graph), reporter_(reporter) {
    for (Index state = 0; state < graph.states.size(); ++state) {
      if (graph.states[state].terminal) Insert(terminal_, state);
    }
    for (const Group& group : graph.groups) {
      GroupBits& bits = groups_.emplace_back();
      for (Index state = group.first_state; state < group.end_state; ++state) Insert(bits.inside, state);
      bits.parts = bits.inside;
      for (const Index state : group.outcomes) Insert(bits.parts, state);
    }
  }

  SharedSources Match(const SharedTransitionDefinition& shared, const Transition& transition) {
    const bool of_group = transition.group != kNoIndex;
    const Selection from = of_group ? Selection{.matched = Inside(transition.group)} : Select(shared.from, true);
    const Selection except = Select(shared.except, false);
    const StateBits& target = PartsOf(transition.named);
    if (of_group) WarnOfOutsiders(shared.except, transition.group);
    SharedSources sources;
    for (Index word = 0; word < kWords; ++word) {
      const std::uint64_t excepted = except.named[word] | except.matched[word];
      const std::uint64_t matched = from.matched[word] & ~excepted;
      const std::uint64_t skipped = terminal_[word] | (shared.restart ? 0 : target[word]);
      Append(word, (matched & ~skipped) | (from.named[word] & ~excepted), sources.states);
      if (transition.condition != kNoIndex) Append(word, matched & target[word], sources.protects);
    }
    const SourceLocation at = of_group || shared.from.empty() ? transition.at : shared.from.front().at;
    if (!of_group && shared.from.empty()) {
      reporter_.Error(DiagnosticCode::kBadValue, at, "a shared transition needs a state or a pattern in 'from'");
    } else if (sources.states.empty() && from.all_found) {
      reporter_.Warning(
          DiagnosticCode::kEmptyPattern, at,
          Join({"no state has this transition: ", of_group ? "a group" : "'from'",
                " skips its target, terminal states and 'except'",
                shared.restart ? "" : "; for a trigger that should start the target again, add 'restart'"}));
    }
    return sources;
  }

 private:
  static constexpr Index kWords = kMaxStates / 64;
  using StateBits = std::array<std::uint64_t, kWords>;

  struct GroupBits {
    StateBits inside{};
    StateBits parts{};
  };

  struct Selection {
    StateBits named{};
    StateBits matched{};
    bool all_found = true;
  };

  static void Insert(StateBits& set, Index state) { set[state / 64] |= std::uint64_t{1} << (state % 64); }

  static void Append(Index word, std::uint64_t bits, std::vector<Index>& states) {
    for (; bits != 0; bits &= bits - 1) states.push_back(word * 64 + static_cast<Index>(std::countr_zero(bits)));
  }

  const StateBits& Inside(Index group) const { return groups_[group - graph_.states.size()].inside; }

  // The state itself, or those that are inside a group or that its entry can give. Good until the next call.
  const StateBits& PartsOf(Index target) {
    if (graph_.IsGroup(target)) return groups_[target - graph_.states.size()].parts;
    single_ = {};
    if (target != kNoIndex) Insert(single_, target);
    return single_;
  }

  void WarnOfOutsiders(const std::vector<Located<std::string>>& except, Index group) {
    for (const Located<std::string>& name : except) {
      const Index state = graph_.FindState(name.value);
      if (state == kNoIndex || graph_.IsIn(state, group)) continue;
      reporter_.Warning(
          DiagnosticCode::kEmptyPattern, name.at,
          Join({"'except' leaves out nothing: ", Quote(name.value), " is not in ", Quote(graph_.state_names[group])}));
    }
  }

  Selection Select(const std::vector<Located<std::string>>& names, bool is_from) {
    Selection selection;
    for (const Located<std::string>& name : names) {
      const bool found = name.value.find('*') != std::string::npos ? AddPattern(name, selection.matched)
                                                                   : AddName(name, is_from, selection);
      selection.all_found = selection.all_found && found;
    }
    return selection;
  }

  bool AddName(const Located<std::string>& name, bool is_from, Selection& selection) {
    const Index state = graph_.state_names.Find(name.value);
    if (state == kNoIndex) {
      reporter_.Unknown(DiagnosticCode::kUnknownState, name.at,
                        Join({is_from ? "'from'" : "'except'", " names an unknown state ", Quote(name.value)}),
                        name.value, graph_.state_names.names());
      return false;
    }
    if (graph_.IsGroup(state)) {
      for (Index word = 0; word < kWords; ++word) selection.matched[word] |= Inside(state)[word];
      if (Inside(state) != StateBits{}) return true;
      reporter_.Warning(DiagnosticCode::kEmptyPattern, name.at,
                        Quote(name.value) + " is a junction, which no state is in");
      return false;
    }
    if (is_from && graph_.states[state].terminal) {
      reporter_.Error(DiagnosticCode::kTerminalSource, name.at,
                      Join({"state ", Quote(name.value),
                            " is terminal; remove its empty 'transitions' to let shared transitions leave it"}));
    }
    Insert(selection.named, state);
    return true;
  }

  bool AddPattern(const Located<std::string>& pattern, StateBits& set) {
    const Index index = patterns_.Add(pattern.value);
    if (index >= kMaxPatterns) {
      if (index == kMaxPatterns)
        reporter_.OverLimit(pattern.at, "distinct patterns in a graph", kMaxPatterns, "kMaxPatterns");
      return false;
    }
    if (index == matches_.size()) {
      StateBits& matches = matches_.emplace_back();
      for (Index state = 0; state < graph_.states.size(); ++state) {
        if (MatchesPattern(pattern.value, graph_.state_names[state])) Insert(matches, state);
      }
    }
    for (Index word = 0; word < kWords; ++word) set[word] |= matches_[index][word];
    if (matches_[index] != StateBits{}) return true;
    reporter_.Warning(DiagnosticCode::kEmptyPattern, pattern.at,
                      Join({"the pattern ", Quote(pattern.value), " matches no state"}));
    return false;
  }

  const GraphData& graph_;
  Reporter& reporter_;
  StateBits terminal_{};
  StateBits single_{};
  std::vector<GroupBits> groups_;
  NameTable patterns_;
  std::vector<StateBits> matches_;  // by pattern
};

}  // namespace animgraph::detail
