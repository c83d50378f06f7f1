#include "support/support.hpp"

namespace animgraph::test {
namespace {

std::string ShippedGraph(const std::string& name) {
  return ReadText(ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationGraphs/" + name + "_animgraph.json");
}
std::string ShippedBank(const std::string& name) {
  return ReadText(ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationBanks/" + name + "_animbank.json");
}

// Entity 0 plays the ranger's graph with one of the banks that fit it.
struct ShippedRanger : Rig {
  explicit ShippedRanger(std::string_view bank) {
    REQUIRE(LoadDirectory(manager, ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations").ok());
    REQUIRE(system.Attach(0, {"ranger_fsm", bank}).ok());
  }
};

}  // namespace

TEST_CASE("each shipped graph fits its bank without a warning, in both modes", "[gamedata]") {
  Rig rig;
  REQUIRE(LoadDirectory(rig.manager, ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations").ToString().empty());
  CHECK(rig.manager.BankIds().size() == 12);
  for (const std::string_view bank : rig.manager.BankIds()) {
    if (bank == "action_hero") continue;  // He needs more room than the rig's animator has, so he is only bound.
    const bool imports_ranger = bank == "ranger_winter" || bank.starts_with("doll");
    const std::string graph = std::string{imports_ranger ? "ranger" : bank} + "_fsm";
    for (const bool automatic : {false, true}) CHECK(rig.system.Attach(0, {graph, bank, automatic}).ToString().empty());
  }
  CHECK(rig.manager.Bind({"action_hero_fsm", "action_hero", true}).report().ToString().empty());
  CHECK(rig.manager.Bind({"thesee_fsm", "thesee", true}).room() == 8);
  for (const std::string_view sheet : rig.manager.sheet_paths())
    CHECK(std::filesystem::exists(ANIMGRAPH_SOURCE_DIR "/" + std::string{sheet}));
}

TEST_CASE("the shipped scripts give their traces", "[gamedata]") {
  for (const std::string name : {"thesee", "platformer_hero", "minotaur", "chest", "ranger"}) {
    CHECK(PlayText(ShippedGraph(name), ShippedBank(name), false,
                   ReadText(ANIMGRAPH_SOURCE_DIR "/Gamedata/Scripts/" + name + ".script")) ==
          SplitLines(ReadText(ANIMGRAPH_SOURCE_DIR "/tests/gamedata/" + name + ".trace")));
  }
}

TEST_CASE("the action hero's scripts give their traces", "[gamedata]") {
  for (const std::string scene : {"ground", "air", "wall", "ladder", "weapons", "dodge", "hits"}) {
    INFO(scene);
    CHECK(PlayText(ShippedGraph("action_hero"), ShippedBank("action_hero"), false,
                   ReadText(ANIMGRAPH_SOURCE_DIR "/Gamedata/Scripts/action_hero_" + scene + ".script")) ==
          SplitLines(ReadText(ANIMGRAPH_SOURCE_DIR "/tests/gamedata/action_hero_" + scene + ".trace")));
  }
}

TEST_CASE("the combo graph chains its attacks with no game code for the window", "[gamedata]") {
  Lines entered;
  for (const std::string& line : PlayText(ShippedGraph("combat_combo"), ShippedBank("combat_combo"), true,
                                          "set input.attack true\nstep 0.5\nset input.attack false\nstep 1")) {
    if (line.find("enter") != std::string::npos) entered.push_back(line);
  }
  CHECK(entered == Lines{"0.000000 enter idle", "0.000000 enter attack1", "0.240000 enter attack2",
                         "0.480000 enter attack3", "0.960000 enter idle"});
}

TEST_CASE("the ranger and her skins tell the game of feet, of the bow's tension and of motion", "[gamedata]") {
  const std::string bank = GENERATE("ranger", "ranger_winter", "doll");
  ShippedRanger rig{bank};
  rig.system.SetDirection(0, "left");
  rig.system.SetParameter(0, "speed_x", -100);
  rig.system.SetParameter(0, "shooting", true);
  rig.system.Update(0.37);
  Lines feet;
  for (const auto& event : rig.system.Events()) {
    if (event.name == "footstep") feet.emplace_back(rig.system.DataOf(event).Text("foot"));
  }
  CHECK(feet == Lines{"right", "left"});
  CHECK(rig.system.Curve(0, "tension") == 1);
  CHECK(rig.system.CurrentSprite(0)->flipped);
  CHECK(rig.system.CurrentSprite(0)->sheet_path == "Gamedata/Sprites/" + bank + ".png");

  rig.system.Fire(0, "input.lunge");
  double x = 0;
  for (const auto& [seconds, blur] : {std::pair{0.18, 0.5F}, {0.12, 0.75F}, {0.2, 0.0F}}) {
    rig.system.Update(seconds);
    CHECK(rig.system.Curve(0, "blur") == blur);
    for (const auto& event : rig.system.Events()) x += rig.system.DataOf(event).Number("x");
  }
  CHECK(x == -32);
}

TEST_CASE("the doll's parts lie on its body in every frame", "[gamedata]") {
  ShippedRanger rig{"doll"};
  const std::string id = GENERATE("doll_hat", "doll_staff");
  const Part part = rig.manager.BindPart(id, "doll");
  REQUIRE(part.report().ToString().empty());
  rig.system.DetachGraph(0);
  for (const std::string_view clip : rig.manager.GetBank("doll")->clip_names()) {
    REQUIRE(rig.system.PlayAnimation(0, clip));
    for (int frame = 0; rig.system.SeekFrame(0, frame); ++frame) {
      const Frame* sprite = rig.system.PartSprite(0, part);
      REQUIRE(sprite != nullptr);
      CHECK(sprite->sheet_path == "Gamedata/Sprites/" + id + ".png");
      CHECK(Place(*sprite).area == Place(*rig.system.CurrentSprite(0)).area);
      CHECK(Place(*sprite).texels == Place(*rig.system.CurrentSprite(0)).texels);
    }
  }
}

}  // namespace animgraph::test
