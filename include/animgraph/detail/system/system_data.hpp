// What a system has whatever its world: its manager's data, its events and its handler of mistakes.
#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "animgraph/detail/system/event_queues.hpp"
#include "animgraph/detail/system/mistakes.hpp"
#include "animgraph/mistake.hpp"

#define ANIMGRAPH_DETAIL_ASSERT_MAY_CALL(may) \
  ANIMGRAPH_ASSERT(may, "no call may be made during an update, as from inside Show")

namespace animgraph::detail {

template <class Entity>
struct SystemData {
  explicit SystemData(std::shared_ptr<Registry> manager) : registry(std::move(manager)) {
    ANIMGRAPH_ASSERT(registry != nullptr, "this manager has been moved from");
  }

  void AssertManagerLives() const {
    ANIMGRAPH_ASSERT(!registry->abandoned, "this system's manager was destroyed or assigned to; make a new system");
  }

  // There must be a handler. `binding` is the entity's.
  void TellMistake(const Entity& entity, const BindingData& binding, const CallSite& site, Reason reason) const {
    MistakeText text = DescribeMistake(*registry, binding, site, reason);
    on_mistake({entity, reason, site.call, std::move(text.name), std::move(text.message)});
  }

  std::shared_ptr<Registry> registry;
  EventQueues<Entity> events;
  std::function<void(const Mistake<Entity>&)> on_mistake;
};

}  // namespace animgraph::detail
