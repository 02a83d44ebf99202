#pragma once

// Tuned generators for plain mazes. Each makes the same maze as the general version of its
// algorithm, and tests/generate_test.cpp checks that.

#include "base/random.hpp"
#include "hedgerow/maze.hpp"
#include "model/access.hpp"

namespace hedgerow {

[[nodiscard]] SquarePassages backtracker_kernel(Size size, Random random);
[[nodiscard]] SquarePassages prim_kernel(Size size, Random random);
[[nodiscard]] SquarePassages kruskal_kernel(Size size, Random random);
[[nodiscard]] SquarePassages wilson_kernel(Size size, Random random);

}  // namespace hedgerow
