#include "preview/graph/graph_menus.hpp"

#include <utility>

#include "preview/editing/graph_text.hpp"
#include "preview/forms/vocabulary.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview {

void GraphMenus::DrawItems() {
  const Selection& selection = workspace_.selection;
  const JsonValue& member =
      editing::FindMember(workspace_.graph(), selection.nodes.size() == 1 ? selection.nodes.front() : "");
  if (member) {
    const std::string& name = member["name"].text;
    if (ImGui::MenuItem("Play it", "Double-click")) PlayState(workspace_, name);
    if (ImGui::MenuItem("Rename", "F2")) workspace_.focus = "name";
    if (ImGui::MenuItem("Make it the default")) MakeDefault(workspace_, name);
    if (ImGui::MenuItem("Connect from any state")) ConnectTo(workspace_, {.from = {"*"}}, name);
    if (!member["states"].items.empty() && ImGui::MenuItem("Ungroup", "Ctrl+Shift+G")) UngroupSelection(workspace_);
  }
  if (!selection.nodes.empty() && ImGui::MenuItem("Make a group", "Ctrl+G")) GroupSelection(workspace_);
  if (!selection.nodes.empty() || !selection.way.empty()) {
    if (ImGui::MenuItem("Delete", "Del")) DeleteSelection(workspace_);
    return;
  }
  if (ImGui::MenuItem("Add a state here", "Double-click")) opens_ = kClips;
  if (ImGui::MenuItem("Add a junction here")) opens_ = kTargets;
  ui::Hint("It plays nothing, and picks a state by conditions");
}

void GraphMenus::Draw() {
  if (opens_ != nullptr) ImGui::OpenPopup(std::exchange(opens_, nullptr));
  if (ImGui::BeginPopup(kMenu)) {
    DrawItems();
    if (workspace_.key.code == SDLK_ESCAPE) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  if (ImGui::BeginPopup(kClips)) {
    ui::Label("A new state that plays", ui::DimColour());
    if (const auto clip = forms::PickFromList(workspace_, forms::ClipPatterns(workspace_), {}, forms::Others::kTyped))
      AddStateAt(workspace_, spot_, *clip);
    ImGui::EndPopup();
  }
  if (ImGui::BeginPopup(kTargets)) {
    ui::Label("A new junction that leads to", ui::DimColour());
    if (const auto target = forms::PickFromList(workspace_, forms::Targets(workspace_), {}))
      AddJunctionAt(workspace_, spot_, *target);
    ImGui::EndPopup();
  }
}

}  // namespace animgraph::preview
