// Random edits of clips of each origin, against a plain list of what each frame should have.
#include "preview/editing/clip_edits.hpp"

#include <set>

#include "editing/dressing.hpp"
#include "json/exports.hpp"

namespace animgraph::test {
namespace {

using editing::Mark;

struct EditedBank {
  explicit EditedBank(std::string text) : json(std::move(text)) { Load(); }

  void Load() {
    const std::string art =
        Json(Aseprite(Numbered("k", 3), TagOf("art", 0, 2),
                      "'slices': [{'name': 'b', 'keys': [{'frame': 1, 'bounds': {'x': 1, 'y': 1, 'w': 2, 'h': 2}}]}],"
                      "'layers': [{'name': 'L', 'cels': [{'frame': 1, 'data': 'cel'}]}]"));
    const Report report =
        ReloadText(manager, json.text(), "b.json", [&art](std::string_view) { return std::optional{art}; });
    INFO(json.text() << report.ToString());
    REQUIRE(report.ok());
  }

  ClipView Clip(std::string_view name) const { return manager.GetBank("b")->ViewClip(name).value(); }

  editing::JsonText json;
  AnimationManager manager;
};

// One line for each mark on each frame, and for each frame's time and hot spot.
using Facts = std::multiset<std::string>;

std::string FactOf(int frame, const Mark& mark) {
  return tools::Concat(frame, " ", editing::ListOf(mark.kind), " ", mark.name, " ", mark.rect.x, " ", mark.rect.w);
}

std::string TimeFact(std::size_t frame, std::chrono::microseconds time) {
  return tools::Concat(frame, " time ", time.count());
}

Facts FactsOf(const ClipView& clip) {
  Facts facts;
  for (std::size_t frame = 0; frame < clip.frames().size(); ++frame) {
    const auto add = [&](Mark::Kind kind, std::string_view name, RectF rect) {
      facts.insert(FactOf(static_cast<int>(frame), {kind, std::string{name}, 0, 0, rect}));
    };
    for (const std::string_view name : clip.event_names(frame)) add(Mark::Kind::kEvent, name, {});
    for (const std::string_view name : clip.WindowNames(frame)) add(Mark::Kind::kWindow, name, {});
    for (const Box& box : clip.boxes(frame)) add(Mark::Kind::kBox, box.name, box.rect);
    facts.insert(TimeFact(frame, clip.frames()[frame].duration));
  }
  return facts;
}

void Tally(Facts& facts, const Mark& mark, bool adds) {
  for (int frame = mark.start; frame <= mark.end; ++frame) {
    REQUIRE((adds || facts.contains(FactOf(frame, mark))));
    adds ? void(facts.insert(FactOf(frame, mark))) : void(facts.erase(facts.find(FactOf(frame, mark))));
  }
}

Mark RandomMark(Dice& dice, Mark::Kind kind, int frames, int number) {
  const int start = dice.Below(frames);
  Mark mark{kind, tools::Concat("m", number), start,
            kind == Mark::Kind::kEvent ? start : start + dice.Below(frames - start)};
  if (kind == Mark::Kind::kBox)
    mark.rect = {static_cast<float>(dice.Below(9)) / 2, 1, static_cast<float>(dice.Below(5)), 2};
  return mark;
}

std::string MixedBank() {
  const std::string frame =
      "{'srcRect': {'x': 0, 'y': 0, 'w': 9, 'h': 9}, 'duration': 0.1, 'hotSpot': {'x': 1, 'y': 1}, 'events': ['own', "
      "{'name': 'loud', 'data': {'v': 2}}]}";
  return Edited(
      BankOf(
          ClipOf("range", true, 0, 3,
                 "'speed': 2, 'motion': [[1, 0], [0, 0], [0, 0], [0, 0]], 'windows': [{'name': 'w', 'start': 1, 'end': "
                 "2}],"
                 "'boxes': [{'name': 'b', 'start': 0, 'end': 2, 'rect': {'x': 1, 'y': 0, 'w': 2, 'h': 1}}]") +
          "{'name': 'listed', 'loop': false, 'frames': [" + frame + "," + frame +
          "]},"
          "{'name': 'bounced', 'loop': false, 'order': 'pingpong', 'frames': [" +
          frame + "," + frame +
          "]},"
          "{'name': 'copy', 'copyOf': 'listed', 'order': 'reverse'}, {'name': '*_w', 'mirrorOf': '*', 'speed': 0.5}"),
      "'b',", "'b', 'import': 'art.json',");
}

}  // namespace

TEST_CASE("random edits of a clip change just what they mean to, wherever its frames come from", "[editing]") {
  for (unsigned seed = 0; seed < 24; ++seed) {
    Dice dice{seed};
    EditedBank bank{Dresser{dice}.Dress(PlainValue(Json(MixedBank())))};
    for (int step = 0; step < 16; ++step) {
      const std::string name = dice.Pick({"range", "listed", "bounced", "copy", "art", "art_w", "range_w", "copy_w"});
      CAPTURE(seed, step, name, bank.json.text());
      const ClipView clip = bank.Clip(name);
      const int frames = static_cast<int>(clip.frames().size());
      const std::vector<Mark> marks = editing::MarksOf(bank.json, clip);
      Facts expected = FactsOf(clip);
      const int action = marks.empty() ? dice.Below(2) : dice.Below(4);
      if (action == 0) {
        const auto frame = static_cast<std::size_t>(dice.Below(frames));
        expected.erase(TimeFact(frame, clip.frames()[frame].duration));
        expected.insert(TimeFact(frame, std::chrono::milliseconds{35 + step}));
        editing::SetFrameTime(bank.json, clip, static_cast<int>(frame), (35 + step) / 1000.0);
      } else if (action == 1) {
        const Mark mark = RandomMark(dice, static_cast<Mark::Kind>(dice.Below(3)), frames, step);
        Tally(expected, mark, true);
        editing::AddMark(bank.json, clip, mark);
      } else {
        const Mark& old = marks[static_cast<std::size_t>(dice.Below(static_cast<int>(marks.size())))];
        const Mark changed = RandomMark(dice, old.kind, frames, step);
        Tally(expected, old, false);
        if (action == 2) Tally(expected, changed, true);
        action == 2 ? void(editing::ChangeMark(bank.json, clip, old, changed))
                    : editing::RemoveMark(bank.json, clip, old);
      }
      bank.Load();
      REQUIRE(FactsOf(bank.Clip(name)) == expected);
    }
  }
}

TEST_CASE("a clip that takes over a list keeps its data, and can give it back", "[editing]") {
  EditedBank bank{Json(MixedBank())};
  const std::string name = GENERATE("copy", "art", "listed_w");
  const Facts before = FactsOf(bank.Clip(name));
  editing::RemoveMark(bank.json, bank.Clip(name), editing::MarksOf(bank.json, bank.Clip(name)).front());
  bank.Load();
  if (name != "art") CHECK(bank.Clip(name).event_data(0, 0).Number("v") == 2);
  editing::RevertMarks(bank.json, name, Mark::Kind::kEvent);
  bank.Load();
  CHECK(FactsOf(bank.Clip(name)) == before);
}

TEST_CASE("removing a bank's faults takes no more than it must", "[editing]") {
  editing::JsonText bank{Json(
      BankOf(ClipOf("a", true, 0, 1, "'speed': -1, 'events': [{'frame': 5, 'name': 'x'}, {'frame': 1, 'name': 'y'}]") +
             "{'name': 'b', 'copyOf': 'gone', 'speed': -2}," + ClipOf("c", true, 0, 0)))};
  for (int round = 0; round < 3; ++round) editing::RemoveFaults(bank, Check(bank.text()).diagnostics);
  CHECK(PlainValue(bank.text()) ==
        PlainValue(
            Json(BankOf(ClipOf("a", true, 0, 1, "'events': [{'frame': 1, 'name': 'y'}]") + ClipOf("c", true, 0, 0)))));
  CHECK_FALSE(editing::RemoveFaults(bank, Check(bank.text()).diagnostics));
}

TEST_CASE("a hot spot and a time go to all frames of any clip", "[editing]") {
  EditedBank bank{Json(MixedBank())};
  const std::string name = GENERATE("range", "listed", "copy", "art", "art_w");
  editing::SetFrameTime(bank.json, bank.Clip(name), 1, 0.9);
  editing::SetHotSpot(bank.json, bank.Clip(name), {3, 7.5F});
  editing::SetAllFrameTimes(bank.json, bank.Clip(name), 0.25);
  bank.Load();
  for (const Frame& frame : bank.Clip(name).frames()) {
    CHECK(frame.hot_spot == PointF{3, 7.5F});
    CHECK(frame.duration == std::chrono::milliseconds{250});
  }
}

}  // namespace animgraph::test
