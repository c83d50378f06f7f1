// Loaded clips as short texts.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "support/support.hpp"

namespace animgraph::test {

// As `(key=value key=value)`; nothing if it is empty.
inline std::string DataText(const EventData& data) {
  std::string text;
  for (const auto& [key, value] : data) {
    text += detail::Join({text.empty() ? "(" : " ", key, "="});
    if (const auto* flag = std::get_if<bool>(&value)) text += *flag ? "true" : "false";
    if (const auto* number = std::get_if<double>(&value)) text += detail::FormatNumber(*number, 16);
    if (const auto* words = std::get_if<std::string_view>(&value)) text += *words;
  }
  return text.empty() ? text : text + ")";
}

// Each frame as its x in tens, after `~` if it is flipped, then its events, `[window]`s and `box@x`es. Then each curve.
inline std::string ClipText(const Bank& bank, std::string_view name) {
  const ClipView clip = bank.ViewClip(name).value();
  std::string text = detail::Join({name, DataText(clip.data()), ":"});
  for (std::size_t index = 0; index < clip.frames().size(); ++index) {
    const Frame& frame = clip.frames()[index];
    text += detail::Join({index == 0 ? " " : " | ", frame.flipped ? "~" : "", std::to_string(frame.src_rect.x / 10)});
    for (std::size_t event = 0; event < clip.event_names(index).size(); ++event)
      text += detail::Join({" ", clip.event_names(index)[event], DataText(clip.event_data(index, event))});
    for (const std::string_view window : clip.WindowNames(index)) text += detail::Join({" [", window, "]"});
    for (const Box& box : clip.boxes(index))
      text += detail::Join({" ", box.name, "@", detail::FormatFloat(box.rect.x)});
  }
  for (const ClipCurve& curve : clip.curves()) {
    text += detail::Join({"; ", curve.name, curve.smooth ? " smooth" : ""});
    for (const float key : curve.keys) text += " " + detail::FormatFloat(key);
  }
  return text;
}

inline Lines ClipsOf(const Bank& bank) {
  Lines clips;
  for (const std::string_view name : bank.clip_names()) clips.push_back(ClipText(bank, name));
  return clips;
}

// Of a bank `b`.
inline Lines ClipsOf(std::string_view json) {
  AnimationManager manager;
  Load(manager, json);
  return ClipsOf(*manager.GetBank("b"));
}

}  // namespace animgraph::test
