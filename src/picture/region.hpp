#pragma once

#include <optional>
#include <vector>

#include "picture/ink.hpp"

namespace hedgerow {

/// The maze among the ink. Its rasters have a margin that the picture does not.
struct MazeRegion {
  int margin = 0;
  double corridor = 0;  ///< A typical width, in pixels.
  double narrow = 0;    ///< A narrow one.
  Mask walls;
  Mask specks;  ///< Small things lying inside: posts, dots, stars.
  Mask inside;  ///< Within the outline, walls included.
  Distances clearance;
  std::vector<Spotting>
      plain_marks;  ///< The specks that are large and round enough to mark an end.
};

/// Nothing if no ink in the picture is shaped like a maze.
[[nodiscard]] std::optional<MazeRegion> find_maze(const Mask& ink);

}  // namespace hedgerow
