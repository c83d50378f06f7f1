// A game draws a part over its base or under it. This finds parts for which neither gives the editor's pictures.
#pragma once

#include <cstddef>
#include <optional>

#include "art/aseprite/sprite.hpp"

namespace animgraph::art::aseprite {

class StackingCheck {
 public:
  // It only advises, so it finds no more once the work of `spare` is spent.
  StackingCheck(const Sprite& sprite, const LayerSet& base, Budget spare);

  // The first frame by which both ways have failed. Throws a Fault if a cel is damaged.
  std::optional<std::size_t> FindWrongFrame(const LayerSet& part);

 private:
  const Sprite& sprite_;
  const LayerSet& base_;
  Budget spare_;
  bool only_order_counts_ = true;  // no z-index, blend mode or group's opacity joins layers
};

}  // namespace animgraph::art::aseprite
