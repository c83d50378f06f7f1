// The editor's loop, and where its parts lie in the window.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <optional>
#include <vector>

#include "animgraph/adapters/imgui.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"
#include "preview/clips/clip_editor.hpp"
#include "preview/file_bar.hpp"
#include "preview/forms/forms.hpp"
#include "preview/graph/graph_editor.hpp"
#include "preview/options.hpp"
#include "preview/problems.hpp"
#include "preview/sheets.hpp"
#include "preview/stage.hpp"
#include "preview/tape.hpp"
#include "preview/transport.hpp"
#include "preview/widgets.hpp"
#include "preview/window.hpp"

namespace animgraph::preview {
namespace {

class Previewer {
 public:
  explicit Previewer(const Options& options) : window_(options.scale), workspace_(options) {
    sheets_.emplace_back(options.bank);
    for (const std::string& part : options.parts) sheets_.emplace_back(part);
  }

  void Run() {
    for (bool open = true; open;) {
      window_.BeginFrame();
      if (window_.input().wants_to_close()) file_bar_.AskToClose();
      if (ImGui::GetTime() >= next_look_) LookAtFiles();
      HandleKey(window_.input().key());
      Advance();
      Draw();
      window_.EndFrame();
      if (!std::exchange(workspace_.typing.goes_on, false)) workspace_.FinishTyping();
      open = file_bar_.Act();
      workspace_.ApplyEdits();
      TakeNewData();
      window_.SetTitle(tools::Concat(workspace_.project.unsaved() ? "* " : "",
                                     tools::ToUtf8(workspace_.project.graph().path()), " - animgraph-preview"));
    }
  }

 private:
  static constexpr int kEntity = Character::kEntity;
  static constexpr double kSecondsBetweenLooks = 0.25;

  void HandleKey(Key key) {
    workspace_.key = key;
    file_bar_.HandleKey(key);
    key.is_typed = key.is_typed || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (workspace_.view == View::kGraph) graph_editor_.HandleKey(key);
    if (workspace_.view == View::kClips && clip_editor_.HandleKey(key)) return;
    if (!key.Is(key.code)) return;
    transport_.HandleKey(key.code);
    stage_.HandleKey(key.code);
    if (key.code == SDLK_r) {
      tape_.TakeOver();
      system().ReattachGraph(kEntity);  // in case a clip plays on its own
      system().Reset(kEntity);
      stage_.root_motion().Reset();
    }
  }

  // The terminal is told of the files on disk, and not of each half-typed edit.
  void LookAtFiles() {
    const bool is_first = next_look_ == 0;
    next_look_ = ImGui::GetTime() + kSecondsBetweenLooks;
    if (workspace_.Poll()) {
      TakeNewData();
    } else if (!ReloadSheets()) {
      return;
    }
    const Report problems = Problems();
    if (const std::string now = problems.ToString(); std::exchange(printed_, now) != now) std::cerr << now;
    const bool all_loaded = problems.ok() && !workspace_.project.in_conflict();
    if (!is_first && all_loaded) workspace_.Notify("Reloaded", false);
  }

  void TakeNewData() {
    if (std::exchange(loads_taken_, workspace_.loads()) == workspace_.loads()) return;
    std::vector<const Bank*> banks = character().Banks();
    if (!banks.empty()) stage_.Measure(banks);
    if (banks.empty() && character().edited_bank() != nullptr) banks = {character().edited_bank()};
    for (std::size_t layer = 0; layer < banks.size(); ++layer) sheets_[layer].Use(*banks[layer]);
    ReloadSheets();
  }

  bool ReloadSheets() {
    bool changed = false;
    for (Sheets& sheets : sheets_) changed = sheets.Reload() || changed;
    return changed;
  }

  Report Problems() const {
    Report report = workspace_.problems();
    for (const Sheets& sheets : sheets_) report.Append(sheets.Problems());
    return report;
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
    if (dt) tape_.Play(*dt, [this](Transport::Duration step) { Update(step); });
  }

  void Update(Transport::Duration dt) {
    inspector_.Record(system().Update(dt));
    for (const auto& event : system().Events()) {
      graph_editor_.Record(event.kind, event.name);
      if (event.kind == EventKind::kFrame && event.name == "motion") stage_.root_motion().Add(system().DataOf(event));
    }
  }

