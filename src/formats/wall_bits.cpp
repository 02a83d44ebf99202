#include "formats/wall_bits.hpp"

#include "model/access.hpp"
#include "model/passages.hpp"

namespace hedgerow {
namespace {

/// Calls `visit(cell, side, cell_has_wall, neighbour_has_wall)` for each pair of neighbours.
template <class Visit>
void for_each_shared_wall(const WallBits& bits, Visit visit) {
  for (Cell cell = 0; cell < bits.cells.size(); ++cell) {
    for (const int side : {east, south}) {
      const Cell next = square_across(bits.size, cell, side);
      if (next == no_cell) continue;
      visit(cell, side, ((bits.cells[cell] >> side) & 1) != 0,
            ((bits.cells[next] >> opposite(side)) & 1) != 0);
    }
  }
}

}  // namespace

Maze WallBits::to_maze() const {
  Maze maze(Layout{.size = size});
  for_each_shared_wall(*this, [&](Cell cell, int side, bool here, bool there) {
    if (!here && !there) maze.set_open(cell, side, true);
  });
  Openings openings;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    for (int side = 0; side < 4; ++side) {
      if (maze.across(cell, side) == no_cell && (cells[cell] >> side & 1) == 0)
        openings[cell] = side;
    }
  }
  Access::set_openings(maze, std::move(openings));
  return maze;
}

std::vector<Cell> WallBits::disagreements() const {
  std::vector<Cell> found;
  for_each_shared_wall(*this, [&](Cell cell, int, bool here, bool there) {
    if (here != there) found.push_back(cell);
  });
  return found;
}

}  // namespace hedgerow
