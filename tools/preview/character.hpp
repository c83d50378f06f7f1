// The one entity on show, kept in step with its files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "animgraph/animgraph.hpp"
#include "art/repacker.hpp"
#include "preview/options.hpp"

namespace animgraph::preview {

class Character {
 public:
  using Actor = BasicAnimator<kMaxRoom>;

  // The world is the one animator.
  struct Traits {
    using Entity = int;
    static Actor* Find(Actor& actor, Entity /*entity*/) { return &actor; }
    template <class F>
    static void ForEach(Actor& actor, F&& f) {
      f(kEntity, actor);
    }
  };

  using System = AnimationSystem<Actor, Traits>;
  static constexpr int kEntity = 0;

  explicit Character(const Options& options);
  Character(const Character&) = delete;
  Character& operator=(const Character&) = delete;

  // True if a file has changed since the last call; a saved Aseprite file is packed again first. If it has errors, the
  // old data plays on.
  bool Reload();

  // Starts again in that mode.
  void SetAutomatic(bool automatic);

  bool automatic() const { return automatic_; }
  System& system() { return system_; }

  // Null until all files have loaded.
  const Graph* graph() const { return manager_.GetGraph(system_.AttachedTo(kEntity).graph); }

  // Both have an entry for the character's own bank, then one for each part; none until all files have loaded.
  // A sprite is null where that bank draws nothing.
  std::vector<const Bank*> Banks() const;
  std::vector<const Frame*> Sprites() const;

  // All that is wrong with the files as they are now.
  Report Problems() const;

 private:
  static constexpr std::size_t kFirstPart = 2;  // in `paths_`

  void Judge(bool reload_was_refused);
  std::vector<std::string> ReadPartIds();
  void StartAfresh(const BindOptions& names, const std::vector<std::string>& part_ids);

  std::vector<std::filesystem::path> paths_;  // the graph's, the bank's, then the parts'
  std::vector<std::string> part_ids_;
  std::vector<Part> parts_;
  bool automatic_;
  Report problems_;
  art::Repacker repacker_;
  AnimationManager manager_;
  Actor actor_;
  System system_{actor_, manager_};
};

}  // namespace animgraph::preview
