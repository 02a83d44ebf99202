#pragma once

// Fits a grid of tiles to a maze whose walls are on a square lattice, and reads each tile.

#include <variant>

#include "read/picture/reading.hpp"

namespace hedgerow::picture {

struct Cells {
  /// Nothing unless the walls are on a square lattice and no part of the maze is in doubt.
  std::optional<std::variant<Grid, Maze>> board;
  /// The places in the view that may be wall or floor, or where a part of the maze may be lost.
  std::vector<Point> undecided;
};

[[nodiscard]] Cells recover_cells(const MazeReading& reading);

}  // namespace hedgerow::picture
