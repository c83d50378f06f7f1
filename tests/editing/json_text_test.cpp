// Changing a JSON text in place.
#include "preview/editing/json_text.hpp"

#include <functional>

#include "editing/dressing.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

using editing::JsonText;
using editing::JsonValue;

std::string AfterChange(std::string_view text, const std::function<void(JsonText&)>& change) {
  JsonText json{Json(text)};
  change(json);
  std::string result = json.text();
  std::replace(result.begin(), result.end(), '"', '\'');
  return result;
}

void GatherContainers(const JsonValue& value, std::vector<const JsonValue*>& found) {
  if (value.is_list() || value.is_object()) found.push_back(&value);
  for (const JsonValue& item : value.items) GatherContainers(item, found);
}

boost::json::value& PlainAt(boost::json::value& root, const std::string& pointer) {
  return pointer.empty() ? root : root.at_pointer(pointer);
}

// Makes one change to both. Gives how many comments may go with it.
std::size_t ChangeBoth(JsonText& text, boost::json::value& plain, Dice& dice) {
  std::vector<const JsonValue*> containers;
  GatherContainers(text.root(), containers);
  const auto any = [&]() -> const JsonValue& {
    return *containers[static_cast<std::size_t>(dice.Below(static_cast<int>(containers.size())))];
  };
  const JsonValue& parent = any();
  const auto index = static_cast<std::size_t>(dice.Below(static_cast<int>(parent.items.size()) + 1));
  const std::string json = dice.Pick({"7", R"("a \" b")", "[]", R"({ "k": [1, 2] })", "{\n  \"k\": null\n}"});
  boost::json::value& twin = PlainAt(plain, parent.pointer);
  if (index == parent.items.size() || dice.OneIn(3)) {
    const std::string key = tools::Concat("new/~", dice.Below(1'000'000'000));
    if (parent.is_list()) twin.as_array().insert(twin.as_array().begin() + index, boost::json::parse(json));
    if (parent.is_object()) twin.as_object()[key] = boost::json::parse(json);
    parent.is_list() ? void(text.Insert(parent.pointer, json, index))
                     : text.Set(editing::ChildPointer(parent.pointer, key), json);
    return 0;
  }
  const JsonValue& item = parent.items[index];
  const std::size_t comments_inside = CountOfText(text.Spelling(item), "note");
  const JsonValue& list = any();
  if (parent.is_list() && list.is_list() && !editing::IsWithin(list.pointer, item.pointer)) {
    const auto place = static_cast<std::size_t>(dice.Below(static_cast<int>(list.items.size()) + 1));
    const boost::json::value moved = std::exchange(twin.as_array()[index], "gone");
    boost::json::array& target = PlainAt(plain, list.pointer).as_array();
    target.insert(target.begin() + place, moved);
    const std::function<void(boost::json::value&)> sweep = [&](boost::json::value& value) {
      if (auto* items = value.if_array()) {
        items->erase(std::remove(items->begin(), items->end(), "gone"), items->end());
        std::for_each(items->begin(), items->end(), sweep);
      } else if (auto* members = value.if_object()) {
        for (auto& member : *members) sweep(member.value());
      }
    };
    sweep(plain);
    const std::string now = text.Move(item.pointer, list.pointer, place);
    CHECK(PlainAt(plain, now) == moved);
    return 0;
  }
  if (dice.OneIn(2)) {
    PlainAt(plain, item.pointer) = boost::json::parse(json);
    text.Set(item.pointer, json);
  } else {
    parent.is_list() ? void(twin.as_array().erase(twin.as_array().begin() + index))
                     : void(twin.as_object().erase(item.key));
    text.Remove(item.pointer);
  }
  return comments_inside;
}

}  // namespace

TEST_CASE("a new key or element is laid out like its neighbours", "[editing]") {
  const auto set = [](const char* pointer, const char* json) {
    return [=](JsonText& text) { text.Set(pointer, Json(json)); };
  };
  const auto add = [](const char* json, std::size_t index) {
    return [=](JsonText& text) { text.Insert("/a", Json(json), index); };
  };
  CHECK(AfterChange("{ 'a': 1.50 }", set("/b/c", "2")) == "{ 'a': 1.50, 'b': { 'c': 2 } }");
  CHECK(AfterChange("{\r\n\t'a': 1, // one\r\n\t'z': 2\r\n}", set("/b", "3")) ==
        "{\r\n\t'a': 1, // one\r\n\t'b': 3,\r\n\t'z': 2\r\n}");
  CHECK(AfterChange("{ 'a': 1, 'b': 2,\n  'c': [\n  ] }", set("/d", "3")) ==
        "{ 'a': 1, 'b': 2, 'd': 3,\n  'c': [\n  ] }");
  CHECK(AfterChange("{ 'a': [1, 2,] }", add("3", 2)) == "{ 'a': [1, 2, 3,] }");
  CHECK(AfterChange("{ 'a': 'x' }", add("'y'", 0)) == "{ 'a': ['y', 'x'] }");
  CHECK(AfterChange("{ 'a': [\n  1 // one\n] }", add("2", 1)) == "{ 'a': [\n  1, // one\n  2\n] }");
  CHECK(AfterChange("{ 'a': [\n  // one\n  1 ] }", add("0", 0)) == "{ 'a': [\n  0,\n  // one\n  1 ] }");
  CHECK(AfterChange("{\n  'a': []\n}", add("{ 'b': 1 }", 0)) == "{\n  'a': [\n    { 'b': 1 }\n  ]\n}");
}

TEST_CASE("removing leaves comments, and moving takes them along", "[editing]") {
  const auto remove = [](const char* pointer) { return [=](JsonText& text) { text.Remove(pointer); }; };
  CHECK(AfterChange("{ 'a': 1, 'b': 2 }", remove("/a")) == "{ 'b': 2 }");
  CHECK(AfterChange("{ 'a': 1, 'b': 2 }", remove("/b")) == "{ 'a': 1 }");
  CHECK(AfterChange("{ 'a': [\n  1\n] }", remove("/a/0")) == "{ 'a': [] }");
  CHECK(AfterChange("{ 'a': [\n  1,\n  2 ] }", remove("/a/1")) == "{ 'a': [\n  1 ] }");
  const std::string list = "{ 'a': [\n  // first\n  1, // one\n  2\n] }";
  CHECK(AfterChange(list, remove("/a/0")) == "{ 'a': [\n  // first\n  // one\n  2\n] }");
  CHECK(AfterChange(list, remove("/a/1")) == "{ 'a': [\n  // first\n  1 // one\n] }");
  CHECK(AfterChange(list, [](JsonText& text) { text.Move("/a/0", "/a"); }) ==
        "{ 'a': [\n  2,\n  // first\n  1 // one\n] }");
}

TEST_CASE("a text that is not JSON refuses changes", "[editing]") {
  JsonText text{GENERATE(as<std::string>{}, "", "{", "{ \"a\": 1 } x", "{ \"a\" 1 }", "{ \"a\": tru }", "{ \"a\": \"\\",
                         "{ /* }", std::string(9999, '['))};
  CHECK_FALSE(text.root());
  CHECK_THROWS(text.Set("/a", "1"));
}

TEST_CASE("random changes give the value that Boost.JSON gets, and keep comments and line ends", "[editing]") {
  const boost::json::value original =
      PlainValue(ReadText(ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationGraphs/chest_animgraph.json"));
  for (unsigned seed = 0; seed < 60; ++seed) {
    Dice dice{seed};
    Dresser dresser{dice};
    JsonText text{dresser.Dress(original)};
    boost::json::value plain = original;
    for (int step = 0; step < 25; ++step) {
      const std::string before = text.text();
      CAPTURE(seed, step, before);
      const std::size_t gone = ChangeBoth(text, plain, dice);
      INFO(text.text());
      REQUIRE(PlainValue(text.text()) == plain);
      REQUIRE(CountOfText(text.text(), "note") == CountOfText(before, "note") - gone);
      REQUIRE(CountOfText(text.text(), "\n") + CountOfText(text.text(), "\r") ==
              CountOfText(text.text(), dresser.line_end()) * dresser.line_end().size());
    }
  }
}

}  // namespace animgraph::test
