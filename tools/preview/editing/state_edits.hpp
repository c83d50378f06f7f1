// Edits of states, groups and junctions, which are known by their names. An empty name for a group is the top level.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "preview/editing/json_text.hpp"

namespace animgraph::editing {

// These three make the name a free one, and give it.
std::string AddState(JsonText& graph, const std::string& name, std::string_view clip, std::string_view group);
std::string AddJunction(JsonText& graph, const std::string& name, std::string_view target, std::string_view group);
std::string MakeGroup(JsonText& graph, const std::string& name, std::span<const std::string> members);

// Everywhere. A state that a pattern no longer matches is named beside the pattern, so that it keeps the transition.
void RenameMember(JsonText& graph, const std::string& name, const std::string& new_name);

// With all that lies in it or leads to it, and any group or junction that this leaves empty.
void DeleteMember(JsonText& graph, const std::string& name);

// A group that this leaves empty becomes a junction to it.
void MoveMember(JsonText& graph, const std::string& name, const std::string& group);

// Its members take its keys, and its transitions become the graph's. If it has a list of entries and anything leads to
// it, it stays as a junction.
void Ungroup(JsonText& graph, const std::string& name);

// Becoming terminal removes its `onEnd` and its own transitions.
void SetTerminal(JsonText& graph, const std::string& name, bool terminal);

}  // namespace animgraph::editing
