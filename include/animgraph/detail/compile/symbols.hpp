// What it takes to read an animator's bytes as names. A retired binding keeps only this.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/graph/logic.hpp"

namespace animgraph::detail {

struct GraphLayout {
  std::string_view id;
  std::vector<std::string_view> states;
  std::vector<std::string_view> directions;
  friend bool operator==(const GraphLayout&, const GraphLayout&) = default;
};

struct BankLayout {
  // Frames of one clip that have the same time and windows.
  struct Run {
    Index first_frame;
    Index clip;
    Index clip_start;
    std::uint32_t windows;
    Ticks duration;
    friend bool operator==(const Run&, const Run&) = default;
  };

  std::string_view id;
  std::vector<std::string_view> clips;
  std::vector<std::string_view> windows;
  std::vector<Run> runs;
  Index last_frame;

  const Run& RunOf(Index frame) const {
    return *(std::upper_bound(runs.begin(), runs.end(), frame,
                              [](Index at, const Run& run) { return at < run.first_frame; }) -
             1);
  }
  friend bool operator==(const BankLayout&, const BankLayout&) = default;
};

struct Layout {
  std::shared_ptr<const GraphLayout> graph;  // null for none
  std::shared_ptr<const BankLayout> bank;
  std::vector<ParameterSlot> parameters;
  std::size_t room = 0;          // bytes
  bool asked_automatic = false;  // by the bind, whatever the file says
};

}  // namespace animgraph::detail
