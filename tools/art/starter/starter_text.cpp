#include "art/starter/starter_text.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "animgraph/limits.hpp"
#include "common/json_items.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

int FitnessAsDefault(const Animation& animation) {
  const std::string name = tools::LowerCase(animation.name);
  return (name == "idle" ? 4 : 0) + (name.find("idle") != std::string::npos ? 2 : 0) + (animation.loops ? 1 : 0);
}

tools::JsonItems StateOf(const Animation& animation) {
  return tools::JsonItems{}
      .Add("name", tools::JsonString(animation.name))
      .Add("animation", tools::JsonString(animation.clip));
}

std::string TransitionTo(const Animation& animation) {
  return tools::JsonItems{}.Add("to", tools::JsonString(animation.name)).Inline();
}

}  // namespace

std::string StarterGraph(const std::string& id, Repertoire repertoire) {
  std::vector<Animation>& animations = repertoire.animations;
  const auto best = std::max_element(animations.begin(), animations.end(), [](const Animation& a, const Animation& b) {
    return FitnessAsDefault(a) < FitnessAsDefault(b);
  });
  std::rotate(animations.begin(), best, best + 1);
  animations.resize(std::min(animations.size(), kMaxStates));
  const Animation& home = animations.front();
  const std::span<const Animation> others = std::span{animations}.subspan(1);

  tools::JsonItems outward;
  for (const Animation& other : others) outward.Add(TransitionTo(other));
  tools::JsonItems states;
  states.Add(StateOf(home).Add("transitions", outward.Block("[]", 2)).Inline());
  for (const Animation& other : others) {
    states.Add(other.loops ? StateOf(other).Add("transitions", tools::Concat("[", TransitionTo(home), "]")).Inline()
                           : StateOf(other).Add("onEnd", tools::JsonString(home.name)).Inline());
  }
  tools::JsonItems keys;
  keys.Add("id", tools::JsonString(id)).Add("defaultState", tools::JsonString(home.name));
  if (!repertoire.directions.empty()) {
    tools::JsonItems directions;
    for (const std::string& direction : repertoire.directions) directions.Add(tools::JsonString(direction));
    keys.Add("directions", directions.InlineList()).Add("turn", R"("now")");
  }
  return keys.Add("states", states.Block("[]", 1)).Block("{}", 0) + "\n";
}

std::string ImportingBank(const std::string& id, const std::string& import, const BankDefinition& exported,
                          const Repertoire& repertoire) {
  tools::JsonItems entries;
  for (const auto* clips : {&exported.animations, &repertoire.fillers}) {
    for (const ClipDefinition& clip : *clips) {
      tools::JsonItems entry;
      entry.Add("name", tools::JsonString(clip.name.value));
      if (!clip.mirror_of.value.empty()) entry.Add("mirrorOf", tools::JsonString(clip.mirror_of.value));
      if (!clip.copy_of.value.empty()) entry.Add("copyOf", tools::JsonString(clip.copy_of.value));
      entries.Add(entry.Inline());
    }
  }
  return tools::JsonItems{}
             .Add("id", tools::JsonString(id))
             .Add("description",
                  R"("Give an entry loop, speed, frameDuration, nextAnimation, events, windows or boxes.")")
             .Add("import", tools::JsonString(import))
             .Add("animations", entries.Block("[]", 1))
             .Block("{}", 0) +
         "\n";
}

}  // namespace animgraph::art
