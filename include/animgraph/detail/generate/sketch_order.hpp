// Orders the nodes and frames that lie side by side, so that a picture reads downwards from where it is entered.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "animgraph/detail/generate/sketch.hpp"

namespace animgraph::detail {

// A block is a node or a frame. Frames are numbered after the nodes.
class SketchOrder {
 public:
  explicit SketchOrder(const Sketch& sketch)
      : sketch_(sketch), next_(sketch.nodes.size() + sketch.frames.size()), places_(next_.size(), kNoIndex) {
    for (const Sketch::Arrow& arrow : sketch.arrows) {
      const auto [from, to] = SiblingsOf(arrow);
      next_[from].push_back(to);
    }
    for (Index node = 0; node < sketch.nodes.size(); ++node) {
      if (sketch.nodes[node].role == Sketch::Role::kSources) Place(node);
    }
    for (Index node = 0; node < sketch.nodes.size(); ++node) {
      if (sketch.nodes[node].role == Sketch::Role::kEntry) Spread(node);
    }
    for (const Index block : PathTo(sketch.start)) Spread(block);
    for (Index block = 0; block < next_.size(); ++block) Spread(block);
  }

  bool PointsUp(const Sketch::Arrow& arrow) const {
    const auto [from, to] = SiblingsOf(arrow);
    return places_[from] > places_[to];
  }

  // The node or frame that lies above another on account of the arrow, and that other. A frame's `node` is unused.
  std::pair<Sketch::End, Sketch::End> StackOf(const Sketch::Arrow& arrow) const {
    const auto [from, to] = SiblingsOf(arrow);
    return PointsUp(arrow) ? std::pair{EndOf(to), EndOf(from)} : std::pair{EndOf(from), EndOf(to)};
  }

 private:
  Sketch::End EndOf(Index block) const {
    return block < sketch_.nodes.size() ? Sketch::End{block} : Sketch::End{0, block - CountOf(sketch_.nodes)};
  }

  // From the outermost frame to the end's own block.
  std::vector<Index> PathTo(Sketch::End end) const {
    std::vector<Index> path;
    if (end.frame == kNoIndex) path.push_back(end.node);
    for (Index frame = end.frame == kNoIndex ? sketch_.nodes[end.node].frame : end.frame; frame != kNoIndex;
         frame = sketch_.frames[frame].parent)
      path.push_back(CountOf(sketch_.nodes) + frame);
    std::reverse(path.begin(), path.end());
    return path;
  }

  // The blocks that hold its ends and lie side by side. For a loop they are the same.
  std::pair<Index, Index> SiblingsOf(const Sketch::Arrow& arrow) const {
    const std::vector<Index> from = PathTo(arrow.from);
    const std::vector<Index> to = PathTo(arrow.to);
    const auto parting = std::mismatch(from.begin(), from.end() - 1, to.begin(), to.end() - 1);
    return {*parting.first, *parting.second};
  }

  void Place(Index block) {
    if (places_[block] != kNoIndex) return;
    places_[block] = CountOf(placed_);
    placed_.push_back(block);
  }

  // Places it and all that it leads to, the nearest first.
  void Spread(Index first) {
    std::size_t done = placed_.size();
    for (Place(first); done < placed_.size(); ++done) {
      for (const Index block : next_[placed_[done]]) Place(block);
    }
  }

  const Sketch& sketch_;
  std::vector<std::vector<Index>> next_;  // by block: the siblings that its arrows lead to
  std::vector<Index> places_;             // by block
  std::vector<Index> placed_;
};

}  // namespace animgraph::detail
