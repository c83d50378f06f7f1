// How the system reaches an ECS. See docs/integration.md for the contract.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

#include "animgraph/animator.hpp"
#include "animgraph/frame.hpp"

namespace animgraph {

// Specialize it for your world, or give AnimationSystem a traits class of your own:
//
//   using Entity = ...;                                        // any copyable handle
//   static Animator* Find(World&, Entity);                     // null if it has none
//   template <class F> static void ForEach(World&, F&& f);     // f(Entity, Animator&)
//   template <class F> static void ForEachChunk(World&, F&& f);  // or, faster: f(entities, animators[, show])
//   static void Show(World&, Entity, const Frame&);            // optional
//   static std::uint32_t SeedOf(Entity);                       // optional; else an integer or enum is its own seed
template <class World>
struct EcsTraits {};

namespace detail {

template <class T>
inline constexpr bool kIsAnimatorPointer = false;
template <std::size_t Room>
inline constexpr bool kIsAnimatorPointer<BasicAnimator<Room>*> = true;

// Stands for the system's callbacks when a concept only asks whether the call is well-formed.
struct AnyCallback {
  template <class... Arguments>
  void operator()(Arguments&&... /*arguments*/) const {}
};

template <class Traits>
concept HasEntity =
    std::is_copy_constructible_v<typename Traits::Entity> && std::is_copy_assignable_v<typename Traits::Entity>;

template <class Traits, class World>
concept HasFind = requires(World& world, const typename Traits::Entity& entity) {
  requires kIsAnimatorPointer<decltype(Traits::Find(world, entity))>;
};

template <class Traits, class World>
concept HasConstFind = requires(const World& world, const typename Traits::Entity& entity) {
  Traits::Find(world, entity);
};

template <class Traits, class World>
concept HasForEach = requires(World& world) {
  Traits::ForEach(world, AnyCallback{});
};

template <class Traits, class World>
concept HasForEachChunk = requires(World& world) {
  Traits::ForEachChunk(world, AnyCallback{});
};

template <class Traits, class World>
concept HasShow = requires(World& world, const typename Traits::Entity& entity, const Frame& frame) {
  Traits::Show(world, entity, frame);
};

template <class Traits>
concept HasSeedOf = requires(const typename Traits::Entity& entity) {
  static_cast<std::uint32_t>(Traits::SeedOf(entity));
};

// An optional member that cannot be called must not pass for an absent one: sprites would silently stand still. In a
// class that inherits a name twice it is ambiguous, even if the traits have it as a template, overloaded or private.
struct OptionalMembers {
  void Show();
  void SeedOf();
};
template <class Traits>
struct BesideOptionalMembers : std::conditional_t<std::is_final_v<Traits>, AnyCallback, Traits>, OptionalMembers {};

// A final class has no heirs, so there the name is found only if its address can be taken, or some call fits it.
struct AnyArgument {
  template <class T>
  operator T&() const;
};

template <class Traits, class... Arguments>
concept CanCallShow = requires(Traits& traits, Arguments&... arguments) {
  traits.Show(arguments...);
};

template <class Traits, class World>
concept NamesShow = !requires {
  &BesideOptionalMembers<Traits>::Show;
}
|| requires { &Traits::Show; }
|| CanCallShow<Traits, World, typename Traits::Entity, Frame> || CanCallShow<Traits, AnyArgument, AnyArgument> ||
    CanCallShow<Traits, AnyArgument, AnyArgument, AnyArgument>;

template <class Traits>
concept NamesSeedOf = !requires {
  &BesideOptionalMembers<Traits>::SeedOf;
}
|| requires { &Traits::SeedOf; };

template <class Traits, class World>
concept HasBrokenShow = HasEntity<Traits> && !HasShow<Traits, World> && NamesShow<Traits, World>;

template <class Traits>
concept HasBrokenSeedOf = HasEntity<Traits> && !HasSeedOf<Traits> && NamesSeedOf<Traits>;

}  // namespace detail

template <class Traits, class World>
concept AnimationTraits = detail::HasEntity<Traits> && detail::HasFind<Traits, World> &&
                          (detail::HasForEach<Traits, World> ||
                           detail::HasForEachChunk<Traits, World>)&&!detail::HasBrokenShow<Traits, World> &&
                          !detail::HasBrokenSeedOf<Traits>;

namespace detail {

// What an entity's random numbers start from.
template <class Traits, class Entity>
std::uint32_t SeedOfEntity([[maybe_unused]] const Entity& entity) {
  if constexpr (HasSeedOf<Traits>) {
    return static_cast<std::uint32_t>(Traits::SeedOf(entity));
  } else if constexpr (std::is_integral_v<Entity> || std::is_enum_v<Entity>) {
    const auto bits = static_cast<std::uint64_t>(entity);
    return static_cast<std::uint32_t>(sizeof(Entity) > 4 ? bits ^ bits >> 32 : bits);
  } else {
    return 0;
  }
}

template <class World, class Traits>
struct TraitTypes {
  using Entity = typename Traits::Entity;
  using Animator = std::remove_pointer_t<decltype(Traits::Find(std::declval<World&>(), std::declval<const Entity&>()))>;
};

// Gives one short message for wrong traits, and then types that keep the compiler from adding a hundred more.
template <class World, class Traits>
requires(!AnimationTraits<Traits, World>) struct TraitTypes<World, Traits> {
  static constexpr bool kHasEntity = HasEntity<Traits>;  // asserting the concept itself adds a second message
  static_assert(
      kHasEntity,
      "animgraph: the traits need 'using Entity = ...', a copyable handle. Is EcsTraits specialized for this world?");
  static_assert(!kHasEntity || HasFind<Traits, World>,
                "animgraph: the traits need 'static Animator* Find(World&, Entity)'");
  static_assert(
      !kHasEntity || HasForEach<Traits, World> || HasForEachChunk<Traits, World>,
      "animgraph: the traits need 'ForEach(World&, F&&)' or 'ForEachChunk(World&, F&&)', as a static template");
  static_assert(!kHasEntity || !HasBrokenShow<Traits, World>,
                "animgraph: the traits' Show must be 'static void Show(World&, Entity, const Frame&)'");
  static_assert(!kHasEntity || !HasBrokenSeedOf<Traits>,
                "animgraph: the traits' SeedOf must be 'static std::uint32_t SeedOf(Entity)'");
  using Entity = std::size_t;
  using Animator = BasicAnimator<0>;
};

}  // namespace detail
}  // namespace animgraph
