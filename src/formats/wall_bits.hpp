#pragma once

// Shared code for the formats that list the walls of square cells.

#include <optional>
#include <span>

#include "hedgerow/io.hpp"

namespace hedgerow {

/// Four bits for each cell, which are set for a wall: north 1, east 2, south 4 and west 8.
struct WallBits {
  Size size;
  std::vector<std::uint8_t> cells;

  /// A passage is open where neither cell has a wall.
  [[nodiscard]] Maze to_maze() const;
  /// Returns the cells that disagree with their east or south neighbour about the wall between
  /// them.
  [[nodiscard]] std::vector<Cell> disagreements() const;
};

}  // namespace hedgerow
