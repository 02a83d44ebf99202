#pragma once

#include <memory>
#include <span>
#include <vector>

#include "model/access.hpp"
#include "model/geometry.hpp"

namespace hedgerow {

/// Where passages can be in any layout: its geometry with the mask, stairs and tunnels applied.
/// There is a slot for each side of each cell.
class detail::Mesh {
 public:
  /// `geometry` is geometry_for(layout). Throws if the layout contradicts itself.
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
  /// The cell that has a slot. It is quickest when that is `guess`.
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
  // These are the geometry's own tables where the layout changes nothing.
  std::span<const std::uint32_t> first_slot_;
  std::span<const Cell> across_;
  std::vector<std::uint32_t> own_first_slot_;
  std::vector<Cell> own_across_;
};

/// On its own floor.
[[nodiscard]] FixedPoint center_of(const Maze& maze, Cell cell);

/// A plain maze keeps none, so it gets a new one.
[[nodiscard]] std::shared_ptr<const Geometry> geometry_of(const Maze& maze);

}  // namespace hedgerow
