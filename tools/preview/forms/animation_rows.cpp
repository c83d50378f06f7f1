// The rows of a state's form that say what it plays, and how fast.
#include <array>

#include "common/json_items.hpp"
#include "preview/editing/animation_edits.hpp"
#include "preview/editing/graph_text.hpp"
#include "preview/editing/refusal.hpp"
#include "preview/forms/condition_field.hpp"
#include "preview/forms/forms.hpp"
#include "preview/forms/vocabulary.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview::forms {
namespace {

using editing::Playing;

// A picker for a short fixed list. Gives the index that was picked.
std::optional<std::size_t> PickIndex(Workspace& workspace, const char* id, const Options& options,
                                     std::size_t current) {
  const auto picked = Picker(workspace, id, options[current].text, [&] { return options; });
  for (std::size_t index = 0; index < options.size(); ++index) {
    if (options[index].text == picked) return index;
  }
  return std::nullopt;
}

// It leaves room for that many square buttons.
void ClipRow(Workspace& workspace, const char* label, const JsonValue& clip, float buttons) {
  Caption(label, "A name in braces stands for the direction, or for a string's value");
  ImGui::SetNextItemWidth(-(ui::ButtonWidthOf("Edit") + ImGui::GetStyle().ItemSpacing.x) -
                          buttons * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x));
  if (const auto picked = Picker(
          workspace, "clip", clip.text, [&] { return ClipPatterns(workspace); }, Others::kTyped))
    workspace.Edit("set clip", [pointer = clip.pointer, picked](Texts& texts) {
      texts.graph.Set(pointer, tools::JsonString(*picked));
    });
  ImGui::SameLine();
  const std::string first = FirstClipOf(workspace, clip.text);
  const Bank* bank = workspace.character.edited_bank();
  if (ui::Button("Edit", "Its times, events and boxes", bank != nullptr && bank->FindClip(first) != nullptr))
    workspace.SelectClip(first);
}

void ChoiceRows(Workspace& workspace, const JsonValue& choice, Playing playing, bool is_last) {
  const ui::IdScope scope{choice.pointer};
  const std::size_t index = editing::LastIndex(choice.pointer);
  const bool may_rise = playing == Playing::kByCondition && index > 0 && !is_last;
  const bool is_fallback = playing == Playing::kByCondition && is_last && !choice["condition"];
  ClipRow(workspace, is_fallback ? "Otherwise" : "Clip", editing::ClipOf(choice), may_rise ? 2 : 1);
  if (may_rise) {
    ImGui::SameLine();
    if (ImGui::ArrowButton("up", ImGuiDir_Up))
      workspace.Edit("reorder", [pointer = choice.pointer, index](Texts& texts) {
        texts.graph.Move(pointer, editing::ParentPointer(pointer), index - 1);
      });
  }
  ImGui::SameLine();
  if (ui::Button("×", "Remove this choice", true, 0, ImGui::GetFrameHeight()))
    workspace.Edit("remove choice",
                   [pointer = choice.pointer](Texts& texts) { editing::RemoveChoice(texts.graph, pointer); });
  ShowProblems(workspace.graph_problems(), editing::ClipOf(choice).pointer);
  if (playing == Playing::kByWeight)
    return Keys{workspace, choice}.Number("   weight", "Its share of the draws", "weight", nullptr);
  if (is_fallback) return;
  Caption("   if", "The first choice that holds plays");
  ConditionField(workspace, choice.pointer, [pointer = choice.pointer](JsonText& graph, const std::string& text) {
    editing::SpellOut(graph, pointer, "clip");
    graph.SetUnless(R"("")", pointer + "/condition", tools::JsonString(text));
  });
}

