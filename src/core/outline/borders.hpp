#pragma once

#include "model/geometry.hpp"
#include "outline/partition.hpp"

namespace hedgerow {

/// The lines between the cells of a partition. The pixels decide which lines meet, because that is
/// always consistent. The sites and the outline then give the exact positions.
struct Borders {
  explicit Borders(const Partition& partition);

  /// A line from one junction to the next, with about one point for each pixel.
  struct Border {
    Cell right;
    Cell left;  ///< It may also be Partition::exterior or Partition::hole.
    Vertex from;
    Vertex to;
    Polyline line;
  };

  Polyline junctions;
  std::vector<Border> all;
  /// The borders of each cell, clockwise. A cell is on the right of some and the left of others.
  std::vector<std::vector<std::uint32_t>> around;
};

}  // namespace hedgerow
