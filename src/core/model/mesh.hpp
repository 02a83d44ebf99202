#pragma once

// Which cells of a maze are neighbours, and which of them face the outside.

#include <memory>
#include <span>
#include <vector>

#include "model/access.hpp"
#include "model/geometry.hpp"

namespace hedgerow {

/// The neighbours of every cell in any layout. It is the layout's geometry with the mask, stairs
/// and tunnels applied. Each side of each cell has a slot.
class detail::Mesh {
 public:
  /// `geometry` must be geometry_for(layout). Throws if the layout contradicts itself.
  Mesh(const Layout& layout, std::shared_ptr<const Geometry> geometry);
  Mesh(const Mesh&) = delete;
  Mesh& operator=(const Mesh&) = delete;
  ~Mesh() = default;

  [[nodiscard]] const std::shared_ptr<const Geometry>& geometry() const { return geometry_; }
  [[nodiscard]] Cell id_count() const { return static_cast<Cell>(first_slot_.size() - 1); }
  [[nodiscard]] std::size_t slot_count() const { return across_.size(); }

  /// A masked cell has no sides.
  [[nodiscard]] int sides(Cell cell) const {
    return static_cast<int>(first_slot_[cell + 1] - first_slot_[cell]);
  }
  [[nodiscard]] std::uint32_t slot(Cell cell, int side) const { return first_slot_[cell] + side; }
  [[nodiscard]] Cell across(Cell cell, int side) const { return across_[slot(cell, side)]; }
  /// Returns the cell that a slot belongs to. It is fastest when that cell is `guess`.
  [[nodiscard]] Cell cell_of(std::uint32_t slot, Cell guess) const;

  [[nodiscard]] FixedPoint center(Cell cell) const {
    return geometry_->center(cell % cells_per_floor_);
  }
  [[nodiscard]] int floor_of(Cell cell) const { return static_cast<int>(cell / cells_per_floor_); }

 private:
  void check_stairs(const Layout& layout) const;
  void stack_floors(const Layout& layout);
  void dig_tunnels(const Layout& layout);

  std::shared_ptr<const Geometry> geometry_;
  Cell cells_per_floor_;
  // These point to the geometry's tables if the layout changes nothing, and otherwise to the two
  // vectors below.
  std::span<const std::uint32_t> first_slot_;
  std::span<const Cell> across_;
  std::vector<std::uint32_t> own_first_slot_;
  std::vector<Cell> own_across_;
};

/// Knows which sides of a maze's cells face the outside. The edge of a hole does not count, and
/// neither does a sealed part of an outline.
class Boundary {
 public:
  explicit Boundary(const Maze& maze);

  /// `side` must not be a stair.
  [[nodiscard]] bool is_outer(Cell cell, int side) const;
  /// Returns whether any side of the cell faces the outside.
  [[nodiscard]] bool touches(Cell cell) const;

 private:
  [[nodiscard]] bool is_outside(Cell on_floor) const {
    return on_floor == no_cell || outside_[on_floor];
  }

  const Maze* maze_;
  const Geometry* geometry_ = nullptr;  ///< Null for a plain maze.
  std::vector<bool> outside_;           ///< Indexed by the cells of one floor.
};

/// Returns the centre of a cell within its floor.
[[nodiscard]] FixedPoint center_of(const Maze& maze, Cell cell);

/// Returns the geometry of a maze. A plain maze stores none, so a new one is built for it.
[[nodiscard]] std::shared_ptr<const Geometry> geometry_of(const Maze& maze);

}  // namespace hedgerow
