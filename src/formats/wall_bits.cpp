#include "formats/wall_bits.hpp"

#include "model/access.hpp"
#include "model/passages.hpp"

namespace hedgerow {

Maze WallBits::to_maze() const {
  Maze maze(Layout{.size = size});
  Openings openings;
  for (Cell cell = 0; cell < cells.size(); ++cell) {
    for (int side = 0; side < 4; ++side) {
      if (has_wall(cell, side)) continue;
      const Cell next = square_across(size, cell, side);
      if (next == no_cell) {
        openings[cell] = side;
      } else if (!has_wall(next, opposite(side))) {
        maze.set_open(cell, side, true);
      }
    }
  }
  Access::set_openings(maze, std::move(openings));
  return maze;
}

std::vector<Cell> WallBits::disagreements() const {
  std::vector<Cell> found;
  for (Cell cell = 0; cell < cells.size(); ++cell) {
    for (const int side : {east, south}) {
      const Cell next = square_across(size, cell, side);
      if (next != no_cell && has_wall(cell, side) != has_wall(next, opposite(side)))
        found.push_back(cell);
    }
  }
  return found;
}

}  // namespace hedgerow
