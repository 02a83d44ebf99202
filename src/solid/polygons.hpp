#pragma once

// Operations on lines and polygons. Lengths are in millimetres, and are rounded to a thousandth.

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/vec.hpp"
#include "hedgerow/error.hpp"

namespace hedgerow::solid {

/// Points joined by straight segments. If it is closed, the last point equals the first.
using LineString = std::vector<Vec>;
using LineStrings = std::vector<LineString>;
/// Closed lines: first the outer boundary, and then any holes.
using Polygon = LineStrings;
using Polygons = std::vector<Polygon>;

/// GEOS is given whole numbers of these units, so that walls that touch do so exactly.
inline constexpr double units_per_mm = 1000;

[[nodiscard]] Error not_solid(std::string_view reason);

enum class Tip : std::uint8_t { round, square, flat };

/// Groups lines so that no two groups touch when thicken() is applied to each. With a square tip,
/// the lines must run along the axes.
[[nodiscard]] std::vector<LineStrings> separate_pieces(const LineStrings& lines, double width,
                                                       Tip tip);
/// Returns the area that a pen of this width would cover. Corners are sharp if the tip is square.
[[nodiscard]] Polygons thicken(const LineStrings& lines, double width, Tip tip);
[[nodiscard]] Polygons unite(const Polygons& polygons);
/// Returns every area that the lines enclose. Neighbouring areas have the same points along their
/// shared border.
[[nodiscard]] Polygons faces_between(const LineStrings& lines);

/// Returns infinity if either list is empty.
[[nodiscard]] double distance_between(const LineStrings& some, const LineStrings& others);
/// Returns a point that is well inside the polygon.
[[nodiscard]] Vec inner_point(const Polygon& polygon);

/// The indexes of three points.
using Triangle = std::array<std::uint32_t, 3>;

/// Returns each corner of a polygon once, anticlockwise as seen on paper. Throws if it has a hole.
[[nodiscard]] std::vector<Vec> corners_of(Polygon polygon);
/// Divides the result of corners_of() into triangles that go the same way round. They use every
/// corner and add none. The time is quadratic, so the polygon should be small.
[[nodiscard]] std::vector<Triangle> triangulate(const std::vector<Vec>& corners);

}  // namespace hedgerow::solid
