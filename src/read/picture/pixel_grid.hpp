#pragma once

// A reading, brought back to the picture's own pixels.

#include "read/picture/reading.hpp"
#include "read/picture/scan.hpp"

namespace hedgerow::picture {

[[nodiscard]] Raster<Scan::Seen> seen_pixels(const Reading& reading, Size size);

/// The network, in which a pixel costs more the nearer it is to a wall. It has no ends.
[[nodiscard]] Grid pixel_grid(const Reading& reading, Size size);

/// The grid's floor pixel for a place in the network.
[[nodiscard]] Point pixel_for(const Reading& reading, const Grid& grid, Point place);

}  // namespace hedgerow::picture
