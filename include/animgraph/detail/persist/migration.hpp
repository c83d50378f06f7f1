// Moving an animator between bindings, and to and from saves. None of it is on a hot path.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/detail/assets/registry.hpp"
#include "animgraph/detail/play/event_writer.hpp"
#include "animgraph/result.hpp"

namespace animgraph::detail {

// Nothing for an entity that has no animator.
using FoundAnimator = std::optional<AnimatorRef>;

// Gives an entity's own seed. Below, `seed` is that: it serves if the binding draws, and the animator has none yet.
template <class Entity>
using EntitySeeder = std::uint32_t (*)(const Entity&);

// Moves an animator from a retired binding to the current one, or releases it if there is none that it fits.
ANIMGRAPH_DETAIL_COMPILED void Migrate(const Registry& registry, AnimatorRef animator, std::uint32_t seed,
                                       const EventWriter& events);

// Gives the binding that the animator has afterwards. It calls `seed()` only if it moves.
template <class Seed>
const BindingData& MigrateIfStale(const Registry& registry, AnimatorRef animator, const EventWriter& events,
                                  Seed seed) {
  ANIMGRAPH_DETAIL_ASSERT_OWNED(registry.Owns(animator.core));
  if (registry.IsStale(animator.core)) Migrate(registry, animator, seed(), events);
  return registry.BindingOf(animator.core);
}

// These are the system's calls of the same names, and take stale animators too. On errors they change nothing.
ANIMGRAPH_DETAIL_COMPILED Reason Release(const Registry& registry, FoundAnimator animator, const EventWriter& events);
ANIMGRAPH_DETAIL_COMPILED Report Attach(Registry& registry, FoundAnimator animator, const BindOptions& options,
                                        std::uint32_t seed, const EventWriter& events);
ANIMGRAPH_DETAIL_COMPILED Report Attach(const Registry& registry, FoundAnimator animator, const BindingData& binding,
                                        std::uint32_t seed, const EventWriter& events);
ANIMGRAPH_DETAIL_COMPILED Reason Spawn(const Registry& registry, FoundAnimator animator, std::uint32_t seed,
                                       const EventWriter& events);
ANIMGRAPH_DETAIL_COMPILED Report SetBank(Registry& registry, FoundAnimator animator, std::string_view bank,
                                         std::uint32_t seed, const EventWriter& events);
ANIMGRAPH_DETAIL_COMPILED Report RestoreSave(Registry& registry, FoundAnimator animator,
                                             std::span<const std::byte> saved, std::uint32_t seed,
                                             const EventWriter& events);

// The system's queries of the same names. The binding must not be retired.
ANIMGRAPH_DETAIL_COMPILED BindOptions AttachedTo(const BindingData& binding);
ANIMGRAPH_DETAIL_COMPILED std::uint64_t Checksum(const AnimatorCore& core, const Word* room,
                                                 const BindingData& binding);
ANIMGRAPH_DETAIL_COMPILED std::vector<std::byte> Save(const AnimatorCore& core, const Word* room,
                                                      const BindingData& binding);

}  // namespace animgraph::detail

#ifndef ANIMGRAPH_SEPARATE_COMPILATION
#include "animgraph/detail/src/migration.hpp"
#endif
