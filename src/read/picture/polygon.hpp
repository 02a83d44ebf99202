#pragma once

#include <span>
#include <vector>

#include "read/picture/raster.hpp"

namespace hedgerow::picture {

/// Sets the pixels whose middles lie in a convex polygon.
void fill_convex(Mask& mask, std::span<const Vec> corners);

/// The corners of the least convex polygon round the set pixels.
[[nodiscard]] std::vector<Vec> convex_hull(const Mask& mask);

/// The set pixels, and all within that polygon.
[[nodiscard]] Mask within_hull(const Mask& mask);

}  // namespace hedgerow::picture
