#include "model/outline.hpp"

#include "model/access.hpp"
#include "model/mesh.hpp"

namespace hedgerow {

Outline::Outline(const Maze& maze) : maze_(&maze) {
  const Layout& layout = maze.layout();
  if (layout.is_plain()) return;
  const Mesh whole(Layout{.shape = layout.shape, .size = layout.size});
  sides_on_a_floor_.resize(whole.id_count());

  // The outside comes in from the edge, through masked cells.
  std::vector<Cell> outside;
  const auto expose = [&](Cell cell, int side) {
    const bool is_kept = layout.mask.empty() || layout.mask[cell];
    if (!is_kept && sides_on_a_floor_[cell] == 0) outside.push_back(cell);
    sides_on_a_floor_[cell] |= 1U << side;
  };
  const auto expose_sides_facing = [&](Cell cell, Cell other) {
    for (int side = 0; side < whole.sides(cell); ++side) {
      if (whole.across(cell, side) == other) expose(cell, side);
    }
  };
  for (Cell cell = 0; cell < whole.id_count(); ++cell) expose_sides_facing(cell, no_cell);
  while (!outside.empty()) {
    const Cell cell = outside.back();
    outside.pop_back();
    for (int side = 0; side < whole.sides(cell); ++side) {
      if (whole.across(cell, side) != no_cell) expose_sides_facing(whole.across(cell, side), cell);
    }
  }
}

unsigned Outline::sides(Cell cell) const {
  if (!sides_on_a_floor_.empty()) return sides_on_a_floor_[cell % sides_on_a_floor_.size()];
  unsigned sides = 0;
  for (int side = 0; side < 4; ++side)
    sides |= maze_->across(cell, side) == no_cell ? 1U << side : 0;
  return sides;
}

}  // namespace hedgerow
