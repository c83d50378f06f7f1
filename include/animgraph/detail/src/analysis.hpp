// Defines what <animgraph/analysis.hpp> declares.
#pragma once

#include "animgraph/analysis.hpp"
#include "animgraph/detail/analysis/clip_checks.hpp"
#include "animgraph/detail/analysis/cycle_proof.hpp"
#include "animgraph/detail/analysis/state_proofs.hpp"

namespace animgraph {

ANIMGRAPH_DETAIL_COMPILED Report Analyze(const Binding& binding, const AnalysisOptions& options) {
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
