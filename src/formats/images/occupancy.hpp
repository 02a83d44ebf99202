#pragma once

// A robot's occupancy grid as a picture, in the greys that ROS saves: 0 for occupied space, 205 for
// unknown space and 254 for free space.

#include "formats/images/pixels.hpp"

namespace hedgerow {

[[nodiscard]] bool is_occupancy_grid(const PixelRuns& runs);

/// Whether nearly every pixel is black or white, as in a map that was drawn by hand.
[[nodiscard]] bool is_black_and_white(const PixelRuns& runs);

/// Only free space is floor. The ends are left out, unless the outer wall has two openings.
[[nodiscard]] Reading read_occupancy_grid(Size size, const PixelRuns& runs);

}  // namespace hedgerow
