// Random edits of a graph, of each kind that the editor makes.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/text.hpp"
#include "preview/editing/graph_text.hpp"
#include "preview/editing/parameter_edits.hpp"
#include "preview/editing/position_edits.hpp"
#include "preview/editing/project.hpp"
#include "preview/editing/state_edits.hpp"
#include "preview/editing/transition_edits.hpp"
#include "properties/random_game.hpp"

namespace animgraph::test {

struct RandomEdit {
  std::string label;
  std::function<void(editing::Texts&)> apply;
  bool keeps_ways = false;    // each state has the same ways out afterwards, in some order
  bool may_go_round = false;  // it may make entries lead in a circle, which is the designer's error
};

class EditPicker {
  using Names = std::vector<std::string>;

 public:
  EditPicker(const editing::JsonText& graph, Dice& dice, int step) : dice_(dice), fresh_(tools::Concat("new", step)) {
    for (const editing::JsonValue* member : editing::MembersIn(graph.root())) {
      members_.push_back((*member)["name"].text);
      if (!(*member)["states"].items.empty()) groups_.push_back(members_.back());
      if ((*member)["onEnd"]) ways_.push_back((*member)["onEnd"].pointer);
      for (const editing::JsonValue& entry : (*member)["entry"].items) ways_.push_back(entry.pointer);
    }
    for (const editing::JsonValue* way : editing::AllTransitions(graph.root())) ways_.push_back(way->pointer);
    for (const editing::JsonValue& parameter : graph.root()["parameters"].items)
      parameters_.push_back(parameter["name"].text);
  }

  RandomEdit Pick() {
    using namespace editing;
    const std::string a = Any(members_);
    const std::string b = Any(members_);
    const std::string group = Any(groups_);
    const std::string way = Any(ways_);
    const std::string parameter = Any(parameters_);
    const std::string fresh = fresh_;
    const Source source = dice_.OneIn(4) ? Source{.from = {"*"}} : Source{b};
    const PointF at{static_cast<float>(dice_.Below(900)), -40};
    switch (dice_.Below(way.empty() ? 11 : 16)) {
      case 0: return {"add state", [=](Texts& t) { AddState(t.graph, a, "clip", group); }};
      case 1: return {"add junction", [=](Texts& t) { AddJunction(t.graph, fresh, a, ""); }, true};
      case 2:
        return {"rename", [=](Texts& t) { RenameMember(t.graph, a, fresh), RenameMember(t.graph, fresh, a); }, true};
      case 3: return {"rename for good", [=](Texts& t) { RenameMember(t.graph, a, fresh); }};
      case 4: return {"delete", [=](Texts& t) { DeleteMember(t.graph, a); }, false, true};
      case 5: return {"group", [=](Texts& t) { MakeGroup(t.graph, fresh, Names{a, b}); }, false, true};
      case 6: return {"ungroup", [=](Texts& t) { Ungroup(t.graph, group); }, true};
      case 7: return {"regroup", [=](Texts& t) { MoveMember(t.graph, a, group); }, false, true};
      case 8: return {"connect", [=](Texts& t) { Connect(t.graph, source, a); }, false, true};
      case 9:
        return {"move",
                [=](Texts& t) {
                  SetPositions(t.graph, std::vector<PositionDefinition>{{a, at}, {"x/~", at}});
                },
                true};
      case 10:
        return {"terminal", [=](Texts& t) {
                  if (!IsGroupOrJunction(FindMember(t.graph, a))) SetTerminal(t.graph, a, at.x < 300);
                }};
      case 11: return {"head", [=](Texts& t) { SetTarget(t.graph, way, a); }, false, true};
      case 12: return {"tail", [=](Texts& t) { SetSource(t.graph, way, source); }, false, true};
      case 13: return {"remove", [=](Texts& t) { RemoveWay(t.graph, way); }, false, true};
      case 14:
        return {"reorder",
                [=](Texts& t) {
                  if (!IsEntry(way) && !IsOnEnd(way)) Reorder(t.graph, way, ParentPointer(way) + "/0", true);
                },
                true};
      default: return {"rename parameter", [=](Texts& t) { RenameParameter(t.graph, t.bank, parameter, fresh); }};
    }
  }

 private:
  std::string Any(const Names& names) {
    return names.empty() ? "" : names[static_cast<std::size_t>(dice_.Below(static_cast<int>(names.size())))];
  }

  Dice& dice_;
  std::string fresh_;
  Names members_;
  Names groups_;
  Names ways_;
  Names parameters_;
};

}  // namespace animgraph::test
