#pragma once

#include "hedgerow/maze.hpp"

namespace hedgerow {

/// Two cells that can open to the outside, far apart and where the outline sticks out. The start is
/// the nearer to the top left, and on the first floor; the goal is on the last.
[[nodiscard]] Ends ends_at_tips(const Maze& maze);

}  // namespace hedgerow
