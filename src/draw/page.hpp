#pragma once

#include "draw/scene.hpp"

namespace hedgerow {

inline constexpr double points_per_inch = 72;
inline constexpr double min_pencil_cell_mm = 3;

/// Throws unless each side is from `least` to 5,000 mm.
void check_page(PageSize page, double least);

[[nodiscard]] Vec in_points(PageSize page);

/// The largest scale at which something of that size fits.
[[nodiscard]] double scale_to_fit(Vec size, Vec room);

}  // namespace hedgerow
