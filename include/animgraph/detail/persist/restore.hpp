// Puts a snapshot back into an animator, under data that may have changed.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "animgraph/detail/assets/registry.hpp"
#include "animgraph/detail/persist/snapshot.hpp"
#include "animgraph/detail/play/player.hpp"

namespace animgraph::detail {

// Emits only what the change itself causes: windows that differ, and the way out of a state that is gone.
template <class Entity>
class Restorer {
 public:
  // `room` must be all zero, large enough, and not the snapshot's.
  Restorer(const Snapshot& snapshot, const BindingData& binding, Word* room, const EventWriter<Entity>& events)
      : snapshot_(snapshot), at_(binding), room_(room), events_(events) {}

  AnimatorCore Restore() && {
    at_.speed = snapshot_.speed;
    at_.time = snapshot_.state_time;
    at_.flags = snapshot_.flags | kUnshown;
    at_.awake = !at_.Has(kResting);
    RestoreParameters();
    const bool state_is_gone = at_.binding->graph != nullptr && !FindStateAndDirections();
    if (at_.in_state() && (state_is_gone || snapshot_.just_entered)) {
      at_.Enter(at_.state);
      at_.Set(kStopped, !snapshot_.just_entered && (snapshot_.flags & kStopped) != 0);
    } else {
      RestoreFrame();
    }
    if (!at_.driven()) at_.Set(kResting, false);
    EmitWindows();
    if (at_.in_state() && state_is_gone) {
      if (!snapshot_.state.empty()) events_.Emit(EventKind::kExit, snapshot_.state);
      events_.Emit(EventKind::kEnter, at_.graph().state_names[at_.state]);
    }
    return at_.Pack(room_);
  }

 private:
  static Index OrFirst(Index index) { return index == kNoIndex ? 0 : index; }

  void RestoreParameters() {
    const std::vector<Parameter>& parameters = at_.binding->automaton.parameters;
    for (const Parameter& parameter : parameters) StoreValue(room_, parameter, parameter.initial);
    for (const ParameterSlot& old : snapshot_.parameters) {
      const Index index = IndexOfParameter(at_.binding->automatic_graph, old.name);
      if (index == kNoIndex) continue;
      const ParameterSlot& slot = parameters[index].slot;
      const bool same_type = slot.type == old.type || (IsNumber(slot.type) && IsNumber(old.type));
      if (!same_type || slot.type == ParameterType::kWindow) continue;
      const std::uint64_t value = snapshot_.ValueOf(old);
      StoreValue(room_, parameters[index], value);
      if (slot.buffer > 0) StoreWide(room_, slot.word, (std::min)(value, slot.buffer));
    }
  }

  // False if the state is gone, and the default stands in for it.
  bool FindStateAndDirections() {
    const GraphData& graph = at_.graph();
    at_.direction = OrFirst(graph.directions.Find(snapshot_.direction));
    const Index playing = graph.directions.Find(snapshot_.playing_direction);
    at_.sequence = playing == kNoIndex ? at_.direction : playing;
    const Index state = graph.state_names.Find(snapshot_.state);
    at_.state = state == kNoIndex ? graph.default_state : state;
    return state != kNoIndex;
  }

  void RestoreFrame() {
    const BankData& bank = at_.bank();
    Index index = bank.clip_names.Find(snapshot_.clip);
    if (at_.in_state()) {
      if (!Plays(bank, at_.playing(), index)) index = at_.playing().first_clip;
    } else {
      const Index first = bank.clip_names.Find(snapshot_.first_clip);
      at_.sequence = index == kNoIndex ? 0 : first != kNoIndex ? first : index;
    }
    if (index == kNoIndex) {
      // Whoever waits for a clip that is gone must not wait for ever.
      if (at_.in_state() || snapshot_.clip.empty()) return;
      if (!at_.Has(kHolding)) events_.Emit(EventKind::kFinish, snapshot_.clip);
      return at_.Set(kHolding, true);
    }

    // A clip that had ended stays ended, even if it has grown.
    const ClipData& clip = bank.clips[index];
    at_.Set(kHolding, at_.Has(kHolding) && !clip.loop && !snapshot_.clip.empty());
    at_.frame =
        at_.Has(kHolding) ? clip.last_frame() : clip.first_frame + (std::min)(snapshot_.frame, clip.frame_count - 1);
    const Ticks duration = at_.info().duration;
    at_.remaining = duration > snapshot_.into_frame ? duration - snapshot_.into_frame : 1;
  }

  void EmitWindows() const {
    const NameTable& windows = at_.bank().windows;
    std::uint32_t opening = at_.announced_windows();
    for (const std::string_view& name : snapshot_.windows()) {
      const Index bit = windows.Find(name);
      const std::uint32_t mask = bit == kNoIndex ? 0 : 1U << bit;
      if ((opening & mask) == 0) events_.Emit(EventKind::kClose, name);
      opening &= ~mask;
    }
    events_.EmitWindows(EventKind::kOpen, opening, windows);
  }

  const Snapshot& snapshot_;
  Playhead at_;
  Word* room_;
  EventWriter<Entity> events_;
};

template <class Entity, class Data>
void Restore(const Snapshot& snapshot, const BindingData& binding, Data& data, const EventWriter<Entity>& events) {
  Data restored;
  restored.core = Restorer<Entity>{snapshot, binding, restored.room(), events}.Restore();
  data = restored;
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

// Moves an animator from a retired binding to the current one, or releases it if there is none that it fits.
template <class Entity, class Data>
ANIMGRAPH_DETAIL_NOINLINE void Migrate(const Registry& registry, Data& data, const EventWriter<Entity>& events) {
  const BindingData& retired = registry.BindingOf(data.core);
  Snapshot snapshot = TakeSnapshot(data.core, data.room(), retired.layout);
  snapshot.flags &= ~unsigned{kResting};
  const BindingData* current = registry.Current(retired);
  if (current != nullptr && current->layout.room <= sizeof(Data) - sizeof(AnimatorCore))
    return Restore(snapshot, *current, data, events);
  events.EmitEach(EventKind::kClose, snapshot.windows());
  if (snapshot.in_state()) events.Emit(EventKind::kExit, snapshot.state);
  events.Emit(EventKind::kReleased, snapshot.binding.graph.empty() ? snapshot.binding.bank : snapshot.binding.graph);
  data = {};
}

}  // namespace animgraph::detail
