#include "model/boundary.hpp"

#include "model/mesh.hpp"

namespace hedgerow {

Boundary::Boundary(const Maze& maze) : maze_(&maze) {
  if (Access::mesh(maze) == nullptr) return;
  geometry_ = Access::mesh(maze)->geometry().get();
  outside_.resize(geometry_->cell_count());

  // The outside comes in from the edge, through masked cells.
  const std::vector<bool>& mask = maze.layout().mask;
  std::vector<Cell> waiting;
  const auto reach = [&](Cell cell) {
    if (is_outside(cell) || mask[cell]) return;
    outside_[cell] = true;
    waiting.push_back(cell);
  };
  for (Cell cell = 0; cell < mask.size(); ++cell) {
    if (touches(cell)) reach(cell);
  }
  while (!waiting.empty()) {
    const Cell cell = waiting.back();
    waiting.pop_back();
    for (int side = 0; side < geometry_->sides(cell); ++side)
      reach(geometry_->neighbor(cell, side));
  }
}

bool Boundary::is_outer(Cell cell, int side) const {
  if (geometry_ == nullptr) return maze_->across(cell, side) == no_cell;
  const Cell on_floor = cell % geometry_->cell_count();
  return is_outside(geometry_->neighbor(on_floor, side)) && !geometry_->is_sealed(on_floor, side);
}

bool Boundary::touches(Cell cell) const {
  const int sides = geometry_ == nullptr ? 4 : geometry_->sides(cell % geometry_->cell_count());
  for (int side = 0; side < sides; ++side) {
    if (is_outer(cell, side)) return true;
  }
  return false;
}

}  // namespace hedgerow