  void DrawTopBar() {
    transport_.Draw();
    ImGui::SameLine(0, ui::Ems(1));
    if (tape_.Draw(ImGui::GetContentRegionAvail().x - FileBar::Width() - ui::Ems(1))) {
      transport_.Pause();
      graph_editor_.ForgetFlashes();
    }
    ImGui::SameLine(0, ui::Ems(1));
    file_bar_.DrawButtons();
    file_bar_.DrawConflict();
  }

  void DrawCharacter() {
    const float stage_height = std::round(ImGui::GetContentRegionAvail().y * 0.355F);
    stage_.Draw(stage_height, character().Sprites(), sheets_, system().CurrentFrame(kEntity), system().Boxes(kEntity));
    if (const Graph* graph = character().graph(); graph != nullptr && !graph->automatic()) {
      bool automatic = character().automatic();
      if (ImGui::Checkbox("Try as automatic", &automatic)) {
        character().set_automatic(automatic);
        workspace_.Reload();
      }
      ui::Hint("Let conditions fire by themselves here, although the graph's file does not ask for it");
    }
    inspector_.Draw();
  }

  void DrawEditor() {
    for (const auto& [label, view] : {std::pair{"Graph", View::kGraph}, {"Clips", View::kClips}}) {
      if (ui::Button(label, "", true, workspace_.view == view ? kAccent : 0, ui::Ems(4.5F))) workspace_.view = view;
      ImGui::SameLine(0, view == View::kGraph ? 1 : ui::Ems(1.5F));
    }
    workspace_.view == View::kGraph ? graph_editor_.DrawToolbar() : clip_editor_.DrawToolbar();
    const Report problems = Problems();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    workspace_.DrawNotice(room.x);
    const float height = room.y - std::min(ProblemsHeight(problems), std::round(room.y / 5));
    if (ImGui::BeginChild("view", {0, height}, false, kFixed))
      workspace_.view == View::kGraph ? graph_editor_.Draw() : clip_editor_.Draw(sheets_);
    ImGui::EndChild();
    if (const Diagnostic* clicked = DrawProblems(problems, character().graph() != nullptr))
      workspace_.SelectCause(*clicked);
  }

  void Column(const char* name, void (Previewer::*draw)(), float height) {
    ImGui::TableNextColumn();
    if (ImGui::BeginChild(name, {0, height}, false, kFixed)) (this->*draw)();
    ImGui::EndChild();
  }

  void DrawForms() { forms::DrawForms(workspace_); }

  void Draw() {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("editor", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | kFixed);
    DrawTopBar();
    const float height = ImGui::GetContentRegionAvail().y - 2 * ImGui::GetStyle().CellPadding.y;
    const std::uint64_t before = system().Checksum(kEntity);
    if (ImGui::BeginTable("columns", 3, ImGuiTableFlags_Resizable | ImGuiTableFlags_NoSavedSettings)) {
      ImGui::TableSetupColumn("character", ImGuiTableColumnFlags_WidthFixed, ui::Ems(24.5F));
      ImGui::TableSetupColumn("editor", ImGuiTableColumnFlags_WidthStretch);
      ImGui::TableSetupColumn("forms", ImGuiTableColumnFlags_WidthFixed, ui::Ems(21));
      Column("character", &Previewer::DrawCharacter, height);
      Column("editor", &Previewer::DrawEditor, height);
      Column("forms", &Previewer::DrawForms, height);
      ImGui::EndTable();
    }
    if (system().Checksum(kEntity) != before) tape_.TakeOver();
    file_bar_.DrawQuestion();
    ImGui::End();
  }

  Character& character() { return workspace_.character; }
  Character::System& system() { return character().system(); }

  static constexpr ImGuiWindowFlags kFixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

  Window window_;
  Workspace workspace_;
  std::vector<Sheets> sheets_;  // of the character's own bank, then of each part
  Stage stage_;
  Transport transport_;
  Tape tape_{character(), stage_.root_motion().offset()};
  ImGuiInspector<Character::System> inspector_{system(), kEntity};
  FileBar file_bar_{workspace_};
  GraphEditor graph_editor_{workspace_};
  ClipEditor clip_editor_{workspace_};
  int loads_taken_ = 0;
  std::string printed_;
  double next_look_ = 0;  // on ImGui's clock
};

}  // namespace

void Run(const Options& options) { Previewer{options}.Run(); }

}  // namespace animgraph::preview
