#include "fuzz/targets.hpp"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <sstream>

#include "animgraph/analysis.hpp"
#include "animgraph/detail/load/file_bytes.hpp"
#include "animgraph/detail/persist/save_format.hpp"
#include "animgraph/generate.hpp"
#include "animgraph/json.hpp"
#include "common/script_player.hpp"
#include "fuzz/atlas_targets.hpp"
#include "fuzz/edit_target.hpp"
#include "fuzz/sprite_targets.hpp"
#include "properties/logic_game.hpp"
#include "properties/motion_game.hpp"
#include "properties/random_game.hpp"
#include "support/world.hpp"

namespace animgraph::test::fuzz {
namespace {

void Promise(bool kept, const char* what) {
  if (kept) return;
  std::fprintf(stderr, "broken promise: %s\n", what);
  std::abort();
}

void PromisePrintable(std::string text) {
  std::replace(text.begin(), text.end(), '\n', ' ');
  Promise(detail::Printable(text) == text, "output is safe for a terminal");
}

// Zeros follow the end.
class Bytes {
 public:
  explicit Bytes(std::string_view bytes) : rest_(bytes) {}
  bool empty() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }

  unsigned Take() {
    const unsigned byte = rest_.empty() ? 0 : static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(rest_.empty() ? 0 : 1);
    return byte;
  }

 private:
  std::string_view rest_;
};

using StageAnimator = MotionGame::Animator;

// The seeds from these on stand for a MotionGame and for a LogicGame, and those below for a RandomGame.
constexpr unsigned kFirstMotionSeed = 128;
constexpr unsigned kFirstLogicSeed = 192;

struct Stage {
  void LoadGame(unsigned seed) {
    of_motion = seed >= kFirstMotionSeed;
    of_logic = seed >= kFirstLogicSeed;
    ReloadGraph(seed);
    ReloadBank(seed);
  }

  // These three keep to the kind of game that was loaded, since the kinds' clips have other names.
  void ReloadGraph(unsigned seed) {
    ReloadDefinition(manager, of_logic    ? LogicGame{seed}.MakeGraph()
                              : of_motion ? MotionGame{seed}.MakeGraph()
                                          : RandomGame{seed}.MakeGraph());
  }
  void ReloadBank(unsigned seed) {
    ReloadDefinition(manager, of_motion ? MotionGame{seed}.MakeBank() : RandomGame{seed}.MakeBank());
  }
  void Call(std::uint32_t entity, unsigned seed) {
    of_logic    ? LogicGame::Call(system, manager, entity, seed)
    : of_motion ? MotionGame::Call(system, entity, seed)
                : RandomGame{1}.Call(system, entity, seed);
  }

  void Step(double seconds) {
    system.Update(seconds);
    for (const auto& event : system.Events()) {
      Promise(!event.name.empty(), "an event has a name");
      Promise(event.kind == EventKind::kFrame || system.DataOf(event).empty(), "only a frame's event has data");
    }
    for (const std::uint32_t entity : world.entities) {
      Promise(manager.IsValid(world.animators[entity]), "the library writes valid animators");
      PromisePrintable(system.Explain(entity).ToString());
      Promise(system.CurrentFrame(entity) < std::max(system.FrameCount(entity), 1), "the frame is in its clip");
      Promise(system.ClipTime(entity) <= system.ClipDuration(entity), "the place is in its clip");
      Promise(!std::isnan(system.Curve(entity, "glow")), "a curve has a value");
      const StateId goal = system.TravelGoal(entity);
      Promise(!goal || (system.CurrentState(entity) && !system.IsIn(entity, goal)), "a goal is another state");
      Promise(system.Boxes(entity).size() <= manager.limits().frame_attachments, "boxes can be read");
    }
  }

