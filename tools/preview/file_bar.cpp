#include "preview/file_bar.hpp"

#include <imgui_internal.h>

#include <iostream>
#include <utility>

#include "common/data_files.hpp"
#include "common/text.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview {

float FileBar::Width() {
  return ui::ButtonWidthOf("Undo") + ui::ButtonWidthOf("Redo") + ui::Ems(4.5F) + 2 * ImGui::GetStyle().ItemSpacing.x;
}

void FileBar::HandleKey(const Key& key) {
  if (question_ != Question::kNothing) {
    if (key.is_enter() && question_ == Question::kUnsaved) command_ = Command::kSave;
    if (key.code == SDLK_ESCAPE || command_ == Command::kSave) question_ = Question::kNothing;
    return;
  }
  if (key.control && key.code == SDLK_s) command_ = Command::kSave;
  if (key.control && key.code == SDLK_q) command_ = Command::kClose;
  // A field with text that has yet to take effect undoes that itself. Any other lets go of the keys.
  if (!key.control || (key.code != SDLK_z && key.code != SDLK_y) || workspace_.typing.finish) return;
  command_ = key.code == SDLK_y || key.shift ? Command::kRedo : Command::kUndo;
  ImGui::ClearActiveID();
}

void FileBar::DrawButtons() {
  const editing::Project& project = workspace_.project;
  const auto step_button = [this](const char* label, const std::string& step, const char* keys, Command command) {
    if (ui::Button(label, tools::Concat(label, step.empty() ? "" : ": ", step, " (", keys, ")"), !step.empty()))
      command_ = command;
    ImGui::SameLine();
  };
  step_button("Undo", project.undo_label(), "Ctrl+Z", Command::kUndo);
  step_button("Redo", project.redo_label(), "Ctrl+Y", Command::kRedo);
  const bool has_work = project.has_work();
  if (ui::Button(has_work ? "Save###save" : "Saved###save", "Write what has changed (Ctrl+S)", has_work,
                 has_work ? kAccent : 0, ui::Ems(4.5F)))
    command_ = Command::kSave;
}

std::string FileBar::ConflictText() const {
  std::string names;
  for (const editing::Document* document : {&workspace_.project.graph(), &workspace_.project.bank()}) {
    if (document->in_conflict()) names += (names.empty() ? "" : " and ") + tools::ToUtf8(document->path().filename());
  }
  return "Another program has changed " + names + ", which you have changed too.";
}

void FileBar::DrawConflict() {
  if (!workspace_.project.in_conflict()) return;
  ImGui::AlignTextToFramePadding();
  ui::Label(ConflictText(), kWarningText);
  ImGui::SameLine();
  if (ui::Button("Load theirs", "Undo brings yours back")) command_ = Command::kTakeTheirs;
}

void FileBar::Answer(const char* label, Command command, const char* hint, ImU32 colour) {
  if (ui::Button(label, hint, true, colour)) {
    command_ = command;
    question_ = Question::kNothing;
  }
  ImGui::SameLine();
}

void FileBar::DrawQuestion() {
  constexpr const char* kTitle = "question";
  if (question_ != Question::kNothing && !ImGui::IsPopupOpen(kTitle)) ImGui::OpenPopup(kTitle);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 3}, ImGuiCond_Always, {0.5F, 0.5F});
  if (!ImGui::BeginPopupModal(kTitle, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize))
    return;
  ui::Label(question_ == Question::kConflict ? ConflictText() : "Save your changes before closing?");
  ImGui::Dummy({0, ui::Ems(0.4F)});
  if (question_ == Question::kConflict) {
    Answer("Overwrite theirs", Command::kOverwrite, "Their changes are lost");
    Answer("Load theirs", Command::kTakeTheirs, "Undo brings yours back");
  } else {
    Answer("Save and close", Command::kSave, "", kAccent);
    Answer("Close without saving", Command::kDiscard, "");
  }
  Answer("Cancel", Command::kNothing, "");
  if (question_ == Question::kNothing) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void FileBar::Save(bool overwrite) {
  const Report report = workspace_.project.Save(overwrite);
  workspace_.Reload();
  if (!report.ok()) {
    std::cerr << report.ToString();
    workspace_.Notify(report.diagnostics.front().file + ": " + report.diagnostics.front().message, true);
  } else if (workspace_.project.in_conflict()) {
    question_ = Question::kConflict;
  } else if (!workspace_.problems().ok()) {
    workspace_.Notify("Saved, but it has errors, so a game will not load it", true);
  }
}

bool FileBar::Act() {
  editing::Project& project = workspace_.project;
  const Command command = std::exchange(command_, Command::kNothing);
  if (command == Command::kSave || command == Command::kClose) {
    workspace_.FinishTyping();
    workspace_.ApplyEdits();
  }
  if (command == Command::kUndo || command == Command::kRedo) {
    const bool undoes = command == Command::kUndo;
    const std::string step = undoes ? project.undo_label() : project.redo_label();
    if (!step.empty()) workspace_.Notify((undoes ? "Undone: " : "Redone: ") + step, false);
    undoes ? project.Undo() : project.Redo();
  }
  if (command == Command::kTakeTheirs) project.TakeTheirs();
  if (command == Command::kSave || command == Command::kOverwrite) Save(command == Command::kOverwrite);
  if (command == Command::kClose) {
    closes_once_saved_ = true;
    question_ = project.has_work() ? Question::kUnsaved : Question::kNothing;
  }
  if (question_ != Question::kNothing) return true;
  return !(command == Command::kDiscard || (std::exchange(closes_once_saved_, false) && command != Command::kNothing &&
                                            command != Command::kTakeTheirs && !project.has_work()));
}

}  // namespace animgraph::preview
