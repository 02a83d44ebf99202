#pragma once

#include <vector>

#include "read/picture/plan.hpp"

namespace hedgerow::picture {

/// Rectangles of a flat view that could be all that lies within the outer wall, the likeliest
/// first. Whatever touches that wall from outside is then no part of the maze.
[[nodiscard]] std::vector<Rect> find_outer_walls(const Mask& flat, const Widths& widths);

}  // namespace hedgerow::picture
