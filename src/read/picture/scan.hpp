#pragma once

#include <vector>

#include "read/picture/image.hpp"

namespace hedgerow {

/// A picture, and what was seen in it. Everything is in the pixels of the upright original.
struct Scan {
  enum class Seen : std::uint8_t { outside, floor, wall };

  Image image;
  Raster<Seen> seen{};              ///< Empty if no maze was found.
  double corridor = 0;              ///< A typical width.
  std::vector<Point> candidates{};  ///< Openings and marks.
  std::vector<Point> ends{};        ///< The start and then the goals, once they are settled.
  std::vector<Point> undecided{};   ///< Sides of cells that may be wall or not.
};

}  // namespace hedgerow
