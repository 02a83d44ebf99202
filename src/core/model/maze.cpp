#include "hedgerow/maze.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "model/access.hpp"
#include "model/compass.hpp"
#include "model/mesh.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"

namespace hedgerow {
namespace {

[[noreturn]] void refuse_cell(const Maze& maze, Cell cell) {
  throw usage_error(Code::bad_position, "there is no cell ", cell, " in this maze; use 0 to ",
                    maze.id_count() - 1);
}

[[noreturn]] void refuse_side(const Maze& maze, Cell cell, int side) {
  throw usage_error("cell ", cell, " has no side ", side, "; it has ", maze.sides(cell),
                    ", counted from 0");
}

}  // namespace

Maze::Maze(Layout layout) : Maze(std::move(layout), nullptr) {}

Maze::Maze(Layout layout, std::shared_ptr<const Geometry> geometry) : layout_(std::move(layout)) {
  if (layout_.is_plain() && layout_.stairs.empty()) {
    id_count_ = static_cast<Cell>(checked_floor_cells(layout_));
    square_ = closed_passages(layout_.size);
  } else {
    mesh_ = std::make_shared<const Mesh>(layout_,
                                         geometry ? std::move(geometry) : geometry_for(layout_));
    open_slots_.resize(mesh_->slot_count());
    id_count_ = mesh_->id_count();
  }
}

Maze::Maze(SquarePassages passages) : square_(std::move(passages)) {
  const Size size = square_.north.size();
  layout_.size = checked_maze_size(size.width, size.height);
  id_count_ = static_cast<Cell>(size.area());
}

bool Maze::contains(Cell cell) const { return cell < id_count_ && sides(cell) > 0; }

Location Maze::center(Cell cell) const {
  if (cell >= id_count_) refuse_cell(*this, cell);
  const FixedPoint point = center_of(*this, cell);
  return {static_cast<double>(point.x) / FixedPoint::unit,
          static_cast<double>(point.y) / FixedPoint::unit, mesh_ ? mesh_->floor_of(cell) : 0};
}

int Maze::sides(Cell cell) const {
  if (cell >= id_count_) refuse_cell(*this, cell);
  return mesh_ ? mesh_->sides(cell) : 4;
}

Cell Maze::across(Cell cell, int side) const {
  if (side < 0 || side >= sides(cell)) refuse_side(*this, cell, side);
  return mesh_ ? mesh_->across(cell, side) : square_across(layout_.size, cell, side);
}

bool Maze::is_open(Cell cell, int side) const {
  if (side < 0 || side >= sides(cell)) refuse_side(*this, cell, side);
  if (mesh_) return open_slots_[mesh_->slot(cell, side)];
  return is_open_at(square_, point_of(layout_.size, cell), side);
}

void Maze::set_open(Cell cell, int side, bool open) {
  const Cell next = across(cell, side);
  if (next == no_cell)
    throw usage_error("cell ", cell, " has no neighbour on side ", side,
                      "; the outer wall stays closed");
  if (!mesh_) {
    set_open_at(square_, point_of(layout_.size, cell), side, open);
    return;
  }
  open_slots_[mesh_->slot(cell, side)] = open;
  int back = 0;
  while (mesh_->across(next, back) != cell) ++back;
  open_slots_[mesh_->slot(next, back)] = open;
}

std::optional<int> Maze::side_towards(Cell cell, Cell other) const {
  if (cell >= id_count_ || other >= id_count_) return std::nullopt;
  if (!mesh_) {
    const auto width = static_cast<Cell>(layout_.size.width);
    if (other + width == cell || cell + width == other) return other < cell ? north : south;
    if (std::max(cell, other) - std::min(cell, other) != 1 || std::max(cell, other) % width == 0)
      return std::nullopt;
    return other < cell ? west : east;
  }
  for (int side = 0; side < sides(cell); ++side) {
    if (across(cell, side) == other) return side;
  }
  return std::nullopt;
}

bool Maze::operator==(const Maze& other) const {
  return layout_ == other.layout_ && square_ == other.square_ && open_slots_ == other.open_slots_ &&
         costs == other.costs && ends == other.ends && labels == other.labels;
}

}  // namespace hedgerow
