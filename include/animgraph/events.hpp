// What happened during an update, as data.
#pragma once

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/core/hints.hpp"
#include "animgraph/detail/core/name_table.hpp"

namespace animgraph {

enum class EventKind : std::uint8_t {
  kEnter,     // the name is a state's
  kExit,      // a state's
  kLoop,      // a looping clip's, at the end of each pass
  kFinish,    // any other clip's, at its end
  kOpen,      // a window's
  kClose,     // a window's
  kFrame,     // that of an event on a frame
  kReleased,  // the graph's id, else the bank's: it was unloaded, or its parameters outgrew the animator
};

// The word that traces use.
constexpr std::string_view ToString(EventKind kind) {
  switch (kind) {
    case EventKind::kEnter: return "enter";
    case EventKind::kExit: return "exit";
    case EventKind::kLoop: return "loop";
    case EventKind::kFinish: return "finish";
    case EventKind::kOpen: return "open";
    case EventKind::kClose: return "close";
    case EventKind::kFrame: return "event";
    case EventKind::kReleased: return "released";
  }
  return {};
}

// A set of kinds, joined with `|`.
enum class EventKinds : std::uint32_t {
  kNone = 0,
  kEnter = 1U << static_cast<int>(EventKind::kEnter),
  kExit = 1U << static_cast<int>(EventKind::kExit),
  kLoop = 1U << static_cast<int>(EventKind::kLoop),
  kFinish = 1U << static_cast<int>(EventKind::kFinish),
  kOpen = 1U << static_cast<int>(EventKind::kOpen),
  kClose = 1U << static_cast<int>(EventKind::kClose),
  kFrame = 1U << static_cast<int>(EventKind::kFrame),
  kReleased = 1U << static_cast<int>(EventKind::kReleased),
  kStates = kEnter | kExit,
  kWindows = kOpen | kClose,
  kAll = ~0U,
};

constexpr EventKinds operator|(EventKinds a, EventKinds b) {
  return static_cast<EventKinds>(static_cast<std::uint32_t>(a) | static_cast<std::uint32_t>(b));
}

constexpr EventKinds operator&(EventKinds a, EventKinds b) {
  return static_cast<EventKinds>(static_cast<std::uint32_t>(a) & static_cast<std::uint32_t>(b));
}

constexpr bool Contains(EventKinds kinds, EventKind kind) {
  return (static_cast<std::uint32_t>(kinds) >> static_cast<int>(kind) & 1U) != 0;
}

template <class Entity>
struct Event {
  Entity entity;
  EventKind kind;
  std::string_view name;             // lives as long as the manager
  std::chrono::microseconds offset;  // from the start of the update; 0 for the event of a call

  friend bool operator==(const Event&, const Event&) = default;
};

namespace detail {

// A vector whose append is a few inlined stores. It keeps its memory.
template <class Entity>
class EventList {
 public:
  std::span<const Event<Entity>> view() const { return {slots_.data(), size_}; }
  void Clear() {
    size_ = 0;
    outgrown_ = std::vector<Event<Entity>>{};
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
                                            const std::string_view& to) {
    Event<Entity>* next = slots_.data() + size_;
    Fill(*next, entity, EventKind::kExit, from, {});
    next += static_cast<std::size_t>(Contains(kinds, EventKind::kExit));
    Fill(*next, entity, EventKind::kEnter, to, {});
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

 private:
  ANIMGRAPH_DETAIL_INLINE static void Fill(Event<Entity>& event, const Entity& entity, EventKind kind,
                                           const std::string_view& name, std::chrono::microseconds offset) {
    event.entity = entity;
    event.kind = kind;
    event.name = name;
    event.offset = offset;
  }

  // A handle need not have a default value, so spare slots copy one.
  ANIMGRAPH_DETAIL_NOINLINE void Grow(const Entity& filler) {
    capacity_ = capacity_ * 2 + 64;
    std::vector<Event<Entity>> larger(capacity_, Event<Entity>{filler, {}, {}, {}});
    std::copy(slots_.begin(), slots_.end(), larger.begin());
    outgrown_ = std::exchange(slots_, std::move(larger));
  }

  std::vector<Event<Entity>> slots_;
  std::vector<Event<Entity>> outgrown_;  // the call that made it grow may have been given an entity from in here
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

// Where one entity's events go.
template <class Entity>
struct EventWriter {
  EventList<Entity>& events;
  const Entity& entity;
  EventKinds kinds;
  std::chrono::microseconds offset{};

  ANIMGRAPH_DETAIL_INLINE void Emit(EventKind kind, const std::string_view& name) const {
    if (Contains(kinds, kind)) events.Append(entity, kind, name, offset);
  }

  ANIMGRAPH_DETAIL_INLINE void EmitEach(EventKind kind, std::span<const std::string_view> names) const {
    for (const std::string_view& name : names) Emit(kind, name);
  }

  // A bit of `windows` for each of `names`.
  void EmitWindows(EventKind kind, std::uint32_t windows, const NameTable& names) const {
    for (; windows != 0; windows &= windows - 1) Emit(kind, names[static_cast<Index>(std::countr_zero(windows))]);
  }
};

}  // namespace detail
}  // namespace animgraph
