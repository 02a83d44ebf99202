#include "model/mesh.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "model/access.hpp"
#include "model/compass.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"

namespace hedgerow {
namespace {

bool is_kept(const Layout& layout, Cell on_floor) {
  return on_floor != no_cell && (layout.mask.empty() || layout.mask[on_floor]);
}

}  // namespace

Mesh::Mesh(const Layout& layout, std::shared_ptr<const Geometry> geometry)
    : geometry_(std::move(geometry)),
      cells_per_floor_(geometry_->cell_count()),
      first_slot_(geometry_->first_slots()),
      across_(geometry_->neighbors()) {
  check_stairs(layout);
  if (layout.floors == 1 && layout.mask.empty() && layout.crossings.empty() &&
      geometry_->fixed_walls().empty())
    return;
  stack_floors(layout);
  dig_tunnels(layout);
}

Cell Mesh::cell_of(std::uint32_t slot, Cell guess) const {
  if (first_slot_[guess] <= slot && slot < first_slot_[guess + 1]) return guess;
  return static_cast<Cell>(std::ranges::upper_bound(first_slot_, slot) - first_slot_.begin() - 1);
}

void Mesh::check_stairs(const Layout& layout) const {
  for (std::size_t i = 0; i < layout.stairs.size(); ++i) {
    const Cell foot = layout.stairs[i];
    if (foot / cells_per_floor_ >= static_cast<Cell>(layout.floors - 1) ||
        !is_kept(layout, foot % cells_per_floor_) || (i > 0 && layout.stairs[i - 1] >= foot)) {
      throw usage_error("stairs cannot start at cell ", foot,
                        "; list cells below the top floor, once each, in ascending order");
    }
  }
}

void Mesh::stack_floors(const Layout& layout) {
  const Cell total = cells_per_floor_ * static_cast<Cell>(layout.floors);
  std::vector<bool> goes_up(total);
  for (const Cell foot : layout.stairs) goes_up[foot] = true;

  own_first_slot_.reserve(std::size_t{total} + 1);
  own_across_.reserve(across_.size() * layout.floors + 2 * layout.stairs.size());
  own_first_slot_.push_back(0);
  for (Cell cell = 0; cell < total; ++cell) {
    const Cell on_floor = cell % cells_per_floor_;
    const int count = is_kept(layout, on_floor) ? sides(on_floor) : 0;
    for (int side = 0; side < count; ++side) {
      const Cell next = across(on_floor, side);
      const bool can_open =
          is_kept(layout, next) &&
          !std::ranges::binary_search(geometry_->fixed_walls(), slot(on_floor, side));
      own_across_.push_back(can_open ? next + (cell - on_floor) : no_cell);
    }
    if (goes_up[cell]) own_across_.push_back(cell + cells_per_floor_);
    if (cell != on_floor && goes_up[cell - cells_per_floor_]) {
      own_across_.push_back(cell - cells_per_floor_);
    }
    own_first_slot_.push_back(static_cast<std::uint32_t>(own_across_.size()));
  }
  first_slot_ = own_first_slot_;
  across_ = own_across_;
}

void Mesh::dig_tunnels(const Layout& layout) {
  const auto& crossings = layout.crossings;
  const auto is_crossing = [&](Cell cell) {
    return std::ranges::binary_search(crossings, cell, {}, &Crossing::cell);
  };
  if (std::ranges::adjacent_find(crossings, std::ranges::greater_equal{}, &Crossing::cell) !=
      crossings.end()) {
    throw usage_error("the crossings are out of order; list each once, in ascending order");
  }
  for (const auto [cell, horizontal] : crossings) {
    bool fits = has_square_cells(layout) && cell < id_count() && sides(cell) == 4;
    for (int side = 0; fits && side < 4; ++side) {
      fits = across(cell, side) != no_cell && !is_crossing(across(cell, side));
    }
    if (!fits) {
      throw usage_error("cell ", cell, " cannot be a crossing; a crossing is a square cell with ",
                        "no stairs and four ordinary neighbours");
    }
    const int side = horizontal ? east : north;
    const Cell one_mouth = std::exchange(own_across_[slot(cell, side)], no_cell);
    const Cell other_mouth = std::exchange(own_across_[slot(cell, opposite(side))], no_cell);
    own_across_[slot(one_mouth, opposite(side))] = other_mouth;
    own_across_[slot(other_mouth, side)] = one_mouth;
  }
}

FixedPoint center_of(const Maze& maze, Cell cell) {
  if (Access::mesh(maze) != nullptr) return Access::mesh(maze)->center(cell);
  const Point p = point_of(maze.layout().size, cell);
  return {(2 * p.x + 1) * FixedPoint::unit / 2, (2 * p.y + 1) * FixedPoint::unit / 2};
}

std::shared_ptr<const Geometry> geometry_of(const Maze& maze) {
  const Mesh* mesh = Access::mesh(maze);
  return mesh != nullptr ? mesh->geometry() : geometry_for(maze.layout());
}

Boundary::Boundary(const Maze& maze) : maze_(&maze) {
  if (Access::mesh(maze) == nullptr) return;
  geometry_ = Access::mesh(maze)->geometry().get();
  outside_.resize(geometry_->cell_count());

  // Flood the outside in from the edge, through masked cells.
  const std::vector<bool>& mask = maze.layout().mask;
  const auto reach = [&](Cell cell) {
    if (is_outside(cell) || mask[cell]) return no_cell;
    outside_[cell] = true;
    return cell;
  };
  std::vector<Cell> edge;
  for (Cell cell = 0; cell < mask.size(); ++cell) {
    if (touches(cell) && reach(cell) != no_cell) edge.push_back(cell);
  }
  flood_across_sides(*geometry_, std::move(edge),
                     [&](Cell cell, int side) { return reach(geometry_->neighbor(cell, side)); });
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
