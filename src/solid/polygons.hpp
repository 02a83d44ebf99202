#pragma once

// Offsets, unions and triangulation of polygons, implemented with GEOS. Lengths are in
// millimetres, and are rounded to a thousandth.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/vec.hpp"

namespace hedgerow::solid {

/// Points joined by straight segments. If it is closed, the last point equals the first.
using LineString = std::vector<Vec>;
using LineStrings = std::vector<LineString>;
/// Closed lines: first the outer boundary, and then any holes.
using Polygon = LineStrings;
using Polygons = std::vector<Polygon>;
using Triangle = std::array<Vec, 3>;

enum class Tip : std::uint8_t { round, square, flat };

/// Returns the area that a pen of this width would cover. Corners are sharp if the tip is square.
[[nodiscard]] Polygons thicken(const LineStrings& lines, double width, Tip tip);
[[nodiscard]] Polygons unite(const Polygons& polygons);
/// Returns every area that the lines enclose. Neighbouring areas have the same points along their
/// shared border.
[[nodiscard]] Polygons faces_between(const LineStrings& lines);
/// The triangles use every point of the polygon, add no points, and all have the same winding.
[[nodiscard]] std::vector<Triangle> triangulate(const Polygon& polygon);

/// Returns infinity if either list is empty.
[[nodiscard]] double distance_between(const LineStrings& some, const LineStrings& others);
/// Returns a point that is well inside the polygon.
[[nodiscard]] Vec inner_point(const Polygon& polygon);
/// Returns, for each point, whether it is in one of the polygons. They must not overlap.
[[nodiscard]] std::vector<bool> are_inside(std::span<const Vec> points, const Polygons& polygons);

}  // namespace hedgerow::solid
