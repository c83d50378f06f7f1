// What the editor's panels share: the files, the character that plays them, their map, and what is selected.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/graph_map.hpp"
#include "preview/character.hpp"
#include "preview/editing/clip_edits.hpp"
#include "preview/editing/project.hpp"
#include "preview/input.hpp"

namespace animgraph::preview {

using editing::JsonText;
using editing::JsonValue;
using editing::Texts;

enum class View : std::uint8_t { kGraph, kClips };
enum class Tab : std::uint8_t { kProperties, kParameters };

// Whether an edit is a step of its own, or joins those of the same drag or the same typing.
enum class Undo : std::uint8_t { kAlone, kMerged };

struct Selection {
  std::vector<std::string> nodes{};  // by name
  std::string way{};                 // or else the pointer of a transition, an entry or an `onEnd`
  std::string parameter{};
  std::string clip{};
  int frame = 0;
  std::optional<editing::Mark> mark{};
};

// The list of names below a condition that is being typed.
struct Completion {
  ImGuiID field = 0;
  int caret = 0;                // in bytes
  std::size_t chosen = 0;       // a line of the list
  bool is_wanted = false;       // Tab or an arrow key has asked for it, though nothing is typed
  bool restores_caret = false;  // a click on the list has taken the keys from the field
};

// Text in a field that takes effect only when the field is left.
struct Typing {
  ImGuiID field = 0;
  std::string text{};
  std::function<void(const std::string&)> finish{};
  bool goes_on = false;  // the field was active in this frame
};

// Whether any lies at that place of their file.
bool HasProblem(std::span<const Diagnostic> problems, const JsonValue& value);

class Workspace {
 public:
  explicit Workspace(const Options& options);

  // Edits wait for ApplyEdits, so that what a panel is reading does not change under it.
  void Edit(std::string label, std::function<void(Texts&)> edit, Undo undo = Undo::kAlone);
  void EditClip(std::string label, std::function<void(JsonText& bank, const ClipView& clip)> edit,
                Undo undo = Undo::kAlone, const std::string& clip = {});  // by default the selected one

  // Between frames. It makes the edits and loads the result.
  void ApplyEdits();
  void FinishTyping();

  // Looks for changes by others. True if there was one.
  bool Poll();
  int loads() const { return loads_; }
  void Reload() { loaded_revision_ = -1; }

  const JsonText& graph() const { return project.graph().json(); }
  const JsonText& bank() const { return project.bank().json(); }
  std::optional<ClipView> SelectedClip() const;

  const Report& problems() const { return problems_; }
  const std::vector<Diagnostic>& graph_problems() const { return graph_problems_; }
  const std::vector<Diagnostic>& bank_problems() const { return bank_problems_; }

  // These also bring it into view.
  void SelectNode(std::string name);
  void SelectWay(std::string pointer);
  void SelectClip(std::string name);
  void SelectInGraph(std::string_view pointer);  // the innermost thing around it
  void SelectCause(const Diagnostic& problem);

  std::vector<MapPart> SelectedParts() const;

  // So that the next load gives it a free spot, unless the file has one for it.
  void ForgetPlaceOf(const std::string& node) { stray_node_ = node; }

  // A line that shows for some seconds.
  void Notify(std::string text, bool is_fault);
  void DrawNotice(float width) const;

  editing::Project project;
  Character character;
  GraphMap map;
  Selection selection;
  View view = View::kGraph;
  Tab tab = Tab::kProperties;
  Typing typing;
  Completion completion;
  std::string filter;           // of the list that is open
  std::size_t filter_line = 0;  // that Enter takes
  std::string focus;            // the label of a field that is to get the keyboard when it is next drawn
  bool reveals = false;         // the canvas has yet to pan to the selection
  Key key;                      // that was pressed in this frame

 private:
  struct Waiting {
    std::string label;
    std::function<void(Texts&)> edit;
    Undo undo;
  };

  void Make(const Waiting& waiting);
  void Load(bool is_edit = false);  // an edit has set the selection as it should be
  void RedrawMap(const GraphMap& before);
  void KeepSelection(const GraphMap& before, bool is_edit);
  void GatherProblems();

  std::vector<Waiting> waiting_;
  int loaded_revision_ = -1;
  int loads_ = 0;
  std::optional<double> proofs_due_;           // on ImGui's clock
  std::map<std::string, PointF> loose_nodes_;  // where those lie that have no position in the file
  std::string stray_node_;
  Report problems_;
  std::vector<Diagnostic> graph_problems_;
  std::vector<Diagnostic> bank_problems_;
  std::string notice_;
  bool notice_is_fault_ = false;
  double notice_until_ = 0;
};

}  // namespace animgraph::preview
