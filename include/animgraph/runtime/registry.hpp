// The manager's insides: names, assets and bindings.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "animgraph/compile/bank_compiler.hpp"
#include "animgraph/compile/binding.hpp"
#include "animgraph/compile/graph_compiler.hpp"
#include "animgraph/runtime/animator.hpp"

namespace animgraph::detail {

// One kind of asset by id. An id keeps its index for good.
template <class Asset>
class Shelf {
 public:
  // kNoIndex unless it is loaded now.
  Index Find(std::string_view id) const {
    const Index index = ids_.Find(id);
    return index != kNoIndex && assets_[index] ? index : kNoIndex;
  }

  const Asset* operator[](Index index) const { return index == kNoIndex ? nullptr : assets_[index].get(); }

  Index Put(std::unique_ptr<Asset> asset) {
    const Index index = ids_.Add(asset->id());
    assets_.resize(ids_.size());
    assets_[index] = std::move(asset);
    return index;
  }

  std::vector<std::string_view> Ids() const {
    std::vector<std::string_view> ids;
    for (const std::unique_ptr<Asset>& asset : assets_) {
      if (asset) ids.push_back(asset->id());
    }
    return ids;
  }

 private:
  NameTable ids_;
  std::vector<std::unique_ptr<Asset>> assets_;
};

// The bindings by number. Good until the next bind or load.
class BindingTable {
 public:
  explicit BindingTable(const std::unique_ptr<BindingData>* bindings) : bindings_(bindings) {}
  ANIMGRAPH_DETAIL_INLINE const BindingData& Of(const AnimatorCore& core) const { return *bindings_[core.binding()]; }

 private:
  const std::unique_ptr<BindingData>* bindings_;
};

class Registry {
 public:
  explicit Registry(const Limits& limits) : limits_(limits) {
    Number(std::make_unique<BindingData>(MakeBinding(no_bank_)));  // 0: that of an unattached animator
  }

  const Limits& limits() const { return limits_; }
  const Shelf<Graph>& graphs() const { return graphs_; }
  const Shelf<Bank>& banks() const { return banks_; }
  const NameTable& sheets() const { return sheets_; }

  BindingTable bindings() const { return BindingTable{bindings_.data()}; }
  ANIMGRAPH_DETAIL_INLINE const BindingData& BindingOf(const AnimatorCore& core) const { return bindings().Of(core); }
  bool Owns(const AnimatorCore& core) const { return core.binding() < bindings_.size(); }

  // `reporter` has the definition's sources, and may already have errors from reading it.
  Report Add(const GraphDefinition& definition, Reporter& reporter) {
    CheckIdIsFree(graphs_, definition.id, "graph", reporter);
    auto graph =
        std::make_unique<Graph>(Access::Make<Graph>(GraphCompiler{definition, limits_, pool_, reporter}.Compile()));
    Report report = reporter.Finish();
    if (!report.ok()) return report;
    GraphData& data = Access::DataOf(*graph);
    const Index index = graphs_.Put(std::move(graph));
    if (index == ids_.size()) ids_.emplace_back();
    data.state_ids = ids_[index].states.AimAt(&data, data.state_names);
    data.parameter_ids = ids_[index].parameters.AimAt(&data, data.logic.parameter_names);
    for (Index i = 0; i < data.logic.parameters.size(); ++i) {
      const Parameter& parameter = data.logic.parameters[i];
      if (IsNumber(parameter.slot.type) && parameter.more_ranges.empty())
        data.parameter_ids[i]->small_number = &parameter;
    }
    report.graphs.push_back(data.id);
    return report;
  }

  Report Add(const BankDefinition& definition, Reporter& reporter) {
    CheckIdIsFree(banks_, definition.id, "bank", reporter);
    auto bank =
        std::make_unique<Bank>(Access::Make<Bank>(BankCompiler{definition, limits_, pool_, reporter}.Compile()));
    Report report = reporter.Finish();
    if (!report.ok()) return report;
    for (Frame& frame : std::span{Access::DataOf(*bank).frames}.subspan(1)) frame.sheet = sheets_.Add(frame.sheet_path);
    report.banks.push_back(bank->id());
    banks_.Put(std::move(bank));
    return report;
  }

