// Finding things in a graph's file. A "member" is an entry of `states`: a state, a group or a junction.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "preview/editing/json_text.hpp"

namespace animgraph::editing {

inline bool IsGroupOrJunction(const JsonValue& member) {
  return !member["animation"] && (member["states"] || member["entry"]);
}
inline bool IsJunction(const JsonValue& member) { return IsGroupOrJunction(member) && member["states"].items.empty(); }
inline bool IsTerminal(const JsonValue& member) {
  return !IsGroupOrJunction(member) && member["transitions"].is_list() && member["transitions"].items.empty();
}

// At any depth in the graph or a group, in file order.
std::vector<const JsonValue*> MembersIn(const JsonValue& owner);

// Absent if there is none.
const JsonValue& FindMember(const JsonText& graph, std::string_view name);

// Refuses if there is none.
std::string PointerOfMember(const JsonText& graph, std::string_view name);

// The group around a member, or the graph itself.
const JsonValue& OwnerOf(const JsonText& graph, const JsonValue& member);

std::set<std::string> MemberNames(const JsonText& graph);

// The graph's, the groups' and the states', in no particular order.
std::vector<const JsonValue*> AllTransitions(const JsonValue& root);

// An entry or a choice may be a name alone. These give the string that holds it either way.
inline const JsonValue& TargetOf(const JsonValue& entry) { return entry.At(entry.is_object() ? "/to" : ""); }
inline const JsonValue& ClipOf(const JsonValue& choice) { return choice.At(choice.is_object() ? "/clip" : ""); }

// Turns such a name, and a lone one in place of a list, into the object that `pointer` expects.
void SpellOut(JsonText& graph, const std::string& pointer, std::string_view key);

// Whether a state may leave out its `transitions`.
bool SharesTransitions(const JsonValue& root);

// Gives `[]` to the states that need a `transitions` and have none.
void MendTransitionLists(JsonText& graph);

// Refuses one that is empty or taken.
void CheckNewName(std::string_view name, const std::set<std::string>& taken, std::string_view what);

}  // namespace animgraph::editing
