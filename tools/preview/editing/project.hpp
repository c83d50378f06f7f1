// A character's two files while they are edited: changes, undo, saving, and changes by others. It draws nothing.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "animgraph/report.hpp"
#include "preview/editing/document.hpp"

namespace animgraph::editing {

// What an edit works on.
struct Texts {
  JsonText graph;
  JsonText bank;
};

class Project {
 public:
  // If `bank` is an export, the bank is a new one beside it that imports it, and is written once it has changes.
  Project(const std::filesystem::path& graph, const std::filesystem::path& bank);

  const Document& graph() const { return graph_; }
  const Document& bank() const { return bank_; }

  // Grows whenever either's bytes change.
  int revision() const { return revision_; }

  // One step to undo, called `label`; nothing if it changes nothing. Edits that `merge` and have the same label are one
  // step until EndStep. If the edit throws, nothing changes. The result is then its reason, and otherwise empty.
  std::string Apply(const std::string& label, const std::function<void(Texts&)>& edit, bool merge = false);
  void EndStep() { step_is_open_ = false; }

  // The labels are empty if there is no such step.
  std::string undo_label() const { return done_.empty() ? "" : done_.back().label; }
  std::string redo_label() const { return undone_.empty() ? "" : undone_.back().label; }
  void Undo() { Travel(done_, undone_); }
  void Redo() { Travel(undone_, done_); }

  bool unsaved() const { return graph_.unsaved() || bank_.unsaved(); }
  bool has_work() const { return unsaved() || IsGone(graph_) || IsGone(bank_); }  // that closing would lose
  bool in_conflict() const { return graph_.in_conflict() || bank_.in_conflict(); }

  // An error for each file that should be on disk and was not, at the last look.
  Report MissingFiles() const;

  // A file that others have changed is taken, as a step that can be undone, unless it has unsaved work. True if the
  // disk has changed.
  bool Poll();

  // Takes the files that are in conflict too.
  void TakeTheirs();

  // Writes the files that have changes, or that are gone: both or neither. Unless it may `overwrite`, it writes nothing
  // if one is in conflict by then; ask in_conflict afterwards.
  Report Save(bool overwrite = false);

 private:
  struct UndoEntry {
    std::string label;
    std::shared_ptr<const std::string> graph;  // the bytes before it; shared with the step before, if they are the same
    std::shared_ptr<const std::string> bank;
  };

  UndoEntry Snapshot(std::string label) const;
  void Change(const std::string& label, std::string graph, std::string bank, bool merge);
  void SetBytes(std::string graph, std::string bank);
  void Travel(std::vector<UndoEntry>& from, std::vector<UndoEntry>& to);
  void TakeFromDisk(bool even_in_conflict);
  void WrapExport();
  bool IsGone(const Document& document) const { return !document.on_disk() && !(&document == &bank_ && bank_is_new_); }

  Document graph_;
  Document bank_;
  bool bank_is_new_ = false;
  std::string why_bank_is_fixed_;  // empty if it may be edited
  std::vector<UndoEntry> done_;
  std::vector<UndoEntry> undone_;
  bool step_is_open_ = false;
  int revision_ = 0;
};

}  // namespace animgraph::editing
