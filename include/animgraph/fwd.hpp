// Declarations for headers that only pass the library's types by pointer or reference.
#pragma once

#include <cstddef>

namespace animgraph {

class AnimationManager;
class Bank;
class Binding;
class EventData;
class Graph;
class Part;
struct BankDefinition;
struct Frame;
struct GraphDefinition;
struct Report;

template <std::size_t Room>
class BasicAnimator;
using Animator = BasicAnimator<32>;

template <class World>
struct EcsTraits;

template <class World, class Traits = EcsTraits<World>>
class AnimationSystem;

}  // namespace animgraph
