// What happened during an update, as data.
#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

namespace animgraph {

enum class EventKind : std::uint8_t {
  kEnter,     // the name is a state's
  kExit,      // a state's
  kLoop,      // a looping clip's, at the end of each pass
  kFinish,    // any other clip's, at its end
  kOpen,      // a window's
  kClose,     // a window's
  kFrame,     // that of an event on a frame
  kReleased,  // the graph's id, else the bank's: it was unloaded; see docs/reloading.md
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
  Entity entity;  // a copy of the handle; a handler may have destroyed the entity since
  EventKind kind;
  std::string_view name;             // lives as long as the manager
  std::chrono::microseconds offset;  // from the start of the update; 0 for the event of a call

  friend bool operator==(const Event&, const Event&) = default;
};

}  // namespace animgraph
