#pragma once

// Filling an outline with cells. The steps are:
//   1. path_data.hpp turns the outline into closed lines.
//   2. region.hpp turns the lines into a raster, and repairs what corridors could not fill.
//   3. partition.hpp gives each pixel to the nearest of the sites that the shape places.
//   4. borders.hpp traces the lines between the cells.
//   5. cut_cells.hpp cuts those lines into the sides of polygons.

#include <memory>
#include <string_view>

#include "model/shapes.hpp"

namespace hedgerow {

inline constexpr int min_fitted_cells = 10;
inline constexpr int max_fitted_cells = 20'000;

/// Returns the layout with about `cells` connected cells that fill an outline, and with the size of
/// their bounding box. The layout's shape must be one that fills outlines. Throws if the outline is
/// neither a name nor path data, has no inside, or is too large.
[[nodiscard]] Layout fit_to_outline(Layout layout, std::string_view outline, int cells);

/// Returns the extent that fit_to_outline() would give, to within about a cell, but much sooner.
[[nodiscard]] FixedPoint estimated_extent(Shape shape, std::string_view outline, int cells);

/// Returns cells that fill a rectangle, whose `size` is measured in square cells.
[[nodiscard]] std::shared_ptr<const Geometry> fit_to_rectangle(Shape shape, Size size);

/// Returns two cells that can open to the outside, are far apart, and lie where the outline sticks
/// out. The start is the one nearer to the top left, on the first floor. The goal is on the last.
[[nodiscard]] Ends ends_at_tips(const Maze& maze);

}  // namespace hedgerow
