// Settles the sheet, the grid and the hot spot between a bank and the files that it imports.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <tuple>

#include "animgraph/detail/compile/bank/clip_frames.hpp"
#include "animgraph/detail/import/imported_clips.hpp"

namespace animgraph::detail {

// An export is a bank with nothing but clips.
struct ImportedFile {
  BankDefinition bank{};
  bool is_ours = false;
};

// The bank's own, else the one that all its frames are on, which is empty if they name none. Nothing if they differ.
inline std::optional<std::string> MainSheetOf(const BankDefinition& bank) {
  if (!bank.spritesheet_path.empty()) return bank.spritesheet_path;
  const std::string* first = nullptr;
  const auto is_first = [&first](const std::string& sheet) {
    return sheet == *(first = first != nullptr ? first : &sheet);
  };
  for (const ClipDefinition& clip : bank.animations) {
    if (HasOriginal(clip)) continue;
    if (clip.frame_range && !is_first(clip.spritesheet_path)) return std::nullopt;
    for (const FrameDefinition& frame : clip.frames) {
      if (!is_first(frame.spritesheet_path.empty() ? clip.spritesheet_path : frame.spritesheet_path))
        return std::nullopt;
    }
  }
  return first != nullptr ? *first : std::string{};
}

// Afterwards the files' clips need nothing from the top level of their files, and `bank` has what it takes from there.
class ImportedDefaults {
 public:
  ImportedDefaults(BankDefinition& bank, std::span<ImportedFile> files, ImportedClips& room, Reporter& reporter)
      : bank_(bank), files_(files), room_(room), reporter_(reporter) {}

  void Resolve() && {
    SettleSheet();
    SettleHotSpot();
    GridDefinition inherited;
    for (const ImportedFile& file : files_) inherited = Overridden(inherited, GridOf(file.bank));
    const GridDefinition grid = Overridden(inherited, GridOf(bank_));
    std::tie(bank_.frame_width, bank_.frame_height, bank_.columns, bank_.spacing, bank_.margin) =
        std::tie(grid.frame_width, grid.frame_height, grid.columns, grid.spacing, grid.margin);
  }

 private:
  static GridDefinition Overridden(GridDefinition grid, const GridDefinition& by) {
    using Grid = GridDefinition;
    for (const auto key : {&Grid::frame_width, &Grid::frame_height, &Grid::columns, &Grid::spacing, &Grid::margin}) {
      if (IsGiven(by.*key)) grid.*key = by.*key;
    }
    return grid;
  }

  // Nothing unless all the files have the same.
  std::optional<std::string> CommonSheet() const {
    const std::optional<std::string> first = MainSheetOf(files_.front().bank);
    const auto agrees = [&first](const ImportedFile& file) { return MainSheetOf(file.bank) == first; };
    return std::all_of(files_.begin() + 1, files_.end(), agrees) ? first : std::nullopt;
  }

  // The bank's sheet stands in for the imported one, if there is just one. Beside exports alone, it does not if it is
  // there for the bank's own frames.
  void SettleSheet() {
    const std::optional<std::string> common = CommonSheet();
    const bool any_ours =
        std::any_of(files_.begin(), files_.end(), [](const ImportedFile& file) { return file.is_ours; });
    const bool serves_own =
        std::any_of(bank_.animations.begin(), bank_.animations.end(),
                    [](const ClipDefinition& clip) { return HasOwnFrames(clip) && clip.spritesheet_path.empty(); });
    const bool given = !bank_.spritesheet_path.empty();
    const bool replaces = given && common && (any_ours || !serves_own);
    if (!given && common && any_ours) bank_.spritesheet_path = *common;
    for (ImportedFile& file : files_) {
      for (ClipDefinition& clip : file.bank.animations) {
        if (clip.frame_range && !clip.frame_range->grid) clip.frame_range->grid = GridOf(file.bank);
        if (replaces) ReplaceSheet(clip, *common);
        if (!common && !HasOriginal(clip) && clip.spritesheet_path.empty()) CopySheet(clip.spritesheet_path, file.bank);
      }
    }
    if (given && !common && any_ours && !serves_own) {
      reporter_.Warning(
          DiagnosticCode::kUnknownKey, bank_.animations_at,
          "what is imported lies on several sheets, so the bank's 'spritesheetPath' replaces none of them");
    }
  }

  // A grid describes a sheet, so the bank's keys for it come with a new sheet. With the same one, they serve only its
  // own clips.
  void ReplaceSheet(ClipDefinition& clip, const std::string& old) const {
    if (clip.spritesheet_path.empty() || clip.spritesheet_path == old) {
      if (clip.frame_range && old != bank_.spritesheet_path)
        clip.frame_range->grid = Overridden(*clip.frame_range->grid, GridOf(bank_));
      if (!HasOriginal(clip)) clip.spritesheet_path.clear();
      if (!clip.spritesheet_path.empty()) CopySheet(clip.spritesheet_path, bank_);
    }
    for (FrameDefinition& frame : clip.frames) {
      if (!old.empty() && frame.spritesheet_path == old) CopySheet(frame.spritesheet_path, bank_);
    }
  }

  void CopySheet(std::string& path, const BankDefinition& from) const {
    if (!from.spritesheet_path.empty() && room_.HasRoomFor(from.spritesheet_path, bank_.animations_at))
      path = from.spritesheet_path;
  }

  void SettleHotSpot() {
    if (bank_.hot_spot) return;
    const std::optional<PointF> first = files_.front().bank.hot_spot;
    if (std::all_of(files_.begin(), files_.end(),
                    [&](const ImportedFile& file) { return file.bank.hot_spot == first; })) {
      bank_.hot_spot = first;
      return;
    }
    for (ImportedFile& file : files_) {
      for (ClipDefinition& clip : file.bank.animations) {
        if (!HasOriginal(clip) && !clip.hot_spot) clip.hot_spot = file.bank.hot_spot;
      }
    }
  }

  BankDefinition& bank_;
  std::span<ImportedFile> files_;
  ImportedClips& room_;
  Reporter& reporter_;
};

}  // namespace animgraph::detail
