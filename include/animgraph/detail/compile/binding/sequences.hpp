// Works out what each state plays in each direction, and how that ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/compile/graph/graph_data.hpp"
#include "animgraph/detail/core/reporter.hpp"

namespace animgraph::detail {

// The clips from the first to the last, each the `next` of the one before.
struct Sequence {
  Ticks first_duration = 0;
  Index first_frame = kNoFrame;
  Index first_clip = kNoIndex;
  Index last_clip = kNoIndex;
  Index hand_over = kNoIndex;    // the state to enter when the last clip ends
  Index repeat_from = kNoIndex;  // or the position to go on from
  Index shape = 0;               // equal for directions of one state that can be swapped at once
};

inline bool Plays(const BankData& bank, const Sequence& sequence, Index wanted) {
  for (Index clip = sequence.first_clip; clip != wanted; clip = bank.clips[clip].next) {
    if (clip == sequence.last_clip) return false;
  }
  return true;
}

inline Index DirectionCount(const GraphData& graph) { return (std::max)(graph.directions.size(), Index{1}); }

inline std::string FillDirection(std::string_view animation, std::string_view direction) {
  std::string name;
  for (std::size_t at = 0; (at = animation.find(kDirectionSlot)) != std::string_view::npos;) {
    name += Join({animation.substr(0, at), direction});
    animation.remove_prefix(at + kDirectionSlot.size());
  }
  return name += animation;
}

class SequenceBuilder {
 public:
  SequenceBuilder(const GraphData& graph, const BankData& bank, bool automatic, const Limits& limits,
                  Reporter& reporter)
      : graph_(graph),
        bank_(bank),
        automatic_(automatic),
        limits_(limits),
        reporter_(reporter),
        directions_(DirectionCount(graph)) {}

  // By state, then direction.
  std::vector<Sequence> Build() && {
    sequences_.resize(graph_.states.size() * directions_);
    if (bank_.clips.empty()) return std::move(sequences_);
    played_by_.assign(bank_.clips.size(), kNoIndex);
    for (Index state = 0; state < graph_.states.size(); ++state) FindFirstClips(state);
    if (reporter_.failed()) return {};
    exits_.resize(bank_.clips.size());
    clip_shapes_.assign(bank_.clips.size(), kNoIndex);
    for (Index state = 0; state < graph_.states.size() && !reporter_.full(); ++state) {
      for (Index direction = 0; direction < directions_; ++direction) Follow(state, At(state, direction));
      if (!reporter_.failed()) AssignShapes(state);
    }
    return std::move(sequences_);
  }

 private:
  // How the state at hand can leave for a state that plays some clip.
  struct Exit {
    Index from = kNoIndex;  // the entry counts only if this is the state at hand
    Index hand_over = kNoIndex;
    Index rival = kNoIndex;  // another state that could have been picked
  };

  Sequence& At(Index state, Index direction) { return sequences_[state * directions_ + direction]; }

  void FindFirstClips(Index state) {
    for (Index direction = 0; direction < directions_; ++direction) {
      const std::string name = FillDirection(graph_.states[state].animation,
                                             graph_.directions.size() > 0 ? graph_.directions[direction] : "");
      const Index clip = bank_.clip_names.Find(name);
      if (clip == kNoIndex) {
        reporter_.Unknown(DiagnosticCode::kUnknownClip, graph_.states[state].animation_at,
                          Join({"state ", Quote(graph_.state_names[state]), " plays ", Quote(name), ", but bank ",
                                Quote(bank_.id), " has no such clip"}),
                          name, bank_.clip_names.names());
        if (name == graph_.states[state].animation) return;  // the same in every direction
        continue;
      }
      const Index frame = bank_.clips[clip].first_frame;
      At(state, direction) = {
          .first_duration = bank_.infos[frame].duration, .first_frame = frame, .first_clip = clip, .last_clip = clip};
      if (played_by_[clip] == kNoIndex) played_by_[clip] = state;
    }
  }

  void MarkExits(Index state) {
    if (std::exchange(marked_, state) == state) return;
    for (const Index index : graph_.outgoing[state]) {
      const Transition& transition = graph_.transitions[index];
      if (transition.target == state) continue;
      for (Index direction = 0; direction < directions_; ++direction) {
        Exit& exit = exits_[At(transition.target, direction).first_clip];
        if (exit.from != state) exit = {.from = state};
        if (automatic_ && transition.condition != kNoIndex) continue;
        if (exit.hand_over == kNoIndex) exit.hand_over = transition.target;
        if (exit.hand_over != transition.target && exit.rival == kNoIndex) exit.rival = transition.target;
      }
    }
  }

