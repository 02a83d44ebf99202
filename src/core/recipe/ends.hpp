#pragma once

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// A start and one other cell as the goal, in a maze of two cells or more that is all in one piece.
[[nodiscard]] Ends place_ends(const Maze& maze, const Recipe& recipe);

}  // namespace hedgerow
