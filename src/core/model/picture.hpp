#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "base/message.hpp"
#include "hedgerow/maze.hpp"

namespace hedgerow {

struct Scan;

/// What a maze in a picture has beside the grid of its pixels.
struct Picture {
  std::shared_ptr<const Scan> scan;
  /// The same maze, upright and clean. A Grid where it is made of blocks that are no regular maze.
  std::optional<std::variant<Grid, Maze>> cells{};
  Message why_no_cells{};
  /// A maze with cells is read even if its ends are unclear. Solving it then says this.
  Message why_no_ends{};
};

}  // namespace hedgerow
