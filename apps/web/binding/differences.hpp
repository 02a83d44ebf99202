#pragma once

// The edits to a generated maze, as its differences from the maze that its recipe gives.

#include <array>
#include <cstdint>
#include <vector>

#include "hedgerow/puzzle.hpp"

namespace hedgerow::web {

/// Three lists: the start and the goal, if either has moved; the walls that were added or removed,
/// numbered in the order of for_each_pair(); and the cells that gained or lost mud. Addresses hold
/// these numbers, so their meaning must not change.
using Differences = std::array<std::vector<std::uint32_t>, 3>;

[[nodiscard]] Differences differences_between(const Puzzle& generated, const Puzzle& edited);

/// If there are any differences, the result has no recipe. Throws if they do not fit the maze.
[[nodiscard]] Puzzle with_differences(const Puzzle& generated, const Differences& differences);

}  // namespace hedgerow::web
