// Edits of what a state plays. `state` is its pointer.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "preview/editing/json_text.hpp"

namespace animgraph::editing {

// The forms of a state's `animation`.
enum class Playing : std::uint8_t { kOneClip, kByCondition, kByWeight, kNothing };

Playing PlayingOf(const JsonValue& state);

// It keeps the clips that it can. `spare_clip` serves a state that has none.
void SetPlaying(JsonText& graph, const std::string& state, Playing playing, std::string_view spare_clip);

// By condition, a new choice comes before the last, and never holds until it is given a condition.
void AddChoice(JsonText& graph, const std::string& state, std::string_view clip);
void RemoveChoice(JsonText& graph, const std::string& choice);

// A `rate` may be a parameter's name alone. This makes an object of it, so that it can have other keys.
void SpellOutRate(JsonText& graph, const std::string& state);

}  // namespace animgraph::editing
