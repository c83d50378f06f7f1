// Turns the rules' programs into terms: each path through a program that ends in "holds" is one.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "animgraph/detail/compile/binding/automaton.hpp"

namespace animgraph::detail {

// A state gets terms only if all that its rules do is known to fit them. Any other state keeps to its programs.
class TermBuilder {
 public:
  TermBuilder(const GraphData& graph, const Automaton& automaton) : graph_(graph), automaton_(automaton) {}

  TermTable Build() {
    std::vector<std::vector<Term>> by_state;
    std::size_t most = 0;
    for (Index state = 0; state < graph_.states.size(); ++state) {
      std::vector<Term>& terms = by_state.emplace_back();
      if (!AddTermsOf(state, terms)) terms = {Term{.result = {.target = TermResult::kGeneral}}};
      most = (std::max)(most, terms.size());
    }
    TermTable table;
    for (const State& state : graph_.states) table.draws.push_back(state.weighted ? 1 : 0);
    table.groups = static_cast<Index>(most / kLanes + 1);  // at least one term stays unused, so that some term holds
    for (std::vector<Term>& terms : by_state) {
      terms.resize(std::size_t{table.groups} * kLanes);
      for (const Term& term : terms) Append(term, table);
    }
    return table;
  }

 private:
  static constexpr std::size_t kMostTerms = 31;   // a state's, with one unused, fill a 32-bit mask
  static constexpr std::size_t kMostTests = 512;  // followed for one state; paths can be exponential in number

  // The room's first word is the low half, and the timeline facts are the high half.
  using Bits = std::uint64_t;

  struct Term {
    Bits mask = 0;
    Bits want = 0;
    TermResult result{};

    // Nothing if they contradict each other.
    std::optional<Term> And(Bits other_mask, Bits other_want) const {
      if ((mask & other_mask & (want ^ other_want)) != 0) return std::nullopt;
      return Term{mask | other_mask, want | other_want, result};
    }
  };

  static void Append(const Term& term, TermTable& table) {
    const std::size_t lane = table.results.size() % kLanes;
    PatternLanes& group = lane == 0 ? table.patterns.emplace_back() : table.patterns.back();
    for (std::size_t word = 0; word < 2; ++word) {
      group.mask[word][lane] = static_cast<Word>(term.mask >> word * kWordBits);
      group.want[word][lane] = static_cast<Word>(term.want >> word * kWordBits);
    }
    table.results.push_back(term.result);
  }

  // The bit that the test reads; 0 if the two words do not have it.
  Bits BitOf(const Test& test) const {
    switch (test.kind) {
      case Test::Kind::kFact:
      case Test::Kind::kTrigger: return FirstWordMask(test.operand);
      case Test::Kind::kWindow: return Bits{WindowFacts(static_cast<std::uint32_t>(test.operand))} << kWordBits;
      case Test::Kind::kComplete: return Bits{kCompleteFact} << kWordBits;
      case Test::Kind::kStateTime: {
        const Index timer = automaton_.TimersReached(state_, test.operand) - 1;
        return timer < kTimerFactCount ? Bits{kFirstTimerFact} << timer << kWordBits : 0;
      }
      case Test::Kind::kFrame:
      case Test::Kind::kProgress: break;
    }
    return 0;
  }

  // Appends the paths that go on from `program` after `so_far`. False if they cannot be terms.
  bool AddPaths(Index program, const Term& so_far, bool with_triggers, std::vector<Term>& paths) {
    if (program == kHolds) paths.push_back(so_far);
    if (program >= kFails) return true;
    if (++tests_followed_ > kMostTests) return false;
    const Test& test = automaton_.tests[program];
    const bool always = test.kind == Test::Kind::kStateTime && test.operand == 0;
    const bool never = (test.kind == Test::Kind::kWindow && test.operand == 0) ||
                       (test.kind == Test::Kind::kTrigger && !with_triggers);
    if (always || never) return AddPaths(always ? test.if_true : test.if_false, so_far, with_triggers, paths);
    const Bits bit = BitOf(test);
    const auto follow = [&](Index next, Bits want) {
      const std::optional<Term> further = so_far.And(bit, want);
      return !further || AddPaths(next, *further, with_triggers, paths);
    };
    return bit != 0 && follow(test.if_true, bit) && follow(test.if_false, 0);
  }

  // A rule consumes nothing where it would have held with all triggers false, so those cases get terms of their own,
  // ahead of the others.
  bool AddTermsOf(const Rule& rule, std::vector<Term>& terms) {
    std::vector<Term> paths;
    std::vector<Term> without_triggers;
    if (!AddPaths(rule.program, {}, true, paths)) return false;
    if (rule.consumes && rule.edge) {
      for (Term& path : paths) {
        if (!AddPaths(rule.program, path, false, without_triggers)) return false;
        ForEachTriggerOf(graph_, automaton_, rule, [&path](const ParameterSlot& trigger) {
          path.result.kept_facts &= ~FirstWordMask(trigger.fact);
        });
      }
    }
    paths.insert(paths.begin(), without_triggers.begin(), without_triggers.end());
    return std::all_of(paths.begin(), paths.end(), [&](const Term& path) { return AddEdge(rule.edge, path, terms); });
  }

  // Appends `path` with the edge's result. For a group, that is once for each way through its entry, in order.
  bool AddEdge(Edge edge, Term path, std::vector<Term>& terms) {
    if (!graph_.IsGroup(edge.target)) {
      const bool plain =
          edge && graph_.transitions[edge.transition].IsPlain() && graph_.states[edge.target].StartsPlainly();
      path.result.target = !edge ? TermResult::kStay : plain ? edge.target : TermResult::kGeneral;
      terms.push_back(path);
      return terms.size() <= kMostTerms;
    }
    for (const GroupEntry& entry : graph_.GroupAt(edge.target).entry) {
      std::vector<Term> ways;
      const Index program = entry.condition == kNoIndex ? kHolds : graph_.logic.conditions[entry.condition].entry;
      if (++tests_followed_ > kMostTests || !AddPaths(program, path, true, ways)) return false;
      for (const Term& way : ways) {
        if (!AddEdge({entry.target, edge.transition}, way, terms)) return false;
      }
    }
    return true;
  }

  // A state with `onEnd` holds only at the instant when it hands over, so that can be its last term. Where a call has
  // made it hold, the terms are not asked.
  bool AddTermsOf(Index state, std::vector<Term>& terms) {
    const std::span<const Rule> rules = automaton_.rules[state];
    if (rules.size() > kMostTerms || !graph_.states[state].PlaysPlainly() || automaton_.reads_clip_function[state] != 0)
      return false;
    state_ = state;
    tests_followed_ = 0;
    if (!std::all_of(rules.begin(), rules.end(), [&](const Rule& rule) { return AddTermsOf(rule, terms); }))
      return false;
    const Index on_end = graph_.states[state].on_end;
    constexpr Bits kHolding = Bits{kHoldingFact} << kWordBits;
    return on_end == kNoIndex || AddEdge({graph_.transitions[on_end].target, on_end}, {kHolding, kHolding}, terms);
  }

  const GraphData& graph_;
  const Automaton& automaton_;
  Index state_ = 0;  // the one at hand
  std::size_t tests_followed_ = 0;
};

}  // namespace animgraph::detail
