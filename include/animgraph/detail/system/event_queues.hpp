// A system's lists of events, and the order in which they are joined: those of calls, then each shard's.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/core/first_exception.hpp"
#include "animgraph/detail/core/hardware.hpp"
#include "animgraph/detail/core/show_scope.hpp"
#include "animgraph/detail/update/event_list.hpp"

namespace animgraph::detail {

// For what threads seldom do at all, and then briefly. A copy is a lock of its own.
class SpinLock {
 public:
  SpinLock() = default;
  SpinLock(const SpinLock& /*other*/) noexcept {}
  SpinLock& operator=(const SpinLock& /*other*/) noexcept {
    return *this;
  }  // NOLINT(bugprone-unhandled-self-assignment)

  // Runs `action` with the lock held.
  template <class Action>
  void With(Action action) {
    while (locked_.exchange(true, std::memory_order_acquire)) {
    }
    const Unlock unlock{locked_};
    action();
  }

 private:
  struct Unlock {
    std::atomic<bool>& locked;
    ~Unlock() { locked.store(false, std::memory_order_release); }
  };

  std::atomic<bool> locked_ = false;
};

template <class Entity>
class EventQueues {
 public:
  // For SetInputs, which threads may call side by side. It has events only for an animator that a reload has changed.
  struct SharedSink {
    EventQueues& queues;
    const Entity& entity;

    void operator()(EventKind kind, const std::string_view& name, std::chrono::microseconds offset) const {
      EventList<Entity>& list = queues.updating() ? queues.of_inputs_ : queues.of_calls;
      queues.lock_.With([&] { list.Append(entity, kind, name, offset); });
    }
  };

  // For SetInputs, which may be called during an update.
  bool inside_show() const { return updating() && ShowScope::IsOpenFor(this); }
  bool updating() const { return shard_count_ > 0; }
  std::span<const Event<Entity>> listed() const { return shards_[0].events.view(); }

  // A cache line each, since threads append side by side.
  struct alignas(kCacheLine) Shard {
    EventList<Entity> events;
    FirstException thrown;  // by the game's code during the running update
  };

  Shard& shard(std::size_t number) {
    ANIMGRAPH_ASSERT(number < shard_count_, "UpdateChunk needs a shard that BeginUpdate announced");
    return shards_[number];
  }

  void BeginUpdate(std::size_t shards) {
    ANIMGRAPH_ASSERT(!updating(), "an update is already running");
    ANIMGRAPH_ASSERT(shards > 0, "an update needs at least one shard");
    if (shards_.size() < shards) shards_.resize(shards);
    shards_[0].events.Clear();
    for (Shard& each : shards_) each.events.FreeIfIdle();
    listed_calls_ = of_calls.view().size();
    shards_[0].events.TakeFrom(of_calls);
    of_calls.FreeIfIdle();
    of_inputs_.FreeIfIdle();
    shard_count_ = shards;
  }

  void EndUpdate() {
    ANIMGRAPH_ASSERT(updating() && !ShowScope::IsOpenFor(this), "EndUpdate needs a BeginUpdate, and is not for Show");
    Shard& first = shards_[0];
    const std::size_t shards = std::exchange(shard_count_, 0);
    if (!of_inputs_.view().empty()) first.events.InsertFrom(of_inputs_, listed_calls_);
    for (Shard& later : std::span{shards_}.subspan(1, shards - 1)) {
      first.events.TakeFrom(later.events);
      first.thrown.TakeFrom(later.thrown);
    }
    first.thrown.Rethrow();
  }

  void ShrinkToFit() {
    ANIMGRAPH_ASSERT(!updating(), "the lists of events cannot shrink during an update");
    for (Shard& each : shards_) each.events.ShrinkToFit();
    of_calls.ShrinkToFit();
    of_inputs_.ShrinkToFit();
  }

  void Discard() {
    ANIMGRAPH_ASSERT(!inside_show(), "events cannot be discarded from inside Show");
    shards_[0].events.Clear();
    of_calls.Clear();
  }

  EventKinds kinds = EventKinds::kAll;
  EventList<Entity> of_calls;  // since the last update

 private:
  std::vector<Shard> shards_ = std::vector<Shard>(1);  // the first also holds the joined list
  std::size_t shard_count_ = 0;                        // 0 between updates
  std::size_t listed_calls_ = 0;                       // how many events of calls the running update began with
  EventList<Entity> of_inputs_;                        // of SetInputs during the running update
  SpinLock lock_;
};

}  // namespace animgraph::detail
