// Pixels, with the origin at the top left and y pointing down.
#pragma once

namespace animgraph {

template <class T>
struct BasicPoint {
  T x{};
  T y{};
  friend constexpr bool operator==(const BasicPoint&, const BasicPoint&) = default;
};

template <class T>
struct BasicRect {
  T x{};
  T y{};
  T w{};
  T h{};
  friend constexpr bool operator==(const BasicRect&, const BasicRect&) = default;
};

struct Size {
  int w = 0;
  int h = 0;
  friend constexpr bool operator==(const Size&, const Size&) = default;
};

using Point = BasicPoint<int>;
using PointF = BasicPoint<float>;
using Rect = BasicRect<int>;
using RectF = BasicRect<float>;

// No coordinate or size may be larger; floats hold every whole number up to it.
inline constexpr int kMaxCoordinate = 1 << 24;

}  // namespace animgraph
