// Gives each arrow its path: straight if it can be, and else bent around the nodes in its way.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "animgraph/detail/core/stable_sort.hpp"
#include "animgraph/detail/map/map_builder.hpp"

namespace animgraph::detail::map {

class Router {
 public:
  explicit Router(MapData& map) : nodes_(map.nodes), arrows_(map.arrows) {}

  // Arrows between the same two nodes run side by side, and each keeps to its left.
  void Route() && {
    std::map<std::pair<std::size_t, std::size_t>, std::vector<MapArrow*>> bundles;
    for (MapArrow& arrow : arrows_)
      bundles[{(std::min)(arrow.from, arrow.to), (std::max)(arrow.from, arrow.to)}].push_back(&arrow);
    for (auto& [ends, bundle] : bundles) {
      const auto [a, b] = ends;
      StableSort(bundle, [](const MapArrow* one, const MapArrow* other) { return one->from < other->from; });
      const bool inward = LiesIn(nodes_, b, a);
      const Curve course = a == b ? Curve{} : inward ? FromBorder(a, b) : BestCurve(a, b);
      const auto count = static_cast<float>(bundle.size());
      for (std::size_t lane = 0; lane < bundle.size(); ++lane) {
        MapArrow& arrow = *bundle[lane];
        const float aside = (static_cast<float>(lane) - (count - 1) / 2) * (std::min)(14.0F, 28 / count);
        arrow.path = a == b ? Loop(nodes_[a].area, lane)
                            : Trace(course.Shifted(aside), inward ? RectF{} : nodes_[a].area, nodes_[b].area);
        if (arrow.from != a) std::reverse(arrow.path.begin(), arrow.path.end());
      }
    }
  }

 private:
  // It leaves the line by `bend` in its middle. A `lean` of up to 1 moves the bulge towards its end, or its start, and
  // a greater one makes an S.
  struct Curve {
    Line line{};
    float bend = 0;
    float lean = 0;

    PointF Sideways() const {
      const PointF heading = Heading(line.from, line.to);
      return {-heading.y, heading.x};
    }
    PointF At(float share) const {
      return Plus(Between(line.from, line.to, share), Sideways(),
                  4 * bend * share * (1 - share) * (1 + lean * (2 * share - 1)));
    }
    Curve Shifted(float aside) const {
      return {{Plus(line.from, Sideways(), aside), Plus(line.to, Sideways(), aside)}, bend, lean};
    }
  };

  // With more pairs of a node and an arrow than this, all arrows are straight.
  bool avoids_nodes() const { return nodes_.size() * arrows_.size() <= 40'000; }

  // How many nodes it runs through, other than its ends. A near miss, and another group's frame, count for less.
  float Obstacles(const Curve& curve, std::size_t a, std::size_t b) const {
    constexpr std::size_t kPieces = 10;
    if (!avoids_nodes()) return 0;
    std::array<Line, kPieces> pieces{};
    for (std::size_t at = 0; at < kPieces; ++at)
      pieces[at] = {curve.At(static_cast<float>(at) / kPieces), curve.At(static_cast<float>(at + 1) / kPieces)};
    RectF bounds = curve.line.Bounds();
    for (const Line& piece : pieces) bounds = Union(bounds, piece.Bounds());
    float count = 0;
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      const RectF area = Grown(nodes_[node].area, 9, 9);
      if (node == a || node == b || !Overlap(bounds, area)) continue;
      if (LiesIn(nodes_, a, node) || LiesIn(nodes_, b, node)) continue;
      const auto cuts = [&pieces](const RectF& some) {
        return std::any_of(pieces.begin(), pieces.end(), [&some](const Line& piece) { return piece.Cuts(some); });
      };
      if (cuts(area)) count += !IsFrame(nodes_[node]) && cuts(nodes_[node].area) ? 1 : 0.3F;
    }
    return count;
  }

  template <class Curves>
  Curve Clearest(const Curves& curves, std::size_t a, std::size_t b) const {
    Curve best = curves.front();
    float least = Obstacles(best, a, b);
    for (std::size_t at = 1; at < curves.size() && least > 0; ++at) {
      const float obstacles = Obstacles(curves[at], a, b);
      if (obstacles >= least) continue;
      best = curves[at];
      least = obstacles;
    }
    return best;
  }

