#pragma once

// Visiting, reading and changing the passages of a maze.

#include <cstdint>
#include <vector>

#include "hedgerow/maze.hpp"
#include "model/access.hpp"
#include "model/compass.hpp"

namespace hedgerow {

/// Calls `visit(cell, side, next)` once for each pair of neighbours. `next` has the higher id.
template <class Visit>
void for_each_pair(const Maze& maze, Visit visit) {
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    for (int side = 0, sides = maze.sides(cell); side < sides; ++side) {
      const Cell next = maze.across(cell, side);
      if (next != no_cell && next > cell) visit(cell, side, next);
    }
  }
}

/// Calls `visit(cell, next)` once for each open passage.
template <class Visit>
void for_each_passage(const Maze& maze, Visit visit) {
  for_each_pair(maze, [&](Cell cell, int side, Cell next) {
    if (maze.is_open(cell, side)) visit(cell, next);
  });
}

/// Floods a Maze or a Geometry breadth-first, from the cells in `queue`. For each side of each cell
/// that is reached, `cross(cell, side)` returns a new cell to go on from, or `no_cell`.
template <class Cells, class Cross>
void flood_across_sides(const Cells& cells, std::vector<Cell> queue, Cross cross) {
  for (std::size_t taken = 0; taken < queue.size(); ++taken) {
    const Cell cell = queue[taken];
    for (int side = 0; side < cells.sides(cell); ++side) {
      if (const Cell next = cross(cell, side); next != no_cell) queue.push_back(next);
    }
  }
}

[[nodiscard]] inline int open_sides(const Maze& maze, Cell cell) {
  int open = 0;
  for (int side = 0, sides = maze.sides(cell); side < sides; ++side) {
    open += maze.is_open(cell, side) ? 1 : 0;
  }
  return open;
}

[[nodiscard]] inline Cell count_cells(const Maze& maze) {
  if (maze.layout().mask.empty()) return maze.id_count();
  Cell cells = 0;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) cells += maze.contains(cell) ? 1 : 0;
  return cells;
}

// The rest is for plain mazes, which compute their neighbours and store each passage as one bit.

[[nodiscard]] inline SquarePassages closed_passages(Size size) {
  return {BitRows(size), BitRows(size)};
}

[[nodiscard]] inline Cell square_across(Size size, Cell cell, int side) {
  const Point next = point_of(size, cell) + compass[side];
  return size.contains(next) ? cell_at(size, next) : no_cell;
}

/// Returns the cell that stores a passage, which is the cell to its south or east.
[[nodiscard]] inline Point owner_of(Point cell, int side) {
  return {cell.x + (side == east ? 1 : 0), cell.y + (side == south ? 1 : 0)};
}

[[nodiscard]] inline bool is_open_at(const SquarePassages& passages, Point cell, int side) {
  return (side % 2 == 0 ? passages.north : passages.west).at(owner_of(cell, side));
}

inline void set_open_at(SquarePassages& passages, Point cell, int side, bool open) {
  (side % 2 == 0 ? passages.north : passages.west).set(owner_of(cell, side), open);
}

/// Writes one byte for each cell in row `y`, with a bit set for each open Side. It may overwrite 8
/// bytes past the end of the row.
void write_open_sides(const SquarePassages& passages, int y, std::uint8_t* row);

}  // namespace hedgerow
