// Event data, motion and curves.
#include <cmath>

#include "animgraph/generate.hpp"
#include "support/clip_text.hpp"

namespace animgraph::test {
namespace {

std::string BankWithData() {
  return BankOf(
      "{'name': 'a', 'loop': true, 'data': {'cost': 2}, 'frames': [{'srcRect': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, "
      "'duration': 0.1,"
      " 'events': ['hit', {'name': 'hit', 'data': {'damage': 1}}, 'plain']}],"
      " 'events': [{'frame': 0, 'name': 'hit', 'data': {'sound': 'clang', 'damage': 12.5, 'knocks_back': true,"
      " '_note': [], 'gone': null}}]}");
}

std::string BankWithCurves() {
  return BankOf(ClipOf("a", false, 0, 3,
                       "'curves': {'alpha': [1, 0.75, 0.5, 0], 'size': 2, 'same': [3],"
                       " 'glow': {'keys': [0, 8, 4], 'smooth': true}}") +
                "{'name': 'back', 'mirrorOf': 'a', 'order': 'reverse'}, {'name': 'still', 'copyOf': 'a', 'speed': 0},"
                "{'name': 'swing', 'copyOf': 'a', 'order': 'pingpong', 'loop': true},"
                "{'name': 'other', 'copyOf': 'a', 'curves': {'tint': 5}}");
}

}  // namespace

TEST_CASE("a handler reads an event's data by key, without allocating", "[runtime]") {
  Rig rig{"", BankWithData()};
  rig.system.PlayAnimation(0, "a");
  REQUIRE(rig.Step(0) == Lines{"event hit", "event hit", "event plain", "event hit"});
  const std::span<const System::Event> events = rig.system.Events();
  CHECK(rig.system.DataOf(events[0]).empty());
  CHECK(DataText(rig.system.DataOf(events[1])) == "(damage=1)");
  CHECK(rig.system.DataOf(events[2]).empty());

  const std::size_t before = AllocationCount();
  const EventData data = rig.manager.DataOf(events[3]);
  const bool right = data.Number("damage"_name) == 12.5 && data.Boolean("knocks_back") && data.Text("sound") == "clang";
  const std::size_t allocations = AllocationCount() - before;
  CHECK(right);
  CHECK(allocations == 0);
  CHECK(data.size() == 3);
  CHECK(data.Number("sound", 7) == 7);
  CHECK(data.Text("absent", "none") == "none");
  CHECK(data.Find("gone") == nullptr);
  CHECK(rig.system.DataOf({0, EventKind::kFrame, "hit", {}}).empty());
  CHECK(rig.system.DataOf({0, EventKind::kFrame, {}, {}}).empty());
  CHECK(rig.system.CurrentAnimationData(0).Number("cost") == 2);
}

TEST_CASE("data outlives its bank, and the same data is kept once", "[runtime]") {
  Rig rig{"", BankWithData()};
  rig.system.PlayAnimation(0, "a");
  rig.Step(0);
  const System::Event old = rig.system.Events().back();
  const auto last_name = [&] { return rig.manager.GetBank("b")->ViewClip("a")->event_names(0).back().data(); };
  REQUIRE(ReloadText(rig.manager, Json(Edited(BankWithData(), "12.5", "13"))).ok());
  rig.Step(0.1);
  CHECK(rig.system.DataOf(rig.system.Events().back()).Number("damage") == 13);
  REQUIRE(ReloadText(rig.manager, Json(BankWithData())).ok());
  CHECK(static_cast<const void*>(last_name()) == old.name.data());
  rig.manager.UnloadBank("b");
  CHECK(rig.manager.DataOf(old).Number("damage") == 12.5);
}

TEST_CASE("motion comes after a frame's other events, and sums alike at any frame rate", "[runtime]") {
  const std::string bank = BankOf(
      ClipOf("e", true, 0, 2, "'motion': [[2, 0], [0, 0], [0, -1.5]], 'events': [{'frame': 0, 'name': 'step'}]") +
      "{'name': 'w', 'mirrorOf': 'e'}," + ClipOf("rest", true, 0, 0));
  const int steps = GENERATE(1, 7, 70);
  Rig rig{"", bank};
  rig.system.PlayAnimation(0, "w");
  Lines seen;
  for (int step = 0; step < steps; ++step) {
    rig.system.Update(0.35 / steps);
    for (const auto& event : rig.system.Events())
      seen.push_back(std::string{event.name} + DataText(rig.system.DataOf(event)));
  }
  CHECK(seen == Lines{"step", "motion(x=-2 y=0)", "motion(x=0 y=-1.5)", "w", "step", "motion(x=-2 y=0)"});
  const ClipView view = *rig.manager.GetBank("b")->ViewClip("w");
  CHECK((view.motion(0) == Motion{-2, 0} && view.motion(1) == Motion{} && view.motion(9) == Motion{}));

  const detail::BankData& data = detail::Access::DataOf(*rig.manager.GetBank("b"));
  Lines undone;
  for (const std::string_view name : data.undone_motions) undone.push_back(DataText(data.data_pool->DataOf(name)));
  CHECK(undone == Lines{"", "(x=-2 y=0)", "", "(x=0 y=1.5)", "(x=2 y=0)", "", "(x=0 y=1.5)", ""});
}

TEST_CASE("played backwards, motion is taken back and a curve runs the other way", "[runtime]") {
  Rig rig{
      "{'id': 'g', 'defaultState': 'a', 'automatic': true, 'parameters': [{'name': 'v', 'type': 'float', 'default': "
      "1}],"
      " 'states': [{'name': 'a', 'animation': 'a', 'rate': {'parameter': 'v', 'min': -1}, 'transitions': []}]}",
      BankOf(ClipOf("a", true, 0, 3,
                    "'motion': [[0, 0], [2, 0], [3, 1], [0, 0]], 'curves': {'c': {'keys': [0, 8], 'smooth': true}}"))};
  rig.system.ListenTo(EventKinds::kFrame);
  rig.system.DiscardEvents();
  const auto moves = [&rig](double seconds) {
    rig.system.Update(seconds);
    Lines seen;
    for (const auto& event : rig.system.Events()) seen.push_back(DataText(rig.system.DataOf(event)));
    return seen;
  };
  CHECK(moves(0.25) == Lines{"(x=2 y=0)", "(x=3 y=1)"});
  CHECK(rig.system.Curve(0, "c") == 5);
  rig.system.SetParameter(0, "v", -1);
  CHECK(moves(0.2) == Lines{"(x=-3 y=-1)", "(x=-2 y=0)"});
  CHECK(rig.system.Curve(0, "c") == 1);
}

TEST_CASE("curves follow the frames through copies, mirrors and orders", "[runtime]") {
  const Lines clips = ClipsOf(BankWithCurves());
  CHECK(clips[1] == "back: ~3 | ~2 | ~1 | ~0; alpha 0 0.5 0.75 1; size 2; same 3; glow smooth 4 8 0");
  CHECK(clips[3] == "swing: 0 | 1 | 2 | 3 | 2 | 1; alpha 1 0.75 0.5 0 0.5 0.75; size 2; same 3; glow smooth 0 8 4 8 0");
  CHECK(clips[4] == "other: 0 | 1 | 2 | 3; tint 5");
}

TEST_CASE("a query reads a curve at the entity's place, as a view does for a time", "[runtime]") {
  Rig rig{"", BankWithCurves()};
  CHECK(rig.system.Curve(0, "alpha", 9) == 9);
  CHECK(rig.system.Curve(5, "alpha", 9) == 9);
  const ClipView view = *rig.manager.GetBank("b")->ViewClip("a");
  rig.system.PlayAnimation(0, "a");
  std::vector<float> alphas;
  std::vector<float> glows;
  for (int step = 0; step < 10; ++step, rig.Step(0.05)) {
    alphas.push_back(rig.system.Curve(0, "alpha"));
    glows.push_back(rig.system.Curve(0, "glow"_name));
    CHECK(view.Curve("alpha", step * 0.05) == alphas.back());
    CHECK(view.Curve("glow", step * 0.05) == glows.back());
    CHECK(rig.system.Curve(0, "size") == 2);
  }
  CHECK(alphas == std::vector<float>{1, 1, 0.75F, 0.75F, 0.5F, 0.5F, 0, 0, 0, 0});
  CHECK(glows == std::vector<float>{0, 2, 4, 6, 8, 7, 6, 5, 4, 4});
  CHECK(rig.system.Curve(0, "tint", -1) == -1);
  CHECK((view.Curve("glow", -1, 9) == 0 && view.Curve("glow", std::nan(""), 9) == 0 && view.Curve("glow", 1e300) == 4));
  CHECK(rig.manager.GetBank("b")->ViewClip("swing")->Curve("glow", 0.75) == 8);
  rig.system.PlayAnimation(0, "still");
  rig.Step(1);
  CHECK((rig.system.Curve(0, "alpha") == 1 && rig.system.Curve(0, "glow", 9) == 0));
  CHECK(rig.manager.GetBank("b")->ViewClip("still")->Curve("alpha", 1) == 1);
}

TEST_CASE("mistakes in data, motion and curves are named", "[runtime]") {
  const auto with = [](std::string_view keys) { return BankOf(ClipOf("a", true, 0, 2, keys)); };
  ExpectFault(with("'data': {'at': {'x': 1}}"), "wrong-type", "{'x'", "a number, a string, true or false");
  ExpectFault(with("'data': {'k': 1, 'k': 2}"), "repeated-key", "'k'", "keep one");
  ExpectFault(with("'motion': [[1, 0]]"), "bad-value", "[[1", "it has 1, but clip 'a' has 3 frames");
  ExpectFault(with("'order': 'pingpong', 'motion': [[1, 0], [1, 0], [1, 0]]"), "bad-value", "[[1",
              "4 frames after 'order'");
  ExpectFault(with("'motion': [[1, 0], [1, 0], [7]]"), "bad-value", "[7]", "two numbers");
  ExpectFault(with("'motion': [[1, 0], [1, 0], [0, 1e9]]"), "bad-value", "[[1", "within 16777216 pixels");
  ExpectFault(with("'curves': {'c': [1, 2]}"), "bad-value", "[1, 2]", "make it 'smooth'");
  ExpectFault(with("'curves': {'c': {'keys': [], 'smooth': true}}"), "bad-value", "[]", "at least one");
  ExpectFault(with("'curves': {'c': 1e40}"), "bad-value", "1e40", "32-bit float");
  ExpectFault(with("'curves': {'c': 'high'}"), "wrong-type", "'high'", "a list");
  ExpectFault(BankOf(ClipOf("a", true, 0, 1, "'motion': [[1, 0], [1, 0]]") + ClipOf("c", true, 0, 2, "'copyOf': 'a'")),
              "bad-value", "[[1", "clip 'c' has 3 frames");
}

TEST_CASE("the header of names has curves and the keys of data", "[runtime]") {
  AnimationManager manager;
  Load(manager, Edited(BankWithData(), "'loop'", "'curves': {'alpha': 1}, 'motion': [[1, 0]], 'loop'"));
  const std::string header = HeaderOfNames(manager).value();
  for (const char* text : {"namespace curve {\ninline constexpr ::animgraph::HashedName kAlpha{", "namespace key {",
                           "kKnocksBack{", "kCost{", "kMotion{", "kX{"})
    CHECK(header.find(text) != std::string::npos);
}

}  // namespace animgraph::test
