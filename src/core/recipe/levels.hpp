#pragma once

#include <cstdint>

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// Of a generated maze.
[[nodiscard]] std::uint64_t difficulty_in_tenths(const Maze& maze);

/// The size that suits a level, for when none was asked for.
[[nodiscard]] Size size_for(Shape shape, Difficulty level);
/// A size with the proportions of a stencil and about `cells` cells.
[[nodiscard]] Size size_for(Shape shape, Size stencil, std::uint64_t cells);

}  // namespace hedgerow