  bool of_motion = false;
  bool of_logic = false;  // which has the banks of motion
  BasicWorld<StageAnimator> world{3};
  AnimationManager manager{Limits{.transitions = 2000, .frame_attachments = 2000}};
  AnimationSystem<BasicWorld<StageAnimator>> system{world, manager};
};

// With the bank `b` if that is loaded and has the graph's clips, since choices, rates and starts need frames.
Binding BindAutomatic(Stage& stage, std::string_view graph) {
  const Binding with_bank = stage.manager.Bind({graph, "b", true});
  PromisePrintable(with_bank.report().ToString());
  return with_bank.report().ok() ? with_bank : stage.manager.Bind({.graph = graph, .automatic = true});
}

void TryGraph(Stage& stage, std::string_view id) {
  const Graph* graph = stage.manager.GetGraph(id);
  PromisePrintable(DotDiagram(*graph) + MermaidDiagram(*graph) + HeaderOfNames(stage.manager).value());
  const Binding binding = BindAutomatic(stage, id);
  PromisePrintable(binding.report().ToString() + Analyze(binding, {.budget = 20'000}).ToString() +
                   FindLikelyMistakes(binding, {.budget = 20'000}).ToString());
  stage.system.Attach(0, binding);
  for (const std::string_view name : graph->parameter_names()) {
    if (!stage.system.SetParameter(0, name, 1) && !stage.system.SetParameter(0, name, true)) stage.system.Fire(0, name);
    stage.Step(0.1);
    if (stage.system.SetParameter(0, name, -1) || stage.system.SetParameter(0, name, "b")) stage.Step(0.1);
  }
  for (const auto names : {graph->group_names(), graph->state_names()}) {
    if (!names.empty() && stage.system.TravelTo(0, names.back())) stage.Step(0.3);
  }
}

// What follows a zero byte is every file that the text names.
bool Files(std::string_view bytes) {
  Stage stage;
  const std::size_t split = bytes.find('\0', 4);
  const Report report = LoadText(stage.manager, bytes.substr(0, split), "a/b.json",
                                 [&](std::string_view) { return std::string{bytes.substr(split + 1)}; });
  PromisePrintable(report.ToString());
  Promise(report.ok() == (report.graphs.size() + report.banks.size() == 1), "a file loads, or says why not");
  if (!report.graphs.empty()) LoadDefinition(stage.manager, MotionGame{0}.MakeBank());
  for (const std::string_view id : report.graphs) TryGraph(stage, id);
  for (const std::string_view id : report.banks) {
    stage.system.Attach(0, {.bank = id});
    for (const std::string_view clip : stage.manager.GetBank(id)->clip_names()) {
      stage.system.PlayAnimation(0, clip);
      stage.Step(0.11);
    }
  }
  return report.ok();
}

bool Conditions(std::string_view bytes) {
  Stage stage;
  GraphDefinition graph{.id = "g", .default_state = "a", .automatic = true};
  graph.states = {{"a", "a", {{"b", bytes}}}, {"b", "b", {{"a", bytes.substr(bytes.find('\n') + 1)}}}};
  const Report report = LoadDefinition(stage.manager, graph);
  PromisePrintable(report.ToString());
  if (report.ok()) TryGraph(stage, "g");
  return report.ok();
}

bool Scripts(std::string_view bytes) {
  tools::Script script = tools::ParseScript(bytes, "s");
  PromisePrintable(script.report.ToString());
  if (!script.report.ok()) return false;
  for (tools::ScriptLine& line : script.lines) line.repeat = std::min<std::uint64_t>(line.repeat, 2);
  Stage stage;
  constexpr std::array kFirstSeeds{0U, kFirstMotionSeed, kFirstLogicSeed};
  stage.LoadGame(static_cast<unsigned>(bytes.size() % 8) + kFirstSeeds[bytes.size() / 8 % kFirstSeeds.size()]);
  std::ostringstream trace;
  tools::PlayScript(stage.manager, stage.manager.Bind({"g", "b"}), script, trace);
  PromisePrintable(trace.str());
  return true;
}

void PlayOn(Stage& stage, unsigned seed) {
  for (unsigned round = 0; round < 6; ++round) {
    if (round > 0 || seed % 2 == 0) stage.Call(0, seed * 8 + round);
    stage.Step(0.07);
  }
}

// The hash at the end is made to fit, or the fuzzer would never get past it.
bool Saves(std::string_view input) {
  Bytes bytes{input};
  Stage stage;
  const unsigned seed = bytes.Take();
  stage.LoadGame(seed < kFirstMotionSeed ? seed % 8 : seed);
  std::vector<std::byte> save;
  detail::SaveWriter writer{save};
  writer.Raw(bytes.rest());
  writer.Number(detail::HashOf(save), 8);
  const Report report = stage.system.Restore(0, save);
  PromisePrintable(report.ToString());
  Promise(report.ok() || !stage.world.animators[0].attached(), "a refused save changes nothing");
  Promise(stage.manager.IsValid(stage.world.animators[0]), "a restored animator is valid");
  PlayOn(stage, seed);
  return report.ok();
}

// Changes a few bytes. Those of a `donor`, if there is one, get past more of the checks than arbitrary ones do.
void Damage(Stage& stage, StageAnimator& animator, const StageAnimator* donor, Bytes& bytes) {
  using Raw = std::array<unsigned char, sizeof(StageAnimator)>;
  Raw raw = std::bit_cast<Raw>(animator);
  for (unsigned count = 1 + bytes.Take() % 3; count > 0; --count) {
    const std::size_t at = bytes.Take() % raw.size();
    const unsigned change = bytes.Take();
    if (donor == nullptr) {
      raw[at] = static_cast<unsigned char>(raw[at] ^ change);
    } else {
      const Raw given = std::bit_cast<Raw>(*donor);
      std::memcpy(&raw[at], &given[at], std::min<std::size_t>(1 + change % 8, raw.size() - at));
    }
  }
  if (const auto damaged = std::bit_cast<StageAnimator>(raw); stage.manager.IsValid(damaged)) animator = damaged;
}

// Calls, updates, reloads, old copies and damaged bytes, in any order.
bool Calls(std::string_view input) {
  static constexpr std::array<BindOptions, 4> kWays{{{"g", "b"}, {"g", "b", true}, {"g", ""}, {"", "b"}}};
  Bytes bytes{input};
  Stage stage;
  stage.LoadGame(bytes.Take());
  for (const std::uint32_t entity : stage.world.entities) stage.system.Attach(entity, kWays[entity]);
  StageAnimator copy;
  while (!bytes.empty()) {
    const unsigned choice = bytes.Take();
    const std::uint32_t entity = choice / 16 % 3;
    StageAnimator& animator = stage.world.animators[entity];
    switch (const unsigned number = bytes.Take(); choice % 16) {
      case 0: stage.ReloadGraph(number); break;
      case 1: stage.ReloadBank(number); break;
      case 2: stage.system.Attach(entity, kWays[number % 4]); break;
      case 3: std::swap(copy, animator); break;
      case 4: stage.system.Restore(entity, stage.system.Save(number % 3)); break;
      case 5:
        if (number % 8 < 2) number % 2 == 0 ? stage.manager.UnloadGraph("g") : stage.manager.UnloadBank("b");
        if (number % 8 == 2) stage.system.SetBank(entity, number > 127 ? "b" : "");
        if (number % 8 == 3) stage.system.NotifyAnimationComplete(entity);
        if (number % 16 == 4) stage.system.Refresh();
        if (number % 16 == 12) stage.system.Spawn(entity);
        if (number % 8 == 5) stage.system.Release(entity);
        if (number % 8 > 5) stage.system.ListenTo(static_cast<EventKinds>(bytes.Take()));
        break;
      case 6: Damage(stage, animator, nullptr, bytes); break;
      case 7: Damage(stage, animator, number % 4 == 3 ? &copy : &stage.world.animators[number % 4], bytes); break;
      case 8:
      case 9:
      case 10: stage.Step(number / 1000.0); break;
      case 11:
        number % 2 == 0 ? stage.system.SeekFrame(entity, static_cast<int>(number / 2 % 8) - 1)
                        : stage.system.SetSeed(entity, number);
        break;
      case 12: stage.system.TravelTo(entity, "s" + std::to_string(number % 8)); break;
      default: stage.Call(entity, number);
    }
    Promise(stage.manager.IsValid(animator) && stage.manager.IsValid(copy), "calls and reloads keep animators valid");
  }
  stage.Step(1);
  return true;
}

std::vector<std::string> FilesIn(std::initializer_list<const char*> folders) {
  std::vector<std::string> texts;
  for (const char* folder : folders) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator{std::string{ANIMGRAPH_SOURCE_DIR "/"} + folder}) {
      if (entry.is_regular_file()) texts.push_back(detail::FileBytes{entry.path(), 1 << 20}.bytes);
    }
  }
  std::sort(texts.begin(), texts.end());
  return texts;
}

std::vector<std::string> FileSeeds() {
  std::vector<std::string> seeds = FilesIn({"tests/fuzz/exports"});
  const std::string importing = R"({"id": "b", "import": "x", "animations": [{"name": "run", "frameDuration": 0.2}]})";
  for (const std::string& text : std::vector{seeds}) seeds.push_back((importing + '\0').append(text));
  const std::string base = R"({"id": "a", "spritesheetPath": "s", "frameWidth": 4, "frameHeight": 4, "columns": 2,
    "animations": [{"name": "*_w", "mirrorOf": "*", "order": "pingpong"}, {"name": "back", "copyOf": "run_w"},
      {"name": "run", "loop": true, "order": "reverse", "frameRange": {"start": 0, "end": 2, "frameDuration": 0.1},
       "events": [{"frame": 1, "name": "e", "data": {"n": 1, "s": "t"}}], "motion": [[1, 0], [0, 0], [2, 3]],
       "curves": {"c": [1, 2, 3], "d": {"keys": [0, 1], "smooth": true}}}]})";
  const std::string skin = R"({"id": "b", "import": ["x", "y"], "spritesheetPath": "t", "animations": [
    {"name": "run_w", "order": "reverse", "windows": [{"name": "w", "start": 1, "end": 2}]}]})";
  seeds.push_back(base);
  seeds.push_back((skin + '\0').append(base));
  for (const std::string& text : FilesIn({"Gamedata/Animations", "tests/fuzz/files"})) seeds.push_back(text);
  return seeds;
}

