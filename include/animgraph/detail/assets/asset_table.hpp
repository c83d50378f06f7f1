// One kind of asset by id.
#pragma once

#include <memory>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "animgraph/bank.hpp"
#include "animgraph/graph.hpp"

namespace animgraph::detail {

// An id keeps its index for good, and a graph's id keeps the ids of its states and parameters.
template <class Asset>
class Shelf {
 public:
  // kNoIndex unless it is loaded now.
  Index Find(std::string_view id) const {
    const Index index = ids_.Find(id);
    return index != kNoIndex && slots_[index].asset ? index : kNoIndex;
  }

  const Asset* operator[](Index index) const { return index == kNoIndex ? nullptr : slots_[index].asset.get(); }

  // Replaces the asset of that id, if there is one.
  void Put(std::unique_ptr<Asset> asset) {
    const Index index = ids_.Add(asset->id());
    slots_.resize(ids_.size());
    if constexpr (std::is_same_v<Asset, Graph>) AimIds(slots_[index], Access::DataOf(*asset));
    slots_[index].asset = std::move(asset);
  }

  void Remove(Index index) {
    slots_[index].states.AimAt(nullptr, {});
    slots_[index].parameters.AimAt(nullptr, {});
    slots_[index].asset.reset();
  }

  std::vector<std::string_view> Ids() const {
    std::vector<std::string_view> ids;
    for (const Slot& slot : slots_) {
      if (slot.asset) ids.push_back(slot.asset->id());
    }
    return ids;
  }

 private:
  struct Slot {
    std::unique_ptr<Asset> asset;
    IdTable states;
    IdTable parameters;
  };

  static void AimIds(Slot& slot, GraphData& graph) {
    graph.state_ids = slot.states.AimAt(&graph, graph.state_names);
    for (IdEntry* entry : graph.state_ids) entry->sources = graph.allowed.Row(entry->index);
    graph.parameter_ids = slot.parameters.AimAt(&graph, graph.logic.parameter_names);
    for (Index i = 0; i < graph.logic.parameters.size(); ++i) {
      const Parameter& parameter = graph.logic.parameters[i];
      if (!IsNumber(parameter.slot.type) || !parameter.more_ranges.empty()) continue;
      graph.parameter_ids[i]->small_number = &parameter;
      graph.parameter_ids[i]->small_number_owner = &graph;
    }
  }

  NameTable ids_;
  std::vector<Slot> slots_;
};

}  // namespace animgraph::detail
