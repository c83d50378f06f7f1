// Paints a map, with what an entity does on it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/adapters/imgui/map_labels.hpp"
#include "animgraph/adapters/imgui/map_pen.hpp"
#include "animgraph/graph_map.hpp"
#include "animgraph/report.hpp"

namespace animgraph::detail::inspector {

// How one node or arrow stands out.
struct Look {
  bool selected = false;
  bool related = false;  // to what is pointed at or selected
  bool live = false;     // a node that stands for the entity's state
  float flash = 0;
  const ExplainedTransition* way_out = nullptr;
  std::size_t rank = 0;  // of a way out, from 1
  std::vector<const Diagnostic*> problems{};
};

struct Looks {
  std::vector<Look> nodes;
  std::vector<Look> arrows;

  Look& operator[](MapPart part) { return part.node != kNotOnMap ? nodes[part.node] : arrows[part.arrow]; }
};

struct PlacedLabel {
  std::size_t arrow;
  RectF area;  // on the screen
};

// Good for one drawing. It has colours of its own, so it looks the same under any theme.
class MapPainter {
 public:
  MapPainter(const GraphMap& map, const Looks& looks, const Camera& camera, const RectF& view)
      : map_(map), looks_(looks), camera_(camera), view_(view), zoom_(camera.scale / Dots(1)) {}

  std::vector<PlacedLabel> Paint() && {
    Fill(view_, kBackdrop, 0);
    ForEachNodeInView([this](const MapNode& node, const Look& look, const RectF& area) {
      if (map::IsFrame(node)) PaintFrame(node, look, area);
    });
    for (const bool standing_out : {false, true}) {
      for (std::size_t arrow = 0; arrow < map_.arrows().size(); ++arrow) {
        if (StandsOut(looks_.arrows[arrow]) == standing_out) PaintArrow(map_.arrows()[arrow], looks_.arrows[arrow]);
      }
    }
    ForEachNodeInView([this](const MapNode& node, const Look& look, const RectF& area) {
      if (!map::IsFrame(node)) PaintNode(node, look, area);
    });
    return PaintLabels();
  }

 private:
  static constexpr ImU32 kBackdrop = IM_COL32(20, 22, 27, 255);
  static constexpr ImU32 kNodeColour = IM_COL32(54, 60, 75, 255);
  static constexpr ImU32 kRim = IM_COL32(88, 97, 118, 255);
  static constexpr ImU32 kLiveColour = IM_COL32(38, 104, 190, 255);
  static constexpr ImU32 kText = IM_COL32(232, 235, 241, 255);
  static constexpr ImU32 kDimText = IM_COL32(156, 164, 180, 255);
  static constexpr ImU32 kArrowColour = IM_COL32(104, 113, 133, 255);
  static constexpr ImU32 kEntryColour = IM_COL32(70, 140, 150, 255);
  static constexpr ImU32 kFailsColour = IM_COL32(224, 118, 112, 255);
  static constexpr ImU32 kFlashColour = IM_COL32(255, 232, 110, 255);
  static constexpr ImU32 kErrorColour = IM_COL32(255, 92, 84, 255);
  static constexpr float kLeastZoomForText = 0.3F;
  static constexpr std::size_t kMostInDetail = 400;  // nodes and arrows; a larger graph labels only what stands out

  static bool StandsOut(const Look& look) {
    return look.selected || look.related || look.way_out != nullptr || look.flash > 0 || !look.problems.empty();
  }

  static ImU32 ColourOf(ExplainedTransition::Verdict verdict) {
    using Verdict = ExplainedTransition::Verdict;
    if (verdict == Verdict::kHolds) return kHoldsColour;
    if (verdict == Verdict::kFails) return kFailsColour;
    return verdict == Verdict::kProtected ? kEventColour : kStateColour;
  }

