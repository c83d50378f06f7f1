// Puts a snapshot back into an animator, under data that may have changed.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "animgraph/animator.hpp"
#include "animgraph/detail/compile/graph/lookup.hpp"
#include "animgraph/detail/core/suggest.hpp"
#include "animgraph/detail/persist/snapshot.hpp"
#include "animgraph/detail/play/player.hpp"

namespace animgraph::detail {

// Emits only what the change itself causes: windows that differ, and the way out of a state that is gone.
class Restorer {
 public:
  // `room` must be all zero, large enough, and not the snapshot's.
  Restorer(const Snapshot& snapshot, const BindingData& binding, Word* room, const EventWriter& events)
      : snapshot_(snapshot), at_(binding), room_(room), events_(events) {}

  // `seed` serves if the snapshot has none.
  AnimatorCore Restore(std::uint32_t seed) && {
    at_.seed = snapshot_[SavedPart::kSeed] != 0 ? static_cast<std::uint32_t>(snapshot_[SavedPart::kSeed]) : seed;
    at_.speed = snapshot_.speed;
    at_.time = snapshot_.state_time;
    at_.flags = snapshot_.flags | kUnshown;
    at_.must_settle = !at_.Has(kResting);
    RestoreParameters();
    const bool state_is_gone = at_.binding->graph != nullptr && !FindStateAndDirections();
    const bool enters = at_.in_state() && (state_is_gone || snapshot_.entry_pending);
    if (enters) {
      EnterState(at_, {at_.state}, room_);
      at_.Set(kStopped, !snapshot_.entry_pending && (snapshot_.flags & kStopped) != 0);
    } else {
      if (at_.in_state()) RestoreVariant();
      RestoreFrame();
    }
    if (!at_.runs_conditions()) at_.Set(kResting, false);
    const std::uint32_t kept = CloseWindowsBut(enters ? 0 : at_.announced_windows());
    if (at_.in_state() && state_is_gone) {
      if (!snapshot_.state.empty()) events_.Emit(EventKind::kExit, snapshot_.state);
      events_.Emit(EventKind::kEnter, at_.graph().state_names[at_.state]);
    }
    events_.EmitWindows(EventKind::kOpen, at_.announced_windows() & ~kept, at_.bank().windows);
    return at_.Pack(room_);
  }

 private:
  static Index OrFirst(Index index) { return index == kNoIndex ? 0 : index; }

  void RestoreParameters() {
    StoreDefaults(room_, at_.automaton());
    for (std::size_t i = 0; i < snapshot_.parameters.size(); ++i) {
      const ParameterSlot& old = snapshot_.parameters[i];
      const Index index = IndexOfParameter(at_.binding->automatic_graph(), old.name);
      if (index == kNoIndex) continue;
      const Parameter& parameter = at_.automaton().parameters[index];
      if (parameter.slot.type == old.type || (IsNumber(parameter.slot.type) && IsNumber(old.type)))
        StoreValue(room_, parameter, snapshot_.ParameterValueAt(i), at_.time);
    }
  }

  // False if the state is gone, and the default stands in for it.
  bool FindStateAndDirections() {
    const GraphData& graph = at_.graph();
    at_.direction = OrFirst(graph.directions.Find(snapshot_.direction));
    const Index playing = graph.directions.Find(snapshot_.playing_direction);
    at_.sequence = playing == kNoIndex ? at_.direction : playing;
    const Index state = graph.FindState(snapshot_.state);
    at_.state = state == kNoIndex ? ResolveTarget(*at_.binding, graph.default_state, room_) : state;
    if (at_.in_state() && snapshot_[SavedPart::kGoal] != 0)
      at_.goal = graph.FindState(std::bit_cast<HashedName>(snapshot_[SavedPart::kGoal]));
    if (at_.goal == at_.state) at_.goal = kNoIndex;
    return state != kNoIndex;
  }

  // The one that spells the same clip; else one that starts with the clip that was playing; else what the conditions
  // give. Nothing is drawn.
  void RestoreVariant() {
    const BindingData& binding = *at_.binding;
    const std::span<const std::uint64_t> keys = binding.symbols.graph->VariantKeysOf(at_.state);
    if (keys.empty()) return;
    at_.variant =
        static_cast<Index>(std::find(keys.begin(), keys.end(), snapshot_[SavedPart::kVariant]) - keys.begin());
    if (at_.variant < keys.size()) return;
    const Index clip = at_.bank().clip_names.Find(snapshot_.clip);
    for (at_.variant = 0; clip != kNoIndex && at_.variant < keys.size(); ++at_.variant) {
      if (binding.sequences.ClipsOf(at_.playing()).front() == clip) return;
    }
    at_.variant = VariantOf(at_.graph(), FirstThatHolds(binding, at_.graph().choices[at_.state], room_), room_);
  }

