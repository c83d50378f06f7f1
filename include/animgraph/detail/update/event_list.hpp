// Where a system collects events.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/play/event_writer.hpp"

namespace animgraph::detail {

// A vector whose append is a few inlined stores. It keeps its memory unless that is large and long unused.
template <class Entity>
class EventList {
 public:
  std::span<const Event<Entity>> view() const { return {slots_.data(), size_}; }
  void Clear() {
    most_used_ = (std::max)(most_used_, std::exchange(size_, 0));
    outgrown_ = std::vector<Event<Entity>>{};
  }

  // Call it once in each update, on an empty list.
  void FreeIfIdle() {
    const bool idle = std::exchange(most_used_, 0) < capacity_ / 4 && capacity_ * sizeof(Event<Entity>) > kAlwaysKept;
    idle_updates_ = idle ? idle_updates_ + 1 : 0;
    if (idle_updates_ == kPatience) *this = EventList{};
  }

  void ShrinkToFit() {
    slots_ = std::vector<Event<Entity>>(view().begin(), view().end());
    outgrown_ = std::vector<Event<Entity>>{};
    capacity_ = size_;
  }

  ANIMGRAPH_DETAIL_INLINE void Append(const Entity& entity, EventKind kind, std::string_view name,
                                      std::chrono::microseconds offset) {
    if (size_ == capacity_) [[unlikely]] {
      Grow(entity);
    }
    Fill(slots_[size_++], entity, kind, name, offset);
  }

  // An exit and an enter, each if `kinds` has it. It makes the stores either way, and so needs no branch.
  ANIMGRAPH_DETAIL_INLINE void AppendChange(EventKinds kinds, const Entity& entity, const std::string_view& from,
                                            const std::string_view& to, std::chrono::microseconds offset = {}) {
    Event<Entity>* next = slots_.data() + size_;
    Fill(*next, entity, EventKind::kExit, from, offset);
    next += static_cast<std::size_t>(Contains(kinds, EventKind::kExit));
    Fill(*next, entity, EventKind::kEnter, to, offset);
    size_ =
        static_cast<std::size_t>(next - slots_.data()) + static_cast<std::size_t>(Contains(kinds, EventKind::kEnter));
  }

  // AppendChange needs it.
  bool has_room_for_two() const { return size_ + 2 <= capacity_; }

  // Leaves `other` empty.
  void TakeFrom(EventList& other) {
    for (const Event<Entity>& event : other.view()) Append(event.entity, event.kind, event.name, event.offset);
    other.Clear();
  }

  // The same, but they go in ahead of the event at `position`.
  void InsertFrom(EventList& other, std::size_t position) {
    const std::size_t old_size = size_;
    TakeFrom(other);
    std::rotate(slots_.data() + position, slots_.data() + old_size, slots_.data() + size_);
  }

 private:
  static constexpr std::size_t kAlwaysKept = std::size_t{1} << 20;  // bytes
  static constexpr int kPatience = 64;  // updates; a crowd in lockstep has a burst of events every few

  ANIMGRAPH_DETAIL_INLINE static void Fill(Event<Entity>& event, const Entity& entity, EventKind kind,
                                           const std::string_view& name, std::chrono::microseconds offset) {
    event.entity = entity;
    event.kind = kind;
    event.name = name;
    event.offset = offset;
  }

  // A handle need not have a default value, so spare slots copy one.
  ANIMGRAPH_DETAIL_NOINLINE void Grow(const Entity& filler) {
    std::vector<Event<Entity>> larger(capacity_ * 2 + 64, Event<Entity>{filler, {}, {}, {}});
    std::copy(slots_.begin(), slots_.end(), larger.begin());
    outgrown_ = std::exchange(slots_, std::move(larger));
    capacity_ = slots_.size();
  }

  std::vector<Event<Entity>> slots_;
  std::vector<Event<Entity>> outgrown_;  // the call that made it grow may have been given an entity from in here
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  std::size_t most_used_ = 0;  // since the last update began
  int idle_updates_ = 0;       // in a row
};

// For the fast paths, which inline the append.
template <class Entity>
struct ListSink {
  EventList<Entity>& events;
  const Entity& entity;

  ANIMGRAPH_DETAIL_INLINE void operator()(EventKind kind, const std::string_view& name,
                                          std::chrono::microseconds offset) const {
    events.Append(entity, kind, name, offset);
  }
};

}  // namespace animgraph::detail
