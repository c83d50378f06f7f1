// Defines what <animgraph/analysis.hpp> declares.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "animgraph/analysis.hpp"
#include "animgraph/detail/analysis/choice_proofs.hpp"
#include "animgraph/detail/analysis/clip_checks.hpp"
#include "animgraph/detail/analysis/cycle_proof.hpp"
#include "animgraph/detail/analysis/playback_checks.hpp"
#include "animgraph/detail/analysis/state_proofs.hpp"
#include "animgraph/detail/likely_mistakes/forgotten_ways_back.hpp"
#include "animgraph/detail/likely_mistakes/skipped_events.hpp"
#include "animgraph/detail/likely_mistakes/stray_loops.hpp"
#include "animgraph/detail/likely_mistakes/stray_terminals.hpp"
#include "animgraph/detail/likely_mistakes/window_typos.hpp"

namespace animgraph {

ANIMGRAPH_DETAIL_COMPILED Report Analyze(const Binding& binding, const AnalysisOptions& options) {
  if (!binding.ok()) return binding.report();
  const detail::BindingData* data = detail::CurrentOf(binding);
  if (data == nullptr || data->graph == nullptr) return {};
  detail::Reporter reporter{data->graph->sources};
  const detail::SequenceFacts facts{*data};
  detail::WarnOfWaitingTurns(*data, reporter);
  detail::PlaybackChecks{*data, facts, reporter}.Run();
  if (data->automatic) {
    detail::ValueSpace space{*data, options.budget};
    detail::GroupOutcomes outcomes{*data->graph, space};
    detail::ChoiceProofs{*data->graph, space, reporter}.Run();
    detail::StateProofs{*data, facts, space, outcomes, reporter}.Run();
    detail::CycleProof{*data, facts, space, outcomes, reporter}.Run();
  }
  return reporter.Finish();
}

ANIMGRAPH_DETAIL_COMPILED Report FindLikelyMistakes(const Binding& binding, const AnalysisOptions& options) {
  const detail::BindingData* data = detail::CurrentOf(binding);
  if (data == nullptr || data->graph == nullptr) return {};
  const detail::SequenceFacts facts{*data};
  std::optional<detail::ValueSpace> values;
  detail::ValueSpace* const space = data->automatic ? &values.emplace(*data, options.budget) : nullptr;
  const detail::StateRoles roles{*data, facts, space};
  detail::Reporter in_graph{data->graph->sources};
  detail::Reporter in_bank{data->bank->sources};
  detail::StrayTerminals{roles, in_graph}.Run();
  detail::ForgottenWaysBack{roles, space, in_graph}.Run();
  if (data->has_bank()) {
    detail::WarnOfStrayLoops(roles, in_graph);
    detail::WindowTypos{roles, in_bank}.Run();
    if (space != nullptr) detail::SkippedEvents{roles, *space, in_graph}.Run();
  }
  Report report = in_graph.Finish();
  report.Append(in_bank.Finish());
  return report;
}

ANIMGRAPH_DETAIL_COMPILED Report FindUnusedClips(const Bank& bank, std::span<const Binding> bindings) {
  std::vector<const detail::BindingData*> users;
  for (const Binding& binding : bindings) {
    const detail::BindingData* data = detail::CurrentOf(binding);
    if (data == nullptr || data->bank != &detail::Access::DataOf(bank)) continue;
    if (data->graph == nullptr) return {};
    users.push_back(data);
  }
  return users.empty() ? Report{} : detail::FindUnusedClips(users);
}

}  // namespace animgraph
