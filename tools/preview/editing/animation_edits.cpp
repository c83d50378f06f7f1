#include "preview/editing/animation_edits.hpp"

#include <algorithm>

#include "common/json_items.hpp"
#include "preview/editing/graph_text.hpp"

namespace animgraph::editing {

Playing PlayingOf(const JsonValue& state) {
  const JsonValue& animation = state["animation"];
  if (!animation.is_list()) return Playing::kOneClip;
  return animation.items.empty()             ? Playing::kNothing
         : animation.items.front()["weight"] ? Playing::kByWeight
                                             : Playing::kByCondition;
}

void SetPlaying(JsonText& graph, const std::string& state, Playing playing, std::string_view spare_clip) {
  const std::string list = state + "/animation";
  const std::vector<const JsonValue*> choices = graph.At(list).Elements();
  const std::size_t count = choices.size();
  const JsonValue* usual = count == 0                                         ? nullptr
                           : PlayingOf(graph.At(state)) == Playing::kByWeight ? choices.front()
                                                                              : choices.back();
  const std::string clip{usual != nullptr ? ClipOf(*usual).text : spare_clip};
  if (playing == Playing::kNothing) return graph.Set(list, "[]");
  if (playing == Playing::kOneClip || count == 0) graph.Set(list, tools::JsonString(clip));
  for (std::size_t index = 0; playing != Playing::kOneClip && index < std::max<std::size_t>(count, 1); ++index) {
    const std::string choice = ChildPointer(list, index);
    SpellOut(graph, choice, "clip");
    const bool weighted = playing == Playing::kByWeight;
    graph.SetUnless("", choice + "/weight", weighted ? "1" : "");
    graph.SetUnless("", choice + "/condition", weighted || index + 1 >= count ? "" : R"("false")");
  }
}

void AddChoice(JsonText& graph, const std::string& state, std::string_view clip) {
  const bool weighted = PlayingOf(graph.At(state)) == Playing::kByWeight;
  const std::string choice = tools::JsonItems{}
                                 .Add("clip", tools::JsonString(clip))
                                 .Add(weighted ? "weight" : "condition", weighted ? "1" : R"("false")")
                                 .Inline();
  graph.Insert(state + "/animation", choice, graph.At(state)["animation"].items.size() - (weighted ? 0 : 1));
}

void RemoveChoice(JsonText& graph, const std::string& choice) {
  graph.Remove(choice);
  const std::vector<JsonValue>& left = graph.At(ParentPointer(choice)).items;
  if (!left.empty()) graph.Remove(left.back().pointer + "/condition");
}

void SpellOutRate(JsonText& graph, const std::string& state) {
  const JsonValue& rate = graph.At(state)["rate"];
  if (rate.is_string()) graph.Set(rate.pointer, tools::JsonItems{}.Add("parameter", graph.Spelling(rate)).Inline());
}

}  // namespace animgraph::editing
