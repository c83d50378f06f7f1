// Where one entity's events go.
#pragma once

#include <bit>
#include <chrono>
#include <cstdint>
#include <span>
#include <string_view>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/events.hpp"

namespace animgraph::detail {

// The first whole microsecond at which a clock of `speed`, which is above 0, has run for `ticks`.
inline std::chrono::microseconds OffsetOf(Ticks ticks, std::uint16_t speed) {
  return std::chrono::microseconds{static_cast<std::int64_t>((ticks + speed - 1) / speed)};
}

// Refers to a sink of any type, which must outlive it. It keeps the rules from being templates on the game's entities.
class AnySink {
 public:
  AnySink() = default;

  template <class Sink>
  explicit AnySink(const Sink* sink)
      : sink_(sink), call_([](const void* target, EventKind kind, const std::string_view& name, Offset offset) {
          (*static_cast<const Sink*>(target))(kind, name, offset);
        }) {}

  void operator()(EventKind kind, const std::string_view& name, std::chrono::microseconds offset) const {
    call_(sink_, kind, name, offset);
  }

 private:
  using Offset = std::chrono::microseconds;

  const void* sink_ = nullptr;
  void (*call_)(const void*, EventKind, const std::string_view&, Offset) = nullptr;
};

// Calls `sink(kind, name, offset)` for the events of `kinds`. The default one emits nothing.
template <class Sink>
struct BasicEventWriter {
  Sink sink{};
  EventKinds kinds = EventKinds::kNone;
  std::chrono::microseconds offset{};

  ANIMGRAPH_DETAIL_INLINE void SetTime(Ticks ticks, std::uint16_t speed) {
    if (kinds != EventKinds::kNone) offset = OffsetOf(ticks, speed);
  }

  ANIMGRAPH_DETAIL_INLINE void Emit(EventKind kind, const std::string_view& name) const {
    if (Contains(kinds, kind)) sink(kind, name, offset);
  }

  ANIMGRAPH_DETAIL_INLINE void EmitEach(EventKind kind, std::span<const std::string_view> names) const {
    if (!Contains(kinds, kind)) return;
    for (const std::string_view& name : names) sink(kind, name, offset);
  }

  // `windows` has a bit for each of `names`.
  ANIMGRAPH_DETAIL_INLINE void EmitWindows(EventKind kind, std::uint32_t windows, const NameTable& names) const {
    if (!Contains(kinds, kind)) return;
    for (; windows != 0; windows &= windows - 1)
      sink(kind, names[static_cast<Index>(std::countr_zero(windows))], offset);
  }

  // `close` for what is only in `before`, then `open` for what is only in `after`.
  void EmitWindowChanges(const BankData& bank, std::uint32_t before, std::uint32_t after) const {
    EmitWindows(EventKind::kClose, before & ~after, bank.windows);
    EmitWindows(EventKind::kOpen, after & ~before, bank.windows);
  }

  void EmitClipEnd(const BankData& bank, Index frame) const {
    const Index clip = bank.infos[frame].clip;
    Emit(bank.clips[clip].loop ? EventKind::kLoop : EventKind::kFinish, bank.clip_names[clip]);
  }
};

using EventWriter = BasicEventWriter<AnySink>;

}  // namespace animgraph::detail
