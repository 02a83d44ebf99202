#pragma once

// What the formats that list the walls of square cells share.

#include <optional>
#include <span>

#include "hedgerow/io.hpp"

namespace hedgerow {

/// Fills in whichever ends are missing: the bottom-left cell, and the cells at the centre.
void place_micromouse_ends(Maze& maze, ReadAs& as);

/// A maze from four bits for each cell: north 1, east 2, south 4 and west 8, set for a wall.
struct WallBits {
  Size size;
  std::vector<std::uint8_t> cells;

  /// A passage is open where neither cell has a wall.
  [[nodiscard]] Maze to_maze() const;
  /// The cells that disagree with the next one east or south about the wall between them.
  [[nodiscard]] std::vector<Cell> disagreements() const;
};

}  // namespace hedgerow
