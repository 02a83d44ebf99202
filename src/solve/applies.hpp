#pragma once

#include "hedgerow/solve.hpp"

namespace hedgerow {

/// Whether solve() accepts the algorithm here.
[[nodiscard]] bool applies(const Grid& grid, const SolveOptions& options);
[[nodiscard]] bool applies(const Maze& maze, const SolveOptions& options);

}  // namespace hedgerow
