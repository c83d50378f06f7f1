// The members of each definition: their number, order, names and types. It has build.hpp alone.
#include <animgraph/build.hpp>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "aggregates.hpp"
#include "check.hpp"

namespace release::definition_structs {
using namespace animgraph;

static_assert(std::is_same_v<ParameterDefinition::Value, std::variant<std::monostate, bool, int, double, std::string>>);
static_assert(std::is_convertible_v<int, Located<double>> && !std::is_constructible_v<Located<int>, double>);

RELEASE_TEST(MembersOfFrameDefinition) {
  const FrameDefinition by_position{Rect{1, 2, 3, 4}, 0.5, PointF{5, 6}, {"step"}, {7, 8}, Size{9, 10}, true, "a.png"};
  const FrameDefinition by_name{.src_rect = Rect{1, 2, 3, 4},
                                .duration = 0.5,
                                .hot_spot = PointF{5, 6},
                                .events = {"step"},
                                .offset = {7, 8},
                                .source_size = Size{9, 10},
                                .rotated = true,
                                .spritesheet_path = "a.png"};
  for (const FrameDefinition& made : CopiesOf(by_position, by_name)) {
    const auto& [src_rect, duration, hot_spot, events, offset, source_size, rotated, spritesheet_path] = made;
    CHECK(HasType<Located<Rect>>(src_rect) && src_rect.value == Rect{1, 2, 3, 4});
    CHECK(HasType<Located<double>>(duration) && duration.value == 0.5);
    CHECK(HasType<std::optional<PointF>>(hot_spot) && hot_spot == PointF{5, 6});
    CHECK(HasType<std::vector<Located<std::string>>>(events) && events.at(0).value == "step");
    CHECK(HasType<Point>(offset) && offset == Point{7, 8});
    CHECK(HasType<std::optional<Size>>(source_size) && source_size == Size{9, 10});
    CHECK(HasType<bool>(rotated) && rotated);
    CHECK(HasType<std::string>(spritesheet_path) && spritesheet_path == "a.png");
  }
}

RELEASE_TEST(MembersOfFrameRangeDefinition) {
  const FrameRangeDefinition by_position{1, 2, 0.5};
  const FrameRangeDefinition by_name{.start = 1, .end = 2, .frame_duration = 0.5};
  for (const FrameRangeDefinition& made : CopiesOf(by_position, by_name)) {
    const auto& [start, end, frame_duration] = made;
    CHECK(HasType<Located<int>>(start) && start.value == 1);
    CHECK(HasType<Located<int>>(end) && end.value == 2);
    CHECK(HasType<Located<double>>(frame_duration) && frame_duration.value == 0.5);
  }
}

RELEASE_TEST(MembersOfEventDefinition) {
  const EventDefinition by_position{1, "step"};
  const EventDefinition by_name{.frame = 1, .name = "step"};
  for (const EventDefinition& made : CopiesOf(by_position, by_name)) {
    const auto& [frame, name] = made;
    CHECK(HasType<Located<int>>(frame) && frame.value == 1);
    CHECK(HasType<Located<std::string>>(name) && name.value == "step");
  }
}

RELEASE_TEST(MembersOfWindowDefinition) {
  const WindowDefinition by_position{"combo", 1, 2};
  const WindowDefinition by_name{.name = "combo", .start = 1, .end = 2};
  for (const WindowDefinition& made : CopiesOf(by_position, by_name)) {
    const auto& [name, start, end] = made;
    CHECK(HasType<Located<std::string>>(name) && name.value == "combo");
    CHECK(HasType<Located<int>>(start) && start.value == 1);
    CHECK(HasType<Located<int>>(end) && end.value == 2);
  }
}

RELEASE_TEST(MembersOfBoxDefinition) {
  const BoxDefinition by_position{"fist", 1, 2, RectF{3, 4, 5, 6}};
  const BoxDefinition by_name{.name = "fist", .start = 1, .end = 2, .rect = RectF{3, 4, 5, 6}};
  for (const BoxDefinition& made : CopiesOf(by_position, by_name)) {
    const auto& [name, start, end, rect] = made;
    CHECK(HasType<Located<std::string>>(name) && name.value == "fist");
    CHECK(HasType<Located<int>>(start) && start.value == 1);
    CHECK(HasType<Located<int>>(end) && end.value == 2);
    CHECK(HasType<Located<RectF>>(rect) && rect.value == RectF{3, 4, 5, 6});
  }
}

RELEASE_TEST(MembersOfClipDefinition) {
  const ClipDefinition by_position{"jab",
                                   true,
                                   2.0,
                                   0.5,
                                   FrameRangeDefinition{1, 2, 0.25},
                                   {FrameDefinition{}},
                                   "idle",
                                   "a.png",
                                   PointF{5, 6},
                                   std::vector<EventDefinition>(1),
                                   std::vector<WindowDefinition>(2),
                                   std::vector<BoxDefinition>(3),
                                   "other"};
  const ClipDefinition by_name{.name = "jab",
                               .loop = true,
                               .speed = 2.0,
                               .frame_duration = 0.5,
                               .frame_range = FrameRangeDefinition{1, 2, 0.25},
                               .frames = {FrameDefinition{}},
                               .next_animation = "idle",
                               .spritesheet_path = "a.png",
                               .hot_spot = PointF{5, 6},
                               .events = std::vector<EventDefinition>(1),
                               .windows = std::vector<WindowDefinition>(2),
                               .boxes = std::vector<BoxDefinition>(3),
                               .mirror_of = "other"};
  for (const ClipDefinition& made : CopiesOf(by_position, by_name)) {
    const auto& [name, loop, speed, frame_duration, frame_range, frames, next_animation, spritesheet_path, hot_spot,
                 events, windows, boxes, mirror_of] = made;
    CHECK(HasType<Located<std::string>>(name) && name.value == "jab");
    CHECK(HasType<std::optional<bool>>(loop) && loop.value());
    CHECK(HasType<std::optional<Located<double>>>(speed) && speed.value().value == 2.0);
    CHECK(HasType<std::optional<Located<double>>>(frame_duration) && frame_duration.value().value == 0.5);
    CHECK(HasType<std::optional<FrameRangeDefinition>>(frame_range) && frame_range.value().end.value == 2);
    CHECK(HasType<std::vector<FrameDefinition>>(frames) && frames.size() == 1);
    CHECK(HasType<std::optional<Located<std::string>>>(next_animation) && next_animation.value().value == "idle");
    CHECK(HasType<std::string>(spritesheet_path) && spritesheet_path == "a.png");
    CHECK(HasType<std::optional<PointF>>(hot_spot) && hot_spot == PointF{5, 6});
    CHECK(HasType<std::optional<std::vector<EventDefinition>>>(events) && events.value().size() == 1);
    CHECK(HasType<std::optional<std::vector<WindowDefinition>>>(windows) && windows.value().size() == 2);
    CHECK(HasType<std::optional<std::vector<BoxDefinition>>>(boxes) && boxes.value().size() == 3);
    CHECK(HasType<Located<std::string>>(mirror_of) && mirror_of.value == "other");
  }
}

RELEASE_TEST(MembersOfBankDefinition) {
  const BankDefinition by_position{"b", "a.png", 1, 2, 3, 4, 5, PointF{5, 6}, {ClipDefinition{}}};
  const BankDefinition by_name{.id = "b",
                               .spritesheet_path = "a.png",
                               .frame_width = 1,
                               .frame_height = 2,
                               .columns = 3,
                               .spacing = 4,
                               .margin = 5,
                               .hot_spot = PointF{5, 6},
                               .animations = {ClipDefinition{}}};
  for (const BankDefinition& made : CopiesOf(by_position, by_name)) {
    const auto& [id, spritesheet_path, frame_width, frame_height, columns, spacing, margin, hot_spot, animations,
                 loader_place, loader_sources] = made;
    CHECK(HasType<Located<std::string>>(id) && id.value == "b");
    CHECK(HasType<std::string>(spritesheet_path) && spritesheet_path == "a.png");
    CHECK(HasType<Located<int>>(frame_width) && frame_width.value == 1);
    CHECK(HasType<Located<int>>(frame_height) && frame_height.value == 2);
    CHECK(HasType<Located<int>>(columns) && columns.value == 3);
    CHECK(HasType<Located<int>>(spacing) && spacing.value == 4);
    CHECK(HasType<Located<int>>(margin) && margin.value == 5);
    CHECK(HasType<std::optional<PointF>>(hot_spot) && hot_spot == PointF{5, 6});
    CHECK(HasType<std::vector<ClipDefinition>>(animations) && animations.size() == 1);
  }
}

RELEASE_TEST(MembersOfTransitionDefinition) {
  const TransitionDefinition by_position{"t", "c", 3, false};
  const TransitionDefinition by_name{.to = "t", .condition = "c", .priority = 3, .consume = false};
  for (const TransitionDefinition& made : CopiesOf(by_position, by_name)) {
    const auto& [to, condition, priority, consume] = made;
    CHECK(HasType<Located<std::string>>(to) && to.value == "t");
    CHECK(HasType<Located<std::string>>(condition) && condition.value == "c");
    CHECK(HasType<int>(priority) && priority == 3);
    CHECK(HasType<bool>(consume) && !consume);
  }
}

RELEASE_TEST(MembersOfSharedTransitionDefinition) {
  const SharedTransitionDefinition by_position{{"*"}, {"x"}, {"t"}};
  const SharedTransitionDefinition by_name{.from = {"*"}, .except = {"x"}, .transition = {"t"}};
  for (const SharedTransitionDefinition& made : CopiesOf(by_position, by_name)) {
    const auto& [from, except, transition] = made;
    CHECK(HasType<std::vector<Located<std::string>>>(from) && from.at(0).value == "*");
    CHECK(HasType<std::vector<Located<std::string>>>(except) && except.at(0).value == "x");
    CHECK(HasType<TransitionDefinition>(transition) && transition.to.value == "t");
  }
}

RELEASE_TEST(MembersOfStateDefinition) {
  const StateDefinition by_position{"s", "a", {TransitionDefinition{}}, true};
  const StateDefinition by_name{
      .name = "s", .animation = "a", .transitions = {TransitionDefinition{}}, .shared_only = true};
  for (const StateDefinition& made : CopiesOf(by_position, by_name)) {
    const auto& [name, animation, transitions, shared_only] = made;
    CHECK(HasType<Located<std::string>>(name) && name.value == "s");
    CHECK(HasType<Located<std::string>>(animation) && animation.value == "a");
    CHECK(HasType<std::vector<TransitionDefinition>>(transitions) && transitions.size() == 1);
    CHECK(HasType<bool>(shared_only) && shared_only);
  }
}

RELEASE_TEST(MembersOfParameterDefinition) {
  const ParameterDefinition by_position{"p", ParameterType::kInt, 3, 0.5};
  const ParameterDefinition by_name{.name = "p", .type = ParameterType::kInt, .default_value = 3, .buffer = 0.5};
  for (const ParameterDefinition& made : CopiesOf(by_position, by_name)) {
    const auto& [name, type, default_value, buffer] = made;
    CHECK(HasType<Located<std::string>>(name) && name.value == "p");
    CHECK(HasType<Located<ParameterType>>(type) && type.value == ParameterType::kInt);
    CHECK(HasType<Located<ParameterDefinition::Value>>(default_value) && std::get<int>(default_value.value) == 3);
    CHECK(HasType<Located<double>>(buffer) && buffer.value == 0.5);
  }
}

RELEASE_TEST(MembersOfGraphDefinition) {
  const GraphDefinition by_position{
      "g", "s", true, {"e"}, std::vector<ParameterDefinition>(2), {SharedTransitionDefinition{}}, {StateDefinition{}}};
  const GraphDefinition by_name{.id = "g",
                                .default_state = "s",
                                .automatic = true,
                                .directions = {"e"},
                                .parameters = std::vector<ParameterDefinition>(2),
                                .transitions = {SharedTransitionDefinition{}},
                                .states = {StateDefinition{}}};
  for (const GraphDefinition& made : CopiesOf(by_position, by_name)) {
    const auto& [id, default_state, automatic, directions, parameters, transitions, states, loader_place,
                 loader_sources] = made;
    CHECK(HasType<Located<std::string>>(id) && id.value == "g");
    CHECK(HasType<Located<std::string>>(default_state) && default_state.value == "s");
    CHECK(HasType<bool>(automatic) && automatic);
    CHECK(HasType<std::vector<Located<std::string>>>(directions) && directions.at(0).value == "e");
    CHECK(HasType<std::optional<std::vector<ParameterDefinition>>>(parameters) && parameters.value().size() == 2);
    CHECK(HasType<std::vector<SharedTransitionDefinition>>(transitions) && transitions.size() == 1);
    CHECK(HasType<std::vector<StateDefinition>>(states) && states.size() == 1);
  }
}

RELEASE_TEST(DefinitionsHaveDefaults) {
  CHECK(TransitionDefinition{}.priority == 0 && TransitionDefinition{}.consume);
  CHECK(ParameterDefinition{}.type.value == ParameterType::kFloat && ParameterDefinition{}.buffer.value == 0);
  CHECK(ParameterDefinition{}.default_value.value.index() == 0);
  CHECK(!GraphDefinition{}.automatic && !GraphDefinition{}.parameters && !StateDefinition{}.shared_only);
  CHECK(!ClipDefinition{}.loop.has_value() && !FrameDefinition{}.rotated && BankDefinition{}.margin.value == 0);
  Located<std::string> name;
  name = "walk";
  CHECK(name.value == "walk");
}

}  // namespace release::definition_structs
