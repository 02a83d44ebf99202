#pragma once

#include <optional>
#include <vector>

#include "picture/region.hpp"

namespace hedgerow {

/// Where a path may go: inside the outline, and far enough from any wall that a crack in one is no
/// way through. Positions are in the region's rasters.
class Passable {
 public:
  explicit Passable(const MazeRegion& region);

  [[nodiscard]] bool at(Point p) const { return mask_[p] != 0; }
  /// The middle of each gap in the outline, in reading order.
  [[nodiscard]] const std::vector<Point>& openings() const { return openings_; }
  [[nodiscard]] bool has_corridors() const { return has_corridors_; }
  /// The middle of the maze, or of a room there.
  [[nodiscard]] Point middle() const;
  /// The nearest passable pixel, without going through a wall if `p` is on the floor.
  [[nodiscard]] Point nearest(Point p) const;

 private:
  void find_openings();

  const MazeRegion* region_;
  Mask mask_;
  std::vector<Point> openings_;
  bool has_corridors_ = false;
};

}  // namespace hedgerow
