// Follows the events of a rig's entities, and fails on any that is out of place.
#pragma once

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "properties/route_map.hpp"
#include "support/support.hpp"

namespace animgraph::test {

template <class SomeRig>
class Referee {
 public:
  // The events of attaching must still be pending.
  explicit Referee(SomeRig& rig) : rig_(&rig), entities_(rig.world.entities.size()) { SeeCalls(); }

  // Takes the pending events. Since it last did, no entity may have had more than one call.
  void SeeCalls() {
    for (const System::Event& event : rig_->system.PendingEvents()) {
      const bool detached = detail::Access::DataOf(rig_->world.animators[event.entity]).core.Has(detail::kDetached);
      See(event, nullptr, detached);
    }
    rig_->system.DiscardEvents();
    rig_->ExpectValid();
  }

  // `graph` must list each change of state, a step of travel too. It is null after a reload, which may jump to any.
  void SeeUpdate(const Graph* graph) {
    for (const System::Event& event : rig_->system.Events()) See(event, graph, false);
    rig_->system.DiscardEvents();
    rig_->ExpectValid();
  }

  // For an entity whose animator is about to be overwritten.
  void Forget(std::size_t entity) { entities_[entity] = {}; }

  bool at_rest() const {
    return std::all_of(entities_.begin(), entities_.end(),
                       [](const Seen& seen) { return seen.open.empty() && !seen.inside; });
  }

 private:
  struct Seen {
    std::set<std::string_view> open;
    std::string_view state;
    bool inside = false;
  };

  // Only detaching may leave a state with its windows open.
  void See(const System::Event& event, const Graph* graph, bool detached) {
    auto& [open, state, inside] = entities_[event.entity];
    bool fine = true;
    switch (event.kind) {
      case EventKind::kOpen: fine = open.insert(event.name).second; break;
      case EventKind::kClose: fine = open.erase(event.name) == 1; break;
      case EventKind::kExit:
        fine = std::exchange(inside, false) && event.name == state && (detached || open.empty());
        break;
      case EventKind::kEnter:
        fine =
            !std::exchange(inside, true) && open.empty() && (graph == nullptr || MayLeadTo(*graph, state, event.name));
        state = event.name;
        break;
      default: break;
    }
    if (!fine) FAIL("out of place: " << ToString(event.kind) << ' ' << event.name << " of entity " << event.entity);
  }

  SomeRig* rig_;
  std::vector<Seen> entities_;
};

}  // namespace animgraph::test
