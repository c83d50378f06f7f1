#include "art/sheet_packer.hpp"

#include <stb_rect_pack.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>
#include <tuple>
#include <utility>

namespace animgraph::art {
namespace sheet_packing {
namespace {

constexpr int kGap = 1;  // pixels, so that a filtered texture does not bleed from one frame into the next

Rect VisibleArea(const Picture& picture) {
  Point least{picture.size.w, picture.size.h};
  Point end{};
  for (int y = 0; y < picture.size.h && picture.size.w > 0; ++y) {
    const Pixel* row = &picture.At(0, y);
    int left = 0;
    int right = picture.size.w;
    while (left < right && row[left].a == 0) ++left;
    while (left < right && row[right - 1].a == 0) --right;
    if (left == right) continue;
    least = {std::min(least.x, left), std::min(least.y, y)};
    end = {std::max(end.x, right), y + 1};
  }
  return end.y == 0 ? Rect{} : Rect{least.x, least.y, end.x - least.x, end.y - least.y};
}

void CopyArea(const Picture& from, Rect area, Picture& to, Point at) {
  for (int y = 0; y < area.h; ++y) std::copy_n(&from.At(area.x, area.y + y), area.w, &to.At(at.x, at.y + y));
}

struct Packing {
  Size size{1, 1};
  std::vector<Rect> areas;
};

std::optional<Packing> LayOut(const std::vector<Size>& sizes, const std::vector<std::size_t>& order, int width) {
  stbrp_context context{};
  std::vector<stbrp_node> nodes(static_cast<std::size_t>(width + kGap));
  stbrp_init_target(&context, width + kGap, kMaxSheetSide + kGap, nodes.data(), width + kGap);
  Packing packing{.areas = std::vector<Rect>(sizes.size())};
  // One at a time, since stb's own sort leaves the order of equal sizes to the C library.
  for (const std::size_t number : order) {
    const auto [w, h] = sizes[number];
    stbrp_rect rect{};
    rect.w = w + kGap;
    rect.h = h + kGap;
    if (stbrp_pack_rects(&context, &rect, 1) == 0) return std::nullopt;
    packing.areas[number] = {rect.x, rect.y, w, h};
    packing.size = {std::max(packing.size.w, rect.x + w), std::max(packing.size.h, rect.y + h)};
  }
  return packing;
}

// The smallest of a few that are roughly square.
std::optional<Packing> BestPacking(const std::vector<Size>& sizes) {
  std::vector<std::size_t> order(sizes.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return std::tuple{-sizes[a].h, -sizes[a].w, a} < std::tuple{-sizes[b].h, -sizes[b].w, b};
  });
  double area = 0;
  int widest = 1;
  for (const Size size : sizes) {
    area += static_cast<double>(PixelCount({size.w + kGap, size.h + kGap}));
    widest = std::max(widest, size.w);
  }
  std::optional<Packing> best;
  for (const double stretch : {1.0, 1.1, 1.2, 1.35, 1.5}) {
    const int width = std::clamp(static_cast<int>(std::sqrt(area) * stretch), widest, kMaxSheetSide);
    std::optional<Packing> packing = LayOut(sizes, order, width);
    if (packing && (!best || PixelCount(packing->size) < PixelCount(best->size))) best = std::move(packing);
  }
  return best;
}

}  // namespace
}  // namespace sheet_packing

bool SheetPacker::ByContent::operator()(const Picture& a, const Picture& b) const {
  if (a.size != b.size) return std::pair{a.size.w, a.size.h} < std::pair{b.size.w, b.size.h};
  return std::memcmp(a.pixels.data(), b.pixels.data(), a.pixels.size() * sizeof(Pixel)) < 0;
}

bool SheetPacker::Add(const Picture& picture, Point offset) {
  const Rect kept = sheet_packing::VisibleArea(picture);
  Use& use = frames_.emplace_back();
  if (kept.w == 0) return true;
  if (std::max(kept.w, kept.h) > kMaxSheetSide) return false;
  Picture trimmed{{kept.w, kept.h}};
  sheet_packing::CopyArea(picture, kept, trimmed, {});
  const auto [entry, is_new] = distinct_.try_emplace(std::move(trimmed), distinct_.size());
  if (is_new) pixels_ += entry->first.pixels.size();
  use = {entry->second, {offset.x + kept.x, offset.y + kept.y}};
  return pixels_ <= most_pixels_;
}

std::optional<PackedSheet> SheetPacker::Pack() && {
  const auto distinct = std::move(distinct_);  // to be freed before the sheet is encoded
  std::vector<Size> sizes(distinct.size());
  for (const auto& [picture, number] : distinct) sizes[number] = picture.size;
  const auto packing = sheet_packing::BestPacking(sizes);
  if (!packing || PixelCount(packing->size) > most_pixels_) return std::nullopt;
  PackedSheet sheet{Picture{packing->size}, {}};
  for (const auto& [picture, number] : distinct) {
    const Rect area = packing->areas[number];
    sheet_packing::CopyArea(picture, {0, 0, area.w, area.h}, sheet.picture, {area.x, area.y});
  }
  for (const Use& use : frames_)
    sheet.frames.push_back({use.number ? packing->areas[*use.number] : Rect{}, use.offset});
  return sheet;
}

}  // namespace animgraph::art
