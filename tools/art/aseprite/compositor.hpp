// Draws some layers of a sprite's frame as the editor shows them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "art/aseprite/sprite.hpp"

namespace animgraph::art::aseprite {

class Compositor {
 public:
  Compositor(const Sprite& sprite, std::size_t frame, const LayerSet& layers);

  // The part of the canvas outside which nothing is drawn.
  Rect bounds() const { return bounds_; }

  // What drawing `area` costs, in plain pixels drawn. Ask before drawing: this throws a Fault if a cel or the area is
  // too large.
  std::uint64_t WorkOf(Rect area, const Budget& budget) const;

  // Throws a Fault if a cel is damaged.
  Picture Draw(Rect area);

  // A layer that was drawn, and that older versions of Aseprite show otherwise. Mostly null.
  const Layer* disputed_layer() const { return disputed_layer_; }

 private:
  // A cel to draw; or the start of a group that is flattened on its own; or, with neither, that group's end.
  struct DrawOp {
    const Cel* cel = nullptr;
    const Layer* group = nullptr;
  };

  void Plan(std::span<const Cel* const> cels, std::size_t depth);
  Rect AreaOf(const Cel& cel) const;
  void DrawCel(const Cel& cel, Rect area, Picture& picture);
  void Cover(Pixel& below, Pixel above, const Layer& layer, int opacity);

  const Sprite& sprite_;
  std::size_t frame_;
  std::vector<DrawOp> ops_;
  Pixel ground_{};  // under all layers
  Rect bounds_{};
  const Layer* disputed_layer_ = nullptr;
};

}  // namespace animgraph::art::aseprite
