// The one entity on show, kept in step with the texts that are being edited.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/animgraph.hpp"
#include "animgraph/files.hpp"
#include "art/repacker.hpp"
#include "common/lone_actor.hpp"
#include "preview/editing/project.hpp"
#include "preview/options.hpp"

namespace animgraph::preview {

class Character {
 public:
  using Actor = tools::Actor;
  using System = tools::ActorSystem;
  static constexpr int kEntity = tools::kEntity;

  // The project must outlive it. Load must follow.
  Character(const Options& options, const editing::Project& project);
  Character(const Character&) = delete;
  Character& operator=(const Character&) = delete;

  // Plays the project's texts as they are now. If they have errors, the old data plays on.
  void Load();

  // The proofs may take a while, so they are apart. Until then, those of the last load stand.
  void Prove();

  // True if a part or an imported file has changed since the last load. A saved Aseprite file is packed again first.
  bool OtherFilesChanged();

  // Takes effect at the next load, which then starts again.
  void set_automatic(bool automatic) { automatic_ = automatic; }
  bool automatic() const { return automatic_; }

  System& system() { return system_; }
  Actor& actor() { return actor_; }

  // Grows whenever copies of the actor lose their meaning.
  int generation() const { return generation_; }

  // Null until all files have loaded.
  const Graph* graph() const { return manager_.GetGraph(system_.AttachedTo(kEntity).graph); }

  // The graph as the last load could read it, errors and all; null if it could not.
  const GraphDefinition* written_graph() const { return files_.empty() ? nullptr : files_.front().graph(); }

  // The bank as it is written now, even if it cannot play yet, and without any parts of clips that have errors. Null if
  // it has others.
  const Bank* edited_bank() const {
    return draft_->BankIds().empty() ? nullptr : draft_->GetBank(draft_->BankIds().front());
  }

  // The errors that the bank would have with this text; and the text without the parts of clips that have any.
  std::vector<Diagnostic> ErrorsOfBank(const editing::JsonText& text);
  void RemoveFaults(editing::JsonText& bank);

  // Both have an entry for the character's own bank, then one for each part; none until all files have loaded.
  // A sprite is null where that bank draws nothing.
  std::vector<const Bank*> Banks() const;
  std::vector<const Frame*> Sprites() const;

  // What Explain would say if the entity entered that state now.
  Explanation ExplainAs(std::string_view state);

  // Makes the calls on the entity that turned the one copy of it into the other, as far as they can be told.
  void RepeatCalls(Actor before, Actor after);

  // All that is wrong with the texts.
  Report Problems() const;

 private:
  static constexpr std::size_t kFirstPart = 2;  // in `files_`

  void Parse();
  FileReader Reader();
  Report LoadBank(AnimationManager& manager, const editing::JsonText& text);
  void LoadDraft();
  std::optional<std::string> Read(const std::filesystem::path& path);
  Report Judge(AnimationManager& fresh, BindOptions& names, std::vector<std::string>& part_ids) const;
  Report Offer(AnimationManager& manager, bool replace) const;
  void StartAfresh(const BindOptions& names, const std::vector<std::string>& part_ids, bool keep_place);

  const editing::Project& project_;
  std::vector<std::filesystem::path> part_paths_;
  std::vector<ParsedFile> files_;                                            // the graph's, the bank's, then the parts'
  std::map<std::filesystem::path, std::optional<std::string>> other_files_;  // their bytes at the last load
  std::vector<std::string> part_ids_;
  std::vector<Part> parts_;
  bool automatic_;
  int generation_ = 0;
  Report load_problems_;
  Report proof_problems_;
  art::Repacker repacker_;
  std::unique_ptr<AnimationManager> draft_ = std::make_unique<AnimationManager>();  // has only the edited bank
  AnimationManager manager_;
  Actor actor_;
  System system_{actor_, manager_};
};

}  // namespace animgraph::preview
