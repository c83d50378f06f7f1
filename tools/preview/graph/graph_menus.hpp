// The pop-ups of the graph's canvas.
#pragma once

#include "preview/graph/commands.hpp"

namespace animgraph::preview {

class GraphMenus {
 public:
  explicit GraphMenus(Workspace& workspace) : workspace_(workspace) {}

  // They open at the mouse, in the next Draw: the clips for a new state, and what can be done with the selection.
  void OfferState(const Spot& spot) { Offer(kClips, spot); }
  void OfferMenu(const Spot& spot) { Offer(kMenu, spot); }

  void Draw();

 private:
  static constexpr const char* kMenu = "menu";
  static constexpr const char* kClips = "clips";
  static constexpr const char* kTargets = "targets";

  void Offer(const char* pop_up, const Spot& spot) {
    opens_ = pop_up;
    spot_ = spot;
  }
  void DrawItems();

  Workspace& workspace_;
  const char* opens_ = nullptr;
  Spot spot_;
};

}  // namespace animgraph::preview
