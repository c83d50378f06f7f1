// A graph and a bank that are known to fit together.
#pragma once

#include <cstddef>

#include "animgraph/bind_options.hpp"
#include "animgraph/detail/assets/registry.hpp"
#include "animgraph/report.hpp"

namespace animgraph {

class Binding;

namespace detail {
// Null if it failed, or if its graph or bank was unloaded.
inline const BindingData* CurrentOf(const Binding& binding);
}  // namespace detail

// What `AnimationManager::Bind` gives: something to attach, or the reasons why not. It follows reloads, and lives as
// long as the manager. Attaching with it skips the look-up of the ids.
class ANIMGRAPH_DETAIL_REPORTS Binding {
 public:
  // Whether the bind succeeded. A later unload does not change it; `Attach` then gives an error.
  bool ok() const { return data_ != nullptr; }
  explicit operator bool() const { return ok(); }

  // Errors if it failed. Warnings come only with the first bind of a combination.
  const Report& report() const { return report_; }

  // The smallest `Room` of an animator that can run it, in bytes. 0 if it failed or was unloaded.
  std::size_t room() const {
    const detail::BindingData* current = detail::CurrentOf(*this);
    return current != nullptr ? current->symbols.room_bytes() : 0;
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

}  // namespace animgraph
