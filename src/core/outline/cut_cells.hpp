#pragma once

#include "outline/borders.hpp"

namespace hedgerow {

/// Half the width of the narrowest passage, between the middles of its walls. Walls of the usual
/// thickness leave 0.4 of a cell clear.
inline constexpr std::int64_t pencil_radius = FixedPoint::unit * 275 / 1000;

/// A partition's cells as polygons, with each side sealed that a pencil could not pass through on
/// its way from centre to centre.
struct CutCells {
  CutCells(const Partition& partition, int sealed_inward_percent);

  Polygons polygons;
  /// The cells that are too thin, or cut off from the most. With any, `polygons` is of no use.
  std::vector<Cell> unsound;
};

}  // namespace hedgerow
