// Owns the loaded graphs and banks, and every name in them.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/assets/registry.hpp"
#include "animgraph/detail/persist/validity.hpp"

namespace animgraph {

class Binding;

namespace detail {
// Null if it failed, or if its graph or bank was unloaded.
inline const BindingData* CurrentOf(const Binding& binding);
}  // namespace detail

// What `Bind` gives: something to attach, or the reasons why not. It follows reloads, and lives as long as the manager.
class Binding {
 public:
  bool ok() const { return data_ != nullptr; }
  explicit operator bool() const { return ok(); }
  const Report& report() const { return report_; }

  // The smallest `Room` of an animator that can run it.
  std::size_t room() const {
    const detail::BindingData* current = detail::CurrentOf(*this);
    return current != nullptr ? current->layout.room : 0;
  }

 private:
  friend detail::Access;
  friend class AnimationManager;
  friend const detail::BindingData* detail::CurrentOf(const Binding& binding);
  Binding(detail::Registry& registry, const BindOptions& options)
      : registry_(&registry), data_(registry.Bind(options, report_)) {}

  const detail::Registry* registry_;
  Report report_;
  const detail::BindingData* data_;
};

inline const detail::BindingData* detail::CurrentOf(const Binding& binding) {
  return binding.ok() ? binding.registry_->Current(*binding.data_) : nullptr;
}

// Loading, unloading and the first bind of a combination, need the manager alone. All else only reads it, so
// several worlds may use it side by side. It must outlive its systems, but may be moved.
class AnimationManager {
 public:
  AnimationManager() : AnimationManager(Limits{}) {}
  explicit AnimationManager(const Limits& limits) : data_(std::make_unique<detail::Registry>(limits)) {}

  // Null if it is not loaded.
  const Graph* GetGraph(std::string_view id) const { return data_->graphs[data_->graphs.Find(id)]; }
  const Bank* GetBank(std::string_view id) const { return data_->banks[data_->banks.Find(id)]; }

  // False if it was not loaded. Entities that use it are released at their next call or update.
  bool UnloadGraph(std::string_view id) { return data_->Unload(data_->graphs, &detail::Line::Key::graph, id); }
  bool UnloadBank(std::string_view id) { return data_->Unload(data_->banks, &detail::Line::Key::bank, id); }

  // In order of first loading.
  std::vector<std::string_view> GraphIds() const { return data_->graphs.Ids(); }
  std::vector<std::string_view> BankIds() const { return data_->banks.Ids(); }

  // Indexed by `Frame::sheet`. The list only grows.
  std::span<const std::string_view> sheet_paths() const { return data_->sheets.names(); }

  const Limits& limits() const { return data_->limits; }

  // For an animator whose bytes came from a network or a file. If it passes, no call or update on it reads or writes
  // out of bounds; any other must be replaced by an empty one. O(parameters), without allocating.
  template <std::size_t Room>
  bool IsValid(const BasicAnimator<Room>& animator) const {
    const auto& data = detail::Access::DataOf(animator);
    return detail::IsValid(*data_, data.core, {data.room(), Room / sizeof(detail::Word)});
  }

  // Checks that the graph and the bank fit together. Warnings come only with the first bind of a combination.
  Binding Bind(const BindOptions& options) { return Binding{*data_, options}; }

 private:
  friend detail::Access;

  std::unique_ptr<detail::Registry> data_;
};

}  // namespace animgraph
