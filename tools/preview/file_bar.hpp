// Undo, redo and saving, and the questions that keep work from being lost.
#pragma once

#include "preview/input.hpp"
#include "preview/workspace.hpp"

namespace animgraph::preview {

class FileBar {
 public:
  explicit FileBar(Workspace& workspace) : workspace_(workspace) {}

  static float Width();

  void HandleKey(const Key& key);
  void AskToClose() { command_ = Command::kClose; }

  void DrawButtons();
  void DrawConflict();  // a line, while others have changed a file that has unsaved work
  void DrawQuestion();

  // Between frames, since it changes the texts. False once the window may close.
  bool Act();

 private:
  enum class Command : std::uint8_t { kNothing, kUndo, kRedo, kSave, kOverwrite, kTakeTheirs, kClose, kDiscard };
  enum class Question : std::uint8_t { kNothing, kUnsaved, kConflict };

  void Save(bool overwrite);
  void Answer(const char* label, Command command, const char* hint, ImU32 colour = 0);
  std::string ConflictText() const;

  Workspace& workspace_;
  Command command_ = Command::kNothing;
  Question question_ = Question::kNothing;
  bool closes_once_saved_ = false;
};

}  // namespace animgraph::preview
