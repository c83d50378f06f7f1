// The definitions of persist/migration.hpp.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "animgraph/detail/persist/migration.hpp"
#include "animgraph/detail/persist/restorer.hpp"
#include "animgraph/detail/persist/save_reader.hpp"
#include "animgraph/detail/persist/validity.hpp"
#include "animgraph/detail/play/calls.hpp"

namespace animgraph::detail {

inline void Empty(AnimatorRef animator) {
  animator.core = {};
  std::fill(animator.room.begin(), animator.room.end(), 0);
}

inline bool Fits(const BindingData& binding, AnimatorRef animator) {
  return binding.symbols.room_bytes() <= animator.room.size_bytes();
}

// False, with an error in the report, if there is no animator or `binding` does not fit it. `binding` may be null.
inline bool CheckRoom(const FoundAnimator& animator, const BindingData* binding, Report& report) {
  if (!animator) {
    report.Append(Failure(DiagnosticCode::kNoAnimator, "the entity has no animator"));
  } else if (binding != nullptr && !Fits(*binding, *animator)) {
    report.Append(
        Failure(DiagnosticCode::kNoRoom, NoRoomMessage(*binding, "this animator has", animator->room.size_bytes())));
  }
  return report.ok();
}

// Under new data the conditions are looked at again, so a rest in a cycle ends.
inline Snapshot SnapshotForNewData(const Registry& registry, AnimatorRef animator) {
  Snapshot snapshot = TakeSnapshot(animator.core, animator.room.data(), registry.BindingOf(animator.core).symbols);
  snapshot.flags &= ~unsigned{kResting};
  return snapshot;
}

ANIMGRAPH_DETAIL_COMPILED void Migrate(const Registry& registry, AnimatorRef animator, std::uint32_t seed,
                                       const EventWriter& events) {
  if (!registry.Owns(animator.core)) return Empty(animator);  // a build without asserts gets here
  const Snapshot snapshot = SnapshotForNewData(registry, animator);
  const BindingData* current = registry.Current(registry.BindingOf(animator.core));
  if (current != nullptr && Fits(*current, animator)) return Restore(snapshot, *current, animator, seed, events);
  events.EmitEach(EventKind::kClose, snapshot.windows());
  if (snapshot.in_state()) events.Emit(EventKind::kExit, snapshot.state);
  events.Emit(EventKind::kReleased, snapshot.binding.graph.empty() ? snapshot.binding.bank : snapshot.binding.graph);
  Empty(animator);
}

ANIMGRAPH_DETAIL_COMPILED Reason Release(const Registry& registry, FoundAnimator animator, const EventWriter& events) {
  if (!animator) return Reason::kNoAnimator;
  const BindingData& binding = MigrateIfStale(registry, *animator, events, [] { return 0U; });
  Calls{{animator->core, animator->room.data(), binding}, animator->room.data(), events}.Release();
  Empty(*animator);
  return Reason::kNone;
}

ANIMGRAPH_DETAIL_COMPILED Report Attach(const Registry& registry, FoundAnimator animator, const BindingData& binding,
                                        std::uint32_t seed, const EventWriter& events) {
  if (!registry.Owns(binding)) return Failure(DiagnosticCode::kUnknownGraph, "this binding belongs to another manager");
  const BindingData* current = registry.Current(binding);
  if (current == nullptr)
    return Failure(DiagnosticCode::kUnknownGraph, "this binding's graph or bank was unloaded; bind again");
  if (Report report; !CheckRoom(animator, current, report)) return report;
  // What another manager left there, or never was an animator, has nothing to release.
  if (animator->core.binding() != 0 && IsValid(registry, animator->core, animator->room))
    Release(registry, animator, events);
  Empty(*animator);
  registry.NoteRoom(*current, animator->room.size_bytes());
  Calls calls{Playhead{*current}, animator->room.data(), events};
  calls.Start(seed);
  animator->core = calls.Pack();
  return {};
}

ANIMGRAPH_DETAIL_COMPILED Report Attach(Registry& registry, FoundAnimator animator, const BindOptions& options,
                                        std::uint32_t seed, const EventWriter& events) {
  Report report;
  if (const BindingData* binding = registry.Bind(options, report))
    report.Append(Attach(registry, animator, *binding, seed, events));
  return report;
}

ANIMGRAPH_DETAIL_COMPILED Reason Spawn(const Registry& registry, FoundAnimator animator, std::uint32_t seed,
                                       const EventWriter& events) {
  if (!animator) return Reason::kNoAnimator;
  // What a reload changes in the prefab never happened to this entity.
  const EventWriter only_released{events.sink, events.kinds & EventKinds::kReleased};
  const BindingData& binding = MigrateIfStale(registry, *animator, only_released, [seed] { return seed; });
  if (binding.number == 0) return Reason::kNoAnimator;
  registry.NoteRoom(binding, animator->room.size_bytes());
  Calls calls{{animator->core, animator->room.data(), binding}, animator->room.data(), events};
  calls.Spawn(seed);
  animator->core = calls.Pack();
  return Reason::kNone;
}

ANIMGRAPH_DETAIL_COMPILED Report SetBank(Registry& registry, FoundAnimator animator, std::string_view bank,
                                         std::uint32_t seed, const EventWriter& events) {
  if (!animator || MigrateIfStale(registry, *animator, events, [seed] { return seed; }).number == 0)
    return Failure(DiagnosticCode::kNoAnimator, "the entity has no attached animator");
  Snapshot snapshot = SnapshotForNewData(registry, *animator);
  snapshot.binding.bank = bank;
  Report report;
  const BindingData* binding = registry.Bind(snapshot.binding, report);
  if (binding == nullptr || !KeepsItsClip(snapshot, *binding, report) || !CheckRoom(animator, binding, report))
    return report;
  registry.NoteRoom(*binding, animator->room.size_bytes());
  Restore(snapshot, *binding, *animator, seed, events);
  return report;
}

ANIMGRAPH_DETAIL_COMPILED Report RestoreSave(Registry& registry, FoundAnimator animator,
                                             std::span<const std::byte> saved, std::uint32_t seed,
                                             const EventWriter& events) {
  Report report;
  ParsedSave save{saved, report};
  const BindOptions& names = save.snapshot.binding;
  const bool was_attached = !names.graph.empty() || !names.bank.empty();
  const BindingData* binding = report.ok() && was_attached ? registry.Bind(names, report) : nullptr;
  if (!report.ok() || !CheckRoom(animator, binding, report)) return report;
  Empty(*animator);
  if (binding == nullptr) return report;
  registry.NoteRoom(*binding, animator->room.size_bytes());
  AdoptNames(save.snapshot, *binding, report);
  Restore(save.snapshot, *binding, *animator, seed, events);
  return report;
}

ANIMGRAPH_DETAIL_COMPILED BindOptions AttachedTo(const BindingData& binding) { return OptionsOf(binding.symbols); }

// Gives `write(snapshot)`, for a copy of the animator in which a pending entry has been completed.
template <class Write>
auto WriteSnapshot(const AnimatorCore& core, const Word* room, const BindingData& binding, Write write) {
  std::array<Word, kMaxRoom / sizeof(Word)> copy;
  std::copy_n(room, binding.symbols.room_words, copy.begin());
  return write(TakeSnapshot(Playhead{core, room, binding}.Pack(copy.data()), copy.data(), binding.symbols));
}

ANIMGRAPH_DETAIL_COMPILED std::uint64_t Checksum(const AnimatorCore& core, const Word* room,
                                                 const BindingData& binding) {
  return WriteSnapshot(core, room, binding, ChecksumOf);
}

ANIMGRAPH_DETAIL_COMPILED std::vector<std::byte> Save(const AnimatorCore& core, const Word* room,
                                                      const BindingData& binding) {
  return WriteSnapshot(core, room, binding, WriteSave);
}

}  // namespace animgraph::detail