  void RestoreFrame() {
    const BankData& bank = at_.bank();
    Index index = bank.clip_names.Find(snapshot_.clip);
    if (at_.in_state()) {
      if (!at_.binding->sequences.Plays(at_.playing(), index)) index = bank.infos[at_.playing().first_frame].clip;
    } else {
      const Index first = bank.clip_names.Find(snapshot_.first_clip);
      at_.sequence = index == kNoIndex ? 0 : first != kNoIndex ? first : index;
    }
    if (index == kNoIndex) {
      if (at_.in_state() && at_.binding->has_bank()) at_.Set(kHolding, false);  // the state is blank
      // Whoever waits for a clip that is gone must not wait for ever.
      if (at_.in_state() || snapshot_.clip.empty()) return;
      if (!at_.Has(kHolding)) events_.Emit(EventKind::kFinish, snapshot_.clip);
      return at_.Set(kHolding, true);
    }

    RestorePlace(bank.clips[index]);
  }

  // A clip that had ended stays ended, even if it has grown, as long as the state can hold that end.
  void RestorePlace(const ClipData& clip) {
    const bool has_rate = at_.in_state() && at_.state_data().rate;
    const bool picked = at_.in_state() && at_.state_data().frame;
    const bool at_start = snapshot_[SavedPart::kHoldsStart] != 0;
    if (at_.Has(kHolding) && !clip.loop && !snapshot_.clip.empty() && !picked && (has_rate || !at_start)) {
      return at_start ? at_.Hold(clip.first_frame, Playhead::End::kFirst)
                      : at_.Hold(clip.last_frame(), Playhead::End::kLast);
    }
    at_.MoveTo({clip.first_frame + (std::min)(snapshot_.frame, clip.frame_count - 1)});
    const Ticks duration = at_.info().duration;
    if (duration == 0 || picked) return;
    at_.place = (std::min)(snapshot_.into_frame, has_rate ? duration : duration - 1) * kPlacesPerTick;
    if (has_rate) at_.place = (std::min)(at_.place + snapshot_[SavedPart::kPlace], at_.far_end());
  }

  // Emits `close` for the snapshot's windows that are not in `wanted`, and gives those that are.
  std::uint32_t CloseWindowsBut(std::uint32_t wanted) const {
    std::uint32_t kept = 0;
    for (const std::string_view& name : snapshot_.windows()) {
      const Index bit = at_.bank().windows.Find(name);
      const std::uint32_t mask = bit == kNoIndex ? 0 : 1U << bit;
      if ((wanted & ~kept & mask) == 0) events_.Emit(EventKind::kClose, name);
      kept |= wanted & mask;
    }
    return kept;
  }

  const Snapshot& snapshot_;
  Playhead at_;
  Word* room_;
  EventWriter events_;
};

// The snapshot may point into the animator, whose room must be large enough for `binding`.
inline void Restore(const Snapshot& snapshot, const BindingData& binding, AnimatorRef animator, std::uint32_t seed,
                    const EventWriter& events) {
  std::array<Word, kMaxRoom / sizeof(Word)> room;
  const Index words = binding.symbols.room_words;
  std::fill_n(room.begin(), words, 0);
  animator.core = Restorer{snapshot, binding, room.data(), events}.Restore(seed);
  std::fill(std::copy_n(room.begin(), words, animator.room.begin()), animator.room.end(), 0);
}

// Under a graph, binding has seen to it. Otherwise the new bank must have the clip that is playing.
inline bool KeepsItsClip(const Snapshot& snapshot, const BindingData& binding, Report& report) {
  const NameTable& clips = binding.bank->clip_names;
  if (snapshot.in_state() || snapshot.clip.empty() || clips.Find(snapshot.clip) != kNoIndex) return true;
  report.Append(Failure(DiagnosticCode::kUnknownClip,
                        Join({"bank ", Quote(binding.bank->id), " lacks the clip ", Quote(snapshot.clip),
                              ", which is playing", Suggest(snapshot.clip, clips.names())})));
  return false;
}

}  // namespace animgraph::detail
