// The parts of a loaded graph, for editors and tools. A Graph gives them out.
//
// A view is cheap to copy. Like a pointer to its graph, it is good until the next load or unload.
#pragma once

#include <bit>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/graph/graph_data.hpp"
#include "animgraph/parameter_type.hpp"
#include "animgraph/source_place.hpp"

namespace animgraph {

class TransitionView {
 public:
  // The name in `to`: a state or a group.
  std::string_view target() const { return graph_->state_names[data_->named]; }

  // As written, and empty for none. Unlike a name, the text lasts only as long as the view.
  std::string_view condition() const { return graph_->logic.TextOf(data_->condition); }

  // Higher is tried first.
  int priority() const { return data_->priority; }

  // Its `consume`: false if taking it leaves the triggers in its condition set.
  bool consume() const { return data_->consume; }

  // Whether it was written outside the state, for several at once.
  bool shared() const { return data_->shared; }

  bool restart() const { return data_->restart; }

  // Its own `start`, not its target's.
  std::optional<StartPlace> start() const { return data_->start; }

  // Of its `to`.
  SourcePlace place() const { return detail::Access::Make<SourcePlace>(graph_->sources, data_->at); }

 private:
  friend detail::Access;
  TransitionView(const detail::GraphData& graph, detail::Index index)
      : graph_(&graph), data_(&graph.transitions[index]) {}

  const detail::GraphData* graph_;
  const detail::Transition* data_;
};

class StateView {
 public:
  std::string_view name() const { return graph_->state_names[index_]; }

  // Whether its `transitions` is `[]`, so that not even a shared transition leaves it.
  bool terminal() const { return data().terminal; }

  // The clips that its `animation` names, as written: no `{name}` is filled in. It allocates.
  std::vector<std::string_view> AnimationNames() const {
    std::vector<std::string_view> names;
    for (const detail::Choice& choice : graph_->choices[index_]) names.push_back(choice.clip);
    return names;
  }

  // Its own in file order, then the shared ones that leave it. For the order in which they are tried, see `Explain`.
  // It allocates.
  std::vector<TransitionView> Transitions() const {
    std::vector<TransitionView> views;
    for (const detail::Index transition : graph_->outgoing[index_])
      views.push_back(detail::Access::Make<TransitionView>(*graph_, transition));
    return views;
  }

  // Of its `name`.
  SourcePlace place() const { return detail::Access::Make<SourcePlace>(graph_->sources, data().at); }

 private:
  friend detail::Access;
  StateView(const detail::GraphData& graph, detail::Index index) : graph_(&graph), index_(index) {}

  const detail::State& data() const { return graph_->states[index_]; }

  const detail::GraphData* graph_;
  detail::Index index_;
};

class ParameterView {
 public:
  std::string_view name() const { return data_->slot.name; }

  // As declared or, in a graph without `parameters`, as its first use implies.
  ParameterType type() const { return data_->slot.type; }

  // What it holds after `Attach` and `Reset`. It is empty for a trigger and a window, which have no default.
  ParameterValue default_value() const {
    if (detail::IsNumber(type())) return std::bit_cast<float>(static_cast<std::uint32_t>(data_->initial));
    if (type() == ParameterType::kString) return data_->initial_text;
    if (type() == ParameterType::kBool) return data_->initial != 0;
    return {};
  }

  // All that a string may be; empty if it lists no `values`. It allocates.
  std::vector<std::string_view> Values() const { return data_->ValueTexts(); }

  // How long a fired trigger waits to be used, on the entity's clock; 0 without a `buffer`.
  std::chrono::microseconds buffer() const {
    return std::chrono::microseconds{static_cast<std::int64_t>(data_->slot.buffer / detail::kTicksPerMicrosecond)};
  }

  // Of its declaration, else of its first use.
  SourcePlace place() const { return detail::Access::Make<SourcePlace>(graph_->sources, data_->at); }

 private:
  friend detail::Access;
  ParameterView(const detail::GraphData& graph, detail::Index index)
      : graph_(&graph), data_(&graph.logic.parameters[index]) {}

  const detail::GraphData* graph_;
  const detail::Parameter* data_;
};

}  // namespace animgraph
