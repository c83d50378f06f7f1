// Every enum, in a switch without a default: a new enumerator would break a game that builds with -Werror.
#include <animgraph/animgraph.hpp>
#include <animgraph/build.hpp>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "check.hpp"

#ifdef __GNUC__
#pragma GCC diagnostic error "-Wswitch"
#endif

namespace release::enums {
using namespace animgraph;
using Status = ExplainedTransition::Status;

// An enumerator's number and its word.
struct Meaning {
  int number = -1;
  std::string_view word{};
};

constexpr Meaning MeaningOf(DiagnosticCode value) {
  switch (value) {
    case DiagnosticCode::kUnreadableFile: return {0, "unreadable-file"};
    case DiagnosticCode::kNoFiles: return {1, "no-files"};
    case DiagnosticCode::kEncoding: return {2, "encoding"};
    case DiagnosticCode::kEmptyFile: return {3, "empty-file"};
    case DiagnosticCode::kSyntax: return {4, "syntax"};
    case DiagnosticCode::kUnknownKind: return {5, "unknown-kind"};
    case DiagnosticCode::kRepeatedKey: return {6, "repeated-key"};
    case DiagnosticCode::kUnknownKey: return {7, "unknown-key"};
    case DiagnosticCode::kKeyCase: return {8, "key-case"};
    case DiagnosticCode::kMissingKey: return {9, "missing-key"};
    case DiagnosticCode::kWrongType: return {10, "wrong-type"};
    case DiagnosticCode::kBadValue: return {11, "bad-value"};
    case DiagnosticCode::kLimit: return {12, "limit"};
    case DiagnosticCode::kTooManyDiagnostics: return {13, "too-many-diagnostics"};
    case DiagnosticCode::kIdStyle: return {14, "id-style"};
    case DiagnosticCode::kDuplicateId: return {15, "duplicate-id"};
    case DiagnosticCode::kDuplicateName: return {16, "duplicate-name"};
    case DiagnosticCode::kUnknownState: return {17, "unknown-state"};
    case DiagnosticCode::kUnreachableState: return {18, "unreachable-state"};
    case DiagnosticCode::kTerminalSource: return {19, "terminal-source"};
    case DiagnosticCode::kEmptyPattern: return {20, "empty-pattern"};
    case DiagnosticCode::kConditionSyntax: return {21, "condition-syntax"};
    case DiagnosticCode::kConditionType: return {22, "condition-type"};
    case DiagnosticCode::kUnknownParameter: return {23, "unknown-parameter"};
    case DiagnosticCode::kLookalikeName: return {24, "lookalike-name"};
    case DiagnosticCode::kUnknownClip: return {25, "unknown-clip"};
    case DiagnosticCode::kIgnoredNext: return {26, "ignored-next"};
    case DiagnosticCode::kMirrorCycle: return {27, "mirror-cycle"};
    case DiagnosticCode::kUnknownGraph: return {28, "unknown-graph"};
    case DiagnosticCode::kUnknownBank: return {29, "unknown-bank"};
    case DiagnosticCode::kAmbiguousHandOver: return {30, "ambiguous-hand-over"};
    case DiagnosticCode::kBorrowedClip: return {31, "borrowed-clip"};
    case DiagnosticCode::kMissingWindow: return {32, "missing-window"};
    case DiagnosticCode::kNoAnimator: return {33, "no-animator"};
    case DiagnosticCode::kNoRoom: return {34, "no-room"};
    case DiagnosticCode::kScript: return {35, "script"};
    case DiagnosticCode::kReloadRefused: return {36, "reload-refused"};
    case DiagnosticCode::kDamagedSave: return {37, "damaged-save"};
    case DiagnosticCode::kNewerSave: return {38, "newer-save"};
    case DiagnosticCode::kUnusableExport: return {39, "unusable-export"};
    case DiagnosticCode::kDoubtfulExport: return {40, "doubtful-export"};
    case DiagnosticCode::kSplitExport: return {41, "split-export"};
    case DiagnosticCode::kNestedTag: return {42, "nested-tag"};
    case DiagnosticCode::kRenamedClip: return {43, "renamed-clip"};
    case DiagnosticCode::kUnwritableFile: return {44, "unwritable-file"};
    case DiagnosticCode::kNeverTrue: return {45, "never-true"};
    case DiagnosticCode::kShadowed: return {46, "shadowed"};
    case DiagnosticCode::kConditionCycle: return {47, "condition-cycle"};
    case DiagnosticCode::kStuck: return {48, "stuck"};
    case DiagnosticCode::kNotDecided: return {49, "not-decided"};
    case DiagnosticCode::kTurnWaits: return {50, "turn-waits"};
    case DiagnosticCode::kUnusedClip: return {51, "unused-clip"};
    case DiagnosticCode::kMissingSheet: return {52, "missing-sheet"};
    case DiagnosticCode::kSheetTooSmall: return {53, "sheet-too-small"};
    case DiagnosticCode::kNoAnimations: return {54, "no-animations"};
  }
  return {};
}

constexpr Meaning MeaningOf(Reason value) {
  switch (value) {
    case Reason::kNone: return {0, "none"};
    case Reason::kNoTransition: return {1, "no_transition"};
    case Reason::kAlreadyInState: return {2, "already_in_state"};
    case Reason::kNoAnimator: return {3, "no_animator"};
    case Reason::kNoGraph: return {4, "no_graph"};
    case Reason::kUnknownState: return {5, "unknown_state"};
    case Reason::kGraphAttached: return {6, "graph_attached"};
    case Reason::kUnknownClip: return {7, "unknown_clip"};
    case Reason::kNoClip: return {8, "no_clip"};
    case Reason::kBadValue: return {9, "bad_value"};
    case Reason::kManualGraph: return {10, "manual_graph"};
    case Reason::kUnknownParameter: return {11, "unknown_parameter"};
    case Reason::kWrongType: return {12, "wrong_type"};
    case Reason::kUnknownDirection: return {13, "unknown_direction"};
  }
  return {};
}

constexpr Meaning MeaningOf(EventKind value) {
  switch (value) {
    case EventKind::kEnter: return {0, "enter"};
    case EventKind::kExit: return {1, "exit"};
    case EventKind::kLoop: return {2, "loop"};
    case EventKind::kFinish: return {3, "finish"};
    case EventKind::kOpen: return {4, "open"};
    case EventKind::kClose: return {5, "close"};
    case EventKind::kFrame: return {6, "event"};
    case EventKind::kReleased: return {7, "released"};
  }
  return {};
}

constexpr Meaning MeaningOf(ParameterType value) {
  switch (value) {
    case ParameterType::kFloat: return {0, "float"};
    case ParameterType::kInt: return {1, "int"};
    case ParameterType::kBool: return {2, "bool"};
    case ParameterType::kString: return {3, "string"};
    case ParameterType::kTrigger: return {4, "trigger"};
    case ParameterType::kWindow: return {5, "window"};
  }
  return {};
}

constexpr Meaning MeaningOf(Severity value) {
  switch (value) {
    case Severity::kWarning: return {0, "warning"};
    case Severity::kError: return {1, "error"};
  }
  return {};
}

constexpr int NumberOf(Status status) {
  switch (status) {
    case Status::kHolds: return 0;
    case Status::kFails: return 1;
    case Status::kProtected: return 2;
    case Status::kHandOver: return 3;
    case Status::kOnRequest: return 4;
  }
  return -1;
}

constexpr std::uint32_t BitsOf(EventKinds kinds) {
  switch (kinds) {
    case EventKinds::kNone: return 0x0;
    case EventKinds::kEnter: return 0x1;
    case EventKinds::kExit: return 0x2;
    case EventKinds::kLoop: return 0x4;
    case EventKinds::kFinish: return 0x8;
    case EventKinds::kOpen: return 0x10;
    case EventKinds::kClose: return 0x20;
    case EventKinds::kFrame: return 0x40;
    case EventKinds::kReleased: return 0x80;
    case EventKinds::kStates: return 0x3;
    case EventKinds::kWindows: return 0x30;
    case EventKinds::kAll: return 0xffffffff;
  }
  return 0xbad;
}

template <class Enum>
void CheckMeanings(int count) {
  static_assert(std::is_same_v<std::underlying_type_t<Enum>, std::uint8_t>);
  static_assert(std::is_same_v<decltype(ToString(Enum{})), std::string_view> && !ToString(Enum{}).empty());
  for (int number = 0; number < count; ++number) {
    const auto value = static_cast<Enum>(number);
    CHECK(MeaningOf(value).number == number);
    CHECK_TEXT(ToString(value), MeaningOf(value).word);
  }
}

RELEASE_TEST(EnumeratorsKeepTheirNumbersAndWords) {
  CheckMeanings<DiagnosticCode>(55);
  CheckMeanings<Reason>(14);
  CheckMeanings<EventKind>(8);
  CheckMeanings<ParameterType>(6);
  CheckMeanings<Severity>(2);
  for (int number = 0; number < 5; ++number) CHECK(NumberOf(static_cast<Status>(number)) == number);
}

static_assert((EventKinds::kEnter | EventKinds::kExit) == EventKinds::kStates);
static_assert((EventKinds::kWindows & EventKinds::kOpen) == EventKinds::kOpen);
static_assert(Contains(EventKinds::kWindows, EventKind::kClose) && !Contains(EventKinds::kStates, EventKind::kLoop));

RELEASE_TEST(EachKindHasItsBit) {
  for (const std::uint32_t bits : {0x0U, 0x3U, 0x30U, 0xffffffffU})
    CHECK(BitsOf(static_cast<EventKinds>(bits)) == bits);
  for (int number = 0; number < 8; ++number) {
    const auto kinds = static_cast<EventKinds>(1U << number);
    CHECK(BitsOf(kinds) == 1U << number && Contains(kinds, static_cast<EventKind>(number)));
  }
}

}  // namespace release::enums
