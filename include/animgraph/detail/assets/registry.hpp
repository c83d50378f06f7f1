// The manager's insides: names, assets and bindings.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "animgraph/bind_options.hpp"
#include "animgraph/detail/assets/asset_table.hpp"
#include "animgraph/detail/assets/file_record.hpp"
#include "animgraph/detail/assets/part_data.hpp"
#include "animgraph/detail/compile/bank/data_pool.hpp"
#include "animgraph/detail/compile/binding/binding_data.hpp"
#include "animgraph/detail/play/animator_data.hpp"

namespace animgraph::detail {

// The bindings by number. Good until the next bind or load.
class BindingTable {
 public:
  BindingTable(const std::unique_ptr<BindingData>* bindings, const std::uint8_t* always_visited)
      : bindings_(bindings), always_visited_(always_visited) {}

  ANIMGRAPH_DETAIL_INLINE const BindingData& Of(const AnimatorCore& core) const { return *bindings_[core.binding()]; }

  // 1 if an update must visit the animator whatever its countdown says, as when its binding is retired; else 0.
  ANIMGRAPH_DETAIL_INLINE std::uint8_t AlwaysVisited(const AnimatorCore& core) const {
    return always_visited_[core.binding()];
  }

 private:
  const std::unique_ptr<BindingData>* bindings_;
  const std::uint8_t* always_visited_;
};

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

  BindingTable bindings() const { return {bindings_.data(), always_visited_.data()}; }
  ANIMGRAPH_DETAIL_INLINE const BindingData& BindingOf(const AnimatorCore& core) const { return bindings().Of(core); }
  bool Owns(const AnimatorCore& core) const { return core.binding() < bindings_.size(); }
  bool Owns(const BindingData& binding) const {
    return binding.number < bindings_.size() && bindings_[binding.number].get() == &binding;
  }

  bool any_always_visited() const { return any_retired_ || general_only; }
  bool any_follows_number() const { return any_follows_number_; }  // a state with `rate` or `frame` was ever bound
  const std::vector<Combination>& combinations() const { return combinations_; }

  // The binding that now stands for `binding`, which may be itself. Null after an unload.
  const BindingData* Current(const BindingData& binding) const { return current_[binding.combination]; }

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

  // The test mode: bindings made from now on have no fast path, and each update runs the general routine for every
  // animator. Bytes and events must be the same as without it.
  bool general_only = false;

 private:
  template <class Asset>
  bool Unload(AssetTable<Asset>& assets, Index Combination::Key::*part, std::string_view id);

  // It has no graph and no fast path.
  ANIMGRAPH_DETAIL_COMPILED BindingData BareBinding(const BankData& bank) const;

  std::vector<std::unique_ptr<BindingData>> bindings_;  // by number, which is never used again
  std::vector<std::uint8_t> always_visited_;            // likewise
  bool any_retired_ = false;
  bool any_follows_number_ = false;
  std::vector<Combination> combinations_;  // those that have not ended, sorted by key
  std::vector<BindingData*> current_;      // by a combination's index
  BankData no_bank_;
  std::shared_ptr<const Automaton> no_automaton_;
};

}  // namespace animgraph::detail

#ifndef ANIMGRAPH_SEPARATE_COMPILATION
#include "animgraph/detail/src/registry.hpp"
#endif
