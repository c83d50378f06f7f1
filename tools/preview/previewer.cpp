// The previewer's loop, and where its parts lie in the window.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <optional>
#include <vector>

#include "animgraph/adapters/imgui.hpp"
#include "common/text.hpp"
#include "preview/character.hpp"
#include "preview/options.hpp"
#include "preview/problems.hpp"
#include "preview/sheets.hpp"
#include "preview/stage.hpp"
#include "preview/transport.hpp"
#include "preview/widgets.hpp"
#include "preview/window.hpp"

namespace animgraph::preview {
namespace {

class Previewer {
 public:
  explicit Previewer(const Options& options) : window_(options.graph + " - animgraph-preview"), character_(options) {
    sheets_.emplace_back(window_.renderer(), options.bank);
    for (const std::string& part : options.parts) sheets_.emplace_back(window_.renderer(), part);
  }

  void Run() {
    while (window_.BeginFrame()) {
      for (const SDL_Keycode key : window_.keys()) HandleKey(key);
      if (ImGui::GetTime() >= next_look_) LookAtFiles();
      Advance();
      Draw();
      window_.EndFrame();
    }
  }

 private:
  static constexpr int kEntity = Character::kEntity;
  static constexpr double kSecondsBetweenLooks = 0.25;
  static constexpr double kSecondsOfNotice = 2;
  static constexpr ImU32 kNoticeColour = IM_COL32(80, 190, 115, 255);

  void HandleKey(SDL_Keycode key) {
    transport_.HandleKey(key);
    stage_.HandleKey(key);
    if (key == SDLK_r) {
      system().ReattachGraph(kEntity);  // in case a clip plays on its own
      system().Reset(kEntity);
      stage_.root_motion().Reset();
    }
  }

  void LookAtFiles() {
    const bool is_first = next_look_ == 0;
    next_look_ = ImGui::GetTime() + kSecondsBetweenLooks;
    if (character_.Reload()) {
      TakeNewData();
    } else if (ReloadSheets()) {
      GatherProblems();
    } else {
      return;
    }
    const bool all_loaded = problems_.ok() && SheetProblems().diagnostics.empty();
    notice_until_ = is_first || !all_loaded ? 0 : ImGui::GetTime() + kSecondsOfNotice;
  }

  void TakeNewData() {
    if (const std::vector<const Bank*> banks = character_.Banks(); !banks.empty()) {
      stage_.Measure(banks);
      for (std::size_t layer = 0; layer < banks.size(); ++layer) sheets_[layer].Use(*banks[layer]);
      ReloadSheets();
    }
    GatherProblems();
  }

  bool ReloadSheets() {
    bool changed = false;
    for (Sheets& sheets : sheets_) changed = sheets.Reload() || changed;
    return changed;
  }

  Report SheetProblems() const {
    Report report;
    for (const Sheets& sheets : sheets_) report.Append(sheets.Problems());
    return report;
  }

  void GatherProblems() {
    const std::string before = problems_.ToString();
    problems_ = character_.Problems();
    problems_.Append(SheetProblems());
    if (const std::string now = problems_.ToString(); now != before) std::cerr << now;
  }

  // Rounded up to a microsecond. Nothing if the frame never ends.
  std::optional<Transport::Duration> RestOfFrame() {
    const std::optional<std::chrono::nanoseconds> rest = inspector_.TimeLeftInFrame();
    if (!rest) return std::nullopt;
    return std::chrono::ceil<std::chrono::microseconds>(*rest);
  }

  void Advance() {
    const Transport::Duration passed{ImGui::GetIO().DeltaTime};
    const std::optional<Transport::Duration> dt = transport_.TakeTime(passed, RestOfFrame());
    if (!dt) return;
    inspector_.Record(system().Update(*dt));
    for (const auto& event : system().Events()) {
      if (event.kind == EventKind::kFrame && event.name == "motion") stage_.root_motion().Add(system().DataOf(event));
    }
  }

  void DrawSource() {
    const Graph* graph = character_.graph();
    const bool by_file = graph != nullptr && graph->automatic();
    bool automatic = by_file || character_.automatic();
    ImGui::BeginDisabled(by_file);
    if (ImGui::Checkbox("Automatic", &automatic)) {
      character_.SetAutomatic(automatic);
      TakeNewData();
    }
    ImGui::EndDisabled();
    ui::Hint("Let conditions fire by themselves,\nalthough the graph's file does not ask for it");
    ImGui::SameLine(0, ui::Ems(1));
    if (ImGui::GetTime() < notice_until_) {
      ui::Label("Reloaded", kNoticeColour);
    } else {
      const BindOptions names = system().AttachedTo(kEntity);
      ui::Label(names.graph.empty() ? "" : tools::Concat(names.graph, " with ", names.bank), ui::DimColour());
    }
  }

  void Draw() {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("previewer", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoScrollWithMouse);
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float height = room.y - std::min(ProblemsHeight(problems_), room.y / 3);
    const float stage_width = std::max(room.x - ui::Ems(44), ui::Ems(25));
    if (ImGui::BeginChild("stage", {stage_width, height}, false, ImGuiWindowFlags_NoScrollbar)) {
      transport_.Draw();
      stage_.Draw(character_.Sprites(), sheets_, system().CurrentFrame(kEntity), system().Boxes(kEntity));
    }
    ImGui::EndChild();
    ImGui::SameLine(0, 12);
    if (ImGui::BeginChild("inspector", {0, height})) {
      DrawSource();
      inspector_.Draw();
    }
    ImGui::EndChild();
    DrawProblems(problems_, character_.graph() != nullptr);
    ImGui::End();
  }

  Character::System& system() { return character_.system(); }

  Window window_;
  Character character_;
  std::vector<Sheets> sheets_;  // of the character's own bank, then of each part
  Stage stage_;
  Transport transport_;
  ImGuiInspector<Character::System> inspector_{character_.system(), kEntity};
  Report problems_;
  double next_look_ = 0;  // on ImGui's clock
  double notice_until_ = 0;
};

}  // namespace

void Run(const Options& options) { Previewer{options}.Run(); }

}  // namespace animgraph::preview
