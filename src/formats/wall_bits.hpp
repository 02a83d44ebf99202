#pragma once

// Shared code for the formats that list the walls of square cells.

#include <vector>

#include "hedgerow/io.hpp"

namespace hedgerow {

/// Four bits for each cell, which are set for a wall: north 1, east 2, south 4 and west 8.
struct WallBits {
  Size size;
  std::vector<std::uint8_t> cells;

  [[nodiscard]] bool has_wall(Cell cell, int side) const { return (cells[cell] >> side & 1) != 0; }
  /// A passage is open where neither cell has a wall.
  [[nodiscard]] Maze to_maze() const;
  /// Returns the cells that disagree with their east or south neighbour about the wall between
  /// them.
  [[nodiscard]] std::vector<Cell> disagreements() const;
};

}  // namespace hedgerow
