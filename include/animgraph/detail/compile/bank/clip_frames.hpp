// Validates a clip's frames, and makes the pictures that a renderer gets.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/compile/bank/clip_recipes.hpp"
#include "animgraph/detail/compile/validation.hpp"

namespace animgraph::detail {

inline bool CheckPixels(const Located<int>& number, std::string_view key, int least, Reporter& reporter) {
  if (number.value >= least && number.value <= kMaxCoordinate) return true;
  reporter.Error(DiagnosticCode::kBadValue, number.at,
                 Join({"'", key, "' is ", std::to_string(number.value), ", but must be from ", std::to_string(least),
                       " to ", std::to_string(kMaxCoordinate)}));
  return false;
}

inline GridDefinition GridOf(const BankDefinition& bank) {
  return {bank.frame_width, bank.frame_height, bank.columns, bank.spacing, bank.margin};
}

// A key of the grid may be written as 0.
inline bool IsGiven(const Located<int>& number) { return number.value != 0 || number.at != SourceLocation{}; }

class ClipFrames {
 public:
  ClipFrames(const BankDefinition& bank, const ClipRecipe& recipe, Reporter& reporter)
      : bank_(bank), recipe_(recipe), reporter_(reporter), grid_(GridOf(bank)) {
    if (recipe.frames != nullptr && recipe.frames->frame_range)
      grid_ = recipe.frames->frame_range->grid.value_or(grid_);
  }

  // 0 if the clip has no usable frames, which is then reported.
  Index Count() const {
    const ClipDefinition& own = *recipe_.own;
    if (IsNan(recipe_.speed.value) || recipe_.speed.value < 0) {
      reporter_.Error(DiagnosticCode::kBadValue, recipe_.speed.at, "'speed' must be 0 or more");
    }
    if (own.frame_range && !own.frames.empty()) {
      reporter_.Error(DiagnosticCode::kBadValue, own.name.at,
                      Join({"clip ", Quote(recipe_.name), " has both 'frameRange' and 'frames'; keep one"}));
    }
    if (recipe_.frames == nullptr && !HasOriginal(own)) {
      reporter_.Error(DiagnosticCode::kMissingKey, own.name.at,
                      Join({"clip ", Quote(recipe_.name),
                            " has no frames; give it 'frameRange', 'frames', 'copyOf' or 'mirrorOf'"}));
    }
    if (recipe_.frames == nullptr) return 0;
    const std::optional<FrameRangeDefinition>& range = recipe_.frames->frame_range;
    return !range || CheckRange(*range) ? recipe_.tracks.frame_count : 0;
  }

  // Null for a cell of the grid.
  const FrameDefinition* Explicit(Index index) const {
    return recipe_.frames->frame_range ? nullptr : &recipe_.frames->frames[AsWritten(index)];
  }

  // Its `sheet_path` still points into the definition.
  Frame Make(Index index) const {
    const FrameDefinition* given = Explicit(index);
    Frame frame = given != nullptr ? FromDefinition(*given) : FromGrid(*recipe_.frames->frame_range, AsWritten(index));
    frame.duration = Duration(SecondsOf(index));
    if (frame.sheet_path.empty()) frame.sheet_path = recipe_.sheet;
    if (frame.sheet_path.empty() && AsWritten(index) == 0) {
      reporter_.Error(
          DiagnosticCode::kMissingKey, recipe_.frames->name.at,
          Join({"clip ", Quote(recipe_.frames->name.value), " has no 'spritesheetPath', nor has its bank"}));
    }
    const Size kept =
        frame.rotated ? Size{frame.src_rect.h, frame.src_rect.w} : Size{frame.src_rect.w, frame.src_rect.h};
    if (given == nullptr || !given->source_size) frame.source_size = kept;
    frame.flipped = recipe_.flip_frames;
    if (frame.flipped) frame.offset.x = frame.source_size.w - frame.offset.x - kept.w;

    // A frame without a hot spot keeps 0,0 when mirrored, so that it is drawn in the same place.
    const bool own_spot = given != nullptr && given->hot_spot && !recipe_.hot_spot_overrides;
    if (const std::optional<PointF>& spot = own_spot ? given->hot_spot : recipe_.hot_spot) {
      const bool flip = own_spot ? recipe_.flip_frames : recipe_.flip_hot_spot;
      frame.hot_spot = {flip ? static_cast<float>(frame.source_size.w) - spot->x : spot->x, spot->y};
    }
    return frame;
  }

 private:
  Index AsWritten(Index index) const {
    return recipe_.tracks.written_frames.empty() ? index : recipe_.tracks.written_frames.items()[index];
  }

