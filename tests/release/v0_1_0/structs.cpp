// The members of each public struct: their number, order, names and types.
#include <animgraph/adapters/facade.hpp>
#include <animgraph/analysis.hpp>
#include <animgraph/animgraph.hpp>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "aggregates.hpp"
#include "check.hpp"

namespace release::structs {
using namespace animgraph;
using namespace std::chrono_literals;

constexpr std::array<Frame, 2> kTwoFrames{};

RELEASE_TEST(MembersOfPoint) {
  const Point by_position{1, 2};
  const Point by_name{.x = 1, .y = 2};
  for (const Point& made : CopiesOf(by_position, by_name)) {
    const auto& [x, y] = made;
    CHECK(HasType<int>(x) && x == 1);
    CHECK(HasType<int>(y) && y == 2);
  }
}

RELEASE_TEST(MembersOfPointF) {
  const PointF by_position{1.5F, 2.5F};
  const PointF by_name{.x = 1.5F, .y = 2.5F};
  for (const PointF& made : CopiesOf(by_position, by_name)) {
    const auto& [x, y] = made;
    CHECK(HasType<float>(x) && x == 1.5F);
    CHECK(HasType<float>(y) && y == 2.5F);
  }
}

RELEASE_TEST(MembersOfSize) {
  const Size by_position{1, 2};
  const Size by_name{.w = 1, .h = 2};
  for (const Size& made : CopiesOf(by_position, by_name)) {
    const auto& [w, h] = made;
    CHECK(HasType<int>(w) && w == 1);
    CHECK(HasType<int>(h) && h == 2);
  }
}

RELEASE_TEST(MembersOfRect) {
  const Rect by_position{1, 2, 3, 4};
  const Rect by_name{.x = 1, .y = 2, .w = 3, .h = 4};
  for (const Rect& made : CopiesOf(by_position, by_name)) {
    const auto& [x, y, w, h] = made;
    CHECK(HasType<int>(x) && x == 1);
    CHECK(HasType<int>(y) && y == 2);
    CHECK(HasType<int>(w) && w == 3);
    CHECK(HasType<int>(h) && h == 4);
  }
}

RELEASE_TEST(MembersOfRectF) {
  const RectF by_position{1.5F, 2.5F, 3.5F, 4.5F};
  const RectF by_name{.x = 1.5F, .y = 2.5F, .w = 3.5F, .h = 4.5F};
  for (const RectF& made : CopiesOf(by_position, by_name)) {
    const auto& [x, y, w, h] = made;
    CHECK(HasType<float>(x) && x == 1.5F);
    CHECK(HasType<float>(y) && y == 2.5F);
    CHECK(HasType<float>(w) && w == 3.5F);
    CHECK(HasType<float>(h) && h == 4.5F);
  }
}

RELEASE_TEST(MembersOfFrame) {
  const Frame by_position{{1, 2, 3, 4}, {5, 6}, {7, 8}, {9, 10}, 11, true, false, "a.png", 12us};
  const Frame by_name{.src_rect = {1, 2, 3, 4},
                      .hot_spot = {5, 6},
                      .offset = {7, 8},
                      .source_size = {9, 10},
                      .sheet = 11,
                      .rotated = true,
                      .flipped = false,
                      .sheet_path = "a.png",
                      .duration = 12us};
  for (const Frame& made : CopiesOf(by_position, by_name)) {
    const auto& [src_rect, hot_spot, offset, source_size, sheet, rotated, flipped, sheet_path, duration] = made;
    CHECK(HasType<Rect>(src_rect) && src_rect == Rect{1, 2, 3, 4});
    CHECK(HasType<PointF>(hot_spot) && hot_spot == PointF{5, 6});
    CHECK(HasType<Point>(offset) && offset == Point{7, 8});
    CHECK(HasType<Size>(source_size) && source_size == Size{9, 10});
    CHECK(HasType<std::uint32_t>(sheet) && sheet == 11);
    CHECK(HasType<bool>(rotated) && rotated);
    CHECK(HasType<bool>(flipped) && !flipped);
    CHECK(HasType<std::string_view>(sheet_path) && sheet_path == "a.png");
    CHECK(HasType<std::chrono::microseconds>(duration) && duration == 12us);
  }
}

RELEASE_TEST(MembersOfBox) {
  const Box by_position{"fist", {1, 2, 3, 4}};
  const Box by_name{.name = "fist", .rect = {1, 2, 3, 4}};
  for (const Box& made : CopiesOf(by_position, by_name)) {
    const auto& [name, rect] = made;
    CHECK(HasType<std::string_view>(name) && name == "fist");
    CHECK(HasType<RectF>(rect) && rect == RectF{1, 2, 3, 4});
  }
}

RELEASE_TEST(MembersOfClip) {
  const Clip by_position{"jab", kTwoFrames, true, "idle"};
  const Clip by_name{.name = "jab", .frames = kTwoFrames, .loop = true, .next_animation = "idle"};
  for (const Clip& made : CopiesOf(by_position, by_name)) {
    const auto& [name, frames, loop, next_animation] = made;
    CHECK(HasType<std::string_view>(name) && name == "jab");
    CHECK(HasType<std::span<const Frame>>(frames) && frames.size() == 2);
    CHECK(HasType<bool>(loop) && loop);
    CHECK(HasType<std::string_view>(next_animation) && next_animation == "idle");
  }
}

RELEASE_TEST(MembersOfBindOptions) {
  const BindOptions by_position{"g", "b", true};
  const BindOptions by_name{.graph = "g", .bank = "b", .automatic = true};
  for (const BindOptions& made : CopiesOf(by_position, by_name)) {
    const auto& [graph, bank, automatic] = made;
    CHECK(HasType<std::string_view>(graph) && graph == "g");
    CHECK(HasType<std::string_view>(bank) && bank == "b");
    CHECK(HasType<bool>(automatic) && automatic);
  }
}

RELEASE_TEST(MembersOfStep) {
  const Step by_position{5us, true, false};
  const Step by_name{.dt = 5us, .invalid = true, .clamped = false};
  for (const Step& made : CopiesOf(by_position, by_name)) {
    const auto& [dt, invalid, clamped] = made;
    CHECK(HasType<std::chrono::microseconds>(dt) && dt == 5us);
    CHECK(HasType<bool>(invalid) && invalid);
    CHECK(HasType<bool>(clamped) && !clamped);
  }
}

RELEASE_TEST(MembersOfEvent) {
  const Event<int> by_position{7, EventKind::kLoop, "walk", 5us};
  const Event<int> by_name{.entity = 7, .kind = EventKind::kLoop, .name = "walk", .offset = 5us};
  for (const Event<int>& made : CopiesOf(by_position, by_name)) {
    const auto& [entity, kind, name, offset] = made;
    CHECK(HasType<int>(entity) && entity == 7);
    CHECK(HasType<EventKind>(kind) && kind == EventKind::kLoop);
    CHECK(HasType<std::string_view>(name) && name == "walk");
    CHECK(HasType<std::chrono::microseconds>(offset) && offset == 5us);
  }
}

RELEASE_TEST(MembersOfPose) {
  const Pose by_position{{1, 2}, 3, true};
  const Pose by_name{.position = {1, 2}, .scale = 3, .mirrored = true};
  for (const Pose& made : CopiesOf(by_position, by_name)) {
    const auto& [position, scale, mirrored] = made;
    CHECK(HasType<PointF>(position) && position == PointF{1, 2});
    CHECK(HasType<float>(scale) && scale == 3);
    CHECK(HasType<bool>(mirrored) && mirrored);
  }
}

RELEASE_TEST(MembersOfPlacement) {
  const Placement by_position{{1, 2, 3, 4}, {PointF{5, 6}}, {7, 8, 9, 10}, true, false, 90};
  const Placement by_name{.area = {1, 2, 3, 4},
                          .texels = {PointF{5, 6}},
                          .target = {7, 8, 9, 10},
                          .flip_x = true,
                          .flip_y = false,
                          .degrees = 90};
  for (const Placement& made : CopiesOf(by_position, by_name)) {
    const auto& [area, texels, target, flip_x, flip_y, degrees] = made;
    CHECK(HasType<RectF>(area) && area == RectF{1, 2, 3, 4});
    CHECK(HasType<std::array<PointF, 4>>(texels) && texels[0] == PointF{5, 6});
    CHECK(HasType<RectF>(target) && target == RectF{7, 8, 9, 10});
    CHECK(HasType<bool>(flip_x) && flip_x);
    CHECK(HasType<bool>(flip_y) && !flip_y);
    CHECK(HasType<float>(degrees) && degrees == 90);
  }
}

RELEASE_TEST(MembersOfDiagnostic) {
  const Diagnostic by_position{Severity::kWarning, DiagnosticCode::kStuck, "m", "f", 1, 2, "/p", "e", 3};
  const Diagnostic by_name{.severity = Severity::kWarning,
                           .code = DiagnosticCode::kStuck,
                           .message = "m",
                           .file = "f",
                           .line = 1,
                           .column = 2,
                           .pointer = "/p",
                           .excerpt = "e",
                           .caret = 3};
  for (const Diagnostic& made : CopiesOf(by_position, by_name)) {
    const auto& [severity, code, message, file, line, column, pointer, excerpt, caret] = made;
    CHECK(HasType<Severity>(severity) && severity == Severity::kWarning);
    CHECK(HasType<DiagnosticCode>(code) && code == DiagnosticCode::kStuck);
    CHECK(HasType<std::string>(message) && message == "m");
    CHECK(HasType<std::string>(file) && file == "f");
    CHECK(HasType<std::size_t>(line) && line == 1);
    CHECK(HasType<std::size_t>(column) && column == 2);
    CHECK(HasType<std::string>(pointer) && pointer == "/p");
    CHECK(HasType<std::string>(excerpt) && excerpt == "e");
    CHECK(HasType<std::size_t>(caret) && caret == 3);
  }
}

RELEASE_TEST(MembersOfReport) {
  const Report by_position{{Diagnostic{}}, {"g"}, {"b"}};
  const Report by_name{.diagnostics = {Diagnostic{}}, .graphs = {"g"}, .banks = {"b"}};
  for (const Report& made : CopiesOf(by_position, by_name)) {
    const auto& [diagnostics, graphs, banks] = made;
    CHECK(HasType<std::vector<Diagnostic>>(diagnostics) && diagnostics.size() == 1);
    CHECK(HasType<std::vector<std::string_view>>(graphs) && graphs.at(0) == "g");
    CHECK(HasType<std::vector<std::string_view>>(banks) && banks.at(0) == "b");
  }
}

RELEASE_TEST(MembersOfLimits) {
  const Limits by_position{1, 2, 3, 4, 5, 6, 7, 8};
  const Limits by_name{.file_bytes = 1,
                       .json_depth = 2,
                       .json_values = 3,
                       .transitions = 4,
                       .sequence_clips = 5,
                       .condition_length = 6,
                       .condition_terms = 7,
                       .frame_attachments = 8};
  for (const Limits& made : CopiesOf(by_position, by_name)) {
    const auto& [file_bytes, json_depth, json_values, transitions, sequence_clips, condition_length, condition_terms,
                 frame_attachments] = made;
    CHECK(HasType<std::size_t>(file_bytes) && file_bytes == 1);
    CHECK(HasType<std::size_t>(json_depth) && json_depth == 2);
    CHECK(HasType<std::size_t>(json_values) && json_values == 3);
    CHECK(HasType<std::size_t>(transitions) && transitions == 4);
    CHECK(HasType<std::size_t>(sequence_clips) && sequence_clips == 5);
    CHECK(HasType<std::size_t>(condition_length) && condition_length == 6);
    CHECK(HasType<std::size_t>(condition_terms) && condition_terms == 7);
    CHECK(HasType<std::size_t>(frame_attachments) && frame_attachments == 8);
  }
}

RELEASE_TEST(MembersOfObstacle) {
  const Obstacle by_position{"v > 1", true, "v", 2.0F};
  const Obstacle by_name{.comparison = "v > 1", .result = true, .name = "v", .value = 2.0F};
  for (const Obstacle& made : CopiesOf(by_position, by_name)) {
    const auto& [comparison, result, name, value] = made;
    CHECK(HasType<std::string_view>(comparison) && comparison == "v > 1");
    CHECK(HasType<bool>(result) && result);
    CHECK(HasType<std::string_view>(name) && name == "v");
    CHECK(HasType<ParameterValue>(value) && value == ParameterValue{2.0F});
  }
}

RELEASE_TEST(MembersOfExplainedTransition) {
  const ExplainedTransition by_position{"t", "c", 3, true, ExplainedTransition::Status::kFails, "p", {Obstacle{}}};
  const ExplainedTransition by_name{.to = "t",
                                    .condition = "c",
                                    .priority = 3,
                                    .shared = true,
                                    .status = ExplainedTransition::Status::kFails,
                                    .protector = "p",
                                    .obstacles = {Obstacle{}}};
  for (const ExplainedTransition& made : CopiesOf(by_position, by_name)) {
    const auto& [to, condition, priority, shared, status, protector, obstacles] = made;
    CHECK(HasType<std::string_view>(to) && to == "t");
    CHECK(HasType<std::string_view>(condition) && condition == "c");
    CHECK(HasType<int>(priority) && priority == 3);
    CHECK(HasType<bool>(shared) && shared);
    CHECK(HasType<ExplainedTransition::Status>(status) && status == ExplainedTransition::Status::kFails);
    CHECK(HasType<std::string_view>(protector) && protector == "p");
    CHECK(HasType<std::vector<Obstacle>>(obstacles) && obstacles.size() == 1);
  }
}

RELEASE_TEST(MembersOfExplanation) {
  const Explanation by_position{"s", {ExplainedTransition{}}, true, false};
  const Explanation by_name{.state = "s", .transitions = {ExplainedTransition{}}, .halted = true, .resting = false};
  for (const Explanation& made : CopiesOf(by_position, by_name)) {
    const auto& [state, transitions, halted, resting] = made;
    CHECK(HasType<std::string_view>(state) && state == "s");
    CHECK(HasType<std::vector<ExplainedTransition>>(transitions) && transitions.size() == 1);
    CHECK(HasType<bool>(halted) && halted);
    CHECK(HasType<bool>(resting) && !resting);
  }
}

RELEASE_TEST(MembersOfAnalysisOptions) {
  const AnalysisOptions by_position{5};
  const AnalysisOptions by_name{.budget = 5};
  for (const AnalysisOptions& made : CopiesOf(by_position, by_name)) {
    const auto& [budget] = made;
    CHECK(HasType<std::size_t>(budget) && budget == 5);
  }
}

RELEASE_TEST(MembersOfVisualAnimationData) {
  const facade::VisualAnimation_data by_position{"b", "g", "s", 1, 2, {}, "c", "h"};
  const facade::VisualAnimation_data by_name{.bankId = "b",
                                             .graphId = "g",
                                             .currentStateName = "s",
                                             .currentFrame = 1,
                                             .totalFrames = 2,
                                             .animator = {},
                                             .appliedBankId = "c",
                                             .appliedGraphId = "h"};
  for (const facade::VisualAnimation_data& made : CopiesOf(by_position, by_name)) {
    const auto& [bank_id, graph_id, current_state_name, current_frame, total_frames, animator, applied_bank_id,
                 applied_graph_id] = made;
    CHECK(HasType<std::string>(bank_id) && bank_id == "b");
    CHECK(HasType<std::string>(graph_id) && graph_id == "g");
    CHECK(HasType<std::string>(current_state_name) && current_state_name == "s");
    CHECK(HasType<int>(current_frame) && current_frame == 1);
    CHECK(HasType<int>(total_frames) && total_frames == 2);
    CHECK(HasType<Animator>(animator) && !animator.attached());
    CHECK(HasType<std::string>(applied_bank_id) && applied_bank_id == "c");
    CHECK(HasType<std::string>(applied_graph_id) && applied_graph_id == "h");
  }
}

RELEASE_TEST(MembersOfEngine) {
  const facade::Engine by_position{
      [](facade::ECS_Entity) { return nullptr; }, {}, [](facade::ECS_Entity, const Frame&) {}};
  const facade::Engine by_name{.find = [](facade::ECS_Entity) { return nullptr; },
                               .for_each = {},
                               .show = [](facade::ECS_Entity, const Frame&) {}};
  for (const facade::Engine& made : CopiesOf(by_position, by_name)) {
    const auto& [find, for_each, show] = made;
    CHECK(HasType<std::function<facade::VisualAnimation_data*(facade::ECS_Entity)>>(find) && find(1) == nullptr);
    CHECK(HasType<std::function<void(const facade::Engine::Visitor&)>>(for_each) && !for_each);
    CHECK(HasType<std::function<void(facade::ECS_Entity, const Frame&)>>(show) && show != nullptr);
  }
}

}  // namespace release::structs