  void Follow(Index state, Sequence& sequence) {
    const SourceLocation at = graph_.states[state].animation_at;
    std::vector<Index> clips{sequence.first_clip};
    for (Index next = kNoIndex; (next = bank_.clips[clips.back()].next) != kNoIndex; clips.push_back(next)) {
      MarkExits(state);
      if (exits_[next].from == state) {
        sequence.hand_over = exits_[next].hand_over;
        WarnOfRival(state, next);
        break;
      }
      if (const auto known = std::find(clips.begin(), clips.end(), next); known != clips.end()) {
        sequence.repeat_from = static_cast<Index>(known - clips.begin());
        break;
      }
      if (clips.size() >= limits_.sequence_clips) {
        reporter_.OverLimit(at, "clips in the sequence of state " + Quote(graph_.state_names[state]),
                            limits_.sequence_clips, "Limits::sequence_clips");
        break;
      }
      WarnOfBorrowing(state, next);
    }
    sequence.last_clip = clips.back();
  }

  void WarnOfRival(Index state, Index clip) {
    const Exit& exit = exits_[clip];
    if (exit.rival == kNoIndex) return;
    reporter_.Warning(
        DiagnosticCode::kAmbiguousHandOver, graph_.states[state].animation_at,
        Join({"state ", Quote(graph_.state_names[state]), " hands over to ", Quote(graph_.state_names[exit.hand_over]),
              ", the first that plays ", Quote(bank_.clip_names[clip]), "; ", Quote(graph_.state_names[exit.rival]),
              " plays it too"}));
  }

  void WarnOfBorrowing(Index state, Index clip) {
    const Index owner = played_by_[clip];
    if (owner == kNoIndex || owner == state || !reporter_.wants_warnings()) return;
    reporter_.Warning(DiagnosticCode::kBorrowedClip, graph_.states[state].animation_at,
                      Join({"state ", Quote(graph_.state_names[state]), " goes on into ", Quote(bank_.clip_names[clip]),
                            ", the clip of state ", Quote(graph_.state_names[owner]),
                            ", without changing state; add a transition to it to hand over"}));
  }

  // Equal for clips with the same `loop`, frame times and windows.
  Index ShapeOfClip(Index index) {
    if (clip_shapes_[index] != kNoIndex) return clip_shapes_[index];
    const ClipData& clip = bank_.clips[index];
    std::string shape{clip.loop ? "L" : "-"};
    for (Index frame = clip.first_frame; frame <= clip.last_frame(); ++frame) {
      shape +=
          Join({std::to_string(bank_.infos[frame].duration), ":", std::to_string(bank_.infos[frame].windows), " "});
    }
    return clip_shapes_[index] = shapes_.Add(shape_texts_.Keep(shape));
  }

  bool CanSwap(const Sequence& a, const Sequence& b) {
    if (a.hand_over != b.hand_over || a.repeat_from != b.repeat_from) return false;
    for (Index x = a.first_clip, y = b.first_clip;; x = bank_.clips[x].next, y = bank_.clips[y].next) {
      if (ShapeOfClip(x) != ShapeOfClip(y)) return false;
      if (x == a.last_clip || y == b.last_clip) return x == a.last_clip && y == b.last_clip;
    }
  }

  void AssignShapes(Index state) {
    for (Index direction = 1; direction < directions_; ++direction) {
      Index& shape = At(state, direction).shape;
      while (shape < direction && !CanSwap(At(state, shape), At(state, direction))) ++shape;
    }
  }

  const GraphData& graph_;
  const BankData& bank_;
  bool automatic_;
  const Limits& limits_;
  Reporter& reporter_;
  Index directions_;
  std::vector<Sequence> sequences_;
  std::vector<Index> played_by_;  // by clip: the first state that starts with it
  std::vector<Exit> exits_;       // by clip
  Index marked_ = kNoIndex;
  std::vector<Index> clip_shapes_;
  NameTable shapes_;
  NamePool shape_texts_;
};

}  // namespace animgraph::detail
