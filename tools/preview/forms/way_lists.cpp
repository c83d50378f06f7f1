// Lists of transitions and entries, in the order in which they are tried.
#include <algorithm>
#include <map>

#include "common/text.hpp"
#include "preview/editing/graph_text.hpp"
#include "preview/editing/transition_edits.hpp"
#include "preview/forms/forms.hpp"
#include "preview/forms/vocabulary.hpp"
#include "preview/graph/commands.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview::forms {
namespace {

struct WayRow {
  std::string pointer;
  std::string target;
  std::string remark;
  bool is_written_here = true;
  double priority = 0;
  bool is_fixed = false;  // nothing can pass it: an `onEnd`, or the last entry
};

WayRow RowFor(const JsonText& graph, const std::string& pointer, const JsonValue& owner) {
  const JsonValue& way = graph.At(pointer);
  WayRow row{pointer,
             editing::TargetOf(way).text,
             way["condition"].text,
             editing::OwnerOfWay(pointer) == owner.pointer,
             way["priority"].Number(),
             editing::IsOnEnd(pointer)};
  if (row.remark.empty()) row.remark = row.is_fixed ? "on end" : editing::IsEntry(pointer) ? "otherwise" : "on request";
  if (owner.pointer.empty()) row.target = tools::Concat(tools::Joined(way["from"].Texts()), " → ", row.target);
  return row;
}

// Of its own list alone.
std::vector<WayRow> ByPriority(const JsonText& graph, const JsonValue& owner) {
  std::multimap<double, WayRow> ranked;
  for (const JsonValue* way : owner["transitions"].Elements())
    ranked.emplace(-(*way)["priority"].Number(), RowFor(graph, way->pointer, owner));
  std::vector<WayRow> rows;
  for (const auto& [rank, row] : ranked) rows.push_back(row);
  return rows;
}

// As the library tries them, with the shared ones. While the graph has errors, the last good one cannot tell of all.
std::vector<WayRow> AsTried(Workspace& workspace, const JsonValue& state) {
  std::vector<WayRow> rows;
  for (const std::size_t arrow : workspace.map.ArrowsOf(workspace.character.ExplainAs(state["name"].text))) {
    if (arrow != kNotOnMap) rows.push_back(RowFor(workspace.graph(), workspace.map.arrows()[arrow].pointer, state));
  }
  for (const WayRow& own : ByPriority(workspace.graph(), state)) {
    if (std::none_of(rows.begin(), rows.end(), [&](const WayRow& row) { return row.pointer == own.pointer; }))
      rows.push_back(own);
  }
  return rows;
}

void Pass(Workspace& workspace, const WayRow& row, const WayRow& other, const WayRow* beyond, bool before) {
  // Only a priority takes it past a shared one, and then past all that have the same.
  if (!other.is_written_here && beyond != nullptr && !beyond->is_written_here && !beyond->is_fixed &&
      beyond->priority == other.priority) {
    return workspace.Notify(
        tools::Concat("It cannot go between the shared transitions to ", other.target, " and ", beyond->target,
                      ", which have one priority. Give those different ones, or set its own to pass them all"),
        true);
  }
  workspace.Edit("reorder", [&workspace, way = row.pointer, passed = other.pointer, before](Texts& texts) {
    const std::string moved = editing::Reorder(texts.graph, way, passed, before);
    if (!workspace.selection.way.empty()) workspace.selection.way = moved;
  });
}

void PassButton(Workspace& workspace, const std::vector<WayRow>& rows, std::size_t index, bool before) {
  const auto row_after = [&](std::size_t steps) {
    const std::size_t at = before ? index - steps : index + steps;  // past the first, it wraps beyond the last
    return at < rows.size() ? &rows[at] : nullptr;
  };
  const WayRow* other = row_after(1);
  ImGui::SameLine(0, 1);
  ImGui::BeginDisabled(other == nullptr || other->is_fixed);
  if (ImGui::ArrowButton(before ? "earlier" : "later", before ? ImGuiDir_Up : ImGuiDir_Down) && other != nullptr)
    Pass(workspace, rows[index], *other, row_after(2), before);
  ImGui::EndDisabled();
  ui::Hint(before ? "Try it earlier" : "Try it later");
}

void DrawRows(Workspace& workspace, const std::vector<WayRow>& rows) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const WayRow& row = rows[index];
    const ui::IdScope scope{row.pointer};
    const bool has_problem = HasProblem(workspace.graph_problems(), workspace.graph().At(row.pointer));
    const ImU32 colour = has_problem ? kWarningText : row.is_written_here ? ui::PlainColour() : ui::DimColour();
    const float width = ImGui::GetContentRegionAvail().x - ui::Ems(2.5F);
    if (ui::Row(tools::Concat(index + 1, "  ", row.target), row.remark, row.pointer == workspace.selection.way, width,
                colour))
      workspace.SelectWay(row.pointer);
    const JsonValue& owner = workspace.graph().At(editing::OwnerOfWay(row.pointer));
    ui::Hint(row.remark +
             (row.is_written_here ? "" : ". Shared, by " + (owner.pointer.empty() ? "the graph" : owner["name"].text)));
    if (!row.is_written_here || row.is_fixed) continue;
    PassButton(workspace, rows, index, true);
    PassButton(workspace, rows, index, false);
  }
  ImGui::PopStyleVar();
}

}  // namespace

void WaysOutOf(Workspace& workspace, const JsonValue& owner) {
  const bool is_graph = owner.pointer.empty();
  const std::string& name = owner["name"].text;
  Section(is_graph ? "Shared transitions, as they are tried" : "Out of " + name + ", as they are tried");
  DrawRows(workspace, is_graph || editing::IsGroupOrJunction(owner) ? ByPriority(workspace.graph(), owner)
                                                                    : AsTried(workspace, owner));
  ShowProblems(workspace.graph_problems(), owner.pointer + "/transitions", false);
  const char* hint = is_graph ? "From any state" : "Or drag from the dot beside it";
  if (const auto target = PickerButton(workspace, "Add a transition", hint, [&] { return Targets(workspace); }))
    ConnectTo(workspace, is_graph ? editing::Source{.from = {"*"}} : editing::Source{name}, *target);
}

void EntriesOf(Workspace& workspace, const JsonValue& group) {
  const std::string& name = group["name"].text;
  Section("Entering " + name + " leads to");
  std::vector<WayRow> rows;
  for (const JsonValue& entry : group["entry"].items) rows.push_back(RowFor(workspace.graph(), entry.pointer, group));
  if (rows.empty())
    rows.push_back(
        {group.pointer + "/entry/0", (group["entry"] ? group["entry"] : group["states"]["0"]["name"]).text, ""});
  rows.back().is_fixed = true;
  DrawRows(workspace, rows);
  ShowProblems(workspace.graph_problems(), group.pointer + "/entry", false);
  if (const auto target = PickerButton(workspace, "Add an entry", "The first whose condition holds counts",
                                       [&] { return Targets(workspace); })) {
    workspace.Edit("add entry", [&workspace, name, target](Texts& texts) {
      ShowNewWay(workspace, editing::AddEntry(texts.graph, name, *target));
    });
  }
}

}  // namespace animgraph::preview::forms
