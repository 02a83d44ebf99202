#pragma once

// Rasters laid over the plane of fixed points, and the ways from one to the other.

#include <array>
#include <span>

#include "base/raster.hpp"
#include "model/compass.hpp"
#include "outline/lines.hpp"

namespace hedgerow {

/// A pixel's side: there are 16 to a cell.
inline constexpr std::int64_t pixel_side = 64;

/// A value that changes smoothly from pixel to pixel.
using Field = Raster<int>;
using LabelMap = Raster<std::uint32_t>;

[[nodiscard]] constexpr FixedPoint pixel_center(Point pixel, std::int64_t side = pixel_side) {
  return {pixel.x * side + side / 2, pixel.y * side + side / 2};
}

[[nodiscard]] constexpr Point pixel_at(FixedPoint point, std::int64_t side = pixel_side) {
  return {static_cast<int>(point.x / side), static_cast<int>(point.y / side)};
}

/// Of the set bits, each 1 across. Throws if there are none.
[[nodiscard]] Bounds bounds_of(const BitRows& silhouette);

/// 1 where a pixel's centre is inside the loops, which must lie on the raster, and -1 elsewhere.
[[nodiscard]] Field filled(Size size, const Loops& loops);

/// For each pixel, the index of the nearest point (Danielsson, 1980). There must be one on the
/// raster.
[[nodiscard]] LabelMap nearest_points(Size size, std::span<const FixedPoint> points,
                                      std::int64_t side = pixel_side);

/// Pixels of one label that share sides, numbered in reading order.
struct Patches {
  explicit Patches(const LabelMap& labels);

  LabelMap of;
  std::vector<std::uint32_t> areas;
};

/// The patches of the pixels above a level, and of the others.
[[nodiscard]] Patches patches_at(const Field& field, int level);

/// Where a value would be 0 between two pixels' centres, at which its signs differ.
[[nodiscard]] FixedPoint zero_between(Point a, std::int64_t at_a, Point b, std::int64_t at_b);

/// The line between two pixels, from one corner to the next. Corner x,y is pixel x,y's top left.
struct Crack {
  Point corner;
  int heading = 0;  ///< East, south, west or north.

  bool operator==(const Crack&) const = default;
  [[nodiscard]] Point right() const { return corner + on_the_right[heading]; }
  [[nodiscard]] Point left() const { return corner + on_the_right[(heading + 3) % 4]; }
  [[nodiscard]] Point end() const { return corner + steps[heading]; }
  [[nodiscard]] Crack reversed() const { return {end(), (heading + 2) % 4}; }

  /// The next one clockwise round the pixels that are `inside`.
  template <class Inside>
  [[nodiscard]] Crack next(Inside inside) const {
    const Crack ahead{end(), heading};
    const int turn = !inside(ahead.right()) ? 1 : inside(ahead.left()) ? 3 : 0;
    return {end(), (heading + turn) % 4};
  }

 private:
  static constexpr std::array<Point, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  static constexpr std::array<Point, 4> on_the_right{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
};

/// The curves where a field is `lowest`, or more by a multiple of `spacing`, with higher values on
/// their right. It must be lower than that at the raster's edge.
[[nodiscard]] Loops level_curves(const Field& field, int lowest, int spacing = INT32_MAX);

}  // namespace hedgerow
