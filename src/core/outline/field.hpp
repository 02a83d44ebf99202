#pragma once

// Rasters that cover the plane of fixed points, and conversions between lines and rasters.

#include <array>
#include <span>

#include "base/raster.hpp"
#include "model/compass.hpp"
#include "outline/lines.hpp"

namespace hedgerow {

/// The side of a pixel in fixed-point units. A cell is 16 pixels across.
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

/// Returns the bounds of the set bits, where each bit is 1 unit across. Throws if none is set.
[[nodiscard]] Bounds bounds_of(const BitRows& silhouette);

/// Returns 1 for each pixel whose centre is inside the loops, and -1 for the others. The loops must
/// lie within the raster.
[[nodiscard]] Field filled(Size size, const Loops& loops);

/// Returns the index of the nearest point for each pixel (Danielsson, 1980). At least one point
/// must lie within the raster.
[[nodiscard]] LabelMap nearest_points(Size size, std::span<const FixedPoint> points,
                                      std::int64_t side = pixel_side);

/// Connected components. A patch is a group of pixels that have one label and share sides. Patches
/// are numbered in reading order.
struct Patches {
  explicit Patches(const LabelMap& labels);

  LabelMap of;  ///< The patch of each pixel.
  std::vector<std::uint32_t> areas;
};

/// Returns the patches of the pixels that are above `level`, and of those that are not.
[[nodiscard]] Patches patches_at(const Field& field, int level);

/// Returns the point between the centres of two pixels where a value passes through 0. If the value
/// does not change sign, it returns the midpoint.
[[nodiscard]] FixedPoint zero_between(Point a, std::int64_t at_a, Point b, std::int64_t at_b);

/// The edge between two pixels, from one corner to the next. Corner x,y is the top left of pixel
/// x,y.
struct Crack {
  Point corner;
  int heading = 0;  ///< East, south, west or north.

  bool operator==(const Crack&) const = default;
  [[nodiscard]] Point right() const { return corner + on_the_right[heading]; }
  [[nodiscard]] Point left() const { return corner + on_the_right[(heading + 3) % 4]; }
  [[nodiscard]] Point end() const { return corner + steps[heading]; }
  [[nodiscard]] Crack reversed() const { return {end(), (heading + 2) % 4}; }

  /// Returns the next crack clockwise around the pixels that are `inside`.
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

/// Replaces each value with the mean of those within `reach` each way, `passes` times over. No
/// value may be negative.
[[nodiscard]] Field blurred(Field field, int reach, int passes);

/// Returns the curves where a field equals `lowest` plus a multiple of `spacing`. Higher values are
/// on the right of each curve. The field must be below `lowest` at the edge of the raster.
[[nodiscard]] Loops level_curves(const Field& field, int lowest, int spacing = INT32_MAX);

}  // namespace hedgerow
