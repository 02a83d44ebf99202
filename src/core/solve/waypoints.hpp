#pragma once

#include <vector>

#include "hedgerow/solve.hpp"

namespace hedgerow {

/// Returns the waypoints that SolveOptions::smooth describes. The path must be legal under `moves`.
[[nodiscard]] std::vector<Cell> waypoints_of(const Path& path, const Grid& grid,
                                             const SolveOptions& moves);

}  // namespace hedgerow
