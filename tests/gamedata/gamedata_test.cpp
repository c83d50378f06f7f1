#include "support/support.hpp"

namespace animgraph::test {
namespace {

std::string ShippedGraph(const std::string& name) {
  return ReadText(ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationGraphs/" + name + "_animgraph.json");
}
std::string ShippedBank(const std::string& name) {
  return ReadText(ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationBanks/" + name + "_animbank.json");
}

}  // namespace

TEST_CASE("each shipped graph fits its bank without a warning, in both modes", "[gamedata]") {
  Rig rig;
  REQUIRE(LoadDirectory(rig.manager, ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations").ToString().empty());
  CHECK(rig.manager.BankIds().size() == 6);
  for (const std::string_view bank : rig.manager.BankIds()) {
    const std::string graph = std::string{bank} + "_fsm";
    for (const bool automatic : {false, true}) CHECK(rig.system.Attach(0, {graph, bank, automatic}).ToString().empty());
  }
  CHECK(rig.manager.Bind({"thesee_fsm", "thesee", true}).room() == 8);
  for (const std::string_view sheet : rig.manager.sheet_paths())
    CHECK(std::filesystem::exists(ANIMGRAPH_SOURCE_DIR "/" + std::string{sheet}));
}

TEST_CASE("the shipped scripts give their traces", "[gamedata]") {
  for (const std::string name : {"thesee", "platformer_hero", "minotaur", "chest"}) {
    CHECK(PlayText(ShippedGraph(name), ShippedBank(name), false,
                   ReadText(ANIMGRAPH_SOURCE_DIR "/Gamedata/Scripts/" + name + ".script")) ==
          SplitLines(ReadText(ANIMGRAPH_SOURCE_DIR "/tests/gamedata/" + name + ".trace")));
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

}  // namespace animgraph::test
