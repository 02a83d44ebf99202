#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "base/message.hpp"
#include "hedgerow/maze.hpp"

namespace hedgerow {

struct Scan;

/// What is known about a maze in a picture, besides the Grid of its pixels.
struct Picture {
  std::shared_ptr<const Scan> scan;
  /// The same maze, upright and clean. It is a Grid if its blocks do not form a regular maze.
  std::optional<std::variant<Grid, Maze>> cells{};
  Message why_no_cells{};
  /// A maze with cells is read even if its ends are unclear. Solving it then throws this message.
  Message why_no_ends{};
};

}  // namespace hedgerow