  // Null on errors. Only the first bind of a combination writes anything, or gives warnings.
  const BindingData* Bind(const BindOptions& options, Report& report) {
    const Index graph = graphs_.Find(options.graph);
    const Index bank = banks_.Find(options.bank);
    if (options.graph.empty() && options.bank.empty()) {
      report = Failure(DiagnosticCode::kBadValue, "a binding needs a graph, a bank or both");
    }
    if (graph == kNoIndex && !options.graph.empty()) {
      report.Append(Failure(DiagnosticCode::kUnknownGraph, NotLoaded("graph", options.graph, graphs_.Ids())));
    }
    if (bank == kNoIndex && !options.bank.empty()) {
      report.Append(Failure(DiagnosticCode::kUnknownBank, NotLoaded("bank", options.bank, banks_.Ids())));
    }
    if (!report.ok()) return nullptr;

    const Key key{graph, bank, graph != kNoIndex && (options.automatic || graphs_[graph]->automatic())};
    const auto place = std::lower_bound(live_.begin(), live_.end(), key,
                                        [](const Live& live, const Key& wanted) { return live.key < wanted; });
    if (place != live_.end() && place->key == key) return bindings_[place->number].get();
    std::unique_ptr<BindingData> binding = Combine(graphs_[graph], banks_[bank], key.automatic, report);
    if (!binding) return nullptr;
    return bindings_[live_.insert(place, {key, Number(std::move(binding))})->number].get();
  }

 private:
  struct Key {
    Index graph;
    Index bank;
    bool automatic;
    friend bool operator==(const Key&, const Key&) = default;
    friend bool operator<(const Key& a, const Key& b) {
      return std::tie(a.graph, a.bank, a.automatic) < std::tie(b.graph, b.bank, b.automatic);
    }
  };

  struct Live {
    Key key;
    Index number;
  };

  struct GraphIds {
    IdTable states;
    IdTable parameters;
  };

  static std::string NotLoaded(std::string_view kind, std::string_view id, const std::vector<std::string_view>& ids) {
    return Join({"no ", kind, " ", Quote(id), " is loaded", Suggest(id, ids)});
  }

  template <class Asset>
  static void CheckIdIsFree(const Shelf<Asset>& shelf, const Located<std::string>& id, std::string_view kind,
                            Reporter& reporter) {
    const Asset* loaded = shelf[shelf.Find(id.value)];
    if (loaded == nullptr) return;
    const Sources& sources = Access::DataOf(*loaded).sources;
    reporter.Error(DiagnosticCode::kDuplicateId, id.at,
                   Join({"a ", kind, " with the id ", Quote(id.value), " is already loaded",
                         sources.empty() ? "" : ", from " + Printable(sources.front()->name())}));
  }

  std::unique_ptr<BindingData> Combine(const Graph* graph, const Bank* bank, bool automatic, Report& report) const {
    if (bindings_.size() >= AnimatorCore::kMaxBindings) {
      report.Append(Failure(DiagnosticCode::kLimit, "this manager has used up its 16,777,215 binding numbers"));
      return nullptr;
    }
    const BankData& clips = bank != nullptr ? Access::DataOf(*bank) : no_bank_;
    if (graph == nullptr) return std::make_unique<BindingData>(MakeBinding(clips));
    const GraphData& states = Access::DataOf(*graph);
    if (automatic) report.Append(states.condition_faults);
    const bool runnable = !automatic || states.condition_faults.ok();
    Reporter reporter{states.sources};
    auto binding = std::make_unique<BindingData>(MakeBinding(states, clips, automatic && runnable, limits_, reporter));
    report.Append(reporter.Finish());
    return runnable && !reporter.failed() ? std::move(binding) : nullptr;
  }

  Index Number(std::unique_ptr<BindingData> binding) {
    binding->number = CountOf(bindings_);
    return bindings_.emplace_back(std::move(binding))->number;
  }

  std::vector<std::unique_ptr<BindingData>> bindings_;  // by number
  std::vector<Live> live_;                              // sorted
  Limits limits_;
  NamePool pool_;
  NameTable sheets_;
  BankData no_bank_;
  Shelf<Graph> graphs_;
  Shelf<Bank> banks_;
  std::vector<GraphIds> ids_;  // by graph
};

}  // namespace animgraph::detail
