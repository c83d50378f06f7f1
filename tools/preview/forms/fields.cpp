#include "preview/forms/fields.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "common/json_items.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview::forms {
namespace {

using editing::JsonNumber;
using tools::JsonString;

// Those that start with the filter come first, and a whole match before them.
Options Narrowed(const Options& options, const std::string& filter, Others others) {
  Options shown;
  const std::string wanted = tools::LowerCase(filter);
  for (const int fit : {0, 1, 2}) {
    for (const Option& option : options) {
      const std::size_t at = tools::LowerCase(option.text).find(wanted);
      if (at != std::string::npos && fit == (at > 0 ? 2 : option.text.size() > wanted.size() ? 1 : 0))
        shown.push_back(option);
    }
  }
  if (others == Others::kTyped && !filter.empty() && (shown.empty() || shown.front().text != filter))
    shown.push_back({filter, "as typed"});
  return shown;
}

}  // namespace

void Section(std::string_view title) {
  ImGui::Dummy({0, ui::Ems(0.3F)});
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
  ui::Fill(ui::LastItem(), ImGui::GetColorU32(ImGuiCol_Header), ImGui::GetStyle().FrameRounding);
  ui::Write(ui::Padded(ui::LastItem(), -ui::Dots(8)), ui::PlainColour(), title);
}

void Caption(std::string_view label, std::string_view hint) {
  ImGui::Dummy({ui::Ems(5), ImGui::GetFrameHeight()});
  ui::Write(ui::Padded(ui::LastItem(), -ui::Dots(2)), ui::DimColour(), label);
  ui::Hint(hint);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
}

void TakeFocus(Workspace& workspace, std::string_view id) {
  if (workspace.focus != id) return;
  ImGui::SetKeyboardFocusHere();
  workspace.focus.clear();
}

void TextField(Workspace& workspace, const char* id, const std::string& value,
               std::function<void(const std::string&)> finish, const char* placeholder) {
  const ui::IdScope scope{id};
  const ImGuiID field = ImGui::GetID("##text");
  std::string text = workspace.typing.field == field ? workspace.typing.text : value;
  TakeFocus(workspace, id);
  if (ImGui::InputTextWithHint("##text", placeholder, &text, ImGuiInputTextFlags_AutoSelectAll)) {
    if (workspace.typing.field != field) workspace.FinishTyping();
    workspace.typing = {field, text, text == value ? nullptr : std::move(finish)};
  }
  if (ImGui::IsItemActive() && workspace.typing.field == field) workspace.typing.goes_on = true;
}

void NumberField(Workspace& workspace, const char* id, std::optional<double> value,
                 std::function<void(std::optional<double>)> finish, const char* placeholder) {
  const auto parse = [&workspace, finish = std::move(finish)](const std::string& typed) {
    std::string text{tools::Trimmed(typed)};
    if (text.empty()) return finish(std::nullopt);
    std::replace(text.begin(), text.end(), ',', '.');  // the key on the number pad, in much of the world
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    if (*end == '\0' && std::isfinite(number)) return finish(number);
    workspace.Notify(QuoteName(typed) + " is not a number", true);
  };
  TextField(workspace, id, value ? tools::Rounded(*value, 7) : "", parse, placeholder);
}

