#pragma once

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// A start and one other cell as the goal, in a carved maze of two cells or more.
[[nodiscard]] Ends place_ends(const Maze& maze, const Recipe& recipe);

}  // namespace hedgerow
