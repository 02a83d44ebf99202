#pragma once

#include <vector>

#include "model/geometry.hpp"

namespace hedgerow {

/// Which sides of which cells face the world outside. The edge of a hole does not, nor does a
/// part of an outline that cannot open.
class Boundary {
 public:
  explicit Boundary(const Maze& maze);

  /// `side` is one on the floor, and no stair.
  [[nodiscard]] bool is_outer(Cell cell, int side) const;
  [[nodiscard]] bool touches(Cell cell) const;

 private:
  [[nodiscard]] bool is_outside(Cell on_floor) const {
    return on_floor == no_cell || outside_[on_floor];
  }

  const Maze* maze_;
  const Geometry* geometry_ = nullptr;  ///< Null for a plain maze.
  std::vector<bool> outside_;           ///< By cell of a floor.
};

}  // namespace hedgerow
