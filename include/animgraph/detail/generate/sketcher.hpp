// Turns a graph into a sketch, in which what many states share is drawn once.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "animgraph/detail/compile/graph/graph_data.hpp"
#include "animgraph/detail/generate/sketch.hpp"
#include "animgraph/detail/generate/sketch_frames.hpp"

namespace animgraph::detail {

class Sketcher {
 public:
  explicit Sketcher(const GraphData& graph, bool automatic = false)
      : graph_(graph),
        automatic_(automatic || graph.automatic),
        sketch_{Label(graph.id), NodesOf(graph)},
        frames_(graph, sketch_) {}

  Sketch Draw() && {
    sketch_.start = {graph_.default_state, frames_.OfTarget(graph_.default_state)};
    for (Index group = CountOf(graph_.states); graph_.IsGroup(group); ++group) AddEntry(group);
    std::vector<std::vector<Index>> sources(graph_.transitions.size());
    for (Index state = 0; state < graph_.states.size(); ++state) {
      for (const Index transition : graph_.outgoing[state]) sources[transition].push_back(state);
    }
    for (Index index = 0; index < sources.size(); ++index) {
      if (sources[index].empty()) continue;
      if (graph_.transitions[index].shared) {
        AddShared(index, sources[index]);
      } else {
        AddOwn(index, sources[index].front());
      }
    }
    return std::move(sketch_);
  }

 private:
  using Role = Sketch::Role;
  using Line = Sketch::Line;

  static std::vector<Sketch::Node> NodesOf(const GraphData& graph) {
    std::vector<Sketch::Node> nodes;
    nodes.reserve(graph.state_names.size());
    for (const State& state : graph.states)
      nodes.push_back({Label(graph.state_names[CountOf(nodes)]), state.terminal ? Role::kTerminal : Role::kState});
    for (const Group& group : graph.groups) {
      const bool junction = group.first_state == group.end_state;
      nodes.push_back(
          {junction ? Label(graph.state_names[CountOf(nodes)]) : "", junction ? Role::kJunction : Role::kEntry});
    }
    return nodes;
  }

  static bool Has(std::span<const Index> ascending, Index state) {
    return std::binary_search(ascending.begin(), ascending.end(), state);
  }

  static void AddLine(std::string& text, std::string_view line) { text += Join({text.empty() ? "" : "\n", line}); }

  static std::string DescribeStart(const StartPlace& start) {
    const int* frame = std::get_if<int>(&start);
    return frame != nullptr ? std::to_string(*frame) : std::string{ToString(std::get<StartRule>(start))};
  }

  std::string Describe(const Transition& transition) const {
    std::string text = Label(Trim(graph_.logic.TextOf(transition.condition)));
    if (transition.priority != 0) AddLine(text, "priority " + std::to_string(transition.priority));
    if (transition.start) AddLine(text, "start " + DescribeStart(*transition.start));
    if (transition.restart) AddLine(text, "restart");
    return text;
  }

  Line LineOf(const Transition& transition) const {
    return transition.condition == kNoIndex && automatic_ ? Line::kOnRequest : Line::kPlain;
  }

  // Whether a pattern that matches the state passes it over.
  bool IsSkipped(Index state, const Transition& transition) const {
    return graph_.states[state].terminal || (graph_.IsPartOf(state, transition.named) && !transition.restart);
  }

  // A group's name stands for all of its states, if they are several.
  std::string ListNames(std::span<const Index> ascending) const {
    std::string names;
    while (!ascending.empty()) {
      std::string_view name = graph_.state_names[ascending.front()];
      std::size_t count = 1;
      for (Index frame = sketch_.nodes[ascending.front()].frame; frame != kNoIndex;
           frame = sketch_.frames[frame].parent) {
        const std::span<const Index> inside = frames_.StatesIn(frame);
        if (!sketch_.frames[frame].is_group || inside.size() <= count || inside.size() > ascending.size() ||
            inside.front() != ascending.front() || inside.back() != ascending[inside.size() - 1])
          continue;
        name = frames_.NameOf(frame);
        count = inside.size();
      }
      names += Join({names.empty() ? "" : ", ", name});
      ascending = ascending.subspan(count);
    }
    return names;
  }

  // The sources by the states that could have the transition and do not; empty unless that is much shorter.
  std::string AsAnyState(const Transition& transition, std::span<const Index> sources) const {
    std::vector<Index> others;
    for (Index state = 0; state < graph_.states.size(); ++state) {
      const bool skipped = IsSkipped(state, transition);
      if (skipped != Has(sources, state)) continue;
      others.push_back(state);
      if (skipped || others.size() * 2 >= sources.size()) return {};
    }
    return Join({"any state", others.empty() ? "" : " but ", ListNames(others)});
  }

  Index SourcesNode(const std::string& text, Index frame) {
    const auto [entry, added] = sources_nodes_.emplace(std::pair{frame, text}, CountOf(sketch_.nodes));
    if (added) sketch_.nodes.push_back({Label(text), Role::kSources, frame});
    return entry->second;
  }

