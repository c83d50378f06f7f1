// The manager's insides: names, assets and bindings.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/bind_options.hpp"
#include "animgraph/detail/assets/asset_table.hpp"
#include "animgraph/detail/assets/binding_store.hpp"
#include "animgraph/detail/assets/file_record.hpp"
#include "animgraph/detail/assets/part_data.hpp"
#include "animgraph/detail/compile/bank/data_pool.hpp"
#include "animgraph/detail/core/index_set.hpp"

#define ANIMGRAPH_DETAIL_ASSERT_OWNED(owned) \
  ANIMGRAPH_ASSERT(owned, "this animator was attached through another manager")

namespace animgraph::detail {

// `holder` is such as "this animator has"; `room` is its bytes.
inline std::string NoRoomMessage(const BindingData& binding, std::string_view holder, std::size_t room) {
  const std::string needed = std::to_string(binding.symbols.room_bytes());
  return Join({"graph ", Quote(binding.graph->id), " needs ", needed, " bytes of room, but ", holder, " ",
               std::to_string(room), "; use BasicAnimator<", needed, ">"});
}

// A graph, a bank and a mode that have been bound together. Each reload of one of them gives it a new binding.
struct Combination {
  struct Key {
    Index graph;
    Index bank;
    bool automatic;  // as asked for

    friend bool operator==(const Key&, const Key&) = default;
  };

  Key key;
  Index index;
};

// The manager cannot reach animators, so a reload only retires bindings. A retired binding keeps its number and its
// symbols, and each animator moves on from it at its next call or update.
class Registry {
 public:
  ANIMGRAPH_DETAIL_COMPILED explicit Registry(const Limits& chosen);
  ANIMGRAPH_DETAIL_COMPILED ~Registry();

  BindingTable bindings() const { return bindings_.table(); }

  // For another manager's animator, one that is retired and has the number 0.
  ANIMGRAPH_DETAIL_INLINE const BindingData& BindingOf(const AnimatorCore& core) const {
    ANIMGRAPH_DETAIL_ASSERT_OWNED(bindings().InRange(core));
    return bindings().Of(core);
  }

  bool Owns(const AnimatorCore& core) const { return bindings_.Owns(core.binding()); }
  bool Owns(const BindingData& binding) const { return bindings_.Owns(binding); }
  bool IsStale(const AnimatorCore& core) const { return !bindings().InRange(core) || BindingOf(core).retired; }

  template <class SomeAnimator>
  bool OwnsAll(std::span<SomeAnimator> animators) const {
    for (const SomeAnimator& animator : animators) {
      if (!Owns(Access::DataOf(animator).core)) return false;
    }
    return true;
  }

  bool any_always_visited() const { return any_retired_ || general_only; }
  bool any_follows_number() const { return any_follows_number_; }  // a state with `rate` or `frame` was ever bound
  const std::vector<Combination>& combinations() const { return combinations_; }

  // The binding that now stands for `binding`, which may be itself. Null after an unload.
  const BindingData* Current(const BindingData& binding) const {
    return combination_states_[binding.combination]->current;
  }

  // Remembers that an animator with that many bytes of room plays the binding, so that no reload outgrows it. Worlds
  // may call it side by side.
  void NoteRoom(const BindingData& binding, std::size_t room) const {
    if (binding.number == 0) return;
    std::atomic<std::size_t>& least = combination_states_[binding.combination]->least_room;
    for (std::size_t known = least; room < known && !least.compare_exchange_weak(known, room);) {
    }
  }
  std::size_t LeastRoomOf(const Combination& combination) const {
    return combination_states_[combination.index]->least_room;
  }

  // Null on errors. Only the first bind of a combination writes anything, or gives warnings.
  ANIMGRAPH_DETAIL_COMPILED const BindingData* Bind(const BindOptions& options, Report& report);

  // A binding that has no number yet. Null on errors.
  ANIMGRAPH_DETAIL_COMPILED std::unique_ptr<BindingData> MakeBinding(const Graph* graph, const Bank* bank,
                                                                     bool asked_automatic, Report& report) const;

  // Retires the combination's binding, and puts `binding` in its place; null ends the combination.
  ANIMGRAPH_DETAIL_COMPILED void ReplaceBinding(Index combination, std::unique_ptr<BindingData> binding);

  // Null on errors. Only the first bind of a pair writes anything, or gives warnings.
  ANIMGRAPH_DETAIL_COMPILED const PartData* BindPart(std::string_view part, std::string_view bank, Report& report);

  // False if it was not loaded.
  ANIMGRAPH_DETAIL_COMPILED bool UnloadGraph(std::string_view id);
  ANIMGRAPH_DETAIL_COMPILED bool UnloadBank(std::string_view id);

  const Limits limits;
  NamePool pool;
  DataPool data_pool;
  NameTable sheets;
  AssetTable<Graph> graphs;
  AssetTable<Bank> banks;
  std::vector<std::unique_ptr<PartData>> parts;  // a Part points at one, so none is ever removed
  NameTable file_names;                          // canonical paths
  std::vector<FileRecord> files;
  NameTable spelt_paths;
  std::vector<FileSighting> sightings;  // by index in `spelt_paths`
  IndexSet folders_without_data;        // by index in `file_names`; a poll has warned of them
  std::uint64_t file_calls = 0;         // how many calls have loaded files
  std::uint64_t revision = 0;           // rises whenever an asset comes or goes
  bool abandoned = false;               // the manager was destroyed or assigned to, and only systems keep this alive

  // The test mode: bindings made from now on have no fast path, and each update runs the general routine for every
  // animator. Bytes and events must be the same as without it.
  bool general_only = false;

 private:
  // What a combination has through all its reloads.
  struct CombinationState {
    BindingData* current = nullptr;
    std::atomic<std::size_t> least_room = ~std::size_t{0};  // bytes, of any animator that has played it
  };

  template <class Asset>
  bool Unload(AssetTable<Asset>& assets, Index Combination::Key::*part, std::string_view id);

  // It has no graph and no fast path.
  ANIMGRAPH_DETAIL_COMPILED BindingData BareBinding(const BankData& bank) const;

  bool any_retired_ = false;
  bool any_follows_number_ = false;
  std::vector<Combination> combinations_;                              // those that have not ended, sorted by key
  std::vector<std::unique_ptr<CombinationState>> combination_states_;  // by a combination's index
  BankData no_bank_;
  std::shared_ptr<const Automaton> no_automaton_;
  BindingStore bindings_;
};

}  // namespace animgraph::detail

#ifndef ANIMGRAPH_SEPARATE_COMPILATION
#include "animgraph/detail/src/registry.hpp"
#endif
