// Small exports, and short ways to look at what they load as.
#pragma once

#include <map>

#include "common/bank_writer.hpp"
#include "common/data_files.hpp"
#include "support/support.hpp"

namespace animgraph::test {

using Files = std::map<std::string, std::string, std::less<>>;

// Frame `i` lies at x = 10 i, and lasts 100 + `i` ms if it is timed.
inline std::string PackedFrames(const Lines& names, bool timed = true) {
  std::string frames;
  for (std::size_t i = 0; i < names.size(); ++i) {
    frames +=
        detail::Join({"'", names[i], "': {'frame': {'x': ", std::to_string(10 * i), ", 'y': 0, 'w': 10, 'h': 10}, ",
                      "'spriteSourceSize': {'x': 0, 'y': 0, 'w': 10, 'h': 10}, 'sourceSize': {'w': 10, 'h': 10}",
                      timed ? ", 'duration': " + std::to_string(100 + i) : "", "},"});
  }
  return "'frames': {" + frames + "}";
}

inline Lines Numbered(std::string_view label, int count) {
  Lines names;
  for (int i = 0; i < count; ++i) names.push_back(detail::Join({label, " ", std::to_string(i), ".aseprite"}));
  return names;
}

inline std::string TagOf(std::string_view name, int from, int to, std::string_view more = {}) {
  return detail::Join(
      {"{'name': '", name, "', 'from': ", std::to_string(from), ", 'to': ", std::to_string(to), ", ", more, "},"});
}

inline std::string Aseprite(const Lines& names, std::string_view tags, std::string_view more = {}) {
  return detail::Join({"{", PackedFrames(names), ", 'meta': {'app': 'aseprite', 'version': '1.3.7', 'image': 'k.png', ",
                       "'frameTags': [", tags, "], ", more, "}}"});
}

// Loads a text as `art/k.json`.
struct Imported {
  explicit Imported(std::string_view json, const Files& files = {}) {
    report = LoadText(rig.manager, Json(json), "art/k.json", [&files](std::string_view path) {
      const auto found = files.find(path);
      return found == files.end() ? std::nullopt : std::optional{Json(found->second)};
    });
  }

  const Bank& bank() const {
    INFO(report.ToString());
    REQUIRE(report.banks.size() == 1);
    return *rig.manager.GetBank(report.banks[0]);
  }

  const Frame& FrameOf(std::string_view clip, std::size_t index) const {
    REQUIRE(bank().FindClip(clip) != nullptr);
    return bank().FindClip(clip)->frames[index];
  }

  // Each as its name, `*` if it loops, and its frames' x in tens; `_` for a blank frame.
  Lines Clips() const {
    Lines clips;
    for (const std::string_view name : bank().clip_names()) {
      const Clip& clip = *bank().FindClip(name);
      clips.push_back(detail::Join({name, clip.loop ? "*" : ""}));
      for (const Frame& frame : clip.frames)
        clips.back() += frame.src_rect.w == 0 ? " _" : " " + std::to_string(frame.src_rect.x / 10);
    }
    return clips;
  }

  // For each frame, its events, then its boxes as `name@x`.
  Lines Attachments(std::string_view name) {
    REQUIRE(rig.system.Attach(0, {.bank = bank().id()}).ok());
    rig.system.ListenTo(EventKinds::kFrame);
    rig.system.PlayAnimation(0, name);
    rig.system.Update(0);
    Lines lines;
    const Clip& clip = *bank().FindClip(name);
    for (const Frame& frame : clip.frames) {
      std::string& line = lines.emplace_back();
      for (const auto& event : rig.system.Events()) line += detail::Join({event.name, ";"});
      for (const Box& box : rig.system.Boxes(0))
        line += detail::Join({box.name, "@", detail::FormatFloat(box.rect.x), ";"});
      rig.system.Update(frame.duration);
    }
    return lines;
  }

  Rig rig;
  Report report;
};

}  // namespace animgraph::test
