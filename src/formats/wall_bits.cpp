#include "formats/cell_formats.hpp"
#include "model/square.hpp"

namespace hedgerow {
namespace {

/// Calls `visit(cell, side, its wall, its neighbour's wall)` for each two neighbours.
template <class Visit>
void for_each_wall(const WallBits& bits, Visit visit) {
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
  for_each_wall(*this, [&](Cell cell, int side, bool here, bool there) {
    if (!here && !there) maze.set_open(cell, side, true);
  });
  return maze;
}

std::vector<Cell> WallBits::disagreements() const {
  std::vector<Cell> found;
  for_each_wall(*this, [&](Cell cell, int, bool here, bool there) {
    if (here != there) found.push_back(cell);
  });
  return found;
}

}  // namespace hedgerow
