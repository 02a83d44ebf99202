#pragma once

#include "outline/region.hpp"

namespace hedgerow {

struct ShapeRow;

/// Points that share out a region: each place goes to the cell of the nearest.
struct Sites {
  /// The first point is where the cell would like its centre.
  void add_cell(FixedPoint center) {
    centers.push_back(center);
    add_point(center, static_cast<Cell>(centers.size() - 1));
  }
  void add_point(FixedPoint point, Cell cell) {
    points.push_back(point);
    cells.push_back(cell);
  }

  Polyline points;
  std::vector<Cell> cells;  ///< By point.
  Polyline centers;         ///< By cell.
};

/// The centres of a shape's own cells, with a column on the region's middle and a row on its foot.
[[nodiscard]] Sites lattice_sites(const ShapeRow& shape, const Region& region);

/// Points for the parts of a region that are `gap` or more from all of `taken`. They keep to the
/// middle of those parts, `spacing` or more apart.
[[nodiscard]] Polyline points_in_gaps(const Region& region, const Polyline& taken, std::int64_t gap,
                                      std::int64_t spacing);

}  // namespace hedgerow
