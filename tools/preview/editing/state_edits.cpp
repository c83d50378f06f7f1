#include "preview/editing/state_edits.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "common/json_items.hpp"
#include "preview/editing/graph_text.hpp"
#include "preview/editing/position_edits.hpp"
#include "preview/editing/refusal.hpp"
#include "preview/editing/transition_edits.hpp"

namespace animgraph::editing {
namespace {

using tools::JsonItems;
using tools::JsonString;
using Names = std::vector<std::string>;

std::string FreeMemberName(const JsonText& graph, const std::string& wanted) {
  std::set<std::string> taken = MemberNames(graph);
  return tools::TakeFreeName(wanted, taken);
}

std::string StatesOf(const JsonText& graph, std::string_view group) {
  return (group.empty() ? "" : PointerOfMember(graph, group)) + "/states";
}

// The pointers of the strings that name it as a target, and of those that name it in a `from` or an `except`.
struct Mentions {
  Names targets;
  Names sources;
};

Mentions FindMentions(const JsonText& graph, std::string_view name) {
  Mentions mentions;
  const auto look = [name](const JsonValue& value, Names& found) {
    if (value.is_string() && value.text == name) found.push_back(value.pointer);
  };
  look(graph.root()["defaultState"], mentions.targets);
  for (const JsonValue* member : MembersIn(graph.root())) {
    look((*member)["onEnd"], mentions.targets);
    for (const JsonValue* entry : (*member)["entry"].Elements()) look(TargetOf(*entry), mentions.targets);
  }
  for (const JsonValue* transition : AllTransitions(graph.root())) {
    look((*transition)["to"], mentions.targets);
    for (const char* key : {"from", "except"}) {
      for (const JsonValue* source : (*transition)[key].Elements()) look(*source, mentions.sources);
    }
  }
  return mentions;
}

bool AnyMatches(const JsonValue& list, std::string_view name) {
  const Names patterns = list.Texts();
  return std::any_of(patterns.begin(), patterns.end(),
                     [name](const std::string& one) { return MatchesPattern(one, name); });
}

// Whether the state is the target, or lies in it, or is one that its entry can give.
bool IsPartOf(const JsonText& graph, const JsonValue& state, const JsonValue& target, int depth = 0) {
  constexpr int kDeepest = 8;  // entries may go round in a file with errors
  if (target && IsWithin(state.pointer, target.pointer)) return true;
  const std::vector<const JsonValue*> entries = target["entry"].Elements();
  return depth < kDeepest && std::any_of(entries.begin(), entries.end(), [&](const JsonValue* entry) {
           return IsPartOf(graph, state, FindMember(graph, TargetOf(*entry).text), depth + 1);
         });
}

// Whether a pattern or a group passes the state over, which its own name in `from` would not.
bool IsSkipped(const JsonText& graph, const JsonValue& state, const JsonValue& transition) {
  return IsTerminal(state) ||
         (!transition["restart"].Flag() && IsPartOf(graph, state, FindMember(graph, transition["to"].text)));
}

void KeepMatches(JsonText& graph, const JsonValue& state, const std::string& old_name, const std::string& new_name) {
  Names lists;
  for (const JsonValue* transition : AllTransitions(graph.root())) {
    for (const char* key : {"from", "except"}) {
      const JsonValue& list = (*transition)[key];
      const bool is_lost = AnyMatches(list, old_name) && !AnyMatches(list, new_name);
      if (is_lost && (list.key == "except" || !IsSkipped(graph, state, *transition))) lists.push_back(list.pointer);
    }
  }
  for (const std::string& list : lists) graph.Insert(list, JsonString(new_name));
}

void RemoveSource(JsonText& graph, const std::string& mention) {
  const bool is_listed = graph.At(ParentPointer(mention)).is_list();
  const std::string list = is_listed ? ParentPointer(mention) : mention;
  if (graph.At(list).items.size() > 1) return graph.Remove(mention);
  LastKey(list) == "from" ? RemoveWay(graph, ParentPointer(list)) : graph.Remove(list);
}

// Gives the name of a junction that must go with it, if any.
std::string RemoveTarget(JsonText& graph, const std::string& mention) {
  const std::string way = LastKey(mention) == "to"      ? ParentPointer(mention)
                          : LastKey(mention) == "entry" ? mention + "/0"
                                                        : mention;
  const JsonValue& owner = graph.At(OwnerOfWay(way));
  if (mention == "/defaultState") {
    graph.Set(mention, JsonString(graph.At("/states/0/name").text));
  } else if (IsEntry(way) && IsJunction(owner) && owner["entry"].items.size() <= 1) {
    return owner["name"].text;
  } else {
    RemoveWay(graph, way);
  }
  return {};
}

void Forget(JsonText& graph, const std::string& name) {
  if (FindMember(graph, name)) return;  // a file with errors has a second of that name, which takes its place
  RemovePosition(graph, name);
  for (Mentions left; left = FindMentions(graph, name), !left.sources.empty() || !left.targets.empty();) {
    if (!left.sources.empty()) {
      RemoveSource(graph, left.sources.back());
    } else if (const std::string junction = RemoveTarget(graph, left.targets.back()); !junction.empty()) {
      DeleteMember(graph, junction);
    }
  }
}

// Its states as a `from` would name them to the same effect.
Names StatesLeftBy(const JsonText& graph, const JsonValue& group, const JsonValue& transition) {
  Names names;
  for (const JsonValue* member : group["states"].Elements()) {
    if (IsGroupOrJunction(*member) ? !IsJunction(*member) : !IsSkipped(graph, *member, transition))
      names.push_back((*member)["name"].text);
  }
  return names;
}

// Each `from` and `except` names the group's members in its place.
void NameMembersInstead(JsonText& graph, const std::string& name) {
  for (Names left; !(left = FindMentions(graph, name).sources).empty();) {
    const std::string list = graph.At(ParentPointer(left.back())).is_list() ? ParentPointer(left.back()) : left.back();
    const JsonValue& group = FindMember(graph, name);
    const JsonValue any_state = ScanJson(R"({ "restart": true })");
    const JsonValue& transition = LastKey(list) == "from" ? graph.At(ParentPointer(list)) : any_state;
    for (const std::string& member : StatesLeftBy(graph, group, transition)) graph.Insert(list, JsonString(member));
    RemoveSource(graph, list == left.back() && graph.At(list).is_list() ? list + "/0" : left.back());
  }
}

void HandDownKeys(JsonText& graph, const std::string& group) {
  for (const char* key : {"turn", "follow", "leave", "onEnd"}) {
    for (std::size_t index = 0; graph.At(group)[key] && index < graph.At(group)["states"].items.size(); ++index) {
      const JsonValue& member = graph.At(group)["states"].items[index];
      if (!member[key] && !IsJunction(member) && !(IsTerminal(member) && key == std::string_view{"onEnd"}))
        graph.Set(ChildPointer(member.pointer, key), graph.Spelling(graph.At(group)[key]));
    }
    graph.Remove(ChildPointer(group, key));
  }
}

}  // namespace

std::string AddState(JsonText& graph, const std::string& name, std::string_view clip, std::string_view group) {
  std::string free = FreeMemberName(graph, name);
  graph.Insert(
      StatesOf(graph, group),
      JsonItems{}.Add("name", JsonString(free)).Add("animation", clip.empty() ? "[]" : JsonString(clip)).Inline());
  MendTransitionLists(graph);
  return free;
}

std::string AddJunction(JsonText& graph, const std::string& name, std::string_view target, std::string_view group) {
  std::string free = FreeMemberName(graph, name);
  graph.Insert(StatesOf(graph, group),
               JsonItems{}.Add("name", JsonString(free)).Add("entry", JsonString(target)).Inline());
  return free;
}

std::string MakeGroup(JsonText& graph, const std::string& name, std::span<const std::string> members) {
  const std::set<std::string> wanted{members.begin(), members.end()};
  Names outermost;  // in file order
  std::string last;
  for (const JsonValue* member : MembersIn(graph.root())) {
    if (!wanted.contains((*member)["name"].text) || (!last.empty() && IsWithin(member->pointer, last))) continue;
    outermost.push_back((*member)["name"].text);
    last = member->pointer;
  }
  if (outermost.empty()) throw Refusal{"Select the states to group first"};
  const std::string place = PointerOfMember(graph, outermost.front());
  for (const std::string& member : outermost) {
    if (ParentPointer(PointerOfMember(graph, member)) != ParentPointer(place))
      throw Refusal{QuoteName(outermost.front()) + " and " + QuoteName(member) +
                    " lie in different groups, whose transitions they would lose; move them into one first"};
  }
  std::string free = FreeMemberName(graph, name);
  const std::string empty_group =
      tools::Concat("{ \"name\": ", JsonString(free), ",\n", graph.OneIndent(), "\"states\": [] }");
  graph.Insert(ParentPointer(place), empty_group, LastIndex(place));
  for (const std::string& member : outermost) MoveMember(graph, member, free);
  return free;
}

void RenameMember(JsonText& graph, const std::string& name, const std::string& new_name) {
  if (name == new_name) return;
  CheckNewName(new_name, MemberNames(graph), "state");
  if (new_name.find('*') != std::string::npos) throw Refusal{"A name with a * would be read as a pattern"};
  const std::string pointer = PointerOfMember(graph, name);
  const Mentions mentions = FindMentions(graph, name);
  for (const Names& list : {mentions.targets, mentions.sources, Names{pointer + "/name"}}) {
    for (const std::string& mention : list) graph.Set(mention, JsonString(new_name));
  }
  if (!IsGroupOrJunction(graph.At(pointer))) KeepMatches(graph, graph.At(pointer), name, new_name);
  RenamePosition(graph, name, new_name);
}

std::vector<std::string> PatternsGainedBy(const JsonText& graph, std::string_view name, std::string_view new_name) {
  std::set<std::string> gained;
  for (const JsonValue* transition : AllTransitions(graph.root())) {
    for (const char* key : {"from", "except"}) {
      for (const std::string& pattern : (*transition)[key].Texts()) {
        if (MatchesPattern(pattern, new_name) && !AnyMatches((*transition)[key], name)) gained.insert(pattern);
      }
    }
  }
  return {gained.begin(), gained.end()};
}

void DeleteMember(JsonText& graph, const std::string& name) {
  const JsonValue& member = graph.At(PointerOfMember(graph, name));
  const JsonValue& owner = OwnerOf(graph, member);
  if (owner["states"].items.size() == 1) {
    if (owner.pointer.empty()) throw Refusal{"A graph needs at least one state"};
    return DeleteMember(graph, std::string{owner["name"].text});
  }
  Names gone{name};
  for (const JsonValue* inside : MembersIn(member)) gone.push_back((*inside)["name"].text);
  graph.Remove(member.pointer);
  for (const std::string& each : gone) Forget(graph, each);
  MendTransitionLists(graph);
}

void MoveMember(JsonText& graph, const std::string& name, const std::string& group) {
  const std::string pointer = PointerOfMember(graph, name);
  const std::string list = StatesOf(graph, group);
  if (IsWithin(list, pointer)) throw Refusal{"A group cannot lie in itself"};
  if (list == ParentPointer(pointer)) return;
  const JsonValue& owner = OwnerOf(graph, graph.At(pointer));
  if (!owner.pointer.empty() && owner["states"].items.size() == 1 && !owner["entry"])
    graph.Set(owner.pointer + "/entry", JsonString(name));
  graph.Move(pointer, list);
}

void Ungroup(JsonText& graph, const std::string& name) {
  const auto group = [&]() -> const JsonValue& { return graph.At(PointerOfMember(graph, name)); };
  const std::vector<const JsonValue*> members = MembersIn(graph.root());
  if (std::count_if(members.begin(), members.end(), [&](const JsonValue* one) { return (*one)["name"].text == name; }) >
      1)
    throw Refusal{"Two are called " + QuoteName(name) + "; rename one first"};
  if (group()["states"].items.empty()) throw Refusal{QuoteName(name) + " has no states"};
  const std::string first_inside = group()["states"]["0"]["name"].text;
  HandDownKeys(graph, std::string{group().pointer});
  while (!group()["transitions"].items.empty()) SetSource(graph, group().pointer + "/transitions/0", {.from = {name}});
  NameMembersInstead(graph, name);
  const std::vector<const JsonValue*> entries = group()["entry"].Elements();
  const bool decides = entries.size() > 1 && !FindMentions(graph, name).targets.empty();
  const std::string first = entries.empty() ? first_inside : TargetOf(*entries.back()).text;
  // A group around it that was entered by it must still be.
  const JsonValue& owner = OwnerOf(graph, group());
  const bool is_way_in = !owner.pointer.empty() && !owner["entry"] && LastIndex(group().pointer) == 0;
  if (is_way_in && !entries.empty()) graph.Set(owner.pointer + "/entry", graph.Spelling(group()["entry"]));
  while (!group()["states"].items.empty())
    graph.Move(group().pointer + "/states/0", ParentPointer(group().pointer), LastIndex(group().pointer));
  for (const char* key : {"/states", "/transitions"}) graph.Remove(group().pointer + key);
  if (decides) return;
  // Notes and the keys of other tools stay, with its first state, unless that has its own.
  for (const JsonValue& note : std::vector{group().items}) {
    const std::string heir = ChildPointer(PointerOfMember(graph, first_inside), note.key);
    if (note.key != "name" && note.key != "entry" && !graph.At(heir))
      graph.Set(heir, graph.Spelling(group()[note.key]));
  }
  graph.Remove(group().pointer);
  for (const std::string& mention : FindMentions(graph, name).targets) graph.Set(mention, JsonString(first));
  MendTransitionLists(graph);
}

void SetTerminal(JsonText& graph, const std::string& name, bool terminal) {
  const std::string state = PointerOfMember(graph, name);
  if (terminal) {
    graph.Remove(state + "/onEnd");
    graph.Set(state + "/transitions", "[]");
    for (Names named; !(named = FindMentions(graph, name).sources).empty();) RemoveSource(graph, named.back());
  } else if (IsTerminal(graph.At(state))) {
    if (!SharesTransitions(graph.root())) throw Refusal{"Nothing leaves it yet: drag a transition from it"};
    graph.Remove(state + "/transitions");
  }
}

}  // namespace animgraph::editing
