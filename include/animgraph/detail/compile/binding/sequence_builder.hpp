// Works out what each state plays in each direction, and how that ends.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/compile/binding/sequences.hpp"
#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/core/suggest.hpp"

namespace animgraph::detail {

class SequenceBuilder {
 public:
  SequenceBuilder(const GraphData& graph, const BankData& bank, bool automatic, const Limits& limits,
                  Reporter& reporter)
      : graph_(graph),
        bank_(bank),
        automatic_(automatic),
        limits_(limits),
        reporter_(reporter),
        directions_(graph.direction_count()),
        table_(directions_) {}

  // Usable only if the reporter has no errors.
  SequenceTable Build() && {
    const Index states = CountOf(graph_.states);
    for (Index state = 0; state < states; ++state) table_.AddState(graph_.states[state].variants);
    if (bank_.clips.empty()) return std::move(table_);
    played_by_.assign(bank_.clips.size(), kNoIndex);
    for (Index state = 0; state < states; ++state) FindFirstClips(state);
    if (reporter_.failed()) return std::move(table_);
    exits_.resize(bank_.clips.size());
    for (Index state = 0; state < states && !reporter_.full(); ++state) {
      if (graph_.states[state].blank) continue;
      for (Sequence& sequence : table_.OfState(state)) Follow(state, sequence);
    }
    clip_shapes_.assign(bank_.clips.size(), kNoIndex);
    for (Index state = 0; state < states && !reporter_.failed(); ++state) {
      for (Index variant = 0; variant < graph_.states[state].variants; ++variant) AssignShapes(state, variant);
    }
    return std::move(table_);
  }

 private:
  // How a state can leave for another that plays some clip.
  struct Exit {
    Index from = kNoIndex;  // the rest counts only for this state
    Edge hand_over{};
    Index rival = kNoIndex;  // another state that could have been picked
  };

  Index FirstClipOf(const Sequence& sequence) const { return bank_.infos[sequence.first_frame].clip; }

  // What one entry of `animation` lacks, in all directions and for all values, is one error.
  void FindFirstClips(Index state) {
    if (graph_.states[state].blank) return;
    const std::span<const Choice> choices = graph_.choices[state];
    for (const Choice& choice : choices) {
      const Index end = &choice == &choices.back() ? graph_.states[state].variants : (&choice + 1)->first_variant;
      std::vector<std::string> missing;
      for (Index variant = choice.first_variant; variant < end && !reporter_.full(); ++variant)
        FindFirstClips(state, variant, choice, missing);
      if (!missing.empty()) ReportMissingClips(state, choice, missing);
    }
  }

  // Adds to `missing` the names that were not found missing before.
  void FindFirstClips(Index state, Index variant, const Choice& choice, std::vector<std::string>& missing) {
    for (Index direction = 0; direction < directions_; ++direction) {
      const std::string name =
          SpellClip(graph_.logic, choice, variant, graph_.directions.size() > 0 ? graph_.directions[direction] : "");
      const Index clip = bank_.clip_names.Find(name);
      if (clip == kNoIndex) {
        if (missing_keys_.insert(KeyOf(name)).second) missing.push_back(name);
        continue;
      }
      table_.Of(state, direction, variant).first_frame = bank_.clips[clip].first_frame;
      if (played_by_[clip] == kNoIndex) played_by_[clip] = state;
    }
  }

  void ReportMissingClips(Index state, const Choice& choice, const std::vector<std::string>& missing) {
    constexpr std::size_t kMostNamed = 8;
    std::string others;
    for (std::size_t index = 1; index < missing.size() && index < kMostNamed; ++index)
      others += Join({index == 1 ? ", nor " : ", ", Quote(missing[index])});
    if (missing.size() > kMostNamed) others += Join({" and ", std::to_string(missing.size() - kMostNamed), " more"});
    const std::string& name = missing.front();
    std::string advice = Suggest(name, bank_.clip_names.names());
    FillNames(name, [&](std::string_view unfilled) -> std::optional<std::string_view> {
      const NameTable& parameters = graph_.logic.parameter_names;
      advice =
          parameters.Find(unfilled) != kNoIndex
              ? Join({"; only a string parameter that lists its 'values' fills in ", Quote(Join({"{", unfilled, "}"}))})
              : Join({"; there is no parameter ", Quote(unfilled), Suggest(unfilled, parameters.names())});
      return std::nullopt;
    });
    reporter_.Error(DiagnosticCode::kUnknownClip, choice.at,
                    Join({"state ", Quote(graph_.state_names[state]), " plays ", Quote(name), ", but bank ",
                          Quote(bank_.id), " has no such clip", others, advice}));
  }

