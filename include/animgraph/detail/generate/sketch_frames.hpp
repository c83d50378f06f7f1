// Decides which frames a picture has: one for each group with states, and one for states that share a prefix.
#pragma once

#include <algorithm>
#include <map>
#include <numeric>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/graph/graph_data.hpp"
#include "animgraph/detail/generate/sketch.hpp"

namespace animgraph::detail {

class SketchFrames {
 public:
  // Adds the frames to a sketch that has a node for each target, and puts those nodes in them.
  SketchFrames(const GraphData& graph, Sketch& sketch) : graph_(graph), sketch_(sketch) {
    for (Index group = CountOf(graph.states); graph.IsGroup(group); ++group) AddGroup(group);
    for (const std::string_view name : graph.written_from.items()) {
      if (name.find('*') != std::string_view::npos && !matches_.contains(name)) matches_[name] = Matches(name);
    }
    AddPrefixes();
  }

  // Ascending, at any depth.
  std::span<const Index> StatesIn(Index frame) const { return contents_[frame].states; }
  std::string_view NameOf(Index frame) const { return contents_[frame].name; }
  Index GroupOf(Index frame) const { return contents_[frame].group; }  // kNoIndex for a prefix

  // The innermost frame that holds them all; else kNoIndex.
  Index Around(std::span<const Index> ascending) const {
    Index frame = sketch_.nodes[ascending.front()].frame;
    while (frame != kNoIndex &&
           !std::includes(StatesIn(frame).begin(), StatesIn(frame).end(), ascending.begin(), ascending.end()))
      frame = sketch_.frames[frame].parent;
    return frame;
  }

  // kNoIndex for a state or a junction.
  Index OfTarget(Index target) const {
    return sketch_.nodes[target].role == Sketch::Role::kEntry ? sketch_.nodes[target].frame : kNoIndex;
  }

  // The frame whose states are exactly those of a group or a pattern in `from`; else kNoIndex.
  Index OfSource(std::string_view name) const {
    const auto pattern = matches_.find(name);
    if (pattern == matches_.end()) return OfTarget(graph_.state_names.Find(name));
    const std::vector<Index>& states = pattern->second;
    Index frame = states.empty() || name == "*" ? kNoIndex : sketch_.nodes[states.front()].frame;
    while (frame != kNoIndex && contents_[frame].states != states) frame = sketch_.frames[frame].parent;
    return frame;
  }

 private:
  struct Contents {
    std::string_view name;
    std::vector<Index> states;
    Index group = kNoIndex;
  };

  // `combat` for `combat_idle`, and `attack` for `attack2`.
  static std::string_view PrefixOf(std::string_view name) {
    name = name.substr(0, name.find_first_of("_./ -:", 1));
    while (name.size() > 1 && IsDigit(name.back())) name.remove_suffix(1);
    return name;
  }

  std::vector<Index> Matches(std::string_view pattern) const {
    std::vector<Index> states;
    for (Index state = 0; state < graph_.states.size(); ++state) {
      if (MatchesPattern(pattern, graph_.state_names[state])) states.push_back(state);
    }
    return states;
  }

  Index AddFrame(Index parent, Contents contents) {
    const Index index = CountOf(sketch_.frames);
    for (const Index state : contents.states) sketch_.nodes[state].frame = index;
    sketch_.frames.push_back({Label(contents.name), parent, contents.group != kNoIndex});
    contents_.push_back(std::move(contents));
    return index;
  }

  void AddGroup(Index target) {
    const Group& group = graph_.GroupAt(target);
    Sketch::Node& node = sketch_.nodes[target];
    node.frame = group.parent == kNoIndex ? kNoIndex : sketch_.nodes[group.parent].frame;
    if (node.role == Sketch::Role::kJunction) return;
    std::vector<Index> states(group.end_state - group.first_state);
    std::iota(states.begin(), states.end(), group.first_state);
    node.frame = AddFrame(node.frame, {graph_.state_names[target], std::move(states), target});
  }

  // A graph with groups has said what belongs together, so there a prefix gets a frame only for a pattern's sake.
  void AddPrefixes() {
    NameTable prefixes;
    std::vector<std::vector<Index>> members;
    for (Index state = 0; state < graph_.states.size(); ++state) {
      const Index prefix = prefixes.Add(PrefixOf(graph_.state_names[state]));
      if (prefix == members.size()) members.emplace_back();
      members[prefix].push_back(state);
    }
    const bool grouped = !sketch_.frames.empty();
    for (Index prefix = 0; prefix < members.size(); ++prefix) {
      const std::vector<Index>& states = members[prefix];
      const Index parent = sketch_.nodes[states.front()].frame;
      const std::size_t all = parent == kNoIndex ? graph_.states.size() : StatesIn(parent).size();
      const auto is_sibling = [&](Index state) { return sketch_.nodes[state].frame == parent; };
      const auto is_match = [&](const auto& pattern) { return pattern.second == states; };
      if (states.size() > 1 && states.size() < all && std::all_of(states.begin(), states.end(), is_sibling) &&
          (!grouped || std::any_of(matches_.begin(), matches_.end(), is_match)))
        AddFrame(parent, {prefixes[prefix], states});
    }
  }

  const GraphData& graph_;
  Sketch& sketch_;
  std::vector<Contents> contents_;                          // by frame
  std::map<std::string_view, std::vector<Index>> matches_;  // by pattern
};

}  // namespace animgraph::detail
