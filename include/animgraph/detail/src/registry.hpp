// Makes, replaces and retires bindings.
#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "animgraph/detail/assets/part_matcher.hpp"
#include "animgraph/detail/assets/registry.hpp"
#include "animgraph/detail/compile/binding/automaton_builder.hpp"
#include "animgraph/detail/compile/binding/sequence_builder.hpp"
#include "animgraph/detail/core/show_scope.hpp"
#include "animgraph/detail/core/suggest.hpp"
#include "animgraph/detail/play/fast_path_builder.hpp"

namespace animgraph::detail {

inline std::string NotLoaded(std::string_view kind, std::string_view id, const std::vector<std::string_view>& ids) {
  return Join({"no ", kind, " ", Quote(id), " is loaded", Suggest(id, ids)});
}

ANIMGRAPH_DETAIL_COMPILED Registry::Registry(const Limits& chosen)
    : limits(chosen), no_automaton_(std::make_shared<Automaton>()), bindings_(BareBinding(no_bank_)) {}

ANIMGRAPH_DETAIL_COMPILED Registry::~Registry() = default;

ANIMGRAPH_DETAIL_COMPILED BindingData Registry::BareBinding(const BankData& bank) const {
  BindingData binding;
  binding.bank = &bank;
  binding.automaton = no_automaton_;
  binding.symbols.bank = bank.symbols;
  return binding;
}

ANIMGRAPH_DETAIL_COMPILED const BindingData* Registry::Bind(const BindOptions& options, Report& report) {
  const Combination::Key key{graphs.Find(options.graph), banks.Find(options.bank),
                             options.automatic && !options.graph.empty()};
  if (options.graph.empty() && options.bank.empty())
    report.Append(Failure(DiagnosticCode::kBadValue, "a binding needs a graph, a bank or both"));
  if (key.graph == kNoIndex && !options.graph.empty())
    report.Append(Failure(DiagnosticCode::kUnknownGraph, NotLoaded("graph", options.graph, graphs.Ids())));
  if (key.bank == kNoIndex && !options.bank.empty())
    report.Append(Failure(DiagnosticCode::kUnknownBank, NotLoaded("bank", options.bank, banks.Ids())));
  if (!report.ok()) return nullptr;

  const auto before = [](const Combination& known, const Combination::Key& wanted) {
    return std::tie(known.key.graph, known.key.bank, known.key.automatic) <
           std::tie(wanted.graph, wanted.bank, wanted.automatic);
  };
  const auto place = std::lower_bound(combinations_.begin(), combinations_.end(), key, before);
  if (place != combinations_.end() && place->key == key) return combination_states_[place->index]->current;
  std::unique_ptr<BindingData> binding = MakeBinding(graphs[key.graph], banks[key.bank], key.automatic, report);
  if (!binding) return nullptr;
  const Index index = combinations_.insert(place, {key, CountOf(combination_states_)})->index;
  combination_states_.push_back(std::make_unique<CombinationState>());
  ReplaceBinding(index, std::move(binding));
  return combination_states_[index]->current;
}

// `reporter` must have the graph's sources. The binding is usable only if it has no errors.
inline void AddGraph(BindingData& binding, const GraphData& graph, bool automatic, const Limits& limits,
                     Reporter& reporter) {
  binding.graph = &graph;
  binding.symbols.graph = graph.symbols;
  binding.sequences = SequenceBuilder{graph, *binding.bank, automatic, limits, reporter}.Build();
  binding.shows_blanks = graph.has_blanks && binding.has_bank();
  binding.retries_turns = binding.sequences.HasVariantsThatTurnDifferently();
  BindingSymbols& symbols = binding.symbols;
  if (automatic && !reporter.failed()) {
    binding.automatic = true;
    binding.automaton = AutomatonFor(graph, *binding.bank, reporter);
    symbols.parameter_slots = binding.automaton->stored_slots;
    symbols.room_words = graph.logic.words;
  }
  symbols.extras = graph.PlaceExtraWords(symbols.room_words);
}

inline void CheckRunsManually(const GraphData& graph, Reporter& reporter) {
  if (!graph.first_reader) return;
  reporter.Error(DiagnosticCode::kMissingKey, graph.first_reader->at,
                 Join({graph.first_reader->key, " reads a parameter, which only an automatic graph has; give graph ",
                       Quote(graph.id), R"( "automatic": true, or bind it as automatic)"}));
}

ANIMGRAPH_DETAIL_COMPILED std::unique_ptr<BindingData> Registry::MakeBinding(const Graph* graph, const Bank* bank,
                                                                             bool asked_automatic,
                                                                             Report& report) const {
  if (bindings_.size() + combinations_.size() >= AnimatorCore::kMaxBindings) {
    report.Append(Failure(DiagnosticCode::kLimit, "this manager has used up its 16 million binding numbers"));
    return nullptr;
  }
  auto binding = std::make_unique<BindingData>(BareBinding(bank != nullptr ? Access::DataOf(*bank) : no_bank_));
  if (graph != nullptr) {
    const GraphData& data = Access::DataOf(*graph);
    const bool automatic = asked_automatic || data.automatic;
    if (automatic) report.Append(data.condition_faults);
    const bool runnable = !automatic || data.condition_faults.ok();
    Reporter reporter{data.sources};
    if (!automatic) CheckRunsManually(data, reporter);
    AddGraph(*binding, data, automatic && runnable, limits, reporter);
    report.Append(reporter.Finish());
    if (!runnable || reporter.failed()) return nullptr;
    binding->symbols.asked_automatic = asked_automatic;
  }
  AddFastPaths(*binding);
  if (general_only) binding->fast = {};
  return binding;
}

ANIMGRAPH_DETAIL_COMPILED void Registry::ReplaceBinding(Index combination, std::unique_ptr<BindingData> binding) {
  ANIMGRAPH_ASSERT(!ShowScope::IsOpenFor(this), "no reload, unload or first bind may be made from inside Show");
  if (BindingData* old = std::exchange(combination_states_[combination]->current, binding.get())) {
    BindingData retired = BareBinding(no_bank_);
    retired.retired = true;
    retired.number = old->number;
    retired.combination = combination;
    retired.symbols = std::move(old->symbols);
    *old = std::move(retired);
    bindings_.VisitAlways(old->number);
    any_retired_ = true;
  }
  if (!binding) return;
  any_follows_number_ = any_follows_number_ || (binding->graph != nullptr && binding->graph->follows_numbers);
  binding->combination = combination;
  bindings_.Add(std::move(binding), general_only);
}

ANIMGRAPH_DETAIL_COMPILED const PartData* Registry::BindPart(std::string_view part, std::string_view bank,
                                                             Report& report) {
  for (const std::string_view id : {part, bank}) {
    if (banks.Find(id) == kNoIndex)
      report.Append(Failure(DiagnosticCode::kUnknownBank, NotLoaded("bank", id, banks.Ids())));
  }
  if (!report.ok()) return nullptr;
  PartData bound{banks.Find(part), banks.Find(bank)};
  for (const std::unique_ptr<PartData>& known : parts) {
    if (known->part == bound.part && known->bank == bound.bank) return known.get();
  }
  bound.sprites = MatchPart(Access::DataOf(*banks[bound.part]), Access::DataOf(*banks[bound.bank]), report);
  return report.ok() ? parts.emplace_back(std::make_unique<PartData>(std::move(bound))).get() : nullptr;
}

template <class Asset>
bool Registry::Unload(AssetTable<Asset>& assets, Index Combination::Key::*part, std::string_view id) {
  const Index index = assets.Find(id);
  if (index == kNoIndex) return false;
  const auto uses_it = [&](const Combination& combination) { return combination.key.*part == index; };
  for (const Combination& combination : combinations_) {
    if (uses_it(combination)) ReplaceBinding(combination.index, nullptr);
  }
  std::erase_if(combinations_, uses_it);
  assets.Remove(index);
  ++revision;
  return true;
}

ANIMGRAPH_DETAIL_COMPILED bool Registry::UnloadGraph(std::string_view id) {
  return Unload(graphs, &Combination::Key::graph, id);
}

ANIMGRAPH_DETAIL_COMPILED bool Registry::UnloadBank(std::string_view id) {
  const Index index = banks.Find(id);
  for (const std::unique_ptr<PartData>& bound : parts) {
    if (bound->part == index || bound->bank == index) *bound = {};
  }
  return Unload(banks, &Combination::Key::bank, id);
}

}  // namespace animgraph::detail
