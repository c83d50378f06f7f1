#include "preview/workspace.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "common/data_files.hpp"
#include "preview/editing/position_edits.hpp"
#include "preview/editing/refusal.hpp"
#include "preview/editing/transition_edits.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview {
namespace {

// By the names of both.
std::map<std::string, std::string> GroupOfEachNode(const GraphMap& map) {
  std::map<std::string, std::string> places;
  for (const MapNode& node : map.nodes())
    places[node.name] = node.group == kNotOnMap ? "" : map.nodes()[node.group].name;
  return places;
}

// The node of `after` that a node of `before` has been renamed to; null if it has not.
const MapNode* Successor(const MapNode& node, const GraphMap& before, const GraphMap& after) {
  if (after.FindNode(node.name) != kNotOnMap) return nullptr;
  const auto found = std::find_if(after.nodes().begin(), after.nodes().end(), [&](const MapNode& other) {
    return other.pointer == node.pointer && before.FindNode(other.name) == kNotOnMap;
  });
  return found == after.nodes().end() ? nullptr : &*found;
}

}  // namespace

bool HasProblem(std::span<const Diagnostic> problems, const JsonValue& value) {
  return value && std::any_of(problems.begin(), problems.end(), [&value](const Diagnostic& problem) {
           return editing::IsWithin(problem.pointer, value.pointer);
         });
}

Workspace::Workspace(const Options& options)
    : project(tools::FromUtf8(options.graph), tools::FromUtf8(options.bank)), character(options, project) {}

void Workspace::Edit(std::string label, std::function<void(Texts&)> edit, Undo undo) {
  waiting_.push_back({std::move(label), std::move(edit), undo});
}

void Workspace::EditClip(std::string label, std::function<void(JsonText&, const ClipView&)> edit, Undo undo,
                         const std::string& clip) {
  // The clips are shown as they load, so an edit that would not load could not be seen, and is refused.
  const auto on_clip = [this, name = clip.empty() ? selection.clip : clip, edit = std::move(edit)](Texts& texts) {
    const Bank* clips = character.edited_bank();
    if (clips == nullptr || !clips->ViewClip(name)) throw editing::Refusal{"The bank no longer has " + QuoteName(name)};
    const std::size_t errors_before = problems_.ok() ? 0 : character.ErrorsOfBank(texts.bank).size();
    edit(texts.bank, *clips->ViewClip(name));
    const std::vector<Diagnostic> errors = character.ErrorsOfBank(texts.bank);
    if (errors.size() > errors_before) throw editing::Refusal{"Not changed: " + errors.front().message};
  };
  Edit(std::move(label), on_clip, undo);
}

std::optional<ClipView> Workspace::SelectedClip() const {
  return character.edited_bank() == nullptr ? std::nullopt : character.edited_bank()->ViewClip(selection.clip);
}

// What was typed came before whatever click has ended it.
void Workspace::FinishTyping() {
  const Typing typed = std::exchange(typing, {});
  std::vector<Waiting> later = std::exchange(waiting_, {});
  if (typed.finish) typed.finish(typed.text);
  waiting_.insert(waiting_.end(), later.begin(), later.end());
}

// In the same step, a frame that has grown pushes others aside; and once a file has positions, a node that comes or
// goes takes its line along.
void Workspace::Make(const Waiting& waiting) {
  if (waiting.undo == Undo::kAlone) project.EndStep();
  const auto groups_before = GroupOfEachNode(map);
  if (const std::string refusal = project.Apply(waiting.label, waiting.edit, true); !refusal.empty())
    Notify(refusal, true);
  if (project.revision() != loaded_revision_) Load(true);
  if (GroupOfEachNode(map) != groups_before && (map.MakeRoom() || graph().At("/editor/positions")))
    project.Apply(
        waiting.label, [this](Texts& texts) { editing::SetPositions(texts.graph, map.Positions()); }, true);
  if (waiting.undo == Undo::kAlone) project.EndStep();
}

