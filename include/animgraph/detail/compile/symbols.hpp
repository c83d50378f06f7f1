// What it takes to read an animator's bytes as names. A binding that a reload has retired keeps only this.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/room_slots.hpp"

namespace animgraph::detail {

struct GraphSymbols {
  std::string_view id;
  std::vector<std::string_view> states;
  std::vector<std::string_view> directions;
  friend bool operator==(const GraphSymbols&, const GraphSymbols&) = default;
};

struct BankSymbols {
  // Neighbouring frames of one clip that have the same time and windows.
  struct FrameRun {
    Index first_frame;
    Index clip;
    Index clip_start;
    std::uint32_t windows;
    Ticks duration;
    friend bool operator==(const FrameRun&, const FrameRun&) = default;
  };

  std::string_view id;
  std::vector<std::string_view> clips;
  std::vector<std::string_view> windows;
  std::vector<FrameRun> runs;
  Index last_frame;

  const FrameRun& RunOf(Index frame) const {
    const auto starts_later = [](Index at, const FrameRun& run) { return at < run.first_frame; };
    return *(std::upper_bound(runs.begin(), runs.end(), frame, starts_later) - 1);
  }
  friend bool operator==(const BankSymbols&, const BankSymbols&) = default;
};

struct BindingSymbols {
  // Null for none. They are shared with other bindings, and with the data of later reloads that leave them alone.
  std::shared_ptr<const GraphSymbols> graph;
  std::shared_ptr<const BankSymbols> bank;
  std::shared_ptr<const std::vector<ParameterSlot>> parameter_slots;

  std::vector<ExtraSlot> extra_slots;
  Index room_words = 0;
  bool asked_automatic = false;  // by the bind, whatever the file says

  std::span<const ParameterSlot> parameters() const {
    return parameter_slots ? std::span{*parameter_slots} : std::span<const ParameterSlot>{};
  }

  // An animator's room is a multiple of 8 bytes.
  std::size_t room_bytes() const { return (room_words + 1) / 2 * std::size_t{8}; }

  // Takes room after all that is there, and gives the slot's first word. A manual graph may have such slots too.
  Index AddExtraSlot(const ExtraKind& kind) {
    extra_slots.push_back({kind, room_words});
    room_words += kind.words;
    return extra_slots.back().word;
  }
};

}  // namespace animgraph::detail
