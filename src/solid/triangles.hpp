#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solid/polygons.hpp"

namespace hedgerow::solid {

/// Returns each corner of a polygon once, anticlockwise as seen on paper. Throws if it has a hole.
[[nodiscard]] std::vector<Vec> corners_of(Polygon polygon);

/// Divides the result of corners_of() into triangles that go the same way round. They use every
/// corner and add none. The time is quadratic, so the polygon should be small.
[[nodiscard]] std::vector<std::array<std::uint32_t, 3>> triangulate(
    const std::vector<Vec>& corners);

}  // namespace hedgerow::solid