void Workspace::ApplyEdits() {
  if (project.revision() != loaded_revision_) Load();
  for (const Waiting& waiting : std::exchange(waiting_, {})) Make(waiting);
  if (project.revision() != loaded_revision_) Load();
  if (!ImGui::IsAnyItemActive()) project.EndStep();
  if (proofs_due_ && ImGui::GetTime() >= *proofs_due_) {
    proofs_due_.reset();
    character.Prove();
    GatherProblems();
  }
}

bool Workspace::Poll() {
  const bool ours = project.Poll();
  const bool others = character.OtherFilesChanged();
  if (!ours && !others && loaded_revision_ >= 0) return false;
  Load();
  if (character.OtherFilesChanged()) Load();  // an Aseprite file that the load came upon was packed again
  proofs_due_.reset();
  character.Prove();
  GatherProblems();
  return true;
}

void Workspace::Load(bool is_edit) {
  constexpr double kSecondsOfQuiet = 0.2;  // so that a drag does not wait for the proofs
  loaded_revision_ = project.revision();
  ++loads_;
  proofs_due_ = ImGui::GetTime() + kSecondsOfQuiet;
  const GraphMap before = map;
  const std::size_t live = before.FindNode(character.system().CurrentStateName(Character::kEntity));
  character.Load();
  RedrawMap(before);
  KeepSelection(before, is_edit);
  if (const MapNode* renamed = live == kNotOnMap ? nullptr : Successor(before.nodes()[live], before, map))
    character.system().ForceState(Character::kEntity, renamed->name);
  GatherProblems();
  const Bank* clips = character.edited_bank();
  if (clips != nullptr && !SelectedClip() && !clips->clip_names().empty()) selection.clip = clips->clip_names().front();
}

// An edit moves no node but those that it means to, and a node that is renamed stays where it is.
void Workspace::RedrawMap(const GraphMap& before) {
  const std::string stray = std::exchange(stray_node_, {});
  const GraphDefinition* written = character.written_graph();
  if (written == nullptr) return;
  std::vector<PositionDefinition> loose;
  loose.reserve(loose_nodes_.size());
  for (const auto& [name, centre] : loose_nodes_) {
    if (name != stray) loose.push_back({name, centre});
  }
  map = GraphMap{*written, loose};
  const std::size_t known = loose.size();
  for (const MapNode& node : before.nodes()) {
    if (const MapNode* renamed = Successor(node, before, map))
      loose.push_back({renamed->name, ui::MiddleOf(node.area)});
  }
  if (loose.size() > known) map = GraphMap{*written, loose};
  std::set<std::string> in_file;
  for (const PositionDefinition& position : written->positions) in_file.insert(position.name);
  for (const auto& [name, centre] : map.Positions()) {
    if ((!in_file.contains(name) && name != stray) || !loose_nodes_.contains(name)) loose_nodes_[name] = centre;
  }
}

void Workspace::KeepSelection(const GraphMap& before, bool is_edit) {
  // After an undo, the selected arrow may have another place in its list.
  if (const std::size_t old = before.Locate(selection.way).arrow; old != kNotOnMap && !is_edit) {
    const auto is_same = [&, &was = before.arrows()[old]](const MapArrow& arrow) {
      return map.nodes()[arrow.from].name == before.nodes()[was.from].name &&
             map.nodes()[arrow.to].name == before.nodes()[was.to].name && arrow.condition == was.condition;
    };
    const std::size_t now = map.Locate(selection.way).arrow;
    const auto same = std::find_if(map.arrows().begin(), map.arrows().end(), is_same);
    if (same != map.arrows().end() && (now == kNotOnMap || !is_same(map.arrows()[now]))) selection.way = same->pointer;
  }
  for (std::string& name : selection.nodes) {
    const std::size_t old = before.FindNode(name);
    if (const MapNode* renamed = old == kNotOnMap ? nullptr : Successor(before.nodes()[old], before, map))
      name = renamed->name;
  }
  std::erase_if(selection.nodes, [this](const std::string& name) { return map.FindNode(name) == kNotOnMap; });
  if (!graph().At(selection.way) && map.Locate(selection.way).arrow == kNotOnMap) selection.way.clear();
}

