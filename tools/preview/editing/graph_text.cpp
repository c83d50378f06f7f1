#include "preview/editing/graph_text.hpp"

#include <algorithm>

#include "common/json_items.hpp"
#include "preview/editing/refusal.hpp"

namespace animgraph::editing {

std::vector<const JsonValue*> MembersIn(const JsonValue& owner) {
  std::vector<const JsonValue*> members;
  for (const JsonValue* member : owner["states"].Elements()) {
    if (!member->is_object()) continue;
    members.push_back(member);
    const std::vector<const JsonValue*> inside = MembersIn(*member);
    members.insert(members.end(), inside.begin(), inside.end());
  }
  return members;
}

const JsonValue& FindMember(const JsonText& graph, std::string_view name) {
  static const JsonValue none;
  for (const JsonValue* member : MembersIn(graph.root())) {
    if ((*member)["name"].text == name) return *member;
  }
  return none;
}

std::string PointerOfMember(const JsonText& graph, std::string_view name) {
  const JsonValue& member = FindMember(graph, name);
  if (!member) throw Refusal{"There is no state " + QuoteName(name)};
  return member.pointer;
}

const JsonValue& OwnerOf(const JsonText& graph, const JsonValue& member) {
  return graph.At(ParentPointer(ParentPointer(member.pointer)));
}

std::set<std::string> MemberNames(const JsonText& graph) {
  std::set<std::string> names;
  for (const JsonValue* member : MembersIn(graph.root())) names.insert((*member)["name"].text);
  return names;
}

std::vector<const JsonValue*> AllTransitions(const JsonValue& root) {
  std::vector<const JsonValue*> transitions = root["transitions"].Elements();
  for (const JsonValue* member : MembersIn(root)) {
    const std::vector<const JsonValue*> own = (*member)["transitions"].Elements();
    transitions.insert(transitions.end(), own.begin(), own.end());
  }
  return transitions;
}

void SpellOut(JsonText& graph, const std::string& pointer, std::string_view key) {
  const auto object_for = [&](const JsonValue& name) {
    return tools::JsonItems{}.Add(key, graph.Spelling(name)).Inline();
  };
  if (const JsonValue& lone = graph.At(ParentPointer(pointer)); lone.is_string()) {
    graph.Set(lone.pointer, tools::Concat("[", object_for(lone), "]"));
  } else if (graph.At(pointer).is_string()) {
    graph.Set(pointer, object_for(graph.At(pointer)));
  }
}

bool SharesTransitions(const JsonValue& root) {
  const std::vector<JsonValue>& members = root["states"].items;
  return !root["transitions"].items.empty() || std::any_of(members.begin(), members.end(), IsGroupOrJunction);
}

void MendTransitionLists(JsonText& graph) {
  if (SharesTransitions(graph.root())) return;
  std::vector<std::string> lacking;
  for (const JsonValue* state : MembersIn(graph.root())) {
    if (!(*state)["transitions"] && !(*state)["onEnd"]) lacking.push_back(state->pointer + "/transitions");
  }
  for (const std::string& list : lacking) graph.Set(list, "[]");
}

void CheckNewName(std::string_view name, const std::set<std::string>& taken, std::string_view what) {
  if (name.empty()) throw Refusal{tools::Concat("A ", what, " needs a name")};
  if (taken.contains(std::string{name})) throw Refusal{tools::Concat("The name ", QuoteName(name), " is taken")};
}

}  // namespace animgraph::editing
