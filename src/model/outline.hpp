#pragma once

#include <cstdint>
#include <vector>

#include "hedgerow/maze.hpp"

namespace hedgerow {

/// Which sides of which cells face the world outside. The edge of a hole in a mask does not.
class Outline {
 public:
  explicit Outline(const Maze& maze);

  /// A bit for each side of the cell that is on the outline.
  [[nodiscard]] unsigned sides(Cell cell) const;
  [[nodiscard]] bool touches(Cell cell) const { return sides(cell) != 0; }

 private:
  const Maze* maze_;
  std::vector<std::uint8_t> sides_on_a_floor_;
};

}  // namespace hedgerow