std::vector<std::string> ConditionSeeds() {
  return {"a && !(b || abs(v.x) >= -1.5e2)", "s == 'x' or not 3 < v and\n state_time > 0.5",
          "animation_complete || on != false && s != \"y\"", "frame() >= 2 && !(progress() < 0.5) ||\n 1 == frame()"};
}

std::vector<std::string> ScriptSeeds() {
  std::vector<std::string> seeds = FilesIn({"Gamedata/Scripts"});
  seeds.emplace_back(
      "to s1\nset v 2\nset text \"a\"\nfire tap\nface w\nstep 0.1 x2\nwhy\ndetach\nplay c1e\nseek 1\nshow");
  // The size picks the game, so spaces take this to each.
  std::string of_motion =
      "seed 7\nset v -1\nstep 0.3 x2\nframe 1\nset text \"b\"\nface w\nset n -1\nstep 0.2\nwhy\nshow";
  std::string of_logic = "travel s3\nwhy\nstep 0.3 x2\nto other\ntravel j0\nset on true\nstep 0.2\ntravel outer\nshow";
  for (int game = 0; game < 24; ++game) seeds.insert(seeds.end(), {of_motion += ' ', of_logic += ' '});
  return seeds;
}

std::vector<std::string> SaveSeeds() {
  std::vector<std::string> seeds;
  int goals = 0;
  for (unsigned count = 0; count < 56; ++count) {
    // The later ones have the parts of version 2.
    const unsigned seed = count + (count < 8 ? 0 : count < 40 ? kFirstMotionSeed : kFirstLogicSeed);
    Stage stage;
    stage.LoadGame(seed);
    stage.system.Attach(0, {seed == 7 ? "" : "g", seed == 6 ? "" : "b"});
    PlayOn(stage, seed);
    for (int state = 0; stage.of_logic && state < 7 && !stage.system.TravelGoal(0); ++state)
      stage.system.TravelTo(0, "s" + std::to_string(state));
    goals += stage.system.TravelGoal(0) ? 1 : 0;
    const std::vector<std::byte> save = stage.system.Save(0);
    seeds.push_back(static_cast<char>(seed) + std::string{reinterpret_cast<const char*>(save.data()), save.size() - 8});
  }
  Promise(goals >= 4, "some saves have a goal");
  return seeds;
}

