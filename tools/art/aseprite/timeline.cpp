#include "art/aseprite/timeline.hpp"

#include <algorithm>
#include <utility>

#include "animgraph/messages.hpp"
#include "common/text.hpp"

namespace animgraph::art::aseprite {

void ReadTags(Bytes chunk, std::vector<Tag>& tags) {
  constexpr std::size_t kDirections = 4;
  constexpr std::size_t kMostTags = 65'535;  // what one chunk can hold
  const std::size_t count = chunk.Word();
  if (tags.size() + count > kMostTags) chunk.OverLimit("makes too many tags", kMostTags);
  chunk.Take(8);
  for (std::size_t i = 0; i < count; ++i) {
    Tag& tag = tags.emplace_back();
    tag.from = chunk.Word();
    tag.to = chunk.Word();
    tag.direction = chunk.Byte();
    if (tag.direction >= kDirections) tag.direction = 0;  // as in the editor
    tag.repeat = chunk.Word();
    chunk.Take(10);
    tag.name = chunk.Text();
  }
}

Slice ReadSlice(Bytes& chunk, std::size_t& tally) {
  constexpr std::size_t kMostSlicesAndKeys = std::size_t{1} << 18;
  constexpr std::uint32_t kHasCentre = 1;
  constexpr std::uint32_t kHasPivot = 2;
  const auto rect = [&] { return Rect{chunk.Long(), chunk.Long(), chunk.Long(), chunk.Long()}; };
  const std::uint32_t count = chunk.Dword();
  if (count >= kMostSlicesAndKeys - tally) chunk.OverLimit("makes too many slices and keys", kMostSlicesAndKeys);
  tally += 1 + count;
  const std::uint32_t flags = chunk.Dword();
  chunk.Take(4);
  Slice slice{chunk.Text()};
  for (std::uint32_t i = 0; i < count; ++i) {
    SliceKey& key = slice.keys.emplace_back();
    key.frame = chunk.Dword();
    key.bounds = rect();
    if (key.bounds.w <= 0 || key.bounds.h <= 0) key.bounds = {};  // hidden
    if ((flags & kHasCentre) != 0) key.centre = rect();
    if ((flags & kHasPivot) != 0) key.pivot = {chunk.Long(), chunk.Long()};
  }
  return slice;
}

void FitToFrames(Sprite& sprite, Warnings& warnings) {
  const int last = static_cast<int>(sprite.frames.size()) - 1;
  std::multimap<std::pair<int, int>, Tag> sorted;
  for (Tag& tag : sprite.tags) {
    const int end = std::min(tag.to, last);
    if (tag.from > end || tag.to > last) {
      warnings.push_back(tools::Concat("tag ", QuoteName(tag.name), " is on frames ", tag.from + 1, " to ", tag.to + 1,
                                       " of ", last + 1, ", so it is ", tag.from > end ? "left out" : "cut short"));
    }
    tag.to = end;
    if (tag.from <= end) sorted.emplace(std::pair{tag.from, -end}, std::move(tag));
  }
  sprite.tags.clear();
  for (auto& [order, tag] : sorted) sprite.tags.push_back(std::move(tag));
  for (Slice& slice : sprite.slices)
    std::erase_if(slice.keys, [&](const SliceKey& key) { return key.frame >= sprite.frames.size(); });
}

}  // namespace animgraph::art::aseprite
