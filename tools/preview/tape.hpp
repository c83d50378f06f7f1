// The last ten seconds, to scrub through and replay. An animator is plain bytes, so each update is kept as a copy of
// it.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <string_view>

#include "preview/character.hpp"
#include "preview/transport.hpp"

namespace animgraph::preview {

class Tape {
 public:
  using Duration = Transport::Duration;

  // The character and its offset by root motion must outlive it.
  Tape(Character& character, PointF& offset) : character_(character), offset_(offset) {}

  // Calls `update` once; or in the past, for each recorded update that fits, with the inputs that it had then. The data
  // may have been edited since, and what then happens takes the place of what did.
  void Play(Duration dt, const std::function<void(Duration)>& update);

  // In the past, what the user does to the character makes that the present, and the rest is forgotten.
  void TakeOver();

  // A strip of that width. True while it is dragged.
  bool Draw(float width);

 private:
  struct Moment {
    Character::Actor actor;                             // just before the update, so with what was set for it
    std::shared_ptr<const Character::Actor> untouched;  // before that was set; null if nothing was
    PointF offset;
    std::string_view state;
    Duration time;  // since the first
    Duration dt;
  };

  Moment Now(Duration dt) const;
  void Replay(Moment& moment);
  void GoTo(std::size_t index);
  bool in_past() const { return next_ < moments_.size(); }
  void ForgetIfStale();
  void PaintStates(const RectF& strip) const;
  float XOf(Duration time, const RectF& strip) const;

  static constexpr Duration kLength{10};

  Character& character_;
  PointF& offset_;
  std::deque<Moment> moments_;
  Character::Actor left_;  // as the tape last left it
  Moment present_{};       // while it is in the past
  std::size_t next_ = 0;   // the moment that plays next
  Duration end_{};
  Duration owed_{};  // time that a replay has yet to show
  int generation_ = 0;
};

}  // namespace animgraph::preview
