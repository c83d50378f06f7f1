// The types of parameter, by their names in a file.
#pragma once

#include <cstdint>
#include <string_view>

namespace animgraph {

enum class ParameterType : std::uint8_t { kFloat, kInt, kBool, kString, kTrigger, kWindow };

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
