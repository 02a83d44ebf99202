#pragma once

#include "outline/borders.hpp"

namespace hedgerow {

/// The cells of a partition as polygons. A side is sealed if a pencil could not pass through it on
/// its way from one cell's centre to the next.
struct CutCells {
  CutCells(const Partition& partition, int sealed_inward_percent);

  Polygons polygons;
  FixedPoint origin;  ///< Where the top left of the polygons lies in the region.
  /// The cells that are too thin, or are cut off from the largest connected part. If there are any,
  /// `polygons` is empty.
  std::vector<Cell> cut_off;
};

}  // namespace hedgerow