std::vector<std::string> CallSeeds() {
  Dice dice{1};
  std::vector<std::string> seeds(32, std::string(120, '\0'));
  for (std::string& seed : seeds)
    std::generate(seed.begin(), seed.end(), [&] { return static_cast<char>(dice.Below(256)); });
  return seeds;
}

constexpr std::array<FuzzTarget, 5> kTargets{{{"files", Files, FileSeeds},
                                              {"conditions", Conditions, ConditionSeeds},
                                              {"scripts", Scripts, ScriptSeeds},
                                              {"saves", Saves, SaveSeeds},
                                              {"calls", Calls, CallSeeds}}};

}  // namespace
}  // namespace animgraph::test::fuzz

std::span<const animgraph::test::FuzzTarget> animgraph::test::FuzzTargets() {
  static const std::vector<FuzzTarget> all = [] {
    std::vector<FuzzTarget> targets{fuzz::kTargets.begin(), fuzz::kTargets.end()};
    targets.push_back({"edits", fuzz::Edits, [] {
                         return fuzz::FilesIn({"tests/fuzz/files", "Gamedata/Animations/AnimationGraphs"});
                       }});
#ifdef ANIMGRAPH_HAS_ART
    targets.push_back({"sprites", fuzz::Sprites, [] { return fuzz::FilesIn({"tests/fuzz/sprites"}); }});
    targets.push_back({"atlases", fuzz::Atlases, [] { return fuzz::FilesIn({"tests/cli/atlases"}); }});
#endif
    return targets;
  }();
  return all;
}
