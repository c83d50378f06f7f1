// Constants, concepts, defaults and the functions that need no manager. It has animgraph.hpp alone.
#include <animgraph/animgraph.hpp>
#include <array>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

#include "check.hpp"

#if ANIMGRAPH_VERSION_MAJOR * 1000000 + ANIMGRAPH_VERSION_MINOR * 1000 + ANIMGRAPH_VERSION_PATCH < 1000
#error "the version went back"
#endif

namespace release::values {
using namespace animgraph;
using namespace std::chrono_literals;

static_assert(kMaxStates == 4096 && kMaxDirections == 32 && kMaxFrames == 1'000'000 && kMaxWindows == 32);
static_assert(kMaxParameters == 256 && kMaxComparisons == 1024 && kMaxPatterns == 4096 && kMaxKeys == 250'000);
static_assert(kMaxConditionDepth == 32 && kMaxDiagnostics == 100 && kMaxCoordinate == 16'777'216);
static_assert(kMaxStep == 10s && kMaxSpeed == 64 && kMinDuration == 100us && kMaxDuration == 1h);
static_assert(kMaxRoom >= 2368 && BasicAnimator<kMaxRoom>::kRoom == kMaxRoom);

static_assert(Animator::kRoom == 32 && sizeof(Animator) == 64 && alignof(Animator) <= 8);
static_assert(sizeof(BasicAnimator<0>) == 32 && sizeof(BasicAnimator<8>) == 40 && sizeof(BasicAnimator<256>) == 288);
static_assert(std::is_trivially_copyable_v<Animator> && std::has_unique_object_representations_v<Animator>);
static_assert(!Animator{}.attached() && std::regular<Animator>);

static_assert(std::is_same_v<Point, BasicPoint<int>> && std::is_same_v<PointF, BasicPoint<float>>);
static_assert(std::is_same_v<Rect, BasicRect<int>> && std::is_same_v<RectF, BasicRect<float>>);
static_assert(Point{1, 2} != Point{1, 3} && Size{1, 2} != Size{2, 2} && Rect{1, 2, 3, 4} != Rect{1, 2, 3, 5});
static_assert(std::is_trivially_copyable_v<Frame> && std::is_trivially_copyable_v<Event<int>>);
static_assert(std::is_same_v<ParameterValue, std::variant<std::monostate, bool, float, std::string_view>>);

static_assert(std::is_same_v<StateId, Id<StateTag>> && std::is_same_v<ParameterId, Id<ParameterTag>>);
static_assert(std::regular<StateId> && std::is_trivially_copyable_v<ParameterId>);
static_assert(!StateId{} && StateId{}.name().empty() && StateId{} == StateId{} && ParameterId{} != "speed");

static_assert(StateName<StateId> && StateName<HashedName> && StateName<std::string> && !StateName<ParameterId>);
static_assert(ParameterName<ParameterId> && ParameterName<const char*> && !ParameterName<StateId> && !Name<StateId>);
static_assert(ParameterInput<bool> && ParameterInput<long> && ParameterInput<double> && ParameterInput<HashedName>);
static_assert(ParameterInput<std::string> && !ParameterInput<Point>);
static_assert(TimeStep<int> && TimeStep<float> && TimeStep<std::chrono::nanoseconds> && !TimeStep<std::string>);

static_assert(Result{} && Result{}.ok() && Result{}.reason() == Reason::kNone && std::is_convertible_v<Result, bool>);
static_assert(!Result{Reason::kNoClip} && Result{Reason::kNoClip} == Reason::kNoClip && Reason::kNoClip != Result{});
static_assert(std::regular<Result> && std::is_trivially_copyable_v<Result>);

static_assert(TickDuration(0, 60) == 16667us && TickDuration(1, 60) == 16666us && TickDuration(62, 60) == 16667us);

RELEASE_TEST(StructsHaveDefaults) {
  constexpr Limits kLimits;
  CHECK(kLimits.file_bytes == std::size_t{64} << 20 && kLimits.json_depth == 64 && kLimits.json_values == 8'000'000);
  CHECK(kLimits.transitions == 1'000'000 && kLimits.sequence_clips == 64 && kLimits.condition_length == 4096);
  CHECK(kLimits.condition_terms == 4'000'000 && kLimits.frame_attachments == 4'000'000);
  CHECK(Pose{}.scale == 1 && !Pose{}.mirrored && !BindOptions{}.automatic && !Step{}.invalid && !Step{}.clamped);
  CHECK(Diagnostic{}.severity == Severity::kError && Diagnostic{}.line == 0);
  CHECK(ExplainedTransition{}.status == ExplainedTransition::Status::kOnRequest);
}

RELEASE_TEST(ReportsCountAndAppend) {
  Report report{.diagnostics = {{Severity::kWarning, DiagnosticCode::kStuck, "text", "a.json", 2, 3}}, .graphs = {"g"}};
  CHECK(report && report.ok() && report.Count(Severity::kWarning) == 1);
  CHECK_TEXT(report.diagnostics[0].ToString(), "a.json:2:3: warning: text [stuck]\n");
  report.Append({.diagnostics = {{.code = DiagnosticCode::kLimit, .message = "more"}}, .banks = {"b"}});
  CHECK(!report && report.Count(Severity::kError) == 1 && report.graphs.size() == 1 && report.banks.size() == 1);
  CHECK_TEXT(report.ToString(), "a.json:2:3: warning: text [stuck]\nerror: more [limit]\n");
}

RELEASE_TEST(ParameterValuesHaveText) {
  CHECK_TEXT(animgraph::ToString(ParameterValue{true}), "true");
  CHECK_TEXT(animgraph::ToString(ParameterValue{1.5F}), "1.5");
  CHECK_TEXT(animgraph::ToString(ParameterValue{std::string_view{"low"}}), "'low'");
  CHECK_TEXT(animgraph::ToString(ParameterValue{}), "unknown");
}

RELEASE_TEST(FramesAndBoxesArePlaced) {
  constexpr Frame kTurned{.src_rect = {10, 20, 4, 8}, .hot_spot = {3, 6}, .offset = {1, 2}, .rotated = true};
  constexpr Pose kPose{.position = {100, 50}, .scale = 2, .mirrored = true};
  constexpr Placement kPlaced = Place(kTurned, kPose);
  CHECK(kPlaced.area == RectF{88, 42, 16, 8} && kPlaced.target == RectF{92, 38, 8, 16});
  CHECK(kPlaced.texels == std::array<PointF, 4>{{{14, 28}, {14, 20}, {10, 20}, {10, 28}}});
  CHECK(!kPlaced.flip_x && kPlaced.flip_y && kPlaced.degrees == -90);
  constexpr RectF kBox = Place(kTurned, Box{"fist", {4, 4, 2, 1}}, kPose);
  CHECK(kBox == RectF{94, 46, 4, 2});
  const Placement flipped = Place(Frame{.src_rect = {0, 0, 4, 8}, .flipped = true});
  CHECK(flipped.flip_x && flipped.area == RectF{0, 0, 4, 8} && flipped.degrees == 0);
}

}  // namespace release::values
