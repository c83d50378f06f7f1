// A layer of a paper doll: a bank that is drawn in step with another.
#pragma once

#include <string_view>

#include "animgraph/detail/assets/registry.hpp"
#include "animgraph/report.hpp"

namespace animgraph {

// What `AnimationManager::BindPart` gives: something to pass to `PartSprite`, or the reasons why not. It follows
// reloads of both banks, and lives as long as the manager. A default one is never drawn, so it can fill an empty slot.
class ANIMGRAPH_DETAIL_REPORTS Part {
 public:
  Part() = default;

  // Whether the bind succeeded. A later unload does not change it; the part is then no longer drawn.
  bool ok() const { return data_ != nullptr; }
  explicit operator bool() const { return ok(); }

  // Errors if it failed. Warnings come only with the first bind of a pair.
  const Report& report() const { return report_; }

 private:
  friend detail::Access;
  friend class AnimationManager;
  Part(detail::Registry& registry, std::string_view part, std::string_view bank)
      : data_(registry.BindPart(part, bank, report_)) {}

  Report report_;
  const detail::PartData* data_ = nullptr;
};

}  // namespace animgraph
