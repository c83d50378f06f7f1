#include "preview/forms/condition_field.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "animgraph/condition_names.hpp"
#include "common/text.hpp"
#include "preview/editing/parameter_edits.hpp"
#include "preview/forms/vocabulary.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview::forms {
namespace {

// Words that could take the place of the text from `start` up to the caret.
struct Suggestions {
  std::size_t start = 0;
  Options words{};
};

Options WindowsOfBank(const Workspace& workspace) {
  Options windows;
  if (const Bank* bank = workspace.character.edited_bank()) {
    for (const std::string_view name : bank->window_names()) windows.push_back({std::string{name}, "window"});
  }
  return windows;
}

// What may come after `before`, which ends where a word starts.
Options WordsAfter(const Workspace& workspace, std::string_view before) {
  before = tools::Trimmed(before);
  Options words;
  if (before.ends_with("==") || before.ends_with("!=")) {
    const std::vector<std::string_view> names = NamesInCondition(before);
    const JsonValue& compared = editing::FindParameter(workspace.graph(), names.empty() ? "" : names.back());
    for (const std::string& value : compared["values"].Texts()) words.push_back({'\'' + value + "'"});
    return words;
  }
  const bool expects_name = before.empty() || std::string_view{"&|(!"}.find(before.back()) != std::string_view::npos ||
                            before.ends_with(" and") || before.ends_with(" or") || before.ends_with("not");
  if (!expects_name) return words;
  words = Parameters(workspace);
  for (const Option& window : WindowsOfBank(workspace)) {
    if (std::none_of(words.begin(), words.end(), [&](const Option& word) { return word.text == window.text; }))
      words.push_back(window);
  }
  words.insert(words.end(), {{"animation_complete", "at its end"},
                             {"state_time", "seconds since entry"},
                             {"frame()", "its number, from 0"},
                             {"progress()", "from 0 to 1"},
                             {"abs(", "without the sign"}});
  return words;
}

Suggestions Suggest(const Workspace& workspace, std::string_view text, int caret) {
  constexpr std::size_t kMost = 12;
  const std::string_view typed = text.substr(0, static_cast<std::size_t>(caret));
  const std::size_t start = typed.find_last_of(" &|()!<>=") + 1;
  const std::string part = tools::LowerCase(std::string{typed.substr(start)});
  Suggestions found{start};
  if (text.empty() && !workspace.completion.is_wanted) return found;  // a new arrow must not cover the canvas with them
  const Options words = WordsAfter(workspace, typed.substr(0, start));
  if (std::any_of(words.begin(), words.end(), [&](const Option& word) { return word.text == typed.substr(start); }))
    return found;
  for (const bool at_start : {true, false}) {
    for (const Option& word : words) {
      const std::size_t at = tools::LowerCase(word.text).find(part);
      if (at != std::string::npos && (at == 0) == at_start && found.words.size() < kMost) found.words.push_back(word);
    }
  }
  return found;
}

// ImGui calls it for the keys Tab, Up and Down, and in each frame.
int Steer(ImGuiInputTextCallbackData* field) {
  Workspace& workspace = *static_cast<Workspace*>(field->UserData);
  Completion& completion = workspace.completion;
  if (std::exchange(completion.restores_caret, false))
    field->SelectionStart = field->SelectionEnd = field->CursorPos = std::min(completion.caret, field->BufTextLen);
  const auto [start, words] = Suggest(workspace, field->Buf, field->CursorPos);
  if (field->EventFlag != ImGuiInputTextFlags_CallbackAlways) completion.is_wanted = true;
  if (field->CursorPos != completion.caret || completion.chosen >= words.size()) completion.chosen = 0;
  if (field->EventFlag == ImGuiInputTextFlags_CallbackHistory && !words.empty())
    completion.chosen =
        (completion.chosen + (field->EventKey == ImGuiKey_UpArrow ? words.size() - 1 : 1)) % words.size();
  if (field->EventFlag == ImGuiInputTextFlags_CallbackCompletion && !words.empty()) {
    field->DeleteChars(static_cast<int>(start), field->CursorPos - static_cast<int>(start));
    field->InsertChars(field->CursorPos, words[completion.chosen].text.c_str());
  }
  completion.caret = field->CursorPos;
  return 0;
}

// It floats, so that nothing moves when it goes. Gives the word that was clicked, or null.
const Option* DrawSuggestions(const Options& words, std::size_t chosen, const RectF& field) {
  ImGui::SetNextWindowPos({field.x - ui::Dots(4), field.y - ui::Dots(6)}, ImGuiCond_Always, {1, 0});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetColorU32(ImGuiCol_Header));
  ImGui::Begin("completion", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoMove);
  ImGui::PopStyleColor();
  const Option* clicked = nullptr;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const ui::IdScope scope{index};
    ui::Row(words[index].text, words[index].remark, index == chosen, ui::Ems(21));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && ui::Contains(ui::LastItem(), ui::Mouse()))
      clicked = &words[index];
  }
  ui::Label("Tab or Enter completes", ui::DimColour());
  ImGui::End();
  return clicked;
}

