// Owns the loaded graphs and banks, and every name in them.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/animator.hpp"
#include "animgraph/bank.hpp"
#include "animgraph/binding.hpp"
#include "animgraph/detail/persist/validity.hpp"
#include "animgraph/event_data.hpp"
#include "animgraph/events.hpp"
#include "animgraph/graph.hpp"
#include "animgraph/limits.hpp"
#include "animgraph/part.hpp"

namespace animgraph {

// Loading, unloading and the first bind of a combination need the manager alone. All else only reads it, so several
// worlds may use it side by side. It may be moved, and its systems follow; the one moved from can then only be assigned
// to. A system whose manager is destroyed or assigned to keeps the old data alive, but asserts if it is used again.
class AnimationManager {
 public:
  AnimationManager() : AnimationManager(Limits{}) {}
  explicit AnimationManager(const Limits& limits) : data_(std::make_shared<detail::Registry>(limits)) {}
  AnimationManager(AnimationManager&&) noexcept = default;
  AnimationManager& operator=(AnimationManager&& other) noexcept {
    AnimationManager taken{std::move(other)};
    data_.swap(taken.data_);
    return *this;
  }
  ~AnimationManager() {
    if (data_) data_->abandoned = true;
  }

  // Null if it is not loaded. The pointer is good until the next load, reload or unload. O(1).
  const Graph* GetGraph(std::string_view id) const { return data_->graphs[data_->graphs.Find(id)]; }
  const Bank* GetBank(std::string_view id) const { return data_->banks[data_->banks.Find(id)]; }

  // False if it was not loaded. Entities that use it are released at their next call or update.
  bool UnloadGraph(std::string_view id) { return data_->UnloadGraph(id); }
  bool UnloadBank(std::string_view id) { return data_->UnloadBank(id); }

  // In order of first loading. The text lives as long as the manager.
  std::vector<std::string_view> GraphIds() const { return data_->graphs.Ids(); }
  std::vector<std::string_view> BankIds() const { return data_->banks.Ids(); }

  // Zero-terminated, and indexed by `Frame::sheet`. The list only grows; the span is good until the next load.
  std::span<const std::string_view> sheet_paths() const { return data_->sheets.names(); }

  // As given to the constructor.
  const Limits& limits() const { return data_->limits; }

  // For an animator whose bytes came from a network or a file. If it passes, no call or update on it reads or writes
  // out of bounds; any other must be replaced by an empty one. O(parameters), without allocating.
  template <std::size_t Room>
  bool IsValid(const BasicAnimator<Room>& animator) const {
    const auto& data = detail::Access::DataOf(animator);
    return detail::IsValid(*data_, data.core, {data.room(), data.kWords});
  }

  // Checks that the graph and the bank fit together. The first bind of a combination takes time in proportion to the
  // graph's states and directions, and allocates; later ones are a look-up.
  Binding Bind(const BindOptions& options) { return Binding{*data_, options}; }

  // Checks that each clip of the bank `part` has as many frames as its namesake in `bank`, or just one. The first bind
  // of a pair needs the manager alone, and takes a pointer for each frame of `bank`; later ones are O(bound parts).
  Part BindPart(std::string_view part, std::string_view bank) { return Part{*data_, part, bank}; }

  // The `data` of a frame's event, or the `x` and `y` of `motion`; empty for any other. It goes by the address of the
  // event's name, so copies of the event will do, but not copies of the text. O(1), without allocating.
  template <class Entity>
  EventData DataOf(const Event<Entity>& event) const {
    return data_->data_pool.DataOf(event.name);
  }

 private:
  friend detail::Access;

  std::shared_ptr<detail::Registry> data_;
};

}  // namespace animgraph