  // The plainest come first. An end in a frame may also slide along it.
  Curve BestCurve(std::size_t a, std::size_t b) const {
    const Curve straight{StraightLine(nodes_[a], nodes_[b])};
    const auto slid = [&](std::size_t node, PointF end, float by) {
      return IsFrame(nodes_[node]) ? NearestIn(CoreOf(nodes_[node]), Plus(end, straight.Sideways(), by)) : end;
    };
    std::vector<Curve> curves{straight};
    for (const float amount : {18.0F, 34.0F, 48.0F, 66.0F, 90.0F, 120.0F, 160.0F}) {
      for (const float by : {amount, -amount}) {
        const Line aside{slid(a, straight.line.from, 3 * by), slid(b, straight.line.to, 3 * by)};
        if (IsFrame(nodes_[a]) || IsFrame(nodes_[b])) curves.insert(curves.end(), {{aside}, {aside, by}});
        curves.insert(curves.end(), {{straight.line, by}, {straight.line, by, 0.9F}, {straight.line, by, -0.9F}});
      }
    }
    for (const float bend : {8.0F, -8.0F, 16.0F, -16.0F, 26.0F, -26.0F, 40.0F, -40.0F})
      curves.insert(curves.end(), {{straight.line, bend, 8}, {straight.line, bend, -8}});
    return Clearest(curves, a, b);
  }

  // From the frame's nearest side that has a clear view of a node inside it.
  Curve FromBorder(std::size_t frame, std::size_t node) const {
    const RectF& out = nodes_[frame].area;
    const RectF& in = nodes_[node].area;
    const PointF centre = CentreOf(in);
    std::vector<Curve> curves;
    for (const PointF border : {PointF{out.x, centre.y}, PointF{out.x + out.w, centre.y},
                                PointF{centre.x, out.y + kTitleHeight}, PointF{centre.x, out.y + out.h}})
      curves.push_back({{border, centre}});
    const auto length = [&in](const Curve& curve) { return Distance(curve.line.from, NearestIn(in, curve.line.from)); };
    StableSort(curves, [&](const Curve& a, const Curve& b) { return length(a) < length(b); });
    return Clearest(curves, frame, node);
  }

  // The share of the curve at which it leaves an area that holds the end `inside`, which is 0 or 1.
  static float Exit(const Curve& curve, const RectF& area, float inside) {
    float outside = 1 - inside;
    if (area.w == 0 || Holds(area, curve.At(outside))) return inside;
    for (int halvings = 0; halvings < 12; ++halvings) {
      const float middle = (inside + outside) / 2;
      (Holds(area, curve.At(middle)) ? inside : outside) = middle;
    }
    return outside;
  }

  static std::vector<PointF> Trace(const Curve& curve, const RectF& from, const RectF& to) {
    const float start = Exit(curve, from, 0);
    const float end = Exit(curve, to, 1);
    const int pieces = curve.bend == 0 ? 1 : 20;
    std::vector<PointF> path;
    for (int at = 0; at <= pieces; ++at)
      path.push_back(curve.At(start + (end - start) * static_cast<float>(at) / static_cast<float>(pieces)));
    return path;
  }

  // Three quarters of a circle around the top right corner.
  static std::vector<PointF> Loop(const RectF& area, std::size_t lane) {
    constexpr int kPieces = 18;
    constexpr float kQuarter = 1.5707964F;
    const float radius = 15 + 7 * static_cast<float>(lane);
    std::vector<PointF> path;
    for (int at = 0; at <= kPieces; ++at) {
      const float angle = kQuarter * (2 + 3 * static_cast<float>(at) / kPieces);
      path.push_back(Plus({area.x + area.w, area.y}, {std::cos(angle), std::sin(angle)}, radius));
    }
    return path;
  }

  const std::vector<MapNode>& nodes_;
  std::vector<MapArrow>& arrows_;
};

}  // namespace animgraph::detail::map
