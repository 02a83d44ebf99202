#pragma once

#include "model/geometry.hpp"
#include "outline/partition.hpp"

namespace hedgerow {

/// The lines between a partition's cells. Pixels decide what meets what, which cannot go wrong, and
/// the sites and the outline say exactly where.
struct Borders {
  explicit Borders(const Partition& partition);

  /// From one junction to the next, with a point about every pixel.
  struct Border {
    Cell right;
    Cell left;  ///< Or a label for no cell.
    Vertex from;
    Vertex to;
    Polyline line;
  };

  Polyline junctions;
  std::vector<Border> all;
  /// By cell, its borders clockwise. It is on the right of some, and the left of the others.
  std::vector<std::vector<std::uint32_t>> around;
};

}  // namespace hedgerow
