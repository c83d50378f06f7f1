// The form of the selected clip, its selected frame, and its selected event, window or box.
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

#include "common/json_items.hpp"
#include "preview/clips/mark_commands.hpp"
#include "preview/editing/refusal.hpp"
#include "preview/forms/fields.hpp"
#include "preview/forms/forms.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview::forms {
namespace {

using editing::Mark;

// A row of numbers side by side. `set` gets the index of the one that was changed, and its value.
template <class Number, std::size_t Count>
void NumbersRow(Workspace& workspace, const char* label, const char* hint, const std::array<Number, Count>& values,
                const std::function<void(std::size_t, double)>& set) {
  const ui::IdScope scope{label};
  Caption(label, hint);
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float width = (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(values.size()) - gap;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const ui::IdScope of_number{index};
    if (index > 0) ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    NumberField(workspace, "number", static_cast<double>(values[index]), [set, index](std::optional<double> value) {
      if (value) set(index, std::clamp(*value, -1e7, 1e7));
    });
  }
}

// Binds the clip that is selected now, since a field may be left by a click on another.
auto EditsOfClip(Workspace& workspace) {
  return [&workspace, clip = workspace.selection.clip](const std::string& label,
                                                       const std::function<void(JsonText&, const ClipView&)>& edit) {
    workspace.EditClip(label, edit, Undo::kAlone, clip);
  };
}

void ClipRows(Workspace& workspace, const ClipView& clip) {
  const Bank& bank = *workspace.character.edited_bank();
  const JsonValue& entry = editing::FindClipEntry(workspace.bank(), clip.name());
  const auto write = [edit = EditsOfClip(workspace)](const std::string& key, const std::string& json) {
    edit("set " + key, [key, json](JsonText& text, const ClipView& view) {
      text.SetUnless("", editing::OwnEntry(text, view) + "/" + key, json);
    });
  };
  const Keys keys{workspace, entry, workspace.bank_problems(), write};
  Section(clip.name());
  keys.Problems("name");
  if (!clip.original().empty()) {
    ui::Paragraph(
        tools::Concat("This is made from ", clip.original(), ", and follows it in all that you leave alone here."));
    if (ui::Button("Edit the original")) workspace.SelectClip(std::string{clip.original()});
  }
  Caption("", "");
  if (bool loops = bank.FindClip(clip.name())->loop; ImGui::Checkbox("Loops", &loops))
    write("loop", editing::JsonFlag(loops));
  if (entry["frameRange"]) {
    NumbersRow(workspace, "Cells", "The first and the last of the sheet's grid",
               std::array{keys["frameRange/start"].Whole(), keys["frameRange/end"].Whole()},
               [write](std::size_t index, double cell) {
                 write(index == 0 ? "frameRange/start" : "frameRange/end", editing::JsonNumber(cell));
               });
    keys.Problems("frameRange");
  }
  NumbersRow(workspace, "Speed", "Divides the times of its frames", std::array{entry["speed"].Number(clip.speed())},
             [write](std::size_t, double speed) { write("speed", editing::JsonNumber(speed)); });
  keys.Problems("speed");
  keys.Word("Order", "Its events, windows and boxes count the frames as they then are", "order", "(as it is)", [] {
    return Options{{"reverse"}, {"pingpong"}};
  });
  const std::string_view next = bank.FindClip(clip.name())->next_animation;
  keys.Word("Then", "The clip that follows it, unless it loops", "nextAnimation",
            tools::Concat("(", next.empty() || entry["nextAnimation"] ? "none" : next, ")").c_str(), [&] {
              Options clips;
              for (const std::string_view name : bank.clip_names()) clips.push_back({std::string{name}});
              return clips;
            });
}

void FrameRows(Workspace& workspace, const ClipView& clip) {
  const int number = std::min(workspace.selection.frame, static_cast<int>(clip.frames().size()) - 1);
  const Frame& frame = clip.frames()[static_cast<std::size_t>(number)];
  const auto edit = EditsOfClip(workspace);
  const double seconds = std::chrono::duration<double>{frame.duration}.count();
  Section(tools::Concat("Frame ", number));
  NumbersRow(workspace, "Time, ms", "Or drag the frame's right edge on the timeline", std::array{seconds * 1000},
             [edit, number](std::size_t, double time) {
               edit("retime frame", [=](JsonText& bank, const ClipView& view) {
                 editing::SetFrameTime(bank, view, number, time / 1000);
               });
             });
  Caption("", "");
  if (ui::Button("Give it to all frames"))
    edit("retime clip",
         [seconds](JsonText& bank, const ClipView& view) { editing::SetAllFrameTimes(bank, view, seconds); });
  const PointF spot = frame.hot_spot;
  NumbersRow(workspace, "Hot spot", "Where the character stands, in all frames of this clip. Or drag the white cross",
             std::array{spot.x, spot.y}, [edit, spot](std::size_t axis, double value) {
               const PointF moved{axis == 0 ? static_cast<float>(value) : spot.x,
                                  axis == 1 ? static_cast<float>(value) : spot.y};
               edit("move hot spot",
                    [moved](JsonText& bank, const ClipView& view) { editing::SetHotSpot(bank, view, moved); });
             });
  Caption("", "");
  if (!ui::Button("Give it to all clips", "It becomes the bank's, for each clip and frame that has none of its own",
                  clip.original().empty()))
    return;
  edit("set the bank's hot spot", [spot](JsonText& bank, const ClipView& view) {
    editing::SetBanksHotSpot(bank, spot);
    if (const JsonValue& entry = editing::FindClipEntry(bank, view.name())) bank.Remove(entry.pointer + "/hotSpot");
  });
}

// A number, true or false stays so; anything else is text.
std::string DataJson(const std::string& typed) {
  const JsonValue value = editing::ScanJson(typed);
  return value.kind == JsonValue::Kind::kNumber || value.kind == JsonValue::Kind::kBool ? value.text
                                                                                        : tools::JsonString(typed);
}

void DataRows(Workspace& workspace, const Mark& mark) {
  const auto write = [&workspace, edit = EditsOfClip(workspace), mark](const std::string& key,
                                                                       const std::string& json) {
    edit("set data", [&workspace, mark, key, json](JsonText& bank, const ClipView& clip) {
      const std::string event = editing::ChangeMark(bank, clip, mark, mark);
      bank.SetUnless("", editing::ChildPointer(event + "/data", key), json);
      if (bank.At(event)["data"].items.empty()) bank.Remove(event + "/data");
      if (workspace.selection.mark == mark) workspace.selection.mark->pointer = event;
    });
  };
  const JsonValue data = editing::ScanJson(mark.data);
  for (const JsonValue& entry : data.items) {
    const ui::IdScope scope{entry.key};
    Caption("   " + entry.key, "A number, true, false or any text");
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
    TextField(workspace, "value", entry.text,
              [write, key = entry.key](const std::string& typed) { write(key, DataJson(typed)); });
    ImGui::SameLine();
    if (ui::Button("×", "Remove it", true, 0, ImGui::GetFrameHeight())) write(entry.key, "");
  }
  Caption("Data", "What the game gets with the event, such as damage");
  if (const auto key = PickerButton(
          workspace, "Add a key", "", [] { return Options{}; }, Others::kTyped))
    write(*key, "0");
}

void MarkRows(Workspace& workspace, const Mark& mark) {
  const ui::IdScope scope{mark.pointer};
  const auto change = [&workspace, mark, clip = workspace.selection.clip](const std::function<void(Mark&)>& alter) {
    Mark changed = mark;
    alter(changed);
    ReplaceMark(workspace, mark, changed, Undo::kAlone, clip);
  };
  Section(mark.kind == MarkKind::kEvent ? "Event" : mark.kind == MarkKind::kWindow ? "Window" : "Box");
  Caption("Name", "What the game knows it by");
  TextField(workspace, "name", mark.name, [change](const std::string& typed) {
    if (!tools::Trimmed(typed).empty()) change([&](Mark& it) { it.name = tools::Trimmed(typed); });
  });
  const auto set_frame = [change](std::size_t index, double frame) {
    change([&](Mark& it) { (index == 0 ? it.start : it.end) = static_cast<int>(frame); });
  };
  if (mark.kind == MarkKind::kEvent) {
    NumbersRow(workspace, "Frame", "", std::array{mark.start}, set_frame);
    DataRows(workspace, mark);
  } else {
    NumbersRow(workspace, "Frames", "The first and the last", std::array{mark.start, mark.end}, set_frame);
  }
  if (const auto [x, y, w, h] = mark.rect; mark.kind == MarkKind::kBox) {
    NumbersRow(workspace, "x, y, w, h", "In the untrimmed picture. A box of no size is a point", std::array{x, y, w, h},
               [change](std::size_t index, double value) {
                 change([&](Mark& it) {
                   *std::array{&it.rect.x, &it.rect.y, &it.rect.w, &it.rect.h}[index] = static_cast<float>(value);
                 });
               });
  }
  if (ui::Button("Delete")) DeleteSelectedMark(workspace);
  if (mark.pointer.empty())
    ui::Paragraph(tools::Concat("It comes with the frames. Once you change it, the bank keeps all of this clip's ",
                                editing::ListOf(mark.kind), " itself."));
}

void CopyButtons(Workspace& workspace, const JsonValue& entry) {
  for (const bool mirrored : {true, false}) {
    const auto name = PickerButton(
        workspace, mirrored ? "Add a mirror" : "Add a copy", "A new clip that follows this one",
        [] { return Options{}; }, Others::kTyped);
    ImGui::SameLine();
    if (!name) continue;
    workspace.EditClip("add " + *name, [&workspace, name, mirrored](JsonText& bank, const ClipView& clip) {
      if (workspace.character.edited_bank()->FindClip(*name) != nullptr)
        throw editing::Refusal{"The name " + QuoteName(*name) + " is taken"};
      editing::AddCopy(bank, clip.name(), *name, mirrored);
      workspace.SelectClip(*name);
    });
  }
  const bool is_copy = entry["copyOf"] || entry["mirrorOf"];
  if (ui::Button("Remove", "Only a copy or a mirror can be removed", is_copy))
    workspace.EditClip("remove clip",
                       [pointer = entry.pointer](JsonText& bank, const ClipView& /*clip*/) { bank.Remove(pointer); });
}

// For each list that takes the place of what the clip would have.
void RevertButtons(Workspace& workspace, const JsonValue& entry) {
  const std::vector<std::string> replaced = entry["replaces"].Texts();
  for (const MarkKind kind : {MarkKind::kEvent, MarkKind::kWindow, MarkKind::kBox}) {
    const std::string_view list = editing::ListOf(kind);
    const bool is_copy = entry["copyOf"] || entry["mirrorOf"];
    if (std::count(replaced.begin(), replaced.end(), list) == 0 && !(is_copy && entry[list])) continue;
    if (ui::Button(tools::Concat("Back to the ", is_copy ? "original's " : "art's ", list).c_str(),
                   "Drops those that are written for this clip"))
      workspace.EditClip(tools::Concat("revert ", list), [kind](JsonText& bank, const ClipView& clip) {
        editing::RevertMarks(bank, clip.name(), kind);
      });
  }
}

}  // namespace

