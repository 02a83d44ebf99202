#pragma once

#include <variant>

#include "read/picture/reading.hpp"

namespace hedgerow::picture {

struct Cells {
  /// Nothing unless the maze is a lattice and every side is decided.
  std::optional<std::variant<Grid, Maze>> board;
  std::vector<Vec> undecided;  ///< In the picture.
};

/// Those of the first reading, which is the best, with its ends.
[[nodiscard]] Cells recover_cells(std::span<const Reading> readings);

}  // namespace hedgerow::picture
