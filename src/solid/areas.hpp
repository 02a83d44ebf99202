#pragma once

// Divides a floor into small flat areas, and those into triangles.

#include <functional>
#include <span>
#include <vector>

#include "hedgerow/grid.hpp"
#include "solid/polygons.hpp"

namespace hedgerow::solid {

/// A polygon with no hole, which lies wholly inside or outside each layer.
struct Area {
  /// They go anticlockwise as seen on paper. Neighbours have the same points along their border.
  std::vector<Vec> points;
  std::vector<Triangle> triangles;  ///< They go the same way round.
  unsigned layers = 0;              ///< Bit i is set if it is inside layer i.
};

/// A grid of square blocks. No area is larger than a block.
struct Blocks {
  Vec corner;
  double pitch;
  Size count;
};

/// Calls `use` for every area of the blocks, in an order that is the same on any number of threads.
/// The polygons of one layer must not overlap, and they must all lie inside the blocks.
void for_each_area(std::span<const Polygons> layers, const Blocks& blocks,
                   const std::function<void(Area&)>& use);

}  // namespace hedgerow::solid
