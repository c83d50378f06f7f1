// The kinds of diagnostic. Their names are stable, so tools may match on them.
#pragma once

#include <cstdint>
#include <string_view>

namespace animgraph {

enum class DiagnosticCode : std::uint8_t {
  kUnreadableFile,
  kNoFiles,
  kEncoding,
  kEmptyFile,
  kSyntax,
  kUnknownKind,
  kRepeatedKey,
  kUnknownKey,
  kKeyCase,
  kMissingKey,
  kWrongType,
  kBadValue,
  kLimit,
  kTooManyDiagnostics,
  kIdStyle,
  kDuplicateId,
  kDuplicateName,
  kUnknownState,
  kUnreachableState,
  kTerminalSource,
  kEmptyPattern,
  kConditionSyntax,
  kConditionType,
  kUnknownParameter,
  kLookalikeName,
  kUnknownClip,
  kIgnoredNext,
  kMirrorCycle,
  kUnknownGraph,
  kUnknownBank,
  kAmbiguousHandOver,
  kBorrowedClip,
  kMissingWindow,
  kNoAnimator,
  kNoRoom,
  kScript,
  kReloadRefused,
  kDamagedSave,
  kNewerSave,
  kUnusableExport,
  kDoubtfulExport,
  kSplitExport,
  kNestedTag,
  kRenamedClip,
  kUnwritableFile,
  kNeverTrue,
  kShadowed,
  kConditionCycle,
  kStuck,
  kNotDecided,
  kTurnWaits,
  kUnusedClip,
  kMissingSheet,
  kSheetTooSmall,
  kNoAnimations,
};

constexpr std::string_view ToString(DiagnosticCode code) {
  switch (code) {
    case DiagnosticCode::kUnreadableFile: return "unreadable-file";
    case DiagnosticCode::kNoFiles: return "no-files";
    case DiagnosticCode::kEncoding: return "encoding";
    case DiagnosticCode::kEmptyFile: return "empty-file";
    case DiagnosticCode::kSyntax: return "syntax";
    case DiagnosticCode::kUnknownKind: return "unknown-kind";
    case DiagnosticCode::kRepeatedKey: return "repeated-key";
    case DiagnosticCode::kUnknownKey: return "unknown-key";
    case DiagnosticCode::kKeyCase: return "key-case";
    case DiagnosticCode::kMissingKey: return "missing-key";
    case DiagnosticCode::kWrongType: return "wrong-type";
    case DiagnosticCode::kBadValue: return "bad-value";
    case DiagnosticCode::kLimit: return "limit";
    case DiagnosticCode::kTooManyDiagnostics: return "too-many-diagnostics";
    case DiagnosticCode::kIdStyle: return "id-style";
    case DiagnosticCode::kDuplicateId: return "duplicate-id";
    case DiagnosticCode::kDuplicateName: return "duplicate-name";
    case DiagnosticCode::kUnknownState: return "unknown-state";
    case DiagnosticCode::kUnreachableState: return "unreachable-state";
    case DiagnosticCode::kTerminalSource: return "terminal-source";
    case DiagnosticCode::kEmptyPattern: return "empty-pattern";
    case DiagnosticCode::kConditionSyntax: return "condition-syntax";
    case DiagnosticCode::kConditionType: return "condition-type";
    case DiagnosticCode::kUnknownParameter: return "unknown-parameter";
    case DiagnosticCode::kLookalikeName: return "lookalike-name";
    case DiagnosticCode::kUnknownClip: return "unknown-clip";
    case DiagnosticCode::kIgnoredNext: return "ignored-next";
    case DiagnosticCode::kMirrorCycle: return "mirror-cycle";
    case DiagnosticCode::kUnknownGraph: return "unknown-graph";
    case DiagnosticCode::kUnknownBank: return "unknown-bank";
    case DiagnosticCode::kAmbiguousHandOver: return "ambiguous-hand-over";
    case DiagnosticCode::kBorrowedClip: return "borrowed-clip";
    case DiagnosticCode::kMissingWindow: return "missing-window";
    case DiagnosticCode::kNoAnimator: return "no-animator";
    case DiagnosticCode::kNoRoom: return "no-room";
    case DiagnosticCode::kScript: return "script";
    case DiagnosticCode::kReloadRefused: return "reload-refused";
    case DiagnosticCode::kDamagedSave: return "damaged-save";
    case DiagnosticCode::kNewerSave: return "newer-save";
    case DiagnosticCode::kUnusableExport: return "unusable-export";
    case DiagnosticCode::kDoubtfulExport: return "doubtful-export";
    case DiagnosticCode::kSplitExport: return "split-export";
    case DiagnosticCode::kNestedTag: return "nested-tag";
    case DiagnosticCode::kRenamedClip: return "renamed-clip";
    case DiagnosticCode::kUnwritableFile: return "unwritable-file";
    case DiagnosticCode::kNeverTrue: return "never-true";
    case DiagnosticCode::kShadowed: return "shadowed";
    case DiagnosticCode::kConditionCycle: return "condition-cycle";
    case DiagnosticCode::kStuck: return "stuck";
    case DiagnosticCode::kNotDecided: return "not-decided";
    case DiagnosticCode::kTurnWaits: return "turn-waits";
    case DiagnosticCode::kUnusedClip: return "unused-clip";
    case DiagnosticCode::kMissingSheet: return "missing-sheet";
    case DiagnosticCode::kSheetTooSmall: return "sheet-too-small";
    case DiagnosticCode::kNoAnimations: return "no-animations";
  }
  return {};
}

}  // namespace animgraph
