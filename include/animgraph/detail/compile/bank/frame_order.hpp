// The rule of `order`: where frames go, and with them whatever they carry.
#pragma once

#include <algorithm>
#include <vector>

#include "animgraph/bank_definition.hpp"

namespace animgraph::detail {

// An event, a window or a box on frames of a clip, which need not be those that its definition names.
template <class Definition>
struct Placed {
  const Definition* definition = nullptr;
  Located<int> start{};
  Located<int> end{};    // included
  bool flipped = false;  // a box that is mirrored the other way than the rest of its list
};

// For `reverse` and `pingpong`.
class Rearrangement {
 public:
  Rearrangement(FrameOrder order, bool loop) : reverse_(order == FrameOrder::kReverse), loop_(loop) {}

  // For a list with an item for each frame. A ping-pong shows the frame at a turn once.
  template <class T>
  std::vector<T> OfFrames(std::vector<T> items) const {
    return Rearranged(std::move(items), loop_ ? 1 : 0);
  }

  // The keys of a smooth curve are instants, so even a loop comes all the way back to the first.
  std::vector<float> OfSmoothKeys(std::vector<float> keys) const { return Rearranged(std::move(keys), 0); }

  // The spans lie within `frame_count` frames, and keep their order.
  template <class Definition>
  std::vector<Placed<Definition>> OfSpans(const std::vector<Placed<Definition>>& spans, int frame_count) const {
    const int last = frame_count - 1;
    std::vector<Placed<Definition>> moved;
    for (const Placed<Definition>& span : spans) {
      const auto add = [&](int start, int end) {
        if (start <= end) moved.push_back({span.definition, {start, span.start.at}, {end, span.end.at}, span.flipped});
      };
      if (reverse_) {
        add(last - span.end.value, last - span.start.value);
      } else {
        add(span.start.value, span.end.value);
        add(2 * last - (std::min)(span.end.value, last - 1), 2 * last - (std::max)(span.start.value, loop_ ? 1 : 0));
      }
    }
    return moved;
  }

 private:
  template <class T>
  std::vector<T> Rearranged(std::vector<T> items, std::size_t back_to) const {
    if (reverse_) return {items.rbegin(), items.rend()};
    for (std::size_t after = items.size() - 1; after > back_to; --after) items.push_back(items[after - 1]);
    return items;
  }

  bool reverse_;
  bool loop_;
};

}  // namespace animgraph::detail
