// adapters/imgui.hpp, drawn without a back end.
#ifdef ANIMGRAPH_HAS_IMGUI
#include <imgui.h>

#include <animgraph/adapters/imgui.hpp>
#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "stage.hpp"

namespace release::inspector {
using Inspector = animgraph::ImGuiInspector<System>;

static_assert(std::copyable<Inspector> && std::is_same_v<Inspector::Entity, unsigned>);

// Tables settle over a few frames.
static int VerticesDrawnBy(Inspector& inspector) {
  for (int frame = 0; frame < 4; ++frame) {
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({1000, 1000});
    if (ImGui::Begin("Animation")) inspector.Draw();
    ImGui::End();
    ImGui::Render();
  }
  return ImGui::GetDrawData()->TotalVtxCount;
}

RELEASE_TEST(TheInspectorDrawsAnEntityAndItsHistory) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = {1000, 1000};
  unsigned char* pixels = nullptr;
  io.Fonts->GetTexDataAsAlpha8(&pixels, nullptr, nullptr);

  HeroStage stage;
  animgraph::ImGuiInspector inspector{stage.system, 0};
  Inspector without_history = inspector;
  stage.system.Fire(0, "attack");
  inspector.Record(stage.system.Update(0.15));
  const std::uint64_t checksum = stage.system.Checksum(0);
  Inspector moved = std::move(inspector);
  inspector = {stage.system, 9};
  CHECK(VerticesDrawnBy(moved) > VerticesDrawnBy(without_history));
  CHECK(VerticesDrawnBy(without_history) > VerticesDrawnBy(inspector));
  CHECK(stage.system.Checksum(0) == checksum);
  ImGui::DestroyContext();
}

}  // namespace release::inspector
#endif