  // From inside a group, an arrow to it ends at its entry.
  void AddArrow(Sketch::End from, Index target, std::string text, Line line) {
    const Index frame = frames_.OfTarget(target);
    const Sketch::End to{target, sketch_.Holds(frame, from.node) ? kNoIndex : frame};
    sketch_.arrows.push_back({from, to, std::move(text), line});
  }

  // Neither language draws an arrow from a frame to its own inside, so that one starts at a node for its states.
  void AddArrowFromFrame(Index frame, Index target, std::string text, Line line) {
    const Sketch::End from = sketch_.Holds(frame, target)
                                 ? Sketch::End{SourcesNode(Join({"any in ", frames_.NameOf(frame)}), frame)}
                                 : Sketch::End{frames_.StatesIn(frame).front(), frame};
    AddArrow(from, target, std::move(text), line);
  }

  void AddEntry(Index group) {
    const std::vector<GroupEntry>& entries = graph_.GroupAt(group).entry;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      std::string text = entries.size() > 1 ? "else" : "";
      if (entries[i].condition != kNoIndex) {
        text = Label(Join(
            {entries.size() > 2 ? std::to_string(i + 1) + ": " : "", Trim(graph_.logic.TextOf(entries[i].condition))}));
      }
      AddArrow({group}, entries[i].target, std::move(text), Line::kEntry);
    }
  }

  // The nearest group with an `onEnd`, if that is the state's too; else kNoIndex.
  Index FrameOfOnEnd(Index state, Index target) const {
    for (Index frame = sketch_.nodes[state].frame; frame != kNoIndex; frame = sketch_.frames[frame].parent) {
      const Index group = frames_.GroupOf(frame);
      const Index on_end = group == kNoIndex ? kNoIndex : graph_.GroupAt(group).on_end;
      if (on_end != kNoIndex) return on_end == target ? frame : kNoIndex;
    }
    return kNoIndex;
  }

  void AddOwn(Index index, Index state) {
    const Transition& transition = graph_.transitions[index];
    if (graph_.states[state].on_end != index) {
      AddArrow({state}, transition.named, Describe(transition), LineOf(transition));
    } else if (const Index frame = FrameOfOnEnd(state, transition.named); frame == kNoIndex) {
      AddArrow({state}, transition.named, "onEnd", Line::kOnEnd);
    } else if (frames_with_on_end_.insert(frame).second) {
      AddArrowFromFrame(frame, transition.named, "onEnd", Line::kOnEnd);
    }
  }

  // Those that it is written to leave, each before the frames inside it.
  std::set<Index> FramesOf(Index shared) const {
    const Index group = graph_.transitions[shared].group;
    if (group != kNoIndex) return {frames_.OfTarget(group)};
    std::set<Index> frames;
    for (const std::string_view name : graph_.written_from[shared]) frames.insert(frames_.OfSource(name));
    frames.erase(kNoIndex);
    return frames;
  }

  // An arrow from each frame, and one for the sources that those leave over, unless "any state" then says it all.
  void AddShared(Index index, const std::vector<Index>& sources) {
    const Transition& transition = graph_.transitions[index];
    const Line line = LineOf(transition);
    std::set<Index> left{sources.begin(), sources.end()};
    std::vector<std::pair<Index, std::string>> labels;  // by frame
    for (const Index frame : FramesOf(index)) {
      std::vector<Index> excepted;
      std::size_t covered = 0;
      for (const Index state : frames_.StatesIn(frame)) {
        if (IsSkipped(state, transition)) continue;
        if (!Has(sources, state)) excepted.push_back(state);
        covered += left.erase(state);
      }
      if (covered == 0) continue;
      labels.emplace_back(frame, Describe(transition));
      if (!excepted.empty()) AddLine(labels.back().second, Label("except " + ListNames(excepted)));
    }
    const std::string any = left.empty() || sources.size() == 1 ? "" : AsAnyState(transition, sources);
    if (!any.empty()) {
      AddArrow({SourcesNode(any, kNoIndex)}, transition.named, Describe(transition), line);
      return;
    }
    for (auto& [frame, text] : labels) AddArrowFromFrame(frame, transition.named, std::move(text), line);
    if (left.empty()) return;
    const std::vector<Index> rest{left.begin(), left.end()};
    const Index from = rest.size() == 1 ? rest.front() : SourcesNode(ListNames(rest), frames_.Around(rest));
    AddArrow({from}, transition.named, Describe(transition), line);
  }

  const GraphData& graph_;
  bool automatic_;
  Sketch sketch_;
  SketchFrames frames_;
  std::map<std::pair<Index, std::string>, Index> sources_nodes_;  // by their frame and text
  std::set<Index> frames_with_on_end_;
};

}  // namespace animgraph::detail
