// Proofs about a graph, for editors and build steps. It needs only the standard library, and a game needs none of it.
#pragma once

#include <cstddef>
#include <span>

#include "animgraph/detail/core/hints.hpp"
#include "animgraph/manager.hpp"

namespace animgraph {

struct AnalysisOptions {
  std::size_t budget = 4'000'000;  // steps; past it comes a `not-decided` warning
};

// Warns of conditions that never hold, never win or go round in a cycle, of states that cannot be left, of clips that
// stand still, and of turns that must wait. Conditions count only if the binding is automatic. Of a binding that
// failed, it gives the errors. It only reads the manager, and its time is bounded by the budget.
ANIMGRAPH_DETAIL_COMPILED Report Analyze(const Binding& binding, const AnalysisOptions& options = {});

// Warns of what is valid but seldom meant: a forgotten way back, a stray `[]`, an event that an early press skips, a
// window misspelt in one clip, and a clip that loops by mistake. Unlike Analyze it proves nothing, and repeats none of
// its warnings. Of a binding that failed it says nothing, nor of what the budget leaves undecided.
ANIMGRAPH_DETAIL_COMPILED Report FindLikelyMistakes(const Binding& binding, const AnalysisOptions& options = {});

// Warns of each clip of `bank` that none of the bindings can play. A clip that only serves a copy or a mirror counts as
// played. Bindings that failed, or have another bank, are passed over. If none is left, or one has no graph, any clip
// may play.
ANIMGRAPH_DETAIL_COMPILED Report FindUnusedClips(const Bank& bank, std::span<const Binding> bindings);

}  // namespace animgraph

#ifndef ANIMGRAPH_SEPARATE_COMPILATION
#include "animgraph/detail/src/analysis.hpp"
#endif
