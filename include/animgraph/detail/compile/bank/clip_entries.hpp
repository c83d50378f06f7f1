// Lists a bank's clips: those that are written out, then those that its patterns stand for.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/bank_definition.hpp"
#include "animgraph/detail/compile/validation.hpp"

namespace animgraph::detail {

inline bool HasOwnFrames(const ClipDefinition& clip) { return clip.frame_range || !clip.frames.empty(); }
inline bool IsMirror(const ClipDefinition& clip) { return !clip.mirror_of.value.empty(); }

// Its `mirrorOf` or `copyOf`; the name is empty if it has neither.
inline auto& OriginalOf(auto& clip) { return IsMirror(clip) ? clip.mirror_of : clip.copy_of; }
inline bool HasOriginal(const ClipDefinition& clip) { return !OriginalOf(clip).value.empty(); }
inline std::string_view OriginalKeyOf(const ClipDefinition& clip) { return IsMirror(clip) ? "'mirrorOf'" : "'copyOf'"; }

// The clips of a pattern share its keys, and differ in these two names.
struct ClipEntry {
  const ClipDefinition* keys = nullptr;
  std::string_view name{};
  std::string_view original{};
  bool from_pattern = false;
};

class ClipLister {
 public:
  // The clips' names are added to `names`, with their text in `pool`.
  ClipLister(NameTable& names, NamePool& pool, const Limits& limits, Reporter& reporter)
      : names_(names), pool_(pool), limits_(limits), reporter_(reporter) {}

  // Numbered as in `names`.
  std::vector<ClipEntry> List(std::span<const ClipDefinition> written) && {
    const std::vector<bool> is_pattern = FindPatterns(written);
    for (std::size_t index = 0; index < written.size(); ++index) {
      const ClipDefinition& clip = written[index];
      if (IsMirror(clip) && !clip.copy_of.value.empty()) {
        reporter_.Error(DiagnosticCode::kBadValue, clip.copy_of.at,
                        Join({"clip ", Quote(clip.name.value), " has both 'copyOf' and 'mirrorOf'; keep one"}));
      }
      if (!is_pattern[index] && Declare(clip.name, "clip", names_, pool_, reporter_))
        clips_.push_back({&clip, names_.names().back(), OriginalOf(clip).value});
    }
    for (std::size_t index = 0; index < written.size(); ++index) {
      if (is_pattern[index] && !Expand(written[index])) break;
    }
    return std::move(clips_);
  }

 private:
  // The text on either side of the `*`.
  struct Pattern {
    explicit Pattern(std::string_view text)
        : before(text.substr(0, text.find('*'))), after(text.substr(before.size() + 1)) {}

    bool Matches(std::string_view name) const {
      return name.size() >= before.size() + after.size() && name.starts_with(before) && name.ends_with(after);
    }
    std::string_view StarIn(std::string_view name) const {
      return name.substr(before.size(), name.size() - before.size() - after.size());
    }

    std::string_view before;
    std::string_view after;
  };

  static bool HasStar(std::string_view text) { return text.find('*') != std::string_view::npos; }

  // An entry that names a clip with a `*` in its name is a clip too, and may be named in its turn.
  static std::vector<bool> FindPatterns(std::span<const ClipDefinition> written) {
    std::vector<bool> is_pattern(written.size());
    std::multimap<std::string_view, std::size_t> by_original;
    std::vector<std::string_view> starred_clips;
    for (std::size_t index = 0; index < written.size(); ++index) {
      if (!HasStar(written[index].name.value)) continue;
      const std::string_view original = OriginalOf(written[index]).value;
      is_pattern[index] = HasStar(original);
      if (is_pattern[index]) {
        by_original.emplace(original, index);
      } else {
        starred_clips.emplace_back(written[index].name.value);
      }
    }
    for (std::size_t next = 0; next < starred_clips.size(); ++next) {
      while (const auto naming = by_original.extract(starred_clips[next])) {
        is_pattern[naming.mapped()] = false;
        starred_clips.emplace_back(written[naming.mapped()].name.value);
      }
    }
    return is_pattern;
  }

  bool CheckOneStar(const Located<std::string>& text) const {
    if (std::count(text.value.begin(), text.value.end(), '*') == 1) return true;
    reporter_.Error(DiagnosticCode::kBadValue, text.at,
                    Join({"the pattern ", Quote(text.value), " may have only one '*'"}));
    return false;
  }

  // False once a limit is passed.
  bool Expand(const ClipDefinition& entry) {
    if (++patterns_ > kMaxClipPatterns)
      return OverLimit(entry, "patterns in a bank", kMaxClipPatterns, "kMaxClipPatterns");
    if (!CheckOneStar(entry.name) || !CheckOneStar(OriginalOf(entry))) return true;
    const Pattern from{OriginalOf(entry).value};
    const Pattern to{entry.name.value};
    bool matched = false;
    for (Index clip = 0, existing = names_.size(); clip < existing; ++clip) {
      const std::string_view original = names_[clip];
      if (!from.Matches(original)) continue;
      matched = true;
      const std::string name = Join({to.before, from.StarIn(original), to.after});
      spelt_bytes_ += name.size() + original.size();
      if (spelt_bytes_ > limits_.file_bytes)
        return OverLimit(entry, "bytes in the names that patterns spell", limits_.file_bytes, "Limits::file_bytes");
      if (name.empty() || names_.Find(name) != kNoIndex) continue;
      if (clips_.size() >= kMaxFrames) return OverLimit(entry, "frames in a bank", kMaxFrames, "kMaxFrames");
      clips_.push_back({&entry, names_[names_.Add(pool_.Keep(name))], original, true});
    }
    if (!matched) {
      reporter_.Warning(DiagnosticCode::kEmptyPattern, OriginalOf(entry).at,
                        Join({"the pattern ", Quote(OriginalOf(entry).value),
                              " matches no clip that is written out or made by an earlier pattern"}));
    }
    return true;
  }

  bool OverLimit(const ClipDefinition& entry, std::string_view what, std::size_t limit, std::string_view limit_name) {
    reporter_.OverLimit(entry.name.at, what, limit, limit_name);
    return false;
  }

  NameTable& names_;
  NamePool& pool_;
  const Limits& limits_;
  Reporter& reporter_;
  std::vector<ClipEntry> clips_;
  std::size_t patterns_ = 0;
  std::size_t spelt_bytes_ = 0;
};

}  // namespace animgraph::detail
