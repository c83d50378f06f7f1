#include "fuzz/edit_target.hpp"

#include "animgraph/files.hpp"
#include "animgraph/graph_map.hpp"
#include "editing/edit_picker.hpp"
#include "preview/editing/refusal.hpp"

namespace animgraph::test::fuzz {
namespace {

// A full layout would take all of the fuzzer's time, so most nodes are given a place.
void DrawMapOf(std::string_view text) {
  const ParsedFile parsed = ParseText(text);
  if (parsed.graph() == nullptr) return;
  std::vector<PositionDefinition> places;
  for (const MapNode& node : detail::map::MapBuilder{}.Build(*parsed.graph()).nodes)
    places.push_back(
        {node.name, {static_cast<float>(places.size() % 5 * 150), static_cast<float>(places.size() * 16)}});
  if (!places.empty()) places.pop_back();
  GraphMap map{*parsed.graph(), places};
  map.MakeRoom();
}

}  // namespace

// Any exception but a refusal is a finding, such as that of a change which would break the syntax.
bool Edits(std::string_view bytes) {
  editing::Texts texts{editing::JsonText{std::string{bytes}}, editing::JsonText{"{}"}};
  if (!texts.graph.root().is_object()) return false;
  Dice dice{static_cast<unsigned>(bytes.size())};
  for (int step = 0; step < 3; ++step) {
    editing::Texts changed = texts;
    try {
      EditPicker{texts.graph, dice, step}.Pick().apply(changed);
    } catch (const editing::Refusal&) {
      continue;
    }
    texts = changed;
  }
  DrawMapOf(texts.graph.text());
  return true;
}

}  // namespace animgraph::test::fuzz
