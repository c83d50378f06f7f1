// How the inspector writes an event's data.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "animgraph/adapters/imgui/widgets.hpp"
#include "animgraph/event_data.hpp"

namespace animgraph::detail::inspector {

// As in ` (foot: left, volume: 0.6)`, to follow a name. Empty for no data.
inline std::string DescribeData(const EventData& data) {
  std::string list;
  for (const auto& [key, value] : data) {
    if (const auto* text = std::get_if<std::string_view>(&value)) AddTo(list, Join({key, ": ", *text}));
    if (const auto* number = std::get_if<double>(&value)) AddTo(list, Join({key, ": ", FormatNumber(*number)}));
    if (const auto* flag = std::get_if<bool>(&value)) AddTo(list, Join({key, *flag ? ": true" : ": false"}));
  }
  return list.empty() ? list : Join({" (", list, ")"});
}

}  // namespace animgraph::detail::inspector
