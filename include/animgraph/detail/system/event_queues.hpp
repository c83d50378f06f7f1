// A system's lists of events, and the order in which they are joined: those of calls, then each shard's.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/hardware.hpp"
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

  bool updating() const { return shard_count_ > 0; }
  std::span<const Event<Entity>> listed() const { return shards_[0].events.view(); }

  EventList<Entity>& OfShard(std::size_t shard) {
    ANIMGRAPH_ASSERT(shard < shard_count_, "UpdateChunk needs a shard that BeginUpdate announced");
    return shards_[shard].events;
  }

  void BeginUpdate(std::size_t shards) {
    ANIMGRAPH_ASSERT(!updating(), "an update is already running");
    ANIMGRAPH_ASSERT(shards > 0, "an update needs at least one shard");
    shard_count_ = shards;
    if (shards_.size() < shards) shards_.resize(shards);
    listed_calls_ = of_calls.view().size();
    shards_[0].events.Clear();
    shards_[0].events.TakeFrom(of_calls);
  }

  void EndUpdate() {
    ANIMGRAPH_ASSERT(updating(), "EndUpdate needs a BeginUpdate");
    if (!of_inputs_.view().empty()) shards_[0].events.InsertFrom(of_inputs_, listed_calls_);
    for (std::size_t shard = 1; shard < shard_count_; ++shard) shards_[0].events.TakeFrom(shards_[shard].events);
    shard_count_ = 0;
  }

  void Discard() {
    shards_[0].events.Clear();
    of_calls.Clear();
  }

  EventKinds kinds = EventKinds::kAll;
  EventList<Entity> of_calls;  // since the last update

 private:
  // A cache line each, since threads append side by side.
  struct alignas(kCacheLine) Shard {
    EventList<Entity> events;
  };

  std::vector<Shard> shards_ = std::vector<Shard>(1);  // the first also holds the joined list
  std::size_t shard_count_ = 0;                        // 0 between updates
  std::size_t listed_calls_ = 0;                       // how many events of calls the running update began with
  EventList<Entity> of_inputs_;                        // of SetInputs during the running update
  SpinLock lock_;
};

}  // namespace animgraph::detail
