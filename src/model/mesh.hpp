#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "hedgerow/maze.hpp"
#include "model/access.hpp"
#include "model/tiling.hpp"

namespace hedgerow {

/// Who neighbours whom in any layout, as flat arrays with one slot for each side of each cell.
class detail::Mesh {
 public:
  /// Throws if the layout contradicts itself or is past the limits.
  explicit Mesh(const Layout& layout);

  [[nodiscard]] const Tiling& tiling() const { return *tiling_; }
  [[nodiscard]] Cell cells_per_floor() const { return cells_per_floor_; }
  [[nodiscard]] Cell id_count() const { return static_cast<Cell>(first_slot_.size() - 1); }
  [[nodiscard]] std::size_t slot_count() const { return across_.size(); }

  /// A masked cell has no sides.
  [[nodiscard]] int sides(Cell cell) const {
    return static_cast<int>(first_slot_[cell + 1] - first_slot_[cell]);
  }
  [[nodiscard]] std::uint32_t slot(Cell cell, int side) const { return first_slot_[cell] + side; }
  [[nodiscard]] Cell across(Cell cell, int side) const { return across_[slot(cell, side)]; }

  [[nodiscard]] Spot center(Cell cell) const { return tiling_->center(cell % cells_per_floor_); }
  [[nodiscard]] int floor_of(Cell cell) const { return static_cast<int>(cell / cells_per_floor_); }

 private:
  void check_stairs(const Layout& layout) const;
  void stack_floors(const Layout& layout);
  void dig_tunnels(const Layout& layout);

  std::unique_ptr<Tiling> tiling_;
  Cell cells_per_floor_;
  std::vector<std::uint32_t> first_slot_;
  std::vector<Cell> across_;
};

}  // namespace hedgerow