  bool CheckGridKey(const Located<int>& number, std::string_view key) const {
    if (IsGiven(number)) return CheckPixels(number, key, 1, reporter_);
    reporter_.Error(DiagnosticCode::kMissingKey, bank_.id.at,
                    Join({"the bank needs '", key, "', since a clip has a 'frameRange'"}));
    return false;
  }

  bool CheckRange(const FrameRangeDefinition& range) const {
    if (reporter_.IsUnread(range.start.at) || reporter_.IsUnread(range.end.at)) return false;
    constexpr std::string_view kHowToReverse = R"(; to play backwards, swap them and add "order": "reverse")";
    bool valid = true;
    for (const bool passed :
         {CheckGridKey(grid_.frame_width, "frameWidth"), CheckGridKey(grid_.frame_height, "frameHeight"),
          CheckGridKey(grid_.columns, "columns"), CheckPixels(grid_.spacing, "spacing", 0, reporter_),
          CheckPixels(grid_.margin, "margin", 0, reporter_), CheckPixels(range.start, "start", 0, reporter_),
          CheckPixels(range.end, "end", 0, reporter_) &&
              CheckOrder(range.start, range.end, reporter_, kHowToReverse)}) {
      valid = valid && passed;
    }
    return valid;
  }

  int CellStart(int cell, int size, SourceLocation at) const {
    const std::int64_t start = grid_.margin.value + std::int64_t{cell} * (size + grid_.spacing.value);
    if (start <= kMaxCoordinate) return static_cast<int>(start);
    reporter_.OverLimit(at, "pixels from the sheet's corner", kMaxCoordinate, "kMaxCoordinate");
    return 0;
  }

  Frame FromGrid(const FrameRangeDefinition& range, Index index) const {
    const int cell = range.start.value + static_cast<int>(index);
    const int width = grid_.frame_width.value;
    const int height = grid_.frame_height.value;
    return {.src_rect = {CellStart(cell % grid_.columns.value, width, range.end.at),
                         CellStart(cell / grid_.columns.value, height, range.end.at), width, height}};
  }

  Frame FromDefinition(const FrameDefinition& given) const {
    const auto [rect, at] = given.src_rect;
    const Size size = given.source_size.value_or(Size{});
    const auto checked = [this, where = at](int number, std::string_view key, int least) {
      return CheckPixels({number, where}, key, least, reporter_) ? number : 0;
    };
    return {.src_rect = {checked(rect.x, "srcRect.x", 0), checked(rect.y, "srcRect.y", 0),
                         checked(rect.w, "srcRect.w", 0), checked(rect.h, "srcRect.h", 0)},
            .offset = {checked(given.offset.x, "offset.x", -kMaxCoordinate),
                       checked(given.offset.y, "offset.y", -kMaxCoordinate)},
            .source_size = {checked(size.w, "sourceSize.w", 0), checked(size.h, "sourceSize.h", 0)},
            .rotated = given.rotated,
            .sheet_path = given.spritesheet_path,
            .anticlockwise = given.rotated && given.anticlockwise};
  }

  // Before the clip's speed.
  Located<double> SecondsOf(Index index) const {
    const auto times = recipe_.tracks.times.items();
    if (!times.empty() && times[index] != nullptr) return times[index]->duration;
    const FrameDefinition* given = Explicit(index);
    return recipe_.frame_duration.value_or(given != nullptr ? given->duration
                                                            : recipe_.frames->frame_range->frame_duration);
  }

  std::chrono::microseconds Duration(const Located<double>& seconds) const {
    const double speed = recipe_.speed.value;
    if (!(speed > 0)) {
      if (!(seconds.value >= 0))
        reporter_.Error(DiagnosticCode::kBadValue, seconds.at, "a frame's time must be 0 or more");
      return {};
    }
    const Ticks duration = ToDuration(seconds.value / speed);
    if (duration == 0 && !reporter_.full()) {
      reporter_.Error(seconds.value > 0 ? DiagnosticCode::kLimit : DiagnosticCode::kBadValue, seconds.at,
                      DurationFault(Join({"a frame's time in ", Quote(recipe_.name),
                                          speed == 1 ? "" : " at speed " + FormatNumber(speed)}),
                                    seconds.value / speed));
    }
    return std::chrono::microseconds{static_cast<std::int64_t>(duration / kTicksPerMicrosecond)};
  }

  const BankDefinition& bank_;
  const ClipRecipe& recipe_;
  Reporter& reporter_;
  GridDefinition grid_;
};

}  // namespace animgraph::detail
