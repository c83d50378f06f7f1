// What a GraphMap is made of. Its unit is a pixel at full zoom, under letters that are 16 high.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "animgraph/geometry.hpp"

namespace animgraph {

// In place of the index of a node or an arrow.
inline constexpr std::size_t kNotOnMap = ~std::size_t{0};

struct MapNode {
  enum class Kind : std::uint8_t {
    kState,
    kJunction,
    kGroup,    // a frame around its nodes
    kSources,  // stands for the `from` of shared transitions, unless that is the name of one state or group
  };

  Kind kind = Kind::kState;
  std::string name{};               // for sources, `from ` and their list
  std::string clip{};               // a state's first, as written
  std::size_t choices = 0;          // how many clips a state's `animation` names
  std::vector<std::string> from{};  // the names and patterns that sources stand for
  std::string pointer{};            // the JSON pointer of its object in the file; for sources, their first transition's
  std::size_t group = kNotOnMap;    // the node that it lies in, which comes before it
  bool terminal = false;
  bool is_default = false;
  RectF area{};
};

struct MapArrow {
  enum class Kind : std::uint8_t {
    kOwn,     // one of a state's `transitions`
    kShared,  // one of a group's or of the graph's
    kOnEnd,
    kEntry,  // of a group or a junction. A group without `entry` has one to its first state
  };

  Kind kind = Kind::kOwn;
  std::size_t from = 0;  // nodes
  std::size_t to = 0;
  std::string condition{};
  int priority = 0;
  std::vector<std::string> except{};
  std::string pointer{};       // of its object or key. An entry's ends in a number, even if the file has no list
  std::vector<PointF> path{};  // from border to border; at least two points
};

// One node, one arrow, or nothing.
struct MapPart {
  std::size_t node = kNotOnMap;
  std::size_t arrow = kNotOnMap;

  explicit operator bool() const { return node != kNotOnMap || arrow != kNotOnMap; }
  friend bool operator==(const MapPart&, const MapPart&) = default;
};

}  // namespace animgraph
