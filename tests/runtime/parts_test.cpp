#include "support/support.hpp"

namespace animgraph::test {
namespace {

std::string DollBody(int last_of_walk = 2) {
  return BankOf(ClipOf("idle", true, 0, 1) + ClipOf("walk", true, 0, last_of_walk) + ClipOf("swim", true, 0, 1));
}

std::string DollHat(int first_of_walk = 4, int last_of_walk = 6) {
  return Edited(BankOf(ClipOf("walk", true, first_of_walk, last_of_walk) + ClipOf("idle", true, 7, 7)), "'b'", "'hat'");
}

// -1 if it is not drawn.
int CellOfPart(const Rig& rig, const Part& part) {
  const Frame* frame = rig.system.PartSprite(0, part);
  return frame != nullptr ? frame->src_rect.x / 10 : -1;
}

}  // namespace

TEST_CASE("a part shows the frame of the same number, its only one, or none", "[runtime]") {
  Rig rig{"", DollBody()};
  Load(rig.manager, DollHat());
  const Part hat = rig.manager.BindPart("hat", "b");
  REQUIRE(hat.ok());
  CHECK(hat.report().diagnostics.empty());
  CHECK(CellOfPart(rig, hat) == -1);
  std::vector<int> cells;
  for (const char* clip : {"walk", "idle", "swim"}) {
    rig.system.PlayAnimation(0, clip);
    for (int frame = 0; frame < 3; ++frame, rig.Step(0.1)) cells.push_back(CellOfPart(rig, hat));
  }
  CHECK(cells == std::vector{4, 5, 6, 7, 7, 7, -1, -1, -1});
  rig.system.PlayAnimation(0, "walk");
  CHECK(CellOfPart(rig, Part{}) == -1);
  CHECK(rig.system.PartSprite(9, hat) == nullptr);
}

TEST_CASE("binding a part names what does not fit", "[runtime]") {
  Rig rig{"", DollBody()};
  Load(rig.manager, Edited(DollHat(4, 5), "'idle'", "'idel'"));
  const Part hat = rig.manager.BindPart("hat", "b");
  CHECK_FALSE(hat);
  REQUIRE(Codes(hat.report()) == Lines{"bad-value", "unused-clip"});
  CHECK(hat.report().diagnostics[0].message.starts_with("clip 'walk' has 2 frames in part 'hat', but 3 in bank 'b'"));
  CHECK(hat.report().diagnostics[0].line == 1);
  CHECK(hat.report().diagnostics[1].message.ends_with("did you mean 'idle'?"));
  CHECK(Codes(rig.manager.BindPart("hta", "b").report()) == Lines{"unknown-bank"});
  rig.system.PlayAnimation(0, "walk");
  CHECK(CellOfPart(rig, hat) == -1);
}

TEST_CASE("a part serves skins with the same frame counts, and shows nothing on other banks", "[runtime]") {
  Rig rig{"", DollBody()};
  Load(rig.manager, DollHat());
  Load(rig.manager, Edited(Edited(DollBody(), "'b'", "'skin'"), "s.png", "red.png"));
  Load(rig.manager, Edited(DollBody(3), "'b'", "'longer'"));
  const Part hat = rig.manager.BindPart("hat", "b");
  rig.system.PlayAnimation(0, "walk");
  rig.Step(0.1);
  REQUIRE(rig.system.SetBank(0, "skin").ok());
  CHECK(CellOfPart(rig, hat) == 5);
  REQUIRE(rig.system.SetBank(0, "longer").ok());
  CHECK(CellOfPart(rig, hat) == -1);
}

TEST_CASE("a part follows reloads of either bank, which must keep fitting", "[runtime]") {
  const TempFolder folder;
  Rig rig;
  const auto save = [&](std::string_view name, const std::string& text) {
    folder.Write(name, Json(text));
    return ReloadDirectory(rig.manager, folder.path());
  };
  save("body.json", DollBody());
  save("hat.json", DollHat());
  REQUIRE(rig.system.Attach(0, {.bank = "b"}).ok());
  const Part hat = rig.manager.BindPart("hat", "b");
  rig.system.PlayAnimation(0, "walk");
  rig.Step(0.1);

  CHECK(save("hat.json", DollHat(1, 3)).ok());
  CHECK(CellOfPart(rig, hat) == 2);
  const auto renumbered = [](int last) { return Edited(DollBody(last), "[", "[" + ClipOf("new", true, 0, 4)); };
  CHECK(save("body.json", renumbered(2)).ok());
  CHECK(CellOfPart(rig, hat) == 2);

  const bool body_first = GENERATE(false, true);
  const Report refused = body_first ? save("body.json", renumbered(3)) : save("hat.json", DollHat(4, 7));
  CHECK(Codes(refused) == Lines{"bad-value", "reload-refused"});
  CHECK(CellOfPart(rig, hat) == 2);
  const Report both = body_first ? save("hat.json", DollHat(4, 7)) : save("body.json", renumbered(3));
  CHECK(both.banks.size() == 2);
  CHECK(CellOfPart(rig, hat) == 5);

  folder.Write("body.json", Json(renumbered(4)));
  CHECK(save("hat.json", DollHat(0, 3)).banks == std::vector<std::string_view>{"hat"});
  CHECK(CellOfPart(rig, hat) == 1);
}

TEST_CASE("after an unload a part is not drawn, until it is bound again", "[runtime]") {
  Rig rig{"", DollBody()};
  Load(rig.manager, DollHat());
  const Part hat = rig.manager.BindPart("hat", "b");
  rig.system.PlayAnimation(0, "walk");
  const bool body = GENERATE(false, true);
  rig.manager.UnloadBank(body ? "b" : "hat");
  CHECK(CellOfPart(rig, hat) == -1);
  Load(rig.manager, body ? DollBody() : DollHat());
  REQUIRE(rig.system.Attach(0, {.bank = "b"}).ok());
  rig.system.PlayAnimation(0, "walk");
  CHECK(CellOfPart(rig, hat) == -1);
  CHECK(CellOfPart(rig, rig.manager.BindPart("hat", "b")) == 4);
}

}  // namespace animgraph::test