std::optional<std::string> PickFromList(Workspace& workspace, const Options& options, std::string_view current,
                                        Others others) {
  constexpr std::size_t kFew = 7;
  constexpr std::size_t kLongest = 16;  // lines
  if (ImGui::IsWindowAppearing()) workspace.filter.clear();
  const std::string filter_before = workspace.filter;
  float width = ui::Ems(13);
  for (const Option& option : options)
    width = std::max(width, std::min(ui::WidthOf(option.text + option.remark) + ui::Ems(2), ui::Ems(28)));
  if (options.size() > kFew || others == Others::kTyped) {
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(width);
    ImGui::InputTextWithHint("##filter", options.empty() ? "type a name" : "type to search", &workspace.filter);
  }
  const Options shown = Narrowed(options, workspace.filter, others);
  std::optional<std::string> picked;
  std::size_t& lit = workspace.filter_line;
  if (workspace.filter != filter_before || lit >= shown.size()) lit = 0;
  for (std::size_t index = 0; ImGui::IsWindowAppearing() && index < shown.size(); ++index) {
    if (index == 0 || shown[index].text == current) lit = index;
  }
  const bool steps = (workspace.key.code == SDLK_UP || workspace.key.code == SDLK_DOWN) && !shown.empty();
  if (steps) lit = (lit + (workspace.key.code == SDLK_UP ? shown.size() - 1 : 1)) % shown.size();
  if (workspace.key.is_enter() && !shown.empty()) picked = shown[lit].text;
  const float line = ImGui::GetTextLineHeightWithSpacing();
  if (ImGui::BeginChild(
          "options",
          {width, line * static_cast<float>(std::clamp<std::size_t>(shown.size(), 1, kLongest)) + ui::Dots(2)})) {
    ImGui::SetCursorPosY(ui::Dots(3));
    ImGui::Indent(ui::Dots(4));
    for (std::size_t index = 0; index < shown.size(); ++index) {
      const ui::IdScope scope{index};
      if (ui::Row(shown[index].text, shown[index].remark, index == lit)) picked = shown[index].text;
      if (steps && index == lit) ImGui::SetScrollHereY();
    }
    ImGui::Dummy({});
  }
  ImGui::EndChild();
  if (picked || workspace.key.code == SDLK_ESCAPE) ImGui::CloseCurrentPopup();
  return picked;
}

std::optional<std::string> Picker(Workspace& workspace, const char* id, std::string_view current,
                                  const std::function<Options()>& options, Others others) {
  const ui::IdScope scope{id};
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const RectF shown{corner.x + ui::Dots(8), corner.y, ImGui::CalcItemWidth() - ImGui::GetFrameHeight() - ui::Dots(10),
                    ImGui::GetFrameHeight()};
  std::optional<std::string> picked;
  if (ImGui::BeginCombo("##picker", "", ImGuiComboFlags_HeightLargest)) {
    picked = PickFromList(workspace, options(), current, others);
    ImGui::EndCombo();
  }
  ui::Write(shown, current.starts_with('(') ? ui::DimColour() : ui::PlainColour(), current);
  return picked == current ? std::nullopt : picked;
}

std::optional<std::string> PickerButton(Workspace& workspace, const char* label, std::string_view hint,
                                        const std::function<Options()>& options, Others others) {
  if (ui::Button(label, hint)) ImGui::OpenPopup(label);
  if (!ImGui::BeginPopup(label)) return std::nullopt;
  std::optional<std::string> picked = PickFromList(workspace, options(), {}, others);
  ImGui::EndPopup();
  return picked;
}

void ShowProblems(std::span<const Diagnostic> problems, std::string_view pointer, bool inside_too) {
  for (const Diagnostic& problem : problems) {
    if (inside_too ? editing::IsWithin(problem.pointer, pointer) : problem.pointer == pointer)
      ui::Paragraph(problem.message, problem.severity == Severity::kError ? kErrorText : kWarningText);
  }
}

Keys::Keys(Workspace& workspace, const JsonValue& object)
    : Keys(workspace, object, workspace.graph_problems(),
           [&workspace, pointer = object.pointer](const std::string& key, const std::string& json) {
             workspace.Edit("set " + key, [=](Texts& texts) { texts.graph.SetUnless("", pointer + "/" + key, json); });
           }) {}

void Keys::Problems(std::string_view key) const {
  if (object_) ShowProblems(problems_, tools::Concat(object_.pointer, "/", key));
}

void Keys::Flag(const char* label, const char* hint, const char* key, bool usual) const {
  Caption("", "");
  bool on = (*this)[key].Flag(usual);
  if (ImGui::Checkbox(label, &on)) write_(key, on == usual ? "" : editing::JsonFlag(on));
  ui::Hint(hint);
  Problems(key);
}

