#pragma once

// Measuring difficulty, and choosing a size for a level.

#include <cstdint>

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// Returns the difficulty of a generated maze, multiplied by 10.
[[nodiscard]] std::uint64_t difficulty_in_tenths(const Maze& maze);

/// Returns the number of forks on the solution. A plain corridor has none.
[[nodiscard]] int count_choices(const Maze& maze);

/// Returns the default size for a level.
[[nodiscard]] Size size_for(Shape shape, Difficulty level);
/// Returns a size with the proportions of a stencil and about `cells` cells.
[[nodiscard]] Size size_for(Shape shape, Size stencil, std::uint64_t cells);

}  // namespace hedgerow
