// Which arrows of a map an entity has just taken.
#pragma once

#include <imgui.h>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/events.hpp"
#include "animgraph/graph_map.hpp"

namespace animgraph::detail::inspector {

// Events tell which state was left and which was entered, but not by what. So all arrows between the two flash, except
// that the end of a clip picks an `onEnd` from among them.
class Flashes {
 public:
  // The name must last, as an event's does.
  void Record(EventKind kind, std::string_view name) {
    constexpr std::size_t kMostHops = 8;
    if (kind == EventKind::kFinish) next_.clip_ended = true;
    if (kind == EventKind::kExit) next_.from = name;
    if (kind == EventKind::kFrame || kind == EventKind::kLoop) next_ = {};
    if (kind != EventKind::kEnter) return;
    next_.to = name;
    hops_.push_back(std::exchange(next_, {}));
    if (hops_.size() > kMostHops) hops_.erase(hops_.begin());
  }

  // For each arrow: 1 when it is taken, and then ever less. The latest keeps a glow.
  std::vector<float> Brightness(const GraphMap& map) {
    constexpr double kSeconds = 0.9;
    constexpr float kLastGlow = 0.3F;
    std::vector<float> brightness(map.arrows().size());
    for (Hop& hop : hops_) {
      if (hop.first_drawn < 0) hop.first_drawn = ImGui::GetTime();
      const auto fading = static_cast<float>(1 - (ImGui::GetTime() - hop.first_drawn) / kSeconds);
      const float now = (std::max)(fading, &hop == &hops_.back() ? kLastGlow : 0);
      if (now <= 0) continue;
      for (const std::size_t arrow : ArrowsOf(hop, map)) brightness[arrow] = now;
    }
    return brightness;
  }

 private:
  struct Hop {
    std::string_view from{};
    std::string_view to{};
    bool clip_ended = false;
    double first_drawn = -1;  // on ImGui's clock
  };

  // For each node, whether it is the state, or has entries that lead there.
  static std::vector<bool> NodesLeadingTo(std::size_t state, const GraphMap& map) {
    std::vector<bool> leads(map.nodes().size());
    leads[state] = true;
    for (bool grew = true; std::exchange(grew, false);) {
      for (const MapArrow& arrow : map.arrows()) {
        if (arrow.kind == MapArrow::Kind::kEntry && leads[arrow.to] && !leads[arrow.from])
          leads[arrow.from] = grew = true;
      }
    }
    return leads;
  }

  static std::vector<std::size_t> ArrowsOf(const Hop& hop, const GraphMap& map) {
    const std::size_t from = map.FindNode(hop.from);
    const std::size_t to = map.FindNode(hop.to);
    if (from == kNotOnMap || to == kNotOnMap) return {};
    const std::span<const MapArrow> arrows = map.arrows();
    std::vector<bool> leads = NodesLeadingTo(to, map);
    std::vector<std::size_t> taken;
    for (std::size_t arrow = 0; arrow < arrows.size(); ++arrow) {
      if (leads[arrows[arrow].to] && map.Leaves(arrows[arrow], from)) taken.push_back(arrow);
    }
    const auto is_unlikely = [&](std::size_t arrow) {
      return (arrows[arrow].kind == MapArrow::Kind::kOnEnd) != hop.clip_ended;
    };
    if (!std::all_of(taken.begin(), taken.end(), is_unlikely)) std::erase_if(taken, is_unlikely);
    for (std::size_t at = 0; at < taken.size(); ++at) {
      const std::size_t through = arrows[taken[at]].to;
      if (through == to || !leads[through]) continue;
      for (std::size_t arrow = 0; arrow < arrows.size(); ++arrow) {
        if (arrows[arrow].kind == MapArrow::Kind::kEntry && arrows[arrow].from == through && leads[arrows[arrow].to])
          taken.push_back(arrow);
      }
      leads[through] = false;  // each group once, even if entries go round
    }
    return taken;
  }

  std::vector<Hop> hops_;  // the oldest first
  Hop next_;
};

}  // namespace animgraph::detail::inspector
