// `copyOf`, `order` and patterns.
#include <cmath>

#include "animgraph/analysis.hpp"
#include "animgraph/build.hpp"
#include "support/clip_text.hpp"

namespace animgraph::test {
namespace {

std::string NumberedCopies(std::size_t count, std::string_view keys) {
  std::string entries;
  for (std::size_t i = 0; i < count; ++i) {
    entries +=
        detail::Join({"{'name': 'c", std::to_string(i + 1), "', 'copyOf': 'c", std::to_string(i), "', ", keys, "},"});
  }
  return entries;
}

std::string NumberedPatterns(std::size_t count, std::string_view original, std::string_view more = {}) {
  std::string entries;
  for (std::size_t i = 0; i < count; ++i)
    entries += detail::Join({"{'name': '*_", std::to_string(i), "', 'copyOf': '", original, "', ", more, "},"});
  return entries;
}

}  // namespace

TEST_CASE("an order rearranges frames, and a ping-pong shows each turn once", "[compile]") {
  const auto cells = [](bool loop, int last, std::string_view order) {
    return ClipsOf(BankOf(ClipOf("a", loop, 0, last, detail::Join({"'order': '", order, "'"}))))[0];
  };
  CHECK(cells(true, 2, "forward") == "a: 0 | 1 | 2");
  CHECK(cells(true, 2, "reverse") == "a: 2 | 1 | 0");
  CHECK(cells(true, 2, "pingpong") == "a: 0 | 1 | 2 | 1");
  CHECK(cells(false, 2, "pingpong") == "a: 0 | 1 | 2 | 1 | 0");
  CHECK(cells(true, 1, "pingpong") == "a: 0 | 1");
  CHECK(cells(false, 1, "pingpong") == "a: 0 | 1 | 0");
  CHECK(cells(true, 0, "pingpong") == "a: 0");
  CHECK(cells(false, 0, "pingpong") == "a: 0");
}

TEST_CASE("frames take along what they carry, and an entry's own lists count the new frames", "[compile]") {
  const std::string original =
      ClipOf("a", false, 0, 2,
             "'events': [{'frame': 0, 'name': 'go'}, {'frame': 1, 'name': 'z'}, {'frame': 1, 'name': 'y'}],"
             "'windows': [{'name': 'w', 'start': 0, 'end': 1}], 'motion': [[0, 0], [0, 0], [3, -1]], 'boxes': ["
             "{'name': 'late', 'start': 1, 'end': 2, 'rect': {'x': 1, 'y': 0, 'w': 2, 'h': 1}},"
             "{'name': 'early', 'start': 0, 'end': 1, 'rect': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}]");
  CHECK(
      ClipsOf(BankOf(original + "{'name': 'back', 'copyOf': 'a', 'order': 'reverse'},"
                                "{'name': 'swing', 'copyOf': 'a', 'order': 'pingpong', 'loop': true},"
                                "{'name': 'left', 'mirrorOf': 'back'},"
                                "{'name': 'own', 'copyOf': 'a', 'order': 'pingpong', 'boxes': [], 'motion': [],"
                                " 'events': [{'frame': 4, 'name': 'end'}]}")) ==
      Lines{"a: 0 go [w] early@0 | 1 z y [w] early@0 late@1 | 2 motion(x=3 y=-1) late@1",
            "back: 2 motion(x=3 y=-1) late@1 | 1 z y [w] early@0 late@1 | 0 go [w] early@0",
            "swing: 0 go [w] early@0 | 1 z y [w] early@0 late@1 | 2 motion(x=3 y=-1) late@1 | 1 z y [w] early@0 late@1",
            "left: ~2 motion(x=-3 y=-1) late@7 | ~1 z y [w] early@9 late@7 | ~0 go [w] early@9",
            "own: 0 [w] | 1 [w] | 2 | 1 [w] | 0 end [w]"});
}

TEST_CASE("a copy takes the frames as they were rearranged, and its original's next clip", "[compile]") {
  AnimationManager manager;
  Load(manager, BankOf(ClipOf("a", false, 0, 2, "'order': 'reverse', 'nextAnimation': 'rest'") +
                       "{'name': 'rest', 'loop': true, 'order': 'pingpong', 'frames': ["
                       "{'srcRect': {'x': 30, 'y': 0, 'w': 1, 'h': 1}, 'duration': 1},"
                       "{'srcRect': {'x': 40, 'y': 0, 'w': 1, 'h': 1}, 'duration': 2, 'events': ['own']},"
                       "{'srcRect': {'x': 50, 'y': 0, 'w': 1, 'h': 1}, 'duration': 3}]},"
                       "{'name': 'once', 'copyOf': 'rest', 'loop': false}, {'name': 'rest_w', 'mirrorOf': 'rest'},"
                       "{'name': 'copy', 'copyOf': 'a'}, {'name': 'w', 'mirrorOf': 'copy'},"
                       "{'name': 'copy_w', 'copyOf': 'w', 'order': 'reverse'}"));
  const Bank& bank = *manager.GetBank("b");
  CHECK(ClipText(bank, "once") == "once: 3 | 4 own | 5 | 4 own");
  CHECK(bank.FindClip("once")->frames[3].duration.count() == 2'000'000);
  CHECK(ClipText(bank, "copy") == "copy: 2 | 1 | 0");
  CHECK(ClipText(bank, "copy_w") == "copy_w: ~0 | ~1 | ~2");
  CHECK(bank.FindClip("copy")->next_animation == "rest");
  CHECK(bank.FindClip("w")->next_animation == "rest_w");
  CHECK(bank.FindClip("copy_w")->next_animation == "rest_w");
}

TEST_CASE("patterns expand last and in file order, and pass over names that are taken", "[compile]") {
  CHECK(ClipsOf(BankOf("{'name': '*_w', 'mirrorOf': '*_e'}, {'name': 'un*', 'copyOf': '*', 'order': 'reverse'},"
                       "{'name': 'written', 'copyOf': 'run_w'}," +
                       ClipOf("run_e", true, 0, 1) + ClipOf("unwritten", true, 2, 2))) ==
        Lines{"written: ~0 | ~1", "run_e: 0 | 1", "unwritten: 2", "run_w: ~0 | ~1", "unrun_e: 1 | 0", "ununwritten: 2",
              "unrun_w: ~1 | ~0"});
  CHECK(ClipsOf(BankOf(ClipOf("a_e", true, 0, 0) + ClipOf("b_w", true, 1, 1) +
                       "{'name': '*_w', 'mirrorOf': '*_e'}, {'name': '*_e', 'mirrorOf': '*_w'}")) ==
        Lines{"a_e: 0", "b_w: 1", "a_w: ~0", "b_e: ~1"});
  CHECK(ClipsOf(BankOf(ClipOf("aa", true, 0, 0) + ClipOf("a", true, 1, 1) + "{'name': 'b*', 'copyOf': 'a*a'}")) ==
        Lines{"aa: 0", "a: 1", "b: 0"});
}

TEST_CASE("a star in the name of a clip is no pattern", "[compile]") {
  CHECK(ClipsOf(BankOf("{'name': 'z*', 'mirrorOf': 'y*'}, {'name': 'y*', 'mirrorOf': 'x*'}," +
                       ClipOf("x*", true, 0, 0) + ClipOf("x1", true, 1, 1))) ==
        Lines{"z*: 0", "y*: ~0", "x*: 0", "x1: 1"});
}

TEST_CASE("mistakes in copies, orders and patterns are named", "[compile]") {
  const std::string walk = ClipOf("walk", true, 0, 2);
  ExpectFault(BankOf(walk + "{'name': 'a', 'copyOf': 'wlak'}"), "unknown-clip", "'wlak'", "did you mean 'walk'?");
  ExpectFault(BankOf(walk + "{'name': 'a', 'copyOf': 'w*'}"), "unknown-clip", "'w*'", "'*' in 'name' too");
  ExpectFault(BankOf(walk + "{'name': 'a', 'mirrorOf': 'walk', 'copyOf': 'walk'}"), "bad-value", "'walk'", "keep one");
  ExpectFault(BankOf("{'name': 'x', 'mirrorOf': 'y'}, {'name': 'y', 'copyOf': 'x'}"), "mirror-cycle", "'x'",
              "'copyOf' leads in a circle");
  ExpectFault(BankOf(ClipOf("a", true, 0, 2, "'order': 'ping-pong'")), "bad-value", "'ping-pong'", "mean 'pingpong'?");
  ExpectFault(BankOf(ClipOf("a", true, 5, 2)), "bad-value", "2, 'frameDuration'", R"("order": "reverse")");
  ExpectFault(BankOf(ClipOf("a", true, 0, 2, "'order': 'pingpong', 'events': [{'name': 'e', 'frame': 4}]")),
              "bad-value", "4", "from 0 to 3");
  ExpectFault(BankOf(walk + "{'name': '*_w', 'mirrorOf': '*_e'}"), "empty-pattern", "'*_e'", "matches no clip");
  ExpectFault(BankOf(walk + "{'name': '*_*', 'copyOf': 'w*'}"), "bad-value", "'*_*'", "only one '*'");
  CHECK(Codes(Check(BankOf("{'name': '*_w', 'mirrorOf': '*_e'}"))) == Lines{"bad-value", "empty-pattern"});
}

TEST_CASE("ping-pongs and patterns stop at the limits", "[compile]") {
  const auto limit_of = [](const std::string& clips, const Limits& limits = {}) {
    const Report report = Check(BankOf(clips), limits);
    REQUIRE(Codes(report) == Lines{"limit"});
    return report.diagnostics[0].message.substr(report.diagnostics[0].message.rfind('('));
  };
  const std::string doubling = NumberedCopies(60, "'order': 'pingpong'");
  CHECK(limit_of(ClipOf("c0", false, 0, 1) + doubling) == "(kMaxFrames)");
  CHECK(limit_of(ClipOf("c0", false, 0, 0, "'curves': {'c': {'keys': [0, 1], 'smooth': true}}") + doubling,
                 {.frame_attachments = 1000}) == "(Limits::frame_attachments)");
  CHECK(limit_of(ClipOf("c0", false, 0, 0) + NumberedPatterns(60, "*"), {.file_bytes = 10'000}) ==
        "(Limits::file_bytes)");
  CHECK(limit_of(ClipOf("c0", false, 0, 0) + NumberedPatterns(8, "*", "'events': [{'name': 'e', 'frame': 0}]"),
                 {.frame_attachments = 100}) == "(Limits::frame_attachments)");
  CHECK(Check(BankOf(ClipOf("a!", false, 0, 0) + NumberedPatterns(kMaxClipPatterns, "*!"))).ok());
  CHECK(limit_of(ClipOf("a!", false, 0, 0) + NumberedPatterns(kMaxClipPatterns + 1, "*!")) == "(kMaxClipPatterns)");
}

TEST_CASE("a clip that only serves a copy is used", "[compile]") {
  AnimationManager manager;
  Load(manager,
       BankOf(ClipOf("x_source", true, 0, 1) + ClipOf("spare", true, 0, 1) +
              "{'name': '*', 'copyOf': '*_source'}, {'name': 'a', 'copyOf': 'x'}, {'name': 'b', 'mirrorOf': 'a'}"));
  Load(manager, GraphIf("go"));
  const std::vector<Binding> bindings{manager.Bind({"g", "b"})};
  const Report report = FindUnusedClips(*manager.GetBank("b"), bindings);
  REQUIRE(Codes(report) == Lines{"unused-clip"});
  CHECK(report.diagnostics[0].message.ends_with("'spare'"));
}

TEST_CASE("definitions in code have the keys of clips", "[compile]") {
  const ClipDefinition step{.name = "step_e",
                            .loop = true,
                            .frame_range = FrameRangeDefinition{0, 1, 0.1},
                            .events = {{{0, "hit", {{"damage", 3}, {"kind", "fire"}, {"heavy", true}, {"push", 0.5}}}}},
                            .motion = std::vector<Motion>{{0, 0}, {2, 0}},
                            .curves = {{{"alpha", std::vector{1.0, 0.0}}}}};
  BankDefinition bank{"b", "s.png", 10, 10, 8};
  bank.animations = {step, {.name = "*_w", .mirror_of = "*_e", .order = FrameOrder::kReverse}};
  AnimationManager manager;
  REQUIRE(LoadDefinition(manager, bank).ToString().empty());
  CHECK(ClipText(*manager.GetBank("b"), "step_w") ==
        "step_w: ~1 motion(x=-2 y=0) | ~0 hit(damage=3 heavy=true kind=fire push=0.5); alpha 0 1");

  bank.animations[0].events->front().data = {{"twice", 1}, {"twice", 2}, {"", 1}, {"nan", std::nan("")}};
  bank.animations[0].motion->value[0].y = std::nan("");
  CHECK(Codes(ReloadDefinition(manager, bank)) == Lines{"bad-value", "duplicate-name", "bad-value", "bad-value"});
}

}  // namespace animgraph::test
