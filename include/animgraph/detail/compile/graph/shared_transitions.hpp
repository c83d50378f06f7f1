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
  std::vector<Index> states;  // ascending
  bool protects = false;      // a pattern matched the target itself
};

class SharedTransitionMatcher {
 public:
  SharedTransitionMatcher(const GraphData& graph, Reporter& reporter) : graph_(graph), reporter_(reporter) {
    for (Index state = 0; state < graph.states.size(); ++state) {
      if (graph.states[state].terminal) Insert(terminal_, state);
    }
  }

  SharedSources Match(const SharedTransitionDefinition& shared, Index target) {
    const Selection from = Select(shared.from, true);
    const Selection except = Select(shared.except, false);
    StateSet skipped = terminal_;
    if (target != kNoIndex) Insert(skipped, target);
    SharedSources sources;
    for (Index word = 0; word < kWords; ++word) {
      const std::uint64_t excepted = except.named[word] | except.matched[word];
      const std::uint64_t matched = from.matched[word] & ~excepted;
      if (word == target / 64) sources.protects = (matched >> (target % 64) & 1) != 0;
      for (std::uint64_t bits = (matched & ~skipped[word]) | (from.named[word] & ~excepted); bits != 0;
           bits &= bits - 1) {
        sources.states.push_back(word * 64 + static_cast<Index>(std::countr_zero(bits)));
      }
    }
    const SourceLocation at = shared.from.empty() ? shared.transition.to.at : shared.from.front().at;
    if (shared.from.empty()) {
      reporter_.Error(DiagnosticCode::kBadValue, at, "a shared transition needs a state or a pattern in 'from'");
    } else if (sources.states.empty() && from.all_found) {
      reporter_.Warning(DiagnosticCode::kEmptyPattern, at,
                        "no state has this transition: 'from' skips its target, terminal states and 'except'");
    }
    return sources;
  }

 private:
  static constexpr Index kWords = kMaxStates / 64;
  using StateSet = std::array<std::uint64_t, kWords>;

  struct Selection {
    StateSet named{};
    StateSet matched{};
    bool all_found = true;
  };

  static void Insert(StateSet& set, Index state) { set[state / 64] |= std::uint64_t{1} << (state % 64); }

  Selection Select(const std::vector<Located<std::string>>& names, bool is_from) {
    Selection selection;
    for (const Located<std::string>& name : names) {
      const bool found = name.value.find('*') != std::string::npos ? AddPattern(name, selection.matched)
                                                                   : AddName(name, is_from, selection.named);
      selection.all_found = selection.all_found && found;
    }
    return selection;
  }

  bool AddName(const Located<std::string>& name, bool is_from, StateSet& set) {
    const Index state = graph_.state_names.Find(name.value);
    if (state == kNoIndex) {
      reporter_.Unknown(DiagnosticCode::kUnknownState, name.at,
                        Join({is_from ? "'from'" : "'except'", " names an unknown state ", Quote(name.value)}),
                        name.value, graph_.state_names.names());
      return false;
    }
    if (is_from && graph_.states[state].terminal) {
      reporter_.Error(DiagnosticCode::kTerminalSource, name.at,
                      Join({"state ", Quote(name.value),
                            " is terminal; remove its empty 'transitions' to let shared transitions leave it"}));
    }
    Insert(set, state);
    return true;
  }

  bool AddPattern(const Located<std::string>& pattern, StateSet& set) {
    const Index index = patterns_.Add(pattern.value);
    if (index >= kMaxPatterns) {
      if (index == kMaxPatterns)
        reporter_.OverLimit(pattern.at, "distinct patterns in a graph", kMaxPatterns, "kMaxPatterns");
      return false;
    }
    if (index == matches_.size()) {
      StateSet& matches = matches_.emplace_back();
      for (Index state = 0; state < graph_.state_names.size(); ++state) {
        if (MatchesPattern(pattern.value, graph_.state_names[state])) Insert(matches, state);
      }
    }
    for (Index word = 0; word < kWords; ++word) set[word] |= matches_[index][word];
    if (matches_[index] != StateSet{}) return true;
    reporter_.Warning(DiagnosticCode::kEmptyPattern, pattern.at,
                      Join({"the pattern ", Quote(pattern.value), " matches no state"}));
    return false;
  }

  const GraphData& graph_;
  Reporter& reporter_;
  StateSet terminal_{};
  NameTable patterns_;
  std::vector<StateSet> matches_;  // by pattern
};

}  // namespace animgraph::detail
