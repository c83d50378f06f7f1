// The one entity on show, kept in step with its two files.
#pragma once

#include <filesystem>
#include <vector>

#include "animgraph/animgraph.hpp"
#include "common/data_files.hpp"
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

  explicit Character(const Options& options)
      : paths_{tools::FromUtf8(options.graph), tools::FromUtf8(options.bank)}, automatic_(options.automatic) {}
  Character(const Character&) = delete;
  Character& operator=(const Character&) = delete;

  // True if a file has changed since the last call. If it has errors, the old data plays on.
  bool Reload();

  // Starts again in that mode.
  void SetAutomatic(bool automatic);

  bool automatic() const { return automatic_; }
  System& system() { return system_; }

  // Null until both files have loaded.
  const Graph* graph() const { return manager_.GetGraph(system_.AttachedTo(kEntity).graph); }
  const Bank* bank() const { return manager_.GetBank(system_.AttachedTo(kEntity).bank); }

  // All that is wrong with the files as they are now.
  const Report& problems() const { return problems_; }

 private:
  void Judge(bool reload_was_refused);
  void StartAfresh(const BindOptions& names);

  std::vector<std::filesystem::path> paths_;  // the graph's, then the bank's
  bool automatic_;
  Report problems_;
  AnimationManager manager_;
  Actor actor_;
  System system_{actor_, manager_};
};

}  // namespace animgraph::preview
