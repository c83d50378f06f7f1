#include "support/support.hpp"

namespace animgraph::test {
namespace {

constexpr std::string_view kTrimmed =
    "{'name': 'e', 'loop': false, 'speed': 1.6, 'nextAnimation': 'rest_e', 'spritesheetPath': 'clip.png', 'frames': ["
    "{'srcRect': {'x': 1, 'y': 2, 'w': 30, 'h': 20}, 'duration': 0.0125, 'rotated': true, 'offset': {'x': 4, 'y': 5},"
    " 'sourceSize': {'w': 64, 'h': 48}, 'hotSpot': {'x': 10.5, 'y': 40}},"
    "{'srcRect': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'duration': 0.16, 'spritesheetPath': 's.png'}],"
    "'boxes': [{'name': 'hit', 'start': 0, 'end': 1, 'rect': {'x': 2, 'y': 3, 'w': 4, 'h': 5}}]},";

std::string Mirrors() {
  return BankOf(
      std::string{kTrimmed} + ClipOf("rest_e", true, 0, 1) +
      "{'name': 'w', 'mirrorOf': 'e'}, {'name': 'rest_w', 'mirrorOf': 'rest_e'}, {'name': 'again', 'mirrorOf': 'w'},"
      "{'name': 'slow_back', 'mirrorOf': 'slow'},"
      "{'name': 'slow', 'mirrorOf': 'e', 'speed': 0.5, 'loop': true, 'boxes': [], 'hotSpot': {'x': 1, 'y': 2}}");
}

}  // namespace

TEST_CASE("explicit frames keep what the file says", "[compile]") {
  AnimationManager manager;
  Load(manager, Mirrors());
  const std::span<const Frame> frames = manager.GetBank("b")->FindClip("e")->frames;
  REQUIRE(frames.size() == 2);
  CHECK(frames[0].src_rect == Rect{1, 2, 30, 20});
  CHECK(frames[0].hot_spot == PointF{10.5F, 40});
  CHECK(frames[0].offset == Point{4, 5});
  CHECK((frames[0].rotated && !frames[0].flipped));
  CHECK(frames[0].duration.count() == 7'813);  // 7,812.5 rounds up
  CHECK(frames[1].source_size == Size{8, 8});
  CHECK(manager.sheet_paths()[frames[0].sheet] == "clip.png");
  CHECK(frames[1].sheet_path == "s.png");
  CHECK(frames[1].sheet == manager.GetBank("b")->FindClip("rest_e")->frames[0].sheet);
  CHECK_FALSE(manager.GetBank("b")->FindClip("absent"));
}

TEST_CASE("a mirror flips offsets, hot spots and boxes inside the untrimmed size", "[compile]") {
  Rig rig{"", Mirrors()};
  const Bank& bank = *rig.manager.GetBank("b");
  const Frame& frame = bank.FindClip("w")->frames[0];
  CHECK(frame.flipped);
  CHECK(frame.src_rect == Rect{1, 2, 30, 20});
  CHECK(frame.offset == Point{64 - 4 - 20, 5});  // upright, the rotated picture is 20 wide
  CHECK(frame.hot_spot == PointF{53.5F, 40});
  CHECK(bank.FindClip("w")->frames[1].hot_spot == PointF{});
  CHECK(bank.FindClip("w")->next_animation == "rest_w");
  rig.system.PlayAnimation(0, "w");
  CHECK(rig.system.Boxes(0)[0].rect == RectF{58, 3, 4, 5});
  rig.Step(0.01);
  CHECK(rig.system.Boxes(0)[0].rect == RectF{2, 3, 4, 5});  // this frame is 8 wide

  CHECK_FALSE(bank.FindClip("again")->frames[0].flipped);
  CHECK(bank.FindClip("again")->frames[0].offset == Point{4, 5});
}

TEST_CASE("keys beside mirrorOf override the copy's", "[compile]") {
  Rig rig{"", Mirrors()};
  const Clip slow = *rig.manager.GetBank("b")->FindClip("slow");
  CHECK((slow.loop && slow.next_animation.empty()));
  CHECK(slow.frames[0].duration.count() == 25'000);
  CHECK(slow.frames[0].hot_spot == PointF{1, 2});
  CHECK(rig.manager.GetBank("b")->FindClip("slow_back")->frames[0].hot_spot == PointF{63, 2});
  rig.system.PlayAnimation(0, "slow");
  CHECK(rig.system.Boxes(0).empty());
}

TEST_CASE("boxes follow their ranges", "[compile]") {
  Rig rig{"",
          BankOf(ClipOf("a", false, 0, 4,
                        "'boxes': [{'name': 'body', 'start': 1, 'end': 3, 'rect': {'x': 0, 'y': 0, 'w': 1, 'h': 1}},"
                        "{'name': 'hand', 'start': 2, 'end': 2, 'rect': {'x': 5, 'y': 5, 'w': 0, 'h': 0}}]"))};
  rig.system.PlayAnimation(0, "a");
  Lines seen;
  for (int frame = 0; frame < 5; ++frame, rig.Step(0.1)) {
    seen.emplace_back();
    for (const Box& box : rig.system.Boxes(0)) seen.back() += box.name;
  }
  CHECK(seen == Lines{"", "body", "bodyhand", "body", ""});
}

TEST_CASE("mistakes in a bank are named", "[compile]") {
  ExpectFault(BankOf(ClipOf("a", true, 5, 2)), "bad-value", "2, 'frameDuration'", "before 'start'");
  ExpectFault(BankOf(ClipOf("a", true, -1, 2)), "bad-value", "-1", "from 0");
  ExpectFault(BankOf(ClipOf("a", true, 0, 2, "'speed': -1")), "bad-value", "-1", "'speed'");
  ExpectFault(BankOf(ClipOf("a", true, 8, 10, "'events': [{'frame': 9, 'name': 'x'}]")), "bad-value", "9",
              "count from 0 to 2");
  ExpectFault(BankOf(ClipOf("a", true, 0, 2) + ClipOf("a", true, 0, 2)), "duplicate-name", "'a'", "already a clip");
  ExpectFault(BankOf(ClipOf("a", true, 0, 2, "'nextAnimation': 'a'")), "ignored-next", "'a'", "loops");
  ExpectFault(BankOf(ClipOf("idle", false, 0, 2, "'nextAnimation': 'idel'")), "ignored-next", "'idel'",
              "did you mean 'idle'?");
  ExpectFault(BankOf("{'name': 'a', 'loop': true}"), "missing-key", "'a'", "no frames");
  ExpectFault(BankOf("{'name': 'a', 'mirrorOf': 'z'}"), "unknown-clip", "'z'", "unknown clip");
  ExpectFault(BankOf("{'name': 'x', 'mirrorOf': 'y'}, {'name': 'y', 'mirrorOf': 'x'}"), "mirror-cycle", "'x'",
              "circle");
  ExpectFault(BankOf(""), "bad-value", "[]", "at least one clip");
  const std::string clip = "'animations': [" + ClipOf("a", true, 0, 1) + "]}";
  ExpectFault("{'id': 'b', 'spritesheetPath': 's', 'frameWidth': 1, 'frameHeight': 1, " + clip, "missing-key", "'b'",
              "'columns'");
  ExpectFault("{'id': 'b', 'frameWidth': 1, 'frameHeight': 1, 'columns': 1, " + clip, "missing-key", "'a'",
              "'spritesheetPath'");
}

}  // namespace animgraph::test
