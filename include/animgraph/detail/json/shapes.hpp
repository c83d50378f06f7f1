// The keys of every object in a graph or a bank, the required ones first.
#pragma once

#include <array>
#include <string_view>

#include "animgraph/detail/json/object.hpp"

namespace animgraph::detail {

template <class... Texts>
constexpr auto Keys(const Texts&... keys) {
  return std::array<std::string_view, sizeof...(keys)>{keys...};
}

inline constexpr auto kGraphKeys =
    Keys("id", "defaultState", "states", "automatic", "directions", "parameters", "transitions", "turn");
inline constexpr auto kStateKeys =
    Keys("name", "animation", "transitions", "rate", "frame", "start", "follow", "turn", "onEnd", "leave");
inline constexpr auto kGroupKeys = Keys("name", "states", "entry", "transitions", "follow", "turn", "onEnd", "leave");
inline constexpr auto kEntryKeys = Keys("to", "condition");
inline constexpr auto kTransitionKeys = Keys("to", "condition", "priority", "consume", "start");
inline constexpr auto kSharedKeys =
    Keys("to", "from", "except", "condition", "priority", "consume", "start", "restart");
inline constexpr auto kGroupTransitionKeys =
    Keys("to", "except", "condition", "priority", "consume", "start", "restart");
inline constexpr auto kParameterKeys = Keys("name", "type", "default", "buffer", "values");
inline constexpr auto kChoiceKeys = Keys("clip", "condition", "weight");
inline constexpr auto kRateKeys = Keys("parameter", "per", "abs", "min", "max");
inline constexpr auto kFramePickKeys = Keys("parameter", "from", "to");

inline constexpr std::string_view kNotAGroup = "only an entry without an 'animation' is a group";
inline constexpr std::string_view kNotInherited = "put it on the states that need it";
inline constexpr auto kNotInAState = std::to_array<MisplacedKey>({{"states", kNotAGroup}, {"entry", kNotAGroup}});
inline constexpr auto kNotInAGroup =
    std::to_array<MisplacedKey>({{"start", kNotInherited}, {"rate", kNotInherited}, {"frame", kNotInherited}});
inline constexpr auto kNotInATransition = std::to_array<MisplacedKey>(
    {{"restart", "it is for shared ones, and a state's own transition to itself restarts it anyway"}});
inline constexpr auto kNotInAGroupTransition =
    std::to_array<MisplacedKey>({{"from", "it leaves all of the group's states, but for those in 'except'"}});
inline constexpr auto kNotInAnEntry =
    std::to_array<MisplacedKey>({{"start", "put it on the state, or on the transition to the group"}});

inline constexpr ObjectShape kGraphShape{"a graph", kGraphKeys, 3};
inline constexpr ObjectShape kStateShape{"a state", kStateKeys, 3, kNotInAState};
inline constexpr ObjectShape kSharingStateShape{"a state", kStateKeys, 2,
                                                kNotInAState};  // with another way out than `transitions`
inline constexpr ObjectShape kTransitionShape{"a transition", kTransitionKeys, 1, kNotInATransition};
inline constexpr ObjectShape kSharedShape{"a shared transition", kSharedKeys, 2};
inline constexpr ObjectShape kGroupShape{"a group", kGroupKeys, 1, kNotInAGroup};
inline constexpr ObjectShape kGroupTransitionShape{"a group's transition", kGroupTransitionKeys, 1,
                                                   kNotInAGroupTransition};
inline constexpr ObjectShape kEntryShape{"an entry", kEntryKeys, 1, kNotInAnEntry};
inline constexpr ObjectShape kParameterShape{"a parameter", kParameterKeys, 2};
inline constexpr ObjectShape kChoiceShape{"a choice", kChoiceKeys, 1};
inline constexpr ObjectShape kRateShape{"a rate", kRateKeys, 1};
inline constexpr ObjectShape kFramePickShape{"a state's 'frame'", kFramePickKeys, 3};

inline constexpr auto kBankKeys = Keys("id", "animations", "spritesheetPath", "frameWidth", "frameHeight", "columns",
                                       "spacing", "margin", "hotSpot", "import");
inline constexpr auto kClipKeys = Keys(
    "name", "loop", "speed", "frameRange", "frames", "nextAnimation", "spritesheetPath", "hotSpot", "events", "windows",
    "boxes", "mirrorOf", "frameDuration", "copyOf", "order", "motion", "curves", "data", "frameTimes", "replaces");
inline constexpr auto kFrameTimeKeys = Keys("frame", "duration");
inline constexpr auto kRangeKeys = Keys("start", "end", "frameDuration");
inline constexpr auto kFrameKeys =
    Keys("srcRect", "duration", "hotSpot", "events", "offset", "sourceSize", "rotated", "spritesheetPath");
inline constexpr auto kEventKeys = Keys("frame", "name", "data");
inline constexpr auto kOwnEventKeys = Keys("name", "data");
inline constexpr auto kCurveKeys = Keys("keys", "smooth");
inline constexpr auto kWindowKeys = Keys("name", "start", "end");
inline constexpr auto kBoxKeys = Keys("name", "start", "end", "rect");
inline constexpr auto kRectKeys = Keys("x", "y", "w", "h");
inline constexpr auto kPointKeys = Keys("x", "y");
inline constexpr auto kSizeKeys = Keys("w", "h");

inline constexpr ObjectShape kBankShape{"a bank", kBankKeys, 2};
inline constexpr ObjectShape kImportingBankShape{"a bank", kBankKeys, 1};
inline constexpr ObjectShape kClipShape{"a clip", kClipKeys, 1};
inline constexpr ObjectShape kRangeShape{"a frame range", kRangeKeys, 3};
inline constexpr ObjectShape kFrameShape{"a frame", kFrameKeys, 2};
inline constexpr ObjectShape kFrameTimeShape{"a frame's time", kFrameTimeKeys, 2};
inline constexpr ObjectShape kEventShape{"an event", kEventKeys, 2};
inline constexpr ObjectShape kOwnEventShape{"a frame's event", kOwnEventKeys, 1};
inline constexpr ObjectShape kCurveShape{"a curve", kCurveKeys, 1};
inline constexpr ObjectShape kWindowShape{"a window", kWindowKeys, 3};
inline constexpr ObjectShape kBoxShape{"a box", kBoxKeys, 4};
inline constexpr ObjectShape kRectShape{"a rectangle", kRectKeys, 4};
inline constexpr ObjectShape kPointShape{"a point", kPointKeys, 2};
inline constexpr ObjectShape kSizeShape{"a size", kSizeKeys, 2};

}  // namespace animgraph::detail
