// The inspector's control for each parameter, and for the direction.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "animgraph/adapters/imgui/subject.hpp"
#include "animgraph/adapters/imgui/widgets.hpp"

namespace animgraph::detail::inspector {

// A file gives a number no range, so its slider spans the constants that conditions, rates and frames hold it against.
class SliderScale {
 public:
  SliderScale(const GraphData& graph, const Parameter& parameter) {
    const auto initial = std::bit_cast<float>(static_cast<std::uint32_t>(parameter.initial));
    MarkComparisons(graph.logic, parameter.slot.name);
    MarkRules(graph, parameter.slot.name);
    std::sort(marks_.begin(), marks_.end());
    marks_.erase(std::unique(marks_.begin(), marks_.end()), marks_.end());
    float reach = std::abs(initial);
    for (const float mark : marks_) reach = (std::max)(reach, 2 * std::abs(mark));
    high_ = reach == 0 ? 10 : std::clamp(reach, 1e-6F, 1e9F);
    low_ = is_signed_ || initial < 0 ? -high_ : 0;
  }

  float low() const { return low_; }
  float high() const { return high_; }

  // No hand hits `speed == 0` unaided, so a constant attracts the slider. Other values are rounded.
  float Snap(float value) const {
    const auto nearer = [value](float a, float b) { return std::abs(value - a) < std::abs(value - b); };
    const auto mark = std::min_element(marks_.begin(), marks_.end(), nearer);
    if (mark != marks_.end() && std::abs(value - *mark) < (high_ - low_) / 80) return *mark;
    const double unit = std::pow(10.0, std::floor(std::log10(static_cast<double>(high_))) - 2);
    return static_cast<float>(std::round(static_cast<double>(value) / unit) * unit);
  }

  // On the last item, which is the slider.
  void PaintMarks() const {
    const float inset = 2 + ImGui::GetStyle().GrabMinSize / 2;
    const float left = ImGui::GetItemRectMin().x + inset;
    const ImVec2 end = ImGui::GetItemRectMax();
    for (const float mark : marks_) {
      if (mark < low_ || mark > high_) continue;
      const float x = left + (end.x - inset - left) * (mark - low_) / (high_ - low_);
      ImGui::GetWindowDrawList()->AddRectFilled({x - 1, end.y - 4}, {x + 1, end.y}, kEventColour);
    }
  }

 private:
  void AddNotch(float value, bool both_signs = false) {
    marks_.push_back(value);
    if (both_signs) marks_.push_back(-value);
    is_signed_ = is_signed_ || both_signs || value < 0;
  }

  void MarkComparisons(const Logic& logic, std::string_view name) {
    for (const ConditionNode& node : logic.nodes) {
      const Comparison& comparison = node.comparison;
      if (node.kind != ConditionNode::Kind::kComparison || comparison.name != name) continue;
      const auto mark = std::bit_cast<float>(FloatBits(comparison.number));
      const bool splits_below =
          comparison.relation == Relation::kLess || comparison.relation == Relation::kGreaterEqual;
      AddNotch(mark, comparison.absolute || (mark == 0 && splits_below));
    }
  }

  // Where a rate is 0 and 1, and the two ends of a `frame`.
  void MarkRules(const GraphData& graph, std::string_view name) {
    const auto reads = [&](const auto& rule) { return rule && graph.logic.parameter_names[rule->parameter] == name; };
    for (const State& state : graph.states) {
      if (reads(state.rate)) {
        AddNotch(0);
        AddNotch(state.rate->per, state.rate->absolute() || state.rate->least < 0);
      } else if (reads(state.frame)) {
        AddNotch(state.frame->from);
        AddNotch(state.frame->from + state.frame->span);
      }
    }
  }

  bool is_signed_ = false;
  float low_ = 0;
  float high_ = 0;
  std::vector<float> marks_;
};

inline void NumberControl(const GraphData& graph, const Parameter& parameter, float value, PendingCall& order) {
  const SliderScale scale{graph, parameter};
  const std::string shown = FormatFloat(value);  // a format would show a drag's value before it snaps
  ImGui::SetNextItemWidth(-1);
  if (ImGui::SliderFloat("##number", &value, scale.low(), scale.high(), shown.c_str(),
                         ImGuiSliderFlags_NoRoundToFormat)) {
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) value = scale.Snap(value);
    if (parameter.slot.type == ParameterType::kInt) value = std::round(value);
    // Adding 0 turns -0 into 0.
    order = {
        .kind = PendingCall::Kind::kSetNumber, .name = parameter.slot.name, .number = static_cast<double>(value) + 0.0};
  }
  scale.PaintMarks();
}

inline constexpr std::string_view kEmptyLabel = "(empty)";

// Conditions can tell only the texts that they spell out, so one more button stands for all others.
inline void TextControl(const Parameter& parameter, const ParameterValue& value, PendingCall& order) {
  std::vector<std::string_view> texts = parameter.texts;
  const auto index_of = [&texts](std::string_view text) {
    return static_cast<Index>(std::find(texts.begin(), texts.end(), text) - texts.begin());
  };
  if (index_of(parameter.initial_text) == texts.size()) texts.insert(texts.begin(), parameter.initial_text);
  std::vector<std::string_view> labels = texts;
  std::replace(labels.begin(), labels.end(), std::string_view{}, kEmptyLabel);
  labels.emplace_back("(other)");
  const auto* known = std::get_if<std::string_view>(&value);
  const Index chosen = Choice(labels, known != nullptr ? index_of(*known) : CountOf(texts));
  if (chosen == kNoIndex) return;
  std::string text{labels[chosen]};
  if (chosen < texts.size()) text = texts[chosen];
  while (chosen == texts.size() && index_of(text) < texts.size()) text += '?';
  order = {.kind = PendingCall::Kind::kSetText, .name = parameter.slot.name, .text = std::move(text)};
}

