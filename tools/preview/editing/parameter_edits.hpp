// Edits of a graph's parameters, and where they are used.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "animgraph/parameter_type.hpp"
#include "preview/editing/json_text.hpp"

namespace animgraph::editing {

// Absent if it is not declared.
const JsonValue& FindParameter(const JsonText& graph, std::string_view name);

// The pointers of the conditions, rates, frames and clips' names that read it.
std::vector<std::string> UsesOfParameter(const JsonText& graph, std::string_view name);

// Gives its pointer.
std::string AddParameter(JsonText& graph, const std::string& name, ParameterType type);

// It drops the keys that do not suit the new type.
void SetParameterType(JsonText& graph, const std::string& pointer, ParameterType type);

// In each use too. A window is also renamed in the clips of `bank`.
void RenameParameter(JsonText& graph, JsonText& bank, const std::string& name, const std::string& new_name);

}  // namespace animgraph::editing
