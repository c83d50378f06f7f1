// The manager, its graphs, banks and bindings, definitions built in code, and the proofs.
#include <animgraph/analysis.hpp>
#include <animgraph/animgraph.hpp>
#include <animgraph/build.hpp>
#include <array>
#include <bit>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "stage.hpp"

namespace release::assets {
using namespace animgraph;
using namespace std::chrono_literals;
using Names = std::span<const std::string_view>;

static_assert(std::movable<AnimationManager> && std::is_nothrow_move_constructible_v<AnimationManager>);
static_assert(std::copyable<Binding> && std::movable<Graph> && std::is_move_constructible_v<Bank>);

RELEASE_TEST(TheManagerListsAndUnloads) {
  Stage stage;
  AnimationManager& manager = stage.manager;
  const std::vector<std::string_view> graphs = std::as_const(manager).GraphIds();
  const Names sheets = std::as_const(manager).sheet_paths();
  CHECK_TEXT(ListOf(graphs), "guard_fsm hero_fsm");
  CHECK_TEXT(ListOf(std::as_const(manager).BankIds()), "ghost hero");
  CHECK_TEXT(ListOf(sheets), "ghost.png hero.png");
  CHECK(manager.UnloadGraph("guard_fsm") && !manager.UnloadGraph("guard_fsm") && !manager.GetGraph("guard_fsm"));
  CHECK(manager.UnloadBank("ghost") && !manager.UnloadBank("ghost") && !manager.GetBank("ghost"));
  CHECK(AnimationManager{Limits{.json_depth = 5}}.limits().json_depth == 5);
}

RELEASE_TEST(AGraphTellsItsNames) {
  const Stage stage;
  const Graph* graph = stage.manager.GetGraph("hero_fsm");
  REQUIRE(graph);
  CHECK(graph->id() == "hero_fsm" && graph->automatic() && !stage.manager.GetGraph("guard_fsm")->automatic());
  CHECK_TEXT(ListOf(graph->state_names()), "idle walk run jab cross crouch reel stagger sleep cheer hurt death");
  CHECK_TEXT(ListOf(graph->parameter_names()), "speed health dizzy stance attack hit combo");
  CHECK_TEXT(ListOf(graph->direction_names()), "e w n");
  const StateId idle = graph->default_state();
  CHECK(idle && idle.name() == "idle" && idle == "idle" && "idle"_name == idle && idle != std::string{"walk"});
  CHECK(idle == graph->FindState("idle"_name) && idle != stage.manager.GetGraph("guard_fsm")->FindState("idle"));
  const ParameterId speed = graph->FindParameter("speed");
  CHECK(speed && speed.name() == "speed" && speed == graph->FindParameter("speed"_name));
  CHECK(!graph->FindState("fly") && !graph->FindParameter(std::string{"mana"}));
  CHECK(graph->HasTransition(idle, "walk") && graph->HasTransition("run"_name, "death"));
  CHECK(!graph->HasTransition("death", idle) && !graph->HasTransition("fly", "idle"));
}

RELEASE_TEST(ABankTellsItsClips) {
  const Stage stage;
  const Bank* bank = stage.manager.GetBank("hero");
  REQUIRE(bank);
  CHECK(bank->id() == "hero" && bank->clip_names().size() == 13 && bank->clip_names()[1] == "walk_e");
  CHECK_TEXT(ListOf(bank->window_names()), "armour combo");
  const Clip* clip = bank->FindClip("run_start"_name);
  REQUIRE(clip && bank->FindClip("walk_w") && !bank->FindClip("fly"));
  CHECK(clip->name == "run_start" && !clip->loop && clip->next_animation == "run" && clip->frames.size() == 2);
  const Frame& frame = bank->FindClip("walk_w")->frames[1];
  CHECK(frame.src_rect == Rect{16, 24, 16, 24} && frame.hot_spot == PointF{10, 24} && frame.flipped && !frame.rotated);
  CHECK(frame.offset == Point{} && frame.source_size == Size{16, 24} && frame.duration == 100ms);
  CHECK(frame.sheet_path == "hero.png" && stage.manager.sheet_paths()[frame.sheet] == "hero.png");
}

RELEASE_TEST(BindingsAreCopiedAndAttached) {
  Stage stage;
  Binding binding = stage.manager.Bind({"hero_fsm", "nobody"});
  CHECK(!binding && !binding.ok() && binding.room() == 0);
  CHECK_TEXT(CodesOf(binding.report()), "error unknown-bank");
  CHECK_TEXT(CodesOf(stage.system.Attach(0, binding)), "error unknown-bank");
  binding = stage.manager.Bind({.graph = "hero_fsm", .bank = "hero"});
  const std::vector<Binding> copies(2, binding);
  CHECK(copies[1] && copies[1].report().ok() && copies[1].room() <= 32 && stage.system.Attach(0, copies[1]));
  CHECK(stage.manager.IsValid(stage.world.animators[0]) && stage.manager.IsValid(BasicAnimator<0>{}));
  std::array<unsigned char, sizeof(Animator)> bytes{};
  CHECK(std::bit_cast<Animator>(bytes) == Animator{});
  bytes.fill(0xff);
  CHECK(!stage.manager.IsValid(std::bit_cast<Animator>(bytes)));
}

RELEASE_TEST(AManagerMovesUnderItsSystems) {
  HeroStage stage;
  AnimationManager moved = std::move(stage.manager);
  AnimationManager assigned;
  assigned = std::move(moved);
  CHECK(stage.system.TransitionToState(0, assigned.GetGraph("hero_fsm")->FindState("cheer")));
}

RELEASE_TEST(MembersHaveAddresses) {
  Stage stage;
  const Graph* (AnimationManager::*get_graph)(std::string_view) const = &AnimationManager::GetGraph;
  const Bank* (AnimationManager::*get_bank)(std::string_view) const = &AnimationManager::GetBank;
  Binding (AnimationManager::*bind)(const BindOptions&) = &AnimationManager::Bind;
  bool (AnimationManager::*unload)(std::string_view) = &AnimationManager::UnloadBank;
  Names (Graph::*states)() const = &Graph::state_names;
  Names (Bank::*windows)() const = &Bank::window_names;
  std::size_t (Binding::*room)() const = &Binding::room;
  bool (Report::*ok)() const = &Report::ok;
  Rect Frame::*rect = &Frame::src_rect;
  CHECK(((stage.manager.*get_graph)("guard_fsm")->*states)().size() == 3);
  CHECK(((stage.manager.*get_bank)("hero")->*windows)().size() == 2);
  CHECK(((stage.manager.*bind)({.bank = "hero"}).*room)() == 0 && (stage.manager.*unload)("ghost"));
  CHECK((Report{}.*ok)() && Frame{}.*rect == Rect{});
}

RELEASE_TEST(DefinitionsLoadAndReload) {
  BankDefinition bank{.id = "door", .spritesheet_path = "door.png", .frame_width = 8, .frame_height = 8, .columns = 4};
  bank.animations = {
      {.name = "shut", .loop = true, .frames = {{.src_rect = Rect{0, 0, 8, 8}, .duration = 1, .events = {"click"}}}},
      {.name = "open", .loop = false, .frame_range = FrameRangeDefinition{1, 2, 0.1}}};
  GraphDefinition graph{.id = "door_fsm", .default_state = "shut", .automatic = true};
  graph.parameters = {{.name = "key", .type = ParameterType::kString, .default_value = std::string{"gold"}}};
  graph.transitions = {{.from = {"*"}, .transition = {"open", "key == 'gold'"}}};
  graph.states = {{.name = "shut", .animation = "shut", .shared_only = true}, {"open", "open"}};
  Stage stage;
  CHECK_TEXT(ListOf(LoadDefinition(stage.manager, bank).banks), "door");
  CHECK_TEXT(ListOf(LoadDefinition(stage.manager, graph).graphs), "door_fsm");
  CHECK_TEXT(CodesOf(LoadDefinition(stage.manager, graph)), "error duplicate-id");
  CHECK(stage.system.Attach(0, {"door_fsm", "door"}));
  stage.system.Update(0.15);
  CHECK(stage.world.sprites[0].src_rect == Rect{16, 0, 8, 8});
  bank.frame_width = 10;
  CHECK(ReloadDefinition(stage.manager, bank) && ReloadDefinition(stage.manager, graph));
  stage.system.Update(0);
  CHECK(stage.world.sprites[0].src_rect == Rect{20, 0, 10, 8});
  bank.animations.pop_back();
  CHECK_TEXT(CodesOf(ReloadDefinition(stage.manager, bank)), "error unknown-clip, error reload-refused");
}

RELEASE_TEST(TheProofsFindACycle) {
  Stage stage;
  const Binding binding = stage.manager.Bind({"guard_fsm", "hero", true});
  CHECK_TEXT(CodesOf(Analyze(binding)), "warning condition-cycle");
  CHECK(CodesOf(Analyze(binding, {.budget = 1})).find("warning not-decided") != std::string::npos);
  CHECK_TEXT(CodesOf(Analyze(stage.manager.Bind({"guard_fsm", "hero"}))), "");
  CHECK_TEXT(CodesOf(Analyze(stage.manager.Bind({"nobody"}))), "error unknown-graph");
  CHECK(AnalysisOptions{}.budget == 4'000'000);
}

}  // namespace release::assets
