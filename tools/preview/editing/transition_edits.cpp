#include "preview/editing/transition_edits.hpp"

#include "common/json_items.hpp"
#include "preview/editing/graph_text.hpp"
#include "preview/editing/refusal.hpp"

namespace animgraph::editing {
namespace {

using tools::JsonItems;
using tools::JsonString;

// A group without `entry` gets the one that it stands for.
void SpellOutEntry(JsonText& graph, const std::string& way) {
  const JsonValue& group = graph.At(OwnerOfWay(way));
  if (!group["entry"]) graph.Set(ParentPointer(way), JsonString(group["states"]["0"]["name"].text));
  SpellOut(graph, way, "to");
}

void RemoveEntry(JsonText& graph, const std::string& way) {
  const std::string list = ParentPointer(way);
  if (graph.At(list).items.size() > 1) {
    graph.Remove(way);
    return graph.Remove(graph.At(list).items.back().pointer + "/condition");
  }
  if (IsJunction(graph.At(OwnerOfWay(way))) || !graph.At(list))
    throw Refusal{"It needs one entry; drag this one's head to another state"};
  graph.Remove(list);
}

// An empty list would make a state terminal.
void DropIfEmpty(JsonText& graph, const std::string& list) {
  if (!graph.At(list).items.empty()) return;
  const JsonValue& owner = graph.At(ParentPointer(list));
  if (owner.pointer.empty() || owner["onEnd"] || SharesTransitions(graph.root())) graph.Remove(list);
  MendTransitionLists(graph);
}

std::string MoveOnEnd(JsonText& graph, const std::string& way, const Source& source) {
  const JsonValue& member = FindMember(graph, source.member);
  if (!member || IsJunction(member)) throw Refusal{"Only a state or a group has an end to go on from"};
  if (member["onEnd"]) throw Refusal{QuoteName(source.member) + " goes on somewhere at its end already"};
  const std::string pointer = member.pointer;
  SetOnEnd(graph, pointer, std::string{graph.At(way).text});
  RemoveWay(graph, way);
  return pointer + "/onEnd";
}

std::string MoveEntry(JsonText& graph, const std::string& way, const Source& source) {
  if (!IsGroupOrJunction(FindMember(graph, source.member))) throw Refusal{"Only a group or a junction has entries"};
  SpellOutEntry(graph, way);
  const std::string condition = graph.At(way)["condition"].text;
  std::string moved = AddEntry(graph, source.member, std::string{graph.At(way)["to"].text});
  if (!condition.empty()) SetCondition(graph, moved, condition);
  RemoveEntry(graph, way);
  return moved;
}

}  // namespace

std::string Connect(JsonText& graph, const Source& source, std::string_view target) {
  if (source.member.empty())
    return graph.Insert("/transitions",
                        JsonItems{}.Add("from", JsonNames(source.from)).Add("to", JsonString(target)).Inline());
  if (IsJunction(FindMember(graph, source.member))) return AddEntry(graph, source.member, target);
  return graph.Insert(PointerOfMember(graph, source.member) + "/transitions",
                      JsonItems{}.Add("to", JsonString(target)).Inline());
}

std::string AddEntry(JsonText& graph, std::string_view group, std::string_view target) {
  const std::string list = PointerOfMember(graph, group) + "/entry";
  const std::string entry = JsonItems{}.Add("to", JsonString(target)).Add("condition", R"("false")").Inline();
  if (!graph.At(list).is_list()) SpellOutEntry(graph, list + "/0");
  return graph.Insert(list, entry, graph.At(list).items.size() - 1);
}

void SetTarget(JsonText& graph, const std::string& way, std::string_view target) {
  const bool is_lone_entry = IsEntry(way) && !graph.At(ParentPointer(way)).is_list();
  graph.Set(is_lone_entry ? ParentPointer(way) : graph.At(way).is_object() ? way + "/to" : way, JsonString(target));
}

std::string SetSource(JsonText& graph, const std::string& way, const Source& source) {
  const std::string owner = source.member.empty() ? "" : PointerOfMember(graph, source.member);
  if (!owner.empty() && owner == OwnerOfWay(way)) return way;
  if (IsOnEnd(way)) return MoveOnEnd(graph, way, source);
  if (IsEntry(way)) return MoveEntry(graph, way, source);
  if (!owner.empty() && IsJunction(graph.At(owner)))
    throw Refusal{"A junction has only entries; drag a new one from it"};
  std::string moved = owner == OwnerOfWay(way) ? way : graph.Move(way, owner + "/transitions");
  if (owner.empty()) {
    graph.Set(moved + "/from", JsonNames(source.from));
  } else {
    graph.Remove(moved + "/from");
    for (const char* key : {"/except", "/restart"}) {
      if (!IsGroupOrJunction(graph.At(owner))) graph.Remove(moved + key);
    }
  }
  DropIfEmpty(graph, ParentPointer(way));
  return moved;
}

void SetCondition(JsonText& graph, const std::string& way, std::string_view condition) {
  if (IsEntry(way)) SpellOutEntry(graph, way);
  graph.SetUnless(R"("")", way + "/condition", JsonString(condition));
}

void SetOnEnd(JsonText& graph, const std::string& member_pointer, std::string_view target) {
  graph.SetUnless(R"("")", member_pointer + "/onEnd", JsonString(target));
  if (!target.empty() && IsTerminal(graph.At(member_pointer))) graph.Remove(member_pointer + "/transitions");
  MendTransitionLists(graph);
}

void RemoveWay(JsonText& graph, const std::string& way) {
  if (IsOnEnd(way)) return SetOnEnd(graph, OwnerOfWay(way), "");
  if (IsEntry(way)) return RemoveEntry(graph, way);
  graph.Remove(way);
  DropIfEmpty(graph, ParentPointer(way));
}

std::string Reorder(JsonText& graph, const std::string& way, const std::string& other, bool before) {
  const std::string list = ParentPointer(way);
  const bool same_list = list == ParentPointer(other);
  if (!IsEntry(way)) {
    const bool is_outer = IsWithin(OwnerOfWay(other), OwnerOfWay(way));  // and so first at equal priority
    const double step = same_list || is_outer == before ? 0 : before ? 1 : -1;
    const double priority = graph.At(other)["priority"].Number() + step;
    if (priority != graph.At(way)["priority"].Number()) graph.SetUnless("0", way + "/priority", JsonNumber(priority));
  }
  return same_list ? graph.Move(way, list, LastIndex(other) + (before ? 0 : 1)) : way;
}

}  // namespace animgraph::editing
