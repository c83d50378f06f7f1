// Lays out a whole map. The members of each group are packed by a sequence pair: two orders of them, in which a node
// that comes before another in both lies left of it, and one that does so only in the second lies above it. So nothing
// overlaps, whatever the orders, and a search can shuffle them until the arrows are short and clear.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "animgraph/detail/map/map_builder.hpp"

namespace animgraph::detail::map {

// The same map always gets the same layout. The search has a fixed budget, so a graph of hundreds of states stays close
// to a grid in file order.
class Arranger {
 public:
  explicit Arranger(MapData& map)
      : nodes_(map.nodes), slots_(nodes_.size()), container_of_(nodes_.size()), containers_(1) {
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      ContainerAround(node).first.push_back(node);
      if (!IsFrame(nodes_[node])) continue;
      container_of_[node] = containers_.size();
      containers_.push_back({.frame = node});
    }
    for (Container& container : containers_) StartAsGrid(container);
    std::set<std::pair<std::size_t, std::size_t>> links;
    for (const MapArrow& arrow : map.arrows) {
      const std::size_t earlier = (std::min)(arrow.from, arrow.to);
      const std::size_t later = (std::max)(arrow.from, arrow.to);
      if (earlier != later) links.emplace(earlier, later);
    }
    for (const auto& [a, b] : links) (LiesIn(nodes_, b, a) ? inward_links_ : links_).emplace_back(a, b);
  }

  void Arrange() && {
    Search(false, 500);
    Search(true, 250);
    Pack();
  }

 private:
  // The top level, or the inside of a group.
  struct Container {
    std::size_t frame = kNotOnMap;
    std::vector<std::size_t> first{};
    std::vector<std::size_t> second{};
    float node_width = 0;  // of a slot; wider nodes take their own
  };

  // A node's place in its container, with the gap beside and below it.
  struct Slot {
    RectF area;
    std::size_t rank;  // in the first order
  };

  // What a fault costs, in units of an arrow's length.
  static constexpr float kThroughNode = 330;
  static constexpr float kCrossing = 130;
  static constexpr float kAspect = 1.05F;  // of the view that it aims to fill

  Container& ContainerAround(std::size_t node) {
    return containers_[nodes_[node].group == kNotOnMap ? 0 : container_of_[nodes_[node].group]];
  }

