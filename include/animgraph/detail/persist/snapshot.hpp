// An animator by names, which is how it outlives its data: through a reload, a change of bank or a save.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "animgraph/bind_options.hpp"
#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/play/animator_data.hpp"
#include "animgraph/detail/play/room.hpp"

namespace animgraph::detail {

// The flags that say something about the entity, and not about the update's bookkeeping.
inline constexpr unsigned kLastingFlags = kPaused | kStopped | kHolding | kDetached | kUnannounced | kResting;

// What only some graphs have. A save stores each under its number, which must never change; 0 stands for "none".
enum class SavedPart : std::uint8_t {
  kSeed = 1,        // with bit 32 set, so that a seed of 0 is told from none
  kVariant = 2,     // its key; see GraphSymbols
  kPlace = 3,       // the thousandths of a tick beyond `into_frame`
  kHoldsStart = 4,  // 1
  kGoal = 5,        // the key of its name
};

inline constexpr std::size_t kSavedParts = 5;

// Empty names stand for none. It points into a binding's symbols and a room, or into a parsed save.
struct Snapshot {
  BindOptions binding{};
  std::string_view state{};
  std::string_view direction{};
  std::string_view playing_direction{};  // under a graph
  std::string_view first_clip{};         // without one
  std::string_view clip{};
  Index frame = 0;  // within the clip
  Ticks into_frame = 0;
  Ticks state_time = 0;
  std::uint16_t speed = kNormalSpeed;
  unsigned flags = 0;
  bool entry_pending = false;  // after a request: the state is new, and all about the clip is old
  std::array<std::string_view, kMaxWindows> window_names{};
  Index open_windows = 0;
  std::span<const ParameterSlot> parameters{};
  std::array<std::uint64_t, kSavedParts> parts{};

  // The values are in one of these two.
  const Word* room = nullptr;
  std::span<const std::uint64_t> saved_values{};

  std::span<const std::string_view> windows() const { return std::span{window_names}.first(open_windows); }
  bool in_state() const { return InState(!binding.graph.empty(), flags); }

  // As LoadValue gives it.
  std::uint64_t ParameterValueAt(std::size_t index) const {
    return room != nullptr ? LoadValue(room, parameters[index], state_time) : saved_values[index];
  }

  std::uint64_t& operator[](SavedPart part) { return parts[static_cast<std::size_t>(part) - 1]; }
  std::uint64_t operator[](SavedPart part) const { return parts[static_cast<std::size_t>(part) - 1]; }
};

inline BindOptions OptionsOf(const BindingSymbols& symbols) {
  return {symbols.graph ? symbols.graph->id : std::string_view{}, symbols.bank ? symbols.bank->id : std::string_view{},
          symbols.asked_automatic};
}

// Reads only the symbols, so it works for a retired binding too.
inline Snapshot TakeSnapshot(const AnimatorCore& core, const Word* room, const BindingSymbols& symbols) {
  if (core.binding() == 0) return {};
  Snapshot snapshot{.binding = OptionsOf(symbols),
                    .state_time = core.state_time(),
                    .speed = core.speed,
                    .flags = core.flags & kLastingFlags,
                    .entry_pending = core.countdown.entry_pending(),
                    .parameters = symbols.parameters(),
                    .room = room};
  if (symbols.extras.seed != kNoIndex) snapshot[SavedPart::kSeed] = std::uint64_t{1} << 32 | room[symbols.extras.seed];
  if (symbols.graph) {
    const std::span<const std::uint64_t> variants = symbols.graph->VariantKeysOf(core.state);
    if (!variants.empty() && snapshot.in_state() && !snapshot.entry_pending)
      snapshot[SavedPart::kVariant] = variants[room[symbols.extras.variant]];
    if (snapshot.in_state() && !snapshot.entry_pending && core.has_goal())
      snapshot[SavedPart::kGoal] = KeyOf(symbols.graph->states[core.goal()]);
    snapshot.state = symbols.graph->states[core.state];
    if (!symbols.graph->directions.empty()) {
      snapshot.direction = symbols.graph->directions[core.direction];
      if (snapshot.in_state()) snapshot.playing_direction = symbols.graph->directions[core.playing_direction()];
    }
  }
  if (core.frame() == kNoFrame) return snapshot;

  const BankSymbols& bank = *symbols.bank;
  const BankSymbols::FrameRun& run = bank.RunOf(core.frame());
  if (!snapshot.in_state()) snapshot.first_clip = bank.clips[core.sequence()];
  snapshot.clip = bank.clips[run.clip];
  snapshot.frame = core.frame() - run.clip_start;
  if (const FramePlace place = LoadPlace(room, symbols.extras); place == kHeldAtStart) {
    snapshot[SavedPart::kHoldsStart] = 1;
  } else if (core.countdown.follows_number()) {
    snapshot.into_frame = place / kPlacesPerTick;
    snapshot[SavedPart::kPlace] = place % kPlacesPerTick;
  } else if (!core.Has(kHolding) && run.duration != 0) {
    snapshot.into_frame = run.duration - core.countdown.ticks_left();
  }
  const bool announced = !core.Has(kHolding | kUnannounced) && !snapshot.entry_pending;
  for (Index bit = 0; announced && bit < bank.windows.size(); ++bit) {
    if ((run.windows >> bit & 1) != 0) snapshot.window_names[snapshot.open_windows++] = bank.windows[bit];
  }
  return snapshot;
}

}  // namespace animgraph::detail