  void FindExits(Index state) {
    if (std::exchange(exits_found_for_, state) == state) return;
    for (const Index index : graph_.outgoing[state]) {
      const Transition& transition = graph_.transitions[index];
      if (graph_.IsGroup(transition.named) || transition.target == state || graph_.states[transition.target].blank)
        continue;
      for (const Sequence& entered : table_.OfState(transition.target)) {
        Exit& exit = exits_[FirstClipOf(entered)];
        if (exit.from != state) exit = {.from = state};
        if (automatic_ && transition.condition != kNoIndex) continue;
        if (!exit.hand_over) exit.hand_over = {transition.target, index};
        if (exit.hand_over.target != transition.target && exit.rival == kNoIndex) exit.rival = transition.target;
      }
    }
  }

  // The rules of "What a state plays" in docs/behaviour.md.
  void Follow(Index state, Sequence& sequence) {
    const SourceLocation at = graph_.states[state].animation_at;
    const Index on_end = graph_.states[state].on_end;
    std::vector<Index> clips{FirstClipOf(sequence)};
    for (Index next = kNoIndex; (next = bank_.clips[clips.back()].next) != kNoIndex; clips.push_back(next)) {
      FindExits(state);
      const auto known = std::find(clips.begin(), clips.end(), next);
      const bool leaves = exits_[next].from == state;
      if (on_end != kNoIndex && (leaves || known != clips.end() || bank_.clips[next].loop)) break;
      if (leaves) {
        sequence.hand_over = exits_[next].hand_over;
        WarnOfRival(state, next);
        break;
      }
      if (known != clips.end()) {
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
    table_.SetClips(sequence, clips);
    const bool has_last_clip = sequence.repeat_from == kNoIndex && !bank_.clips[clips.back()].loop;
    const auto stands_still = [this](Index clip) { return bank_.LengthOf(bank_.clips[clip]) == 0; };
    sequence.ends = has_last_clip && std::none_of(clips.begin(), clips.end(), stands_still);
    sequence.redraws = bank_.clips[clips.back()].loop && graph_.states[state].redraws();
    if (has_last_clip && on_end != kNoIndex) sequence.hand_over = {graph_.transitions[on_end].target, on_end};
  }

  void WarnOfRival(Index state, Index clip) {
    const Exit& exit = exits_[clip];
    if (exit.rival == kNoIndex) return;
    reporter_.Warning(
        DiagnosticCode::kAmbiguousHandOver, graph_.states[state].animation_at,
        Join({"state ", Quote(graph_.state_names[state]), " hands over to ",
              Quote(graph_.state_names[exit.hand_over.target]), ", the first that plays ",
              Quote(bank_.clip_names[clip]), "; ", Quote(graph_.state_names[exit.rival]), " plays it too"}));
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

  bool AreAlike(const Sequence& a, const Sequence& b) {
    const std::span<const Index> first = table_.ClipsOf(a);
    const std::span<const Index> second = table_.ClipsOf(b);
    return a.hand_over.target == b.hand_over.target && a.repeat_from == b.repeat_from &&
           std::equal(first.begin(), first.end(), second.begin(), second.end(),
                      [this](Index x, Index y) { return ShapeOfClip(x) == ShapeOfClip(y); });
  }

  void AssignShapes(Index state, Index variant) {
    const bool locked = graph_.states[state].turn == TurnRule::kLocked;
    for (Index direction = 1; direction < directions_; ++direction) {
      Sequence& sequence = table_.Of(state, direction, variant);
      while (sequence.turn_class < direction &&
             (locked || !AreAlike(table_.Of(state, sequence.turn_class, variant), sequence)))
        ++sequence.turn_class;
    }
  }

  const GraphData& graph_;
  const BankData& bank_;
  bool automatic_;
  const Limits& limits_;
  Reporter& reporter_;
  Index directions_;
  SequenceTable table_;
  std::vector<Index> played_by_;  // by clip: the first state that starts with it
  std::vector<Exit> exits_;       // by clip
  Index exits_found_for_ = kNoIndex;
  std::set<std::uint64_t> missing_keys_;  // hashes of the clips' names that the bank lacks
  std::vector<Index> clip_shapes_;
  NameTable shapes_;
  NamePool shape_texts_;
};

}  // namespace animgraph::detail
