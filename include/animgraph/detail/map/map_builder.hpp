// Lists a definition's nodes and arrows. It gives nodes their sizes, but no places.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/detail/definition/state_kinds.hpp"
#include "animgraph/detail/map/plane.hpp"
#include "animgraph/graph_definition.hpp"

namespace animgraph::detail::map {

struct MapData {
  std::vector<MapNode> nodes;    // in file order, then the sources
  std::vector<MapArrow> arrows;  // the graph's transitions, then those of each node
  std::map<std::string, std::size_t, std::less<>> by_name;

  std::size_t Find(std::string_view name) const {
    const auto found = by_name.find(name);
    return found == by_name.end() ? kNotOnMap : found->second;
  }
};

// The definition may have errors. An arrow to an unknown name is left out.
class MapBuilder {
 public:
  MapData Build(const GraphDefinition& graph) && {
    AddNodes(graph.states, "", kNotOnMap);
    if (const std::size_t first = map_.Find(graph.default_state.value); first != kNotOnMap)
      map_.nodes[first].is_default = true;
    for (std::size_t index = 0; index < graph.transitions.size(); ++index) {
      const std::string pointer = Element("", "transitions", index);
      AddShared(SourceOf(graph.transitions[index].from, pointer), graph.transitions[index], pointer);
    }
    for (std::size_t node = 0; node < definitions_.size(); ++node) AddArrowsOf(node, *definitions_[node]);
    return std::move(map_);
  }

 private:
  using Names = std::vector<Located<std::string>>;

  static constexpr float kStateHeight = 44;
  static constexpr float kPillHeight = 30;

  static std::string Element(std::string_view owner, std::string_view list, std::size_t index) {
    return Join({owner, "/", list, "/", std::to_string(index)});
  }

  static std::vector<std::string> Plain(const Names& names) {
    std::vector<std::string> texts;
    texts.reserve(names.size());
    for (const Located<std::string>& name : names) texts.push_back(name.value);
    return texts;
  }

  std::size_t Add(MapNode node) {
    const auto [first, second] = LinesOf(node);
    const bool is_tall = node.kind == MapNode::Kind::kState || !second.empty();
    node.area = {0, 0, WidthFor((std::max)(CountCharacters(first), CountCharacters(second))),
                 is_tall ? kStateHeight : kPillHeight};
    map_.by_name.emplace(node.name, map_.nodes.size());
    map_.nodes.push_back(std::move(node));
    return map_.nodes.size() - 1;
  }

  void AddNodes(const std::vector<StateDefinition>& states, const std::string& owner, std::size_t group) {
    for (std::size_t index = 0; index < states.size(); ++index) {
      const StateDefinition& state = states[index];
      const std::string pointer = Element(owner, "states", index);
      MapNode node{.name = state.name.value, .pointer = pointer, .group = group};
      if (IsGroupOrJunction(state)) {
        node.kind = state.states.empty() ? MapNode::Kind::kJunction : MapNode::Kind::kGroup;
      } else {
        node.choices = state.choices ? state.choices->size() : 1;
        if (node.choices > 0) node.clip = state.choices ? state.choices->front().clip.value : state.animation.value;
        node.terminal = IsTerminal(state);
      }
      definitions_.push_back(&state);
      AddNodes(state.states, pointer, Add(std::move(node)));
    }
  }

  std::size_t SourceOf(const Names& from, const std::string& pointer) {
    if (from.size() == 1 && map_.Find(from[0].value) < definitions_.size()) return map_.Find(from[0].value);
    std::string name = "from";
    for (const Located<std::string>& source : from) name += Join({&source == from.data() ? " " : ", ", source.value});
    if (const std::size_t known = map_.Find(name); known != kNotOnMap) return known;
    return Add({.kind = MapNode::Kind::kSources, .name = std::move(name), .from = Plain(from), .pointer = pointer});
  }

  void AddArrow(MapArrow arrow, const Located<std::string>& target) {
    arrow.to = map_.Find(target.value);
    if (arrow.to < definitions_.size()) map_.arrows.push_back(std::move(arrow));
  }

  static MapArrow ArrowFor(MapArrow::Kind kind, std::size_t from, const TransitionDefinition& transition,
                           std::string pointer) {
    return {.kind = kind,
            .from = from,
            .condition = transition.condition.value,
            .priority = transition.priority,
            .pointer = std::move(pointer)};
  }

  void AddShared(std::size_t from, const SharedTransitionDefinition& shared, std::string pointer) {
    MapArrow arrow = ArrowFor(MapArrow::Kind::kShared, from, shared.transition, std::move(pointer));
    arrow.except = Plain(shared.except);
    AddArrow(std::move(arrow), shared.transition.to);
  }

  void AddArrowsOf(std::size_t node, const StateDefinition& state) {
    using enum MapArrow::Kind;
    const std::string& owner = map_.nodes[node].pointer;
    if (state.entry.empty() && !state.states.empty())
      AddArrow({.kind = kEntry, .from = node, .pointer = Element(owner, "entry", 0)}, state.states.front().name);
    for (std::size_t index = 0; index < state.entry.size(); ++index) {
      const EntryDefinition& entry = state.entry[index];
      AddArrow(ArrowFor(kEntry, node, {entry.to, entry.condition}, Element(owner, "entry", index)), entry.to);
    }
    for (std::size_t index = 0; index < state.shared_transitions.size(); ++index)
      AddShared(node, state.shared_transitions[index], Element(owner, "transitions", index));
    for (std::size_t index = 0; index < state.transitions.size(); ++index) {
      const TransitionDefinition& transition = state.transitions[index];
      AddArrow(ArrowFor(kOwn, node, transition, Element(owner, "transitions", index)), transition.to);
    }
    if (!state.on_end.value.empty())
      AddArrow({.kind = kOnEnd, .from = node, .pointer = owner + "/onEnd"}, state.on_end);
  }

  MapData map_;
  std::vector<const StateDefinition*> definitions_;  // by node; sources have none
};

}  // namespace animgraph::detail::map
