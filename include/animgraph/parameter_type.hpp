// The types of parameter, by their names in a file.
#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

namespace animgraph {

enum class ParameterType : std::uint8_t { kFloat, kInt, kBool, kString, kTrigger, kWindow };

// What a parameter holds: a float for `float` and `int`, a string's text, and a bool for the other types.
using ParameterValue = std::variant<std::monostate, bool, float, std::string_view>;

constexpr std::string_view ToString(ParameterType type) {
  switch (type) {
    case ParameterType::kFloat: return "float";
    case ParameterType::kInt: return "int";
    case ParameterType::kBool: return "bool";
    case ParameterType::kString: return "string";
    case ParameterType::kTrigger: return "trigger";
    case ParameterType::kWindow: return "window";
  }
  return {};
}

}  // namespace animgraph