// The types that suit the way in which the condition reads the name.
std::vector<ParameterType> LikelyTypes(const Workspace& workspace, std::string_view condition, std::string_view name) {
  using enum ParameterType;
  const Options windows = WindowsOfBank(workspace);
  if (std::any_of(windows.begin(), windows.end(), [name](const Option& window) { return window.text == name; }))
    return {kWindow};
  const auto at = static_cast<std::size_t>(name.data() - condition.data());
  const std::size_t start = condition.find_last_of("&|", at) + 1;
  const std::string_view clause = condition.substr(start, condition.find_first_of("&|", at) - start);
  if (clause.find_first_of("'\"") != std::string_view::npos) return {kString};
  const bool is_flag =
      clause.find_first_of("<>=") == std::string_view::npos || clause.ends_with("true") || clause.ends_with("false");
  return is_flag ? std::vector{kBool, kTrigger, kFloat} : std::vector{kFloat, kInt};
}

void OfferToDeclare(Workspace& workspace, const std::string& condition) {
  std::set<std::string_view> seen{"animation_complete", "state_time"};
  for (const std::string_view name : NamesInCondition(condition)) {
    if (!seen.insert(name).second || editing::FindParameter(workspace.graph(), name)) continue;
    const ui::IdScope scope{name};
    ImGui::AlignTextToFramePadding();
    ui::Label(tools::Concat("Add ", name, " as"), ui::DimColour());
    for (const ParameterType type : LikelyTypes(workspace, condition, name)) {
      const std::string label{ToString(type)};
      ui::SameLineIfRoom(ui::ButtonWidthOf(label));
      if (ui::Button(label.c_str())) Declare(workspace, std::string{name}, type);
    }
  }
}

void OfferAutomatic(Workspace& workspace) {
  ui::Paragraph("This graph is manual, so a condition is only a note.");
  if (ui::Button("Make it automatic", "Conditions then fire by themselves"))
    workspace.Edit("make automatic", [](Texts& texts) { texts.graph.Set("/automatic", "true"); });
}

}  // namespace

void ConditionField(Workspace& workspace, const std::string& owner,
                    const std::function<void(JsonText&, const std::string&)>& set) {
  constexpr ImGuiInputTextFlags kFlags =
      ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_CallbackCompletion | ImGuiInputTextFlags_CallbackHistory;
  const ui::IdScope scope{owner};
  const std::string& written = workspace.graph().At(owner)["condition"].text;
  Completion& completion = workspace.completion;
  const ImGuiID id = ImGui::GetID("##condition");
  const bool was_active = completion.field == id;
  std::string text = written;
  TakeFocus(workspace, owner);
  ImGui::InputTextWithHint("##condition", "none; Tab lists the names", &text, kFlags, Steer, &workspace);
  if (workspace.key.code == SDLK_ESCAPE) text = written;  // it only leaves the field; Ctrl+Z takes the typing back
  const bool is_active = ImGui::IsItemActive();
  const RectF field = ui::LastItem();
  if (!is_active && ImGui::CalcTextSize(text.c_str()).x > field.w - ui::Ems(1)) ui::Hint(text);
  if (is_active || was_active) {
    completion.field = is_active ? id : 0;
    completion.is_wanted = completion.is_wanted && was_active;
    const auto [start, words] = Suggest(workspace, text, completion.caret);
    const Option* clicked = words.empty() ? nullptr : DrawSuggestions(words, completion.chosen, field);
    // Enter takes a word too, but not in place of a new name that is merely a part of it.
    if (workspace.key.is_enter() && completion.chosen < words.size() &&
        (completion.chosen > 0 || words[0].text.starts_with(text.substr(start))))
      clicked = &words[completion.chosen];
    if (clicked != nullptr) {
      text.replace(start, static_cast<std::size_t>(completion.caret) - start, clicked->text);
      completion = {.caret = static_cast<int>(start + clicked->text.size()), .restores_caret = true};
      workspace.focus = owner;
    }
  }
  if (text != written)
    workspace.Edit(
        "edit condition", [set, text](Texts& texts) { set(texts.graph, text); }, Undo::kMerged);
  ShowProblems(workspace.graph_problems(), owner + "/condition");
  if (workspace.graph().root()["automatic"].Flag() || workspace.character.automatic()) {
    OfferToDeclare(workspace, written);
  } else if (!written.empty()) {
    OfferAutomatic(workspace);
  }
}

}  // namespace animgraph::preview::forms
