// Gathers the clips of an export, under distinct names. The limits hold for all that one bank imports.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "animgraph/bank_definition.hpp"
#include "animgraph/detail/compile/bank/clip_recipes.hpp"
#include "animgraph/detail/json/document.hpp"
#include "animgraph/file_reader.hpp"

namespace animgraph::detail {

inline constexpr std::string_view kUnnamedClip = "default";

// What reading a file needs, and what it shares with the files that it names.
struct ReadContext {
  const Limits& limits;
  Reporter& reporter;
  const FileReader& read_file;  // may be empty
};

class ImportedClips {
 public:
  explicit ImportedClips(const ReadContext& context) : limits_(context.limits), reporter_(context.reporter) {}

  // Ask before making frames: a few bytes of an export can stand for millions. False once a limit is passed.
  bool HasRoomFor(std::size_t frames, SourceLocation at) {
    return Spend(frames_, frames, kMaxFrames, at, "frames in a bank", "kMaxFrames");
  }

  // Likewise for each event, box or path that is copied to a frame; a long one counts as several.
  bool HasRoomFor(std::string_view text, SourceLocation at) { return HasRoomForAttachments(1 + text.size() / 64, at); }

  bool HasRoomFor(const DataDefinition& data, SourceLocation at) {
    for (const auto& [key, value] : data) {
      HasRoomFor(key.value, at);
      if (const auto* text = std::get_if<std::string>(&value)) HasRoomFor(*text, at);
    }
    return !over_limit_;
  }

  // For one more copy of all that an entry holds.
  bool HasRoomFor(const ClipDefinition& clip, SourceLocation at) {
    const auto names_of = [&](const auto& list) {
      for (std::size_t i = 0; list && i < list->size(); ++i) HasRoomFor((*list)[i].name.value, at);
    };
    HasRoomFor((std::max)(clip.frames.size(), clip.motion ? clip.motion->value.size() : 1), at);
    HasRoomFor(clip.spritesheet_path, at);
    if (clip.next_animation) HasRoomFor(clip.next_animation->value, at);
    if (clip.data) HasRoomFor(*clip.data, at);
    for (const FrameDefinition& frame : clip.frames) {
      HasRoomFor(frame.spritesheet_path, at);
      for (const Located<std::string>& event : frame.events) HasRoomFor(event.value, at);
      for (const DataDefinition& data : frame.event_data) HasRoomFor(data, at);
    }
    HasRoomForAttachments(clip.frame_times.size(), at);
    names_of(clip.events);
    names_of(clip.windows);
    names_of(clip.boxes);
    names_of(clip.curves);
    for (std::size_t i = 0; clip.events && i < clip.events->size(); ++i) HasRoomFor((*clip.events)[i].data, at);
    for (std::size_t i = 0; clip.curves && i < clip.curves->size(); ++i)
      HasRoomForAttachments((*clip.curves)[i].keys.value.size(), at);
    return !over_limit_;
  }

  void Add(ClipDefinition clip) {
    if (clip.name.value.empty()) clip.name.value = kUnnamedClip;
    clips_.push_back(std::move(clip));
  }

  bool empty() const { return clips_.empty(); }
  bool over_limit() const { return over_limit_; }

  // The first clip of a name keeps it. Later ones get `_2`, `_3`, passing over names that others have.
  std::vector<ClipDefinition> Take() {
    NamePool pool;
    NameTable names;
    for (const ClipDefinition& clip : clips_) names.Add(pool.Keep(clip.name.value));
    std::vector<int> last_number(names.size());
    for (ClipDefinition& clip : clips_) {
      int& number = last_number[names.Find(clip.name.value)];
      if (++number == 1) continue;
      const auto numbered = [&] { return Join({clip.name.value, "_", std::to_string(number)}); };
      while (names.Find(numbered()) != kNoIndex) ++number;
      reporter_.Warning(
          DiagnosticCode::kRenamedClip, clip.name.at,
          Join({"there is already a clip ", Quote(clip.name.value), ", so this one is called ", Quote(numbered())}));
      clip.name.value = numbered();
    }
    return std::exchange(clips_, {});
  }

 private:
  bool HasRoomForAttachments(std::size_t count, SourceLocation at) {
    return Spend(attachments_, count, limits_.frame_attachments, at, kAttachmentsOfABank, "Limits::frame_attachments");
  }

  bool Spend(std::size_t& spent, std::size_t more, std::size_t limit, SourceLocation at, std::string_view what,
             std::string_view limit_name) {
    if (!over_limit_ && more > limit - spent) {
      reporter_.OverLimit(at, what, limit, limit_name);
      over_limit_ = true;
    }
    if (!over_limit_) spent += more;
    return !over_limit_;
  }

  const Limits& limits_;
  Reporter& reporter_;
  std::vector<ClipDefinition> clips_;
  std::size_t frames_ = 0;
  std::size_t attachments_ = 0;
  bool over_limit_ = false;
};

}  // namespace animgraph::detail
