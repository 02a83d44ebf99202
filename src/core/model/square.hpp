#pragma once

// Neighbours and passages of a plain maze, which are computed and not stored.

#include "hedgerow/maze.hpp"
#include "model/access.hpp"
#include "model/compass.hpp"

namespace hedgerow {

[[nodiscard]] inline SquarePassages closed_passages(Size size) {
  return {BitRows(size), BitRows(size)};
}

[[nodiscard]] inline Cell square_across(Size size, Cell cell, int side) {
  const Point next = point_of(size, cell) + compass[side];
  return size.contains(next) ? cell_at(size, next) : no_cell;
}

/// A passage is kept by the cell to its south or east.
[[nodiscard]] inline Point owner_of(Point cell, int side) {
  return {cell.x + (side == east ? 1 : 0), cell.y + (side == south ? 1 : 0)};
}

[[nodiscard]] inline bool is_open_at(const SquarePassages& passages, Point cell, int side) {
  return (side % 2 == 0 ? passages.north : passages.west).at(owner_of(cell, side));
}

inline void set_open_at(SquarePassages& passages, Point cell, int side, bool open) {
  (side % 2 == 0 ? passages.north : passages.west).set(owner_of(cell, side), open);
}

}  // namespace hedgerow