void Workspace::GatherProblems() {
  problems_ = project.MissingFiles();
  problems_.Append(character.Problems());
  const auto of = [this](const editing::Document& document) {
    std::vector<Diagnostic> found = problems_.diagnostics;
    std::erase_if(found,
                  [file = tools::ToUtf8(document.path())](const Diagnostic& problem) { return problem.file != file; });
    return found;
  };
  graph_problems_ = of(project.graph());
  bank_problems_ = of(project.bank());
}

void Workspace::SelectNode(std::string name) {
  SelectWay({});
  selection.nodes = {std::move(name)};
}

void Workspace::SelectWay(std::string pointer) {
  selection.nodes.clear();
  selection.way = std::move(pointer);
  view = View::kGraph;
  tab = Tab::kProperties;
  reveals = true;
}

void Workspace::SelectClip(std::string name) {
  selection.clip = std::move(name);
  selection.frame = 0;
  selection.mark.reset();
  view = View::kClips;
}

void Workspace::SelectInGraph(std::string_view pointer) {
  for (std::string around{pointer}; !around.empty(); around = editing::ParentPointer(around)) {
    const std::string list = editing::LastKey(editing::ParentPointer(around));
    if (list == "transitions" || list == "entry") return SelectWay(around);
    if (list == "states") return SelectNode(graph().At(around)["name"].text);
    if (list != "parameters") continue;
    selection.parameter = graph().At(around)["name"].text;
    view = View::kGraph;
    tab = Tab::kParameters;
    return;
  }
  SelectWay({});
}

void Workspace::SelectCause(const Diagnostic& problem) {
  if (problem.file == tools::ToUtf8(project.graph().path())) return SelectInGraph(problem.pointer);
  for (const JsonValue* clip : bank().root()["animations"].Elements()) {
    const bool is_about =
        problem.file == tools::ToUtf8(project.bank().path()) && editing::IsWithin(problem.pointer, clip->pointer);
    if (is_about && character.edited_bank() != nullptr &&
        character.edited_bank()->FindClip((*clip)["name"].text) != nullptr)
      return SelectClip((*clip)["name"].text);
  }
}

std::vector<MapPart> Workspace::SelectedParts() const {
  std::vector<MapPart> parts;
  for (const std::string& name : selection.nodes) {
    if (const MapPart node{.node = map.FindNode(name)}) parts.push_back(node);
  }
  if (const MapPart way = map.Locate(selection.way)) parts.push_back(way);
  return parts;
}

void Workspace::Notify(std::string text, bool is_fault) {
  notice_ = std::move(text);
  notice_is_fault_ = is_fault;
  notice_until_ = ImGui::GetTime() + (is_fault ? 6 : 2);
}

void Workspace::DrawNotice(float width) const {
  if (ImGui::GetTime() >= notice_until_) return;
  const std::string text = Printable(notice_);
  const ImVec2 size = ImGui::CalcTextSize(text.c_str(), nullptr, false, width - ui::Ems(3));
  const ImVec2 corner{std::round(ImGui::GetCursorScreenPos().x + (width - size.x) / 2),
                      ImGui::GetCursorScreenPos().y + ui::Ems(1)};
  const RectF card = ui::Padded({corner.x, corner.y, size.x, size.y}, ui::Dots(8));
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(ui::TopLeft(card), ui::BottomRight(card), notice_is_fault_ ? kWarningText : kGoodText,
                     ui::Dots(4));
  list.AddText(nullptr, 0, corner, kInk, text.c_str(), nullptr, width - ui::Ems(3));
}

}  // namespace animgraph::preview
