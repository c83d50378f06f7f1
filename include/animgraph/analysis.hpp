// Proofs about a graph, for editors and build steps. It needs only the standard library, and a game needs none of it.
#pragma once

#include <cstddef>

#include "animgraph/detail/analysis/clip_checks.hpp"
#include "animgraph/detail/analysis/cycle_proof.hpp"
#include "animgraph/detail/analysis/state_proofs.hpp"
#include "animgraph/manager.hpp"

namespace animgraph {

struct AnalysisOptions {
  std::size_t budget = 4'000'000;  // steps; past it comes a `not-decided` warning
};

// Warns of conditions that never hold, never win or go round in a cycle, of states that cannot be left, and of
// turns that must wait. Conditions count only if the binding is automatic. Of a binding that failed, it gives the
// errors.
inline Report Analyze(const Binding& binding, const AnalysisOptions& options = {}) {
  if (!binding.ok()) return binding.report();
  const detail::BindingData* data = detail::CurrentOf(binding);
  if (data == nullptr || data->graph == nullptr) return {};
  detail::Reporter reporter{data->graph->sources};
  detail::WarnOfWaitingTurns(*data, reporter);
  if (data->automatic()) {
    detail::ValueSpace space{*data, options.budget};
    detail::StateProofs{*data, space, reporter}.Run();
    detail::CycleProof{*data, space, reporter}.Run();
  }
  return reporter.Finish();
}

}  // namespace animgraph
