// Edits of states, groups and junctions, which are known by their names. An empty name for a group is the top level.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "preview/editing/json_text.hpp"

namespace animgraph::editing {

// These three make the name a free one, and give it. A new group's members must lie in one group already.
std::string AddState(JsonText& graph, const std::string& name, std::string_view clip, std::string_view group);
std::string AddJunction(JsonText& graph, const std::string& name, std::string_view target, std::string_view group);
std::string MakeGroup(JsonText& graph, const std::string& name, std::span<const std::string> members);

// Everywhere. A state that a pattern no longer matches is named beside the pattern, so that it keeps the transition.
void RenameMember(JsonText& graph, const std::string& name, const std::string& new_name);

// Those in a `from` or an `except` that a state would come to match by that rename.
std::vector<std::string> PatternsGainedBy(const JsonText& graph, std::string_view name, std::string_view new_name);

// With all that lies in it or leads to it, and any group or junction that this leaves empty.
void DeleteMember(JsonText& graph, const std::string& name);

// A group that this leaves empty becomes a junction to it.
void MoveMember(JsonText& graph, const std::string& name, const std::string& group);

// Its members take its keys, and its transitions become the graph's. If it has a list of entries and anything leads to
// it, it stays as a junction.
void Ungroup(JsonText& graph, const std::string& name);

// Becoming terminal removes its `onEnd`, its own transitions, and its name from shared ones.
void SetTerminal(JsonText& graph, const std::string& name, bool terminal);

}  // namespace animgraph::editing