  static ImU32 ColourOf(const MapArrow& arrow, const Look& look) {
    ImU32 colour = arrow.kind == MapArrow::Kind::kEntry ? kEntryColour : kArrowColour;
    if (look.related) colour = Blended(colour, kText, 0.55F);
    if (look.way_out != nullptr) colour = ColourOf(look.way_out->status);
    return look.selected ? kText : Blended(colour, kFlashColour, (std::min)(2 * look.flash, 1.0F));
  }

  static ImU32 RimOf(const Look& look, ImU32 plain) {
    return look.selected ? kText : look.related ? kDimText : look.live ? kStateColour : plain;
  }

  template <class Visit>
  void ForEachNodeInView(Visit visit) const {
    for (std::size_t node = 0; node < map_.nodes().size(); ++node) {
      const RectF area = camera_.ToScreen(map_.nodes()[node].area);
      if (map::Overlap(area, view_)) visit(map_.nodes()[node], looks_.nodes[node], area);
    }
  }

  // Far out, corners are square: that keeps a large graph within the 65,536 vertices that some back ends allow.
  float Rounding(float units) const { return zoom_ < kLeastZoomForText ? 0 : units * camera_.scale; }

  // That many pixels, or fewer if the name would not fit the width.
  static float HeightToFit(std::string_view name, float width, float pixels) {
    const float wanted = Letters{pixels}.Measure(Printable(name)).x;
    return wanted > width ? Letters{pixels}.height() * width / wanted - 0.5F : pixels;
  }

  void Write(const RectF& area, float pixels, ImU32 colour, std::string_view name) const {
    if (zoom_ >= kLeastZoomForText) Letters{HeightToFit(name, area.w, pixels)}.Write(area, colour, Printable(name));
  }

  float NameHeight() const { return (std::max)(15 * camera_.scale, Dots(14)); }

  // On its top corners.
  void PaintSigns(const MapNode& node, const Look& look, const RectF& area) {
    const PointF left{area.x + Dots(3), area.y + Dots(1)};
    if (node.is_default) {
      Disc(left, Dots(9), kBackdrop);
      Disc(left, Dots(7.5F), kHoldsColour);
      Arrowhead({left.x + Dots(5), left.y}, {1, 0}, Dots(8), kBackdrop);
      placer_.Block(map::Around(left, Dots(16), Dots(16)));
    }
    PaintProblems(look, {area.x + area.w - Dots(3), left.y});
  }

  static void PaintProblems(const Look& look, PointF centre) {
    if (look.problems.empty()) return;
    const bool fails = std::any_of(look.problems.begin(), look.problems.end(),
                                   [](const Diagnostic* problem) { return problem->severity == Severity::kError; });
    Disc(centre, Dots(9), kBackdrop);
    Disc(centre, Dots(7.5F), fails ? kErrorColour : kEventColour);
    Fill({std::round(centre.x - Dots(1)), centre.y - Dots(4.5F), Dots(2), Dots(5.5F)}, kBackdrop, 0);
    Fill({std::round(centre.x - Dots(1)), centre.y + Dots(2.5F), Dots(2), Dots(2)}, kBackdrop, 0);
  }

  ImU32 InsideOf(std::size_t group) const {
    return group == kNotOnMap ? kBackdrop : Blended(InsideOf(map_.nodes()[group].group), kNodeColour, 0.17F);
  }

  void PaintFrame(const MapNode& node, const Look& look, const RectF& area) {
    const ImU32 inside = InsideOf(static_cast<std::size_t>(&node - map_.nodes().data()));
    const ImU32 rim =
        RimOf({.selected = look.selected, .related = look.related}, look.live ? kLiveColour : kNodeColour);
    FillWithRim(area, inside, rim, Dots(look.selected ? 2 : 1), Rounding(8));
    const float height =
        (std::max)(std::round(map::kTitleHeight * camera_.scale), zoom_ < kLeastZoomForText ? 0 : Dots(17));
    const RectF bar = map::Grown({area.x, area.y, area.w, height + Dots(2)}, -Dots(2), -Dots(2));
    Fill(bar, Blended(inside, look.live ? kLiveColour : kNodeColour, 0.45F), Rounding(6));
    const float width = (std::min)(Letters{NameHeight()}.Measure(Printable(node.name)).x, bar.w - Dots(12));
    const RectF title{bar.x + Dots(8), bar.y, width, bar.h};
    Write(title, NameHeight(), look.live || look.selected ? kText : kDimText, node.name);
    placer_.Block(title);
    PaintSigns(node, look, area);
  }