// For a string that lists its `values`, and so can be no other.
inline void ListedTextControl(const Parameter& parameter, const ParameterValue& value, PendingCall& order) {
  std::vector<std::string_view> labels = parameter.ValueTexts();
  const auto is_current = [&value](std::string_view text) { return value == ParameterValue{text}; };
  const auto current = static_cast<Index>(std::find_if(labels.begin(), labels.end(), is_current) - labels.begin());
  std::replace(labels.begin(), labels.end(), std::string_view{}, kEmptyLabel);
  const Index chosen = Choice(labels, current);
  if (chosen == kNoIndex) return;
  order = {.kind = PendingCall::Kind::kSetText,
           .name = parameter.slot.name,
           .text = std::string{parameter.values[chosen].text}};
}

inline void SeedControl(std::uint32_t seed, PendingCall& order) {
  constexpr std::uint32_t kStep = 1;
  ImGui::SetNextItemWidth(-1);
  if (ImGui::InputScalar("##seed", ImGuiDataType_U32, &seed, &kStep))
    order = {.kind = PendingCall::Kind::kSetSeed, .number = static_cast<double>(seed)};
}

inline void ParameterControl(const Playhead& at, const Parameter& parameter, const ParameterValue& value,
                             PendingCall& order) {
  const std::string_view name = parameter.slot.name;
  bool on = value == ParameterValue{true};
  if (const float* number = std::get_if<float>(&value)) {
    NumberControl(at.graph(), parameter, *number, order);
  } else if (!parameter.values.empty()) {
    ListedTextControl(parameter, value, order);
  } else if (parameter.slot.type == ParameterType::kString) {
    TextControl(parameter, value, order);
  } else if (parameter.slot.type == ParameterType::kWindow) {
    Label(on ? "open" : "closed", on ? kWindowColour : DimColour());
  } else if (parameter.slot.type == ParameterType::kTrigger) {
    ImGui::BeginDisabled(!at.in_state());
    if (NameButton(0, "Fire", on)) order = {.kind = PendingCall::Kind::kFire, .name = name};
    ImGui::EndDisabled();
    if (on) ImGui::SameLine();
    if (on && NameButton(1, "Clear")) order = {.kind = PendingCall::Kind::kClear, .name = name};
  } else if (ImGui::Checkbox("##flag", &on)) {
    order = {.kind = PendingCall::Kind::kSetFlag, .name = name, .number = on ? 1.0 : 0.0};
  }
}

inline std::string NoteOn(const ParameterSlot& slot) {
  std::string note{ToString(slot.type)};
  if (IsNumber(slot.type))
    note += ". The marks are the constants in conditions, rates and frames. Ctrl+click the slider to type a value.";
  if (slot.type == ParameterType::kWindow) note += ", opened by the clip's frames";
  if (slot.buffer > 0) note += ", which lasts " + Seconds(ToSeconds(slot.buffer));
  return note;
}

// A name in a column of this width, and the control beside it.
template <class Control>
void ParameterRow(Index number, std::string_view name, std::string_view note, float name_width, Control control) {
  ImGui::PushID(static_cast<int>(number));
  ImGui::Dummy({name_width, ImGui::GetFrameHeight()});
  const ImVec2 corner = ImGui::GetItemRectMin();
  PaintText({corner.x, corner.y + ImGui::GetStyle().FramePadding.y}, name_width, PlainColour(), name);
  Hint(Join({name, ": ", note}));  // not on the control, where it would hide the effect
  ImGui::SameLine();
  ImGui::BeginGroup();
  ImGui::AlignTextToFramePadding();
  control();
  ImGui::EndGroup();
  ImGui::PopID();
}

// The entity must have a graph.
inline void DrawParameters(const Subject& subject, PendingCall& order) {
  constexpr std::string_view kDirection = "direction";
  const Playhead& at = subject.at;
  const std::vector<Parameter>& parameters = at.binding->automaton->parameters;
  float name_width = WidthOf(kDirection);
  for (const Parameter& parameter : parameters) name_width = (std::max)(name_width, WidthOf(parameter.slot.name));
  name_width = (std::min)(name_width, ImGui::GetContentRegionAvail().x / 2);

  if (const NameTable& directions = at.graph().directions; directions.size() > 0) {
    ParameterRow(CountOf(parameters), kDirection, "picks among a state's clips", name_width, [&] {
      const Index chosen = Choice(directions.names(), at.direction);
      if (chosen != kNoIndex) order = {.kind = PendingCall::Kind::kFace, .name = directions[chosen]};
    });
  }
  for (Index index = 0; index < parameters.size(); ++index) {
    ParameterRow(index, parameters[index].slot.name, NoteOn(parameters[index].slot), name_width,
                 [&] { ParameterControl(at, parameters[index], subject.values[index], order); });
  }
  if (at.extras().seed != kNoIndex) {
    ParameterRow(CountOf(parameters) + 1, "seed", "decides weights and random starts; each draw changes it", name_width,
                 [&] { SeedControl(at.seed, order); });
  }
  if (!parameters.empty()) return;
  Paragraph(at.binding->automatic ? "This graph has no parameters."
                                  : "This graph is manual: it has no parameters, and its conditions are notes.",
            DimColour());
}

}  // namespace animgraph::detail::inspector
