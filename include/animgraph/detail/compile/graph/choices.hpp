// What a state may play. Each entry of its `animation` is a choice, and a choice with a value for each `{name}` in its
// clip is a variant. A state's variants are numbered through all its choices.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/graph/logic.hpp"

namespace animgraph::detail {

inline constexpr std::string_view kDirectionSlot = "{direction}";

struct Choice {
  std::string_view clip{};  // as written
  Index condition = kNoIndex;
  std::uint32_t weight = 0;  // 0 in a list of conditions
  Index first_variant = 0;
  std::vector<Index> named_parameters{};  // each once; the value of the last changes from one variant to the next
  SourceLocation at{};
  SourceLocation condition_at{};
};

// `choices` are those of a state that has the variant.
inline const Choice& ChoiceOf(std::span<const Choice> choices, Index variant) {
  const auto starts_later = [](Index number, const Choice& choice) { return number < choice.first_variant; };
  return *(std::upper_bound(choices.begin(), choices.end(), variant, starts_later) - 1);
}

// Gives `clip` with each `{name}` replaced by `text_of(name)`, a std::optional<std::string_view>. Braces around a name
// for which it has none stay, and what was filled in is not looked at again.
template <class TextOf>
std::string FillNames(std::string_view clip, TextOf text_of) {
  std::string filled;
  for (std::size_t close = 0; (close = clip.find('}')) != std::string_view::npos; clip.remove_prefix(close + 1)) {
    const std::size_t open = clip.rfind('{', close);
    const auto text = open == std::string_view::npos ? std::nullopt : text_of(clip.substr(open + 1, close - open - 1));
    filled += text ? Join({clip.substr(0, open), *text}) : clip.substr(0, close + 1);
  }
  return filled += clip;
}

// The clip that a variant of the choice starts with. Pass kDirectionSlot as the direction to leave that open.
inline std::string SpellClip(const Logic& logic, const Choice& choice, Index variant, std::string_view direction) {
  return FillNames(choice.clip, [&](std::string_view name) -> std::optional<std::string_view> {
    if (name == "direction") return direction;
    Index digits = variant - choice.first_variant;
    for (std::size_t left = choice.named_parameters.size(); left > 0; --left) {
      const Parameter& parameter = logic.parameters[choice.named_parameters[left - 1]];
      if (parameter.slot.name == name) return parameter.values[digits % parameter.values.size()].text;
      digits /= CountOf(parameter.values);
    }
    return std::nullopt;
  });
}

}  // namespace animgraph::detail