  void PaintNode(const MapNode& node, const Look& look, const RectF& area) {
    using enum MapNode::Kind;
    const float rounding = Rounding(node.kind == kState ? 6 : 15);
    const ImU32 inside = node.kind != kState ? kBackdrop : look.live ? kLiveColour : kNodeColour;
    const ImU32 rim = RimOf(look, node.kind == kJunction ? kEntryColour : kRim);
    if (node.terminal) FillWithRim(map::Grown(area, Dots(3), Dots(3)), kBackdrop, rim, Dots(1), rounding + Dots(2));
    FillWithRim(area, inside, rim, Dots(look.selected || node.kind == kJunction ? 2 : 1), rounding);
    RectF line = map::Grown(area, -Dots(4), 0);
    if (node.kind == kState && zoom_ >= 0.85F && (node.choices != 1 || WithoutDirection(node.clip) != node.name)) {
      const std::string more = node.choices > 1 ? " +" + std::to_string(node.choices - 1) : "";
      Write({line.x, line.y + line.h * 0.54F, line.w, line.h * 0.36F}, 11.5F * camera_.scale,
            look.live ? kText : kDimText, node.choices == 0 ? "(nothing)" : WithoutDirection(node.clip) + more);
      line = {line.x, line.y + line.h * 0.1F, line.w, line.h * 0.45F};
    }
    const ImU32 colour = node.kind != kSources ? kText : look.live ? kStateColour : kDimText;
    if (const auto [first, second] = map::LinesOf(node); second.empty()) {
      Write(line, NameHeight(), colour, first);
    } else {
      const float pixels =
          HeightToFit(first, line.w, HeightToFit(second, line.w, (std::min)(NameHeight(), line.h / 2 - Dots(1))));
      Write({line.x, line.y + Dots(1), line.w, line.h / 2}, pixels, colour, first);
      Write({line.x, line.y + line.h / 2 - Dots(1), line.w, line.h / 2}, pixels, colour, second);
    }
    placer_.Block(map::Grown(area, Dots(2), Dots(2)));
    PaintSigns(node, look, area);
  }

  // Nearly every clip of a character has it, so it tells nothing.
  static std::string WithoutDirection(std::string clip) {
    constexpr std::string_view kSuffix = "_{direction}";
    if (clip.ends_with(kSuffix)) clip.resize(clip.size() - kSuffix.size());
    return clip;
  }

  std::vector<PointF> OnScreen(const MapArrow& arrow) const {
    std::vector<PointF> path;
    path.reserve(arrow.path.size());
    for (const PointF point : arrow.path) path.push_back(camera_.ToScreen(point));
    return path;
  }

  void PaintArrow(const MapArrow& arrow, const Look& look) {
    constexpr std::size_t kMostPlain = 1000;
    const std::vector<PointF> path = OnScreen(arrow);
    const RectF reach =
        map::Union(map::Line{path.front(), path.back()}.Bounds(), map::Around(path[path.size() / 2], 2, 2));
    if (!map::Overlap(map::Grown(reach, Ems(2), Ems(2)), view_) ||
        ++arrows_painted_[StandsOut(look) ? 1 : 0] > kMostPlain)
      return;
    const ImU32 colour = ColourOf(arrow, look);
    const float width = Dots((StandsOut(look) ? 2.0F : 1.3F) + 2.5F * look.flash * look.flash);
    Arrow(path, width, Dots(std::clamp(12 * zoom_, 6.0F, 12.0F)) + width, colour);
    if (StandsOut(look)) placer_.Block(map::Around(path.back(), Dots(18), Dots(18)));
    if (arrow.kind == MapArrow::Kind::kEntry) Disc(path.front(), Dots(std::clamp(4.5F * zoom_, 2.0F, 4.5F)), colour);
    if (arrow.kind == MapArrow::Kind::kOnEnd) Fill(map::Around(path.front(), Dots(7), Dots(7)), colour, 0);
  }

