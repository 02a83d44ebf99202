#pragma once

#include "hedgerow/maze.hpp"

namespace hedgerow {

/// Calls `visit(cell, side, next)` once for each two neighbours, with `next` the higher id.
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

}  // namespace hedgerow