void PlayingRows(Workspace& workspace, const JsonValue& state) {
  const Options forms{
      {"one clip"}, {"by condition", "the first that holds"}, {"by weight", "drawn at random"}, {"nothing"}};
  const Playing playing = editing::PlayingOf(state);
  Caption("Plays", "How it picks its clip");
  if (const auto picked = PickIndex(workspace, "plays", forms, static_cast<std::size_t>(playing))) {
    const Options clips = ClipPatterns(workspace);
    workspace.Edit("set animation",
                   [pointer = state.pointer, picked, spare = clips.empty() ? "" : clips.front().text](Texts& texts) {
                     editing::SetPlaying(texts.graph, pointer, static_cast<Playing>(*picked), spare);
                   });
  }
  const JsonValue& animation = state["animation"];
  if (playing == Playing::kOneClip && animation) ClipRow(workspace, "Clip", animation, 0);
  for (const JsonValue& choice : animation.items)
    ChoiceRows(workspace, choice, playing, &choice == &animation.items.back());
  ShowProblems(workspace.graph_problems(), state.pointer + "/animation", false);
  if (animation.items.empty()) return;
  Caption("", "");
  if (const auto clip = PickerButton(
          workspace, "Add a choice", "", [&] { return ClipPatterns(workspace); }, Others::kTyped))
    workspace.Edit("add choice",
                   [pointer = state.pointer, clip](Texts& texts) { editing::AddChoice(texts.graph, pointer, *clip); });
}

void SetPace(JsonText& graph, const std::string& state, std::size_t pace, const Options& numbers) {
  const std::array<const char*, 3> keys{nullptr, "/rate", "/frame"};
  if (pace > 0 && numbers.empty())
    throw editing::Refusal{"It needs a number to follow: add a float under Parameters first"};
  graph.Remove(state + "/rate");
  graph.Remove(state + "/frame");
  if (pace == 0) return;
  tools::JsonItems rule;
  rule.Add("parameter", tools::JsonString(numbers.front().text));
  if (pace == 2) rule.Add("from", "0").Add("to", "1");
  graph.Set(state + keys[pace], rule.Inline());
}

void PaceRows(Workspace& workspace, const JsonValue& state) {
  const Options paces{
      {"as drawn"}, {"at a rate", "that follows a number"}, {"frame by number", "for a jump or an aim"}};
  Caption("Pace", "What moves its clip along");
  if (const auto pace = PickIndex(workspace, "pace", paces, state["rate"] ? 1 : state["frame"] ? 2 : 0)) {
    workspace.Edit("set pace", [pointer = state.pointer, pace, numbers = NumberParameters(workspace)](Texts& texts) {
      SetPace(texts.graph, pointer, *pace, numbers);
    });
  }
  const auto write = [&workspace, pointer = state.pointer](const std::string& key, const std::string& json) {
    workspace.Edit("set " + key, [=](Texts& texts) {
      if (key != "rate") editing::SpellOutRate(texts.graph, pointer);
      texts.graph.SetUnless("", pointer + "/" + key, json);
    });
  };
  const Keys keys{workspace, state, workspace.graph_problems(), write};
  const auto numbers = [&] { return NumberParameters(workspace); };
  if (state["rate"]) {
    keys.Word("   by", "The number that it follows", state["rate"].is_string() ? "rate" : "rate/parameter", nullptr,
              numbers);
    keys.Number("   per", "The value at which the clip plays as drawn", "rate/per", "1");
    keys.Number("   min", "The least rate. Below 0 it may play backwards", "rate/min", "0");
    keys.Number("   max", "The greatest rate", "rate/max", "16");
    keys.Flag("Ignore the sign", "", "rate/abs");
    if (state["rate"].is_object()) ShowProblems(workspace.graph_problems(), state["rate"].pointer, false);
  }
  if (state["frame"]) {
    keys.Word("   by", "The number that picks the frame", "frame/parameter", nullptr, numbers);
    keys.Number("   from", "The value at the start of the first frame", "frame/from", nullptr);
    keys.Number("   to", "The value at the end of the last frame", "frame/to", nullptr);
  }
}

}  // namespace

void AnimationRows(Workspace& workspace, const JsonValue& state) {
  PlayingRows(workspace, state);
  PaceRows(workspace, state);
}

}  // namespace animgraph::preview::forms
