#pragma once

#include <utility>

#include "outline/lines.hpp"

namespace hedgerow {

/// Stretches of a line, each as its first and last index.
using Doors = std::vector<std::pair<std::size_t, std::size_t>>;

/// Where a cell's part of the outline could be left open, best first: on a level or upright wall,
/// across a tip, or in the middle. The line goes clockwise, with a point about every pixel.
[[nodiscard]] Doors possible_doors(std::span<const FixedPoint> line);

}  // namespace hedgerow