  // A way out whose condition has no room shows its number alone.
  void PaintLabel(std::size_t index, std::vector<PlacedLabel>& placed) {
    using Need = LabelPlacer::Need;
    const MapArrow& arrow = map_.arrows()[index];
    const Look& look = looks_.arrows[index];
    const std::vector<PointF> path = OnScreen(arrow);
    const Letters letters{(std::max)(12.5F * camera_.scale, Dots(12))};
    std::string text = LabelOf(arrow);
    const std::string rank = look.rank > 0 ? std::to_string(look.rank) : "";
    const float rank_width = rank.empty() ? 0 : letters.Measure(rank).x + Dots(7);
    const float line = letters.height() + Dots(3);
    const PointF size = map::Plus(letters.Measure(text), {Dots(8) + rank_width, Dots(3)});
    const bool has_twin = std::any_of(map_.arrows().begin(), map_.arrows().end(), [&arrow](const MapArrow& other) {
      return other.from == arrow.to && other.to == arrow.from && &other != &arrow;
    });
    std::optional<RectF> area;
    if (!text.empty())
      area = placer_.Place(path, size,
                           look.selected     ? Need::kMust
                           : StandsOut(look) ? Need::kHigh
                                             : Need::kLow,
                           has_twin);
    if (!area) text.clear();
    if (!area && !rank.empty()) area = placer_.Place(path, {rank_width, line}, Need::kMust, has_twin);
    if (!area) PaintProblems(look, Along(path, 0.5F));
    if (!area || !map::Overlap(*area, view_)) return;
    const ImU32 colour = ColourOf(arrow, look);
    FillWithRim(*area, kBackdrop, StandsOut(look) ? colour : kNodeColour, 1, Dots(3));
    if (!rank.empty()) Fill({area->x, area->y, rank_width, area->h}, colour, Dots(3));
    letters.Write({area->x, area->y, rank_width, area->h}, kBackdrop, rank);
    letters.Write({area->x + rank_width, area->y, area->w - rank_width, area->h}, StandsOut(look) ? kText : kDimText,
                  text);
    PaintProblems(look, {area->x + area->w + Dots(3), area->y});
    placed.push_back({index, *area});
  }

  // Those that stand out come first, and the others show where there is room.
  std::vector<PlacedLabel> PaintLabels() {
    std::vector<PlacedLabel> placed;
    const bool all = zoom_ >= 0.5F && map_.arrows().size() + map_.nodes().size() <= kMostInDetail;
    for (const bool standing_out : {true, false}) {
      for (std::size_t arrow = 0, tried = 0; arrow < map_.arrows().size() && tried < kMostInDetail; ++arrow) {
        if (StandsOut(looks_.arrows[arrow]) != standing_out || !(standing_out || all) || zoom_ < kLeastZoomForText)
          continue;
        PaintLabel(arrow, placed);
        ++tried;
      }
    }
    return placed;
  }

  const GraphMap& map_;
  const Looks& looks_;
  const Camera& camera_;
  RectF view_;
  float zoom_;  // 1 where the map's letters are as high as the window's
  LabelPlacer placer_{view_};
  std::array<std::size_t, 2> arrows_painted_{};  // the plain ones, and those that stand out
};

}  // namespace animgraph::detail::inspector
