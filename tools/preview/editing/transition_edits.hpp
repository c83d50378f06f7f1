// Edits of the ways between states: transitions, entries and `onEnd`. Each is known by its MapArrow's pointer, and an
// edit that moves one gives its new pointer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "preview/editing/json_text.hpp"

namespace animgraph::editing {

inline bool IsOnEnd(std::string_view way) { return LastKey(way) == "onEnd"; }
inline bool IsEntry(std::string_view way) { return LastKey(ParentPointer(way)) == "entry"; }

// The pointer of the member that has it; empty for the graph.
inline std::string OwnerOfWay(std::string_view way) { return ParentPointer(IsOnEnd(way) ? way : ParentPointer(way)); }

// Where a way starts.
struct Source {
  std::string member{};             // a state, a group or a junction
  std::vector<std::string> from{};  // or else the names and patterns of a shared transition
};

// From a junction it adds an entry.
std::string Connect(JsonText& graph, const Source& source, std::string_view target);

// It comes before the last, which has no condition, and never holds until it is given one.
std::string AddEntry(JsonText& graph, std::string_view group, std::string_view target);

// These two keep its condition and its other keys, as far as the new source can have them.
void SetTarget(JsonText& graph, const std::string& way, std::string_view target);
std::string SetSource(JsonText& graph, const std::string& way, const Source& source);

// An empty one is none.
void SetCondition(JsonText& graph, const std::string& way, std::string_view condition);
void SetOnEnd(JsonText& graph, const std::string& member_pointer, std::string_view target);

// A state whose last transition goes is not made terminal, where the format allows that.
void RemoveWay(JsonText& graph, const std::string& way);

// Makes a transition or an entry be tried before or after another of the same state. In one list it moves right there,
// and takes the other's priority. Against another list, it gets the nearest priority that will do.
std::string Reorder(JsonText& graph, const std::string& way, const std::string& other, bool before);

}  // namespace animgraph::editing
