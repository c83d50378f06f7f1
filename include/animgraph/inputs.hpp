// All that a game tells an animator in each tick, named once and then passed on with one call.
#pragma once

#include <utility>

#include "animgraph/detail/system/input_values.hpp"
#include "animgraph/graph.hpp"
#include "animgraph/report.hpp"
#include "animgraph/result.hpp"

namespace animgraph {

// One parameter, and how to read it from the game's own struct, its body. The getter is a pointer to a member, or any
// callable on a const body. It gives a number, a bool or text; for a trigger, true fires it and false does nothing.
template <class Getter>
class Input {
 public:
  // The name is a string, which is copied, a hashed name or an id.
  template <ParameterName Key>
  Input(const Key& name, Getter getter) : data_{detail::NameOfInput(name), std::move(getter)} {}

 private:
  friend detail::Access;
  detail::InputPart<Getter, false> data_;
};

// The direction, as for SetDirection. The getter gives a vector with `x` and `y`, or a direction's name.
template <class Getter>
class Facing {
 public:
  explicit Facing(Getter getter) : data_{{.facing = true}, std::move(getter)} {}

 private:
  friend detail::Access;
  detail::InputPart<Getter, true> data_;
};

// The inputs of one graph, for AnimationSystem::SetInputs:
//
//   const Inputs inputs{*manager.GetGraph("hero_fsm"), Input{"speed", &Body::speed}, Facing{&Body::velocity}};
//
// Make it once, since that allocates. It follows reloads, and must not outlive the manager. Any number of systems and
// threads may use it at once.
template <class... Parts>
class Inputs {
 public:
  explicit Inputs(const Graph& graph, Parts... parts)
      : data_{detail::Access::DataOf(graph), std::move(detail::Access::DataOf(parts))...} {}

  // Names that the graph, as loaded now, lacks, and values of the wrong type. While it has errors, SetInputs refuses.
  // If every getter is a generic lambda, only SetInputs can tell their types. Otherwise a generic lambda is tried
  // with the class that another getter names, so beside a member of a base class it must name its body's type.
  Report report() const { return data_.set.Check(); }

 private:
  friend detail::Access;
  detail::InputsDataOf<Parts...> data_;
};

}  // namespace animgraph
