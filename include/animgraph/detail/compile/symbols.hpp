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
  // By state, then variant: a hash of the clip that it spells, which stands for it across reloads and in saves. A state
  // with one variant has none, and a graph of such states no lists.
  std::vector<std::vector<std::uint64_t>> variant_keys;

  std::span<const std::uint64_t> VariantKeysOf(Index state) const {
    return variant_keys.empty() ? std::span<const std::uint64_t>{} : variant_keys[state];
  }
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

  ExtraWords extras;
  Index room_words = 0;
  bool asked_automatic = false;  // by the bind, whatever the file says

  std::span<const ParameterSlot> parameters() const {
    return parameter_slots ? std::span{*parameter_slots} : std::span<const ParameterSlot>{};
  }

  std::size_t room_bytes() const { return RoomBytes(room_words); }
};

}  // namespace animgraph::detail