  void StartAsGrid(Container& container) {
    container.second = container.first;
    if (container.first.empty()) return;
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<float>(container.first.size()) / 2)));
    container.first.clear();
    for (std::size_t row = (container.second.size() - 1) / columns + 1; row-- > 0;) {
      for (std::size_t at = row * columns; at < (std::min)((row + 1) * columns, container.second.size()); ++at)
        container.first.push_back(container.second[at]);
    }
    for (const std::size_t node : container.first) {
      if (nodes_[node].kind == MapNode::Kind::kState)
        container.node_width = (std::max)(container.node_width, nodes_[node].area.w);
    }
  }

  // Gives the size of its contents.
  RectF PackContainer(const Container& container) {
    for (std::size_t rank = 0; rank < container.first.size(); ++rank) slots_[container.first[rank]].rank = rank;
    RectF whole;
    for (std::size_t at = 0; at < container.second.size(); ++at) {
      const MapNode& node = nodes_[container.second[at]];
      Slot& slot = slots_[container.second[at]];
      slot.area = {0, 0, (std::max)(node.area.w, container.node_width) + kGap.x,
                   (std::max)(node.area.h, 44.0F) + kGap.y};
      for (std::size_t before = 0; before < at; ++before) {
        const Slot& other = slots_[container.second[before]];
        if (other.rank < slot.rank) slot.area.x = (std::max)(slot.area.x, other.area.x + other.area.w);
        if (other.rank > slot.rank) slot.area.y = (std::max)(slot.area.y, other.area.y + other.area.h);
      }
      whole = Union(whole, slot.area);
    }
    return {0, 0, whole.w - kGap.x, whole.h - kGap.y};
  }

  // Sizes go from the inside out, and then places from the outside in.
  void Pack() {
    for (std::size_t container = containers_.size(); container-- > 1;)
      nodes_[containers_[container].frame].area = FrameAround(PackContainer(containers_[container]));
    whole_ = PackContainer(containers_.front());
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      MapNode& node = nodes_[index];
      PointF centre = Plus(CentreOf(slots_[index].area), kGap, -0.5F);
      if (node.group != kNotOnMap) {
        const RectF& frame = nodes_[node.group].area;
        centre = Plus(centre, {frame.x + kFramePadding, frame.y + kFramePadding + kTitleHeight});
      }
      node.area = Around(centre, node.area.w, node.area.h);
    }
  }

  // For its size, and for the lengths of its arrows.
  float Spread() {
    const auto count = static_cast<float>(links_.size() + nodes_.size());
    float cost = count / 9 * (std::max)(whole_.w / kAspect, whole_.h) + (whole_.w + whole_.h) / 4;
    for (const MapNode& node : nodes_) {
      if (IsFrame(node)) cost += (node.area.w + node.area.h) / 2;
      if (node.is_default) cost += (node.area.x + node.area.y) / 8;
    }
    for (const auto& [frame, node] : inward_links_) {
      const RectF& out = nodes_[frame].area;
      const RectF& in = nodes_[node].area;
      cost += 2 * (std::min)({in.x - out.x, in.y - out.y - kTitleHeight, out.x + out.w - in.x - in.w,
                              out.y + out.h - in.y - in.h});
    }
    lines_.clear();
    for (const auto& [a, b] : links_) {
      const Line& line = lines_.emplace_back(StraightLine(nodes_[a], nodes_[b]));
      cost += Distance(line.from, line.to);
    }
    return cost;
  }

  // For the nodes that one link runs through, and the earlier links that it crosses.
  float FaultsOf(std::size_t link) const {
    const auto [a, b] = links_[link];
    const Line& line = lines_[link];
    const RectF reach = Grown(line.Bounds(), 4, 4);
    float cost = 0;
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      if (!Overlap(reach, nodes_[node].area) || node == a || node == b || !line.Cuts(Grown(nodes_[node].area, 4, 4)))
        continue;
      if (!IsFrame(nodes_[node]) || !(LiesIn(nodes_, a, node) || LiesIn(nodes_, b, node))) cost += kThroughNode;
    }
    for (std::size_t other = 0; other < link; ++other) cost += line.Crosses(lines_[other]) ? kCrossing : 0;
    return cost;
  }

  // It stops counting past `most`.
  float Cost(bool with_faults, float most) {
    Pack();
    float cost = Spread();
    for (std::size_t link = 0; with_faults && link < links_.size() && cost <= most; ++link) cost += FaultsOf(link);
    return cost;
  }

  std::size_t Draw(std::size_t below) {
    seed_ = seed_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<std::size_t>((seed_ >> 32) * below >> 32);
  }

  // Swaps the node with another of its container in one order or both, or moves it beside that one.
  void Shuffle(Container& container, std::size_t node) {
    const std::size_t other = container.first[Draw(container.first.size())];
    const std::size_t way = Draw(6);
    for (std::vector<std::size_t>* order : {&container.first, &container.second}) {
      if (way == (order == &container.first ? 0 : 1) || other == node) continue;
      const auto at = std::find(order->begin(), order->end(), node);
      if (way < 4) {
        std::iter_swap(at, std::find(order->begin(), order->end(), other));
      } else {
        order->erase(at);
        order->insert(std::find(order->begin(), order->end(), other) + static_cast<std::ptrdiff_t>(Draw(2)), node);
      }
    }
  }

  // A change may cost up to the `tolerance`, which shrinks to nothing, so that the search gets out of dead ends.
  void Search(bool with_faults, float tolerance) {
    constexpr std::size_t kBudget = 100'000'000;  // pairs of things compared
    std::size_t work = 20 * (nodes_.size() + links_.size());
    for (const Container& container : containers_) work += container.first.size() * container.first.size() / 2;
    if (with_faults) work += links_.size() * (nodes_.size() + links_.size() / 2);
    const std::size_t tries = (std::min)(kBudget / (work + 1), 30 * nodes_.size() * nodes_.size());
    if (tries == 0) return;
    float cost = Cost(with_faults, 1e30F);
    Container kept;
    for (std::size_t left = tries; left > 0; --left) {
      const std::size_t node = Draw(nodes_.size());
      Container& container = ContainerAround(node);
      kept = container;
      Shuffle(container, node);
      const float share = static_cast<float>(left - 1) / static_cast<float>(tries);
      const float most = cost + tolerance * share * share;
      if (const float tried = Cost(with_faults, most); tried <= most) {
        cost = tried;
      } else {
        container = kept;
      }
    }
  }

  std::vector<MapNode>& nodes_;
  std::vector<Slot> slots_;                                        // by node
  std::vector<std::size_t> container_of_;                          // by node, for frames
  std::vector<Container> containers_;                              // the outer before the inner
  std::vector<std::pair<std::size_t, std::size_t>> links_;         // pairs of nodes with any arrow between them
  std::vector<std::pair<std::size_t, std::size_t>> inward_links_;  // of a frame and a node inside it
  std::vector<Line> lines_;
  RectF whole_;
  std::uint64_t seed_ = 1;
};

}  // namespace animgraph::detail::map