void Keys::Text(const char* label, const char* hint, const char* key) const {
  Caption(label, hint);
  TextField(workspace_, key, (*this)[key].text,
            [write = write_, key](const std::string& text) { write(key, text.empty() ? "" : JsonString(text)); });
  Problems(key);
}

void Keys::Number(const char* label, const char* hint, const char* key, const char* unset) const {
  Caption(label, hint);
  const auto finish = [write = write_, key, unset](std::optional<double> number) {
    const std::string json = number ? JsonNumber(*number) : "";
    if (unset != nullptr || number) write(key, unset != nullptr && json == unset ? "" : json);
  };
  const JsonValue& value = (*this)[key];
  NumberField(workspace_, key, value ? std::optional{value.Number()} : std::nullopt, finish,
              unset != nullptr ? unset : "");
  Problems(key);
}

void Keys::Word(const char* label, const char* hint, const char* key, const char* unset,
                const std::function<Options()>& options) const {
  Caption(label, hint);
  const auto all = [&] {
    Options list = options();
    if (unset != nullptr) list.insert(list.begin(), {unset});
    return list;
  };
  const JsonValue& value = (*this)[key];
  if (const auto picked = Picker(workspace_, key, value || unset == nullptr ? value.text : unset, all))
    write_(key, unset != nullptr && *picked == unset ? "" : JsonString(*picked));
  Problems(key);
}

void Keys::Names(const char* label, const char* hint, const char* key, const std::function<Options()>& options) const {
  const ui::IdScope scope{key};
  Caption(label, hint);
  ImGui::BeginGroup();
  const JsonValue& list = (*this)[key];
  const std::string pointer = editing::ChildPointer(object_.pointer, key);
  for (const JsonValue* name : list.Elements()) {
    const ui::IdScope of_name{name->pointer};
    const std::string chip = name->text + "  ×";
    const float width = std::min(ui::ButtonWidthOf(chip), ui::Ems(14));
    if (name != list.Elements().front()) ui::SameLineIfRoom(width);
    if (ui::Button("##name", "Remove it", true, 0, width))
      workspace_.Edit(tools::Concat("remove from ", key), [gone = list.items.size() > 1 ? name->pointer : pointer](
                                                              Texts& texts) { texts.graph.Remove(gone); });
    ui::Write({ui::LastItem().x + ui::Dots(8), ui::LastItem().y, width - ui::Dots(10), ui::LastItem().h},
              ui::PlainColour(), chip);
  }
  if (!list.Elements().empty()) ui::SameLineIfRoom(ui::ButtonWidthOf("Add"));
  if (const auto name = PickerButton(workspace_, "Add", hint, options, Others::kTyped))
    workspace_.Edit(tools::Concat("add to ", key),
                    [=](Texts& texts) { texts.graph.Insert(pointer, JsonString(*name)); });
  ImGui::EndGroup();
  Problems(key);
}

void Keys::Start(const char* unset) const {
  constexpr const char* kAtFrame = "at a frame";
  Caption("Start", "Where in its clip the state begins");
  const JsonValue& start = (*this)["start"];
  const bool at_frame = start.kind == JsonValue::Kind::kNumber;
  const auto options = [unset] {
    return Options{{unset},
                   {kAtFrame},
                   {"random", "so that a crowd is out of step"},
                   {"keep", "the place in the last state's clip"},
                   {"opposite", "as far from the end"}};
  };
  if (at_frame) ImGui::SetNextItemWidth(-ui::Ems(4));
  if (const auto picked = Picker(workspace_, "start", at_frame ? kAtFrame : start ? start.text : unset, options))
    write_("start", *picked == unset ? "" : *picked == kAtFrame ? "0" : JsonString(*picked));
  if (at_frame) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    NumberField(workspace_, "frame", start.Number(),
                [write = write_](std::optional<double> frame) { write("start", JsonNumber(frame.value_or(0))); });
  }
  Problems("start");
}

}  // namespace animgraph::preview::forms
