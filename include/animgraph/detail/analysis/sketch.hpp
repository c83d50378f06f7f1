// A graph as a picture's nodes, groups and arrows, before any drawing language.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "animgraph/detail/compile/graph/graph_data.hpp"

namespace animgraph::detail {

struct Sketch {
  enum class Role : std::uint8_t { kState, kTerminal, kSources };
  enum class Line : std::uint8_t {
    kPlain,
    kOnRequest,  // it has no condition, in a graph whose conditions fire
    kOnEnd,
  };

  // All texts are printable, and a line break in one is meant.
  struct Node {
    std::string text;
    Role role = Role::kState;
  };
  struct Group {
    std::string text;
    std::vector<Index> nodes;
  };
  struct Arrow {
    Index from;
    Index to;
    std::string text;
    Line line;
  };

  std::string title{};
  std::vector<Node> nodes{};  // the states, then the sources of shared transitions
  std::vector<Group> groups{};
  std::vector<Arrow> arrows{};
  Index start = 0;
};

// Cuts a long text short, and breaks lines at spaces.
inline std::string Label(std::string_view text) {
  constexpr std::size_t kLongest = 240;
  constexpr std::size_t kLine = 24;
  std::size_t kept = (std::min)(text.size(), kLongest);
  while (kept > 0 && kept < text.size() && IsContinuationByte(text[kept])) --kept;
  std::string label = Printable(text.substr(0, kept)) + (kept < text.size() ? "..." : "");
  for (std::size_t line = 0; label.size() - line > kLine + 8;) {
    std::size_t cut = std::string::npos;
    for (const std::string_view after : {"&& ", "|| ", ", ", " "}) {
      const std::size_t found = label.rfind(after, line + kLine);
      if (cut == std::string::npos && found != std::string::npos && found > line) cut = found + after.size() - 1;
    }
    if (cut == std::string::npos) cut = label.find(' ', line + 1);
    if (cut == std::string::npos) break;
    label[cut] = '\n';
    line = cut + 1;
  }
  return label;
}

class Sketcher {
 public:
  explicit Sketcher(const GraphData& graph, bool automatic = false)
      : graph_(graph), automatic_(automatic || graph.automatic), sources_(graph.transitions.size()) {}

  Sketch Draw() && {
    sketch_.title = Label(graph_.id);
    sketch_.start = graph_.default_state;
    for (Index state = 0; state < graph_.states.size(); ++state) {
      const bool terminal = graph_.states[state].terminal;
      terminal_count_ += terminal ? 1 : 0;
      sketch_.nodes.push_back(
          {Label(graph_.state_names[state]), terminal ? Sketch::Role::kTerminal : Sketch::Role::kState});
      for (const Index transition : graph_.outgoing[state]) sources_[transition].push_back(state);
    }
    AddGroups();
    for (Index index = 0; index < sources_.size(); ++index) {
      if (!sources_[index].empty()) AddArrow(index, sources_[index]);
    }
    return std::move(sketch_);
  }

 private:
  // `combat` for `combat_idle`, and `attack` for `attack2`.
  static std::string_view PrefixOf(std::string_view name) {
    name = name.substr(0, name.find_first_of("_./ -:", 1));
    while (name.size() > 1 && IsDigit(name.back())) name.remove_suffix(1);
    return name;
  }

  void AddGroups() {
    NameTable prefixes;
    for (Index state = 0; state < graph_.states.size(); ++state) {
      const Index group = prefixes.Add(PrefixOf(graph_.state_names[state]));
      if (group == sketch_.groups.size()) sketch_.groups.push_back({Label(prefixes[group]), {}});
      sketch_.groups[group].nodes.push_back(state);
    }
    std::erase_if(sketch_.groups, [this](const Sketch::Group& group) {
      return group.nodes.size() < 2 || group.nodes.size() == graph_.states.size();
    });
  }

  // By the shorter list: the states that have the transition, or those that could and do not.
  std::string DescribeSources(const Transition& transition, const std::vector<Index>& sources) const {
    const bool most = sources.size() * 2 + terminal_count_ + 1 >= graph_.states.size();
    std::vector<Index> others;
    for (Index state = 0; most && state < graph_.states.size(); ++state) {
      const bool could = !graph_.states[state].terminal && state != transition.target;
      if (could && !std::binary_search(sources.begin(), sources.end(), state)) others.push_back(state);
    }
    const bool from_target = std::binary_search(sources.begin(), sources.end(), transition.target);
    const bool by_others = most && !from_target && others.size() * 2 < sources.size();
    std::string names;
    for (const Index state : by_others ? others : sources)
      names += Join({names.empty() ? "" : ", ", graph_.state_names[state]});
    return by_others ? Join({"any state", others.empty() ? "" : " but ", names}) : names;
  }

  static std::string DescribeStart(const StartPlace& start) {
    const int* frame = std::get_if<int>(&start);
    return frame != nullptr ? std::to_string(*frame) : std::string{ToString(std::get<StartRule>(start))};
  }

  void AddArrow(Index index, const std::vector<Index>& sources) {
    const Transition& transition = graph_.transitions[index];
    Index from = sources.front();
    if (sources.size() > 1) {
      const auto [entry, added] = shared_.emplace(DescribeSources(transition, sources), CountOf(sketch_.nodes));
      if (added) sketch_.nodes.push_back({Label(entry->first), Sketch::Role::kSources});
      from = entry->second;
    }
    const bool bare = transition.condition == kNoIndex;
    std::string text = bare ? "" : Label(Trim(graph_.logic.conditions[transition.condition].text));
    const auto add_line = [&text](std::string_view line) { text += Join({text.empty() ? "" : "\n", line}); };
    const bool on_end = graph_.states[sources.front()].on_end == index;
    if (on_end) add_line("onEnd");
    if (transition.priority != 0) add_line("priority " + std::to_string(transition.priority));
    if (transition.start) add_line("start " + DescribeStart(*transition.start));
    const Sketch::Line line = on_end               ? Sketch::Line::kOnEnd
                              : bare && automatic_ ? Sketch::Line::kOnRequest
                                                   : Sketch::Line::kPlain;
    sketch_.arrows.push_back({from, transition.target, std::move(text), line});
  }

  const GraphData& graph_;
  bool automatic_;
  std::size_t terminal_count_ = 0;
  Sketch sketch_;
  std::vector<std::vector<Index>> sources_;  // by transition
  std::map<std::string, Index> shared_;      // nodes, by the sources that they stand for
};

}  // namespace animgraph::detail
