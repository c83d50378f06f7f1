// What a parameter can be set to, and its value as text.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

#include "animgraph/detail/core/number.hpp"
#include "animgraph/name.hpp"
#include "animgraph/parameter_type.hpp"

namespace animgraph {

// A bool, any number, or text as a string or hashed.
template <class T>
concept ParameterInput = std::is_arithmetic_v<T> || Name<T>;

// As a condition would spell it; `unknown` for an empty one.
inline std::string ToString(const ParameterValue& value) {
  if (const bool* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const float* number = std::get_if<float>(&value)) return detail::FormatFloat(*number);
  if (const auto* text = std::get_if<std::string_view>(&value)) return detail::Quote(*text);
  return "unknown";
}

}  // namespace animgraph
