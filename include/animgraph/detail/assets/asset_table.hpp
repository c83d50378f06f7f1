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

// An id keeps its index for good, and a graph's id keeps its handle and the ids of its states and parameters.
template <class Asset>
class AssetTable {
 public:
  // kNoIndex unless it is loaded now.
  Index Find(std::string_view id) const {
    const Index index = ids_.Find(id);
    return index != kNoIndex && slots_[index]->asset ? index : kNoIndex;
  }

  const Asset* operator[](Index index) const { return index == kNoIndex ? nullptr : slots_[index]->asset.get(); }

  // Replaces the asset of that id, if there is one.
  void Put(std::unique_ptr<Asset> asset) {
    const Index index = ids_.Add(asset->id());
    if (index == slots_.size()) slots_.push_back(std::make_unique<Slot>());
    if constexpr (std::is_same_v<Asset, Graph>) AssignIds(*slots_[index], Access::DataOf(*asset));
    slots_[index]->asset = std::move(asset);
  }

  void Remove(Index index) {
    Slot& slot = *slots_[index];
    slot.states.Assign(nullptr, {});
    slot.parameters.Assign(nullptr, {});
    slot.handle.loaded = nullptr;
    slot.asset.reset();
  }

  std::vector<std::string_view> Ids() const {
    std::vector<std::string_view> ids;
    for (const std::unique_ptr<Slot>& slot : slots_) {
      if (slot->asset) ids.push_back(slot->asset->id());
    }
    return ids;
  }

 private:
  struct Slot {
    std::unique_ptr<Asset> asset;
    GraphHandle handle;
    IdTable states;
    IdTable parameters;
  };

  static void AssignIds(Slot& slot, GraphData& graph) {
    slot.handle = {graph.id, &graph};
    graph.handle = &slot.handle;
    graph.state_ids = slot.states.Assign(&graph, graph.state_names);
    for (IdEntry* entry : graph.state_ids) {
      if (graph.target_kinds[entry->index] != TargetKind::kListed) continue;
      entry->allowed_sources = graph.allowed.Row(entry->index);
      entry->listed_target_of = &graph;
    }
    graph.parameter_ids = slot.parameters.Assign(&graph, graph.logic.parameter_names);
    for (IdEntry* entry : graph.parameter_ids) entry->parameter = &graph.logic.parameters[entry->index];
  }

  NameTable ids_;
  std::vector<std::unique_ptr<Slot>> slots_;  // by index in `ids_`
};

}  // namespace animgraph::detail
