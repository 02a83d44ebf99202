#pragma once

// Tuned searches for squares with no costs and four directions. tests/solve_test.cpp holds them to
// the general code.

#include <optional>

#include "model/access.hpp"
#include "solve/quest.hpp"

namespace hedgerow {

/// The same path and count as search_uninformed().
[[nodiscard]] Solution bfs_kernel(const Grid& grid, const Quest& quest);

/// A shortest path through a plain maze.
[[nodiscard]] Solution corridor_kernel(const SquarePassages& passages, const Quest& quest);

/// The same search on the cells of a lattice, in tiles. Nothing if the grid is no lattice, or its
/// ends do not suit.
[[nodiscard]] std::optional<Solution> lattice_kernel(const Grid& grid, const Quest& quest);

/// A shortest path to one goal, fastest where the floor is mostly open.
[[nodiscard]] Solution sweep_kernel(const Grid& grid, Cell start, Cell goal);

}  // namespace hedgerow