void ClipForm(Workspace& workspace) {
  const auto is_in_clip = [](const Diagnostic& problem) {
    return problem.severity == Severity::kError && problem.pointer.starts_with("/animations/");
  };
  if (std::any_of(workspace.bank_problems().begin(), workspace.bank_problems().end(), is_in_clip) &&
      ui::Button("Remove what has errors", "The marks, keys or clips of the bank's file that the errors are about"))
    workspace.Edit("remove what has errors",
                   [&workspace](Texts& texts) { workspace.character.RemoveFaults(texts.bank); });
  const std::optional<ClipView> clip = workspace.SelectedClip();
  if (!clip) return;
  const ui::IdScope scope{clip->name()};
  const JsonValue& entry = editing::FindClipEntry(workspace.bank(), clip->name());
  ClipRows(workspace, *clip);
  CopyButtons(workspace, entry);
  RevertButtons(workspace, entry);
  FrameRows(workspace, *clip);
  if (workspace.character.Banks().size() > 1)
    ui::Paragraph("The parts are other banks, and keep their own hot spots and order.");
  if (const std::optional<Mark> mark = workspace.selection.mark) MarkRows(workspace, *mark);
  for (const char* list : {"/frameTimes", "/events", "/windows", "/boxes"}) {
    if (entry) ShowProblems(workspace.bank_problems(), entry.pointer + list);
  }
}

}  // namespace animgraph::preview::forms
