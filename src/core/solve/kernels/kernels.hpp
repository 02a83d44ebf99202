#pragma once

// Tuned searches for square grids. tests/kernel_test.cpp and tests/solve_test.cpp compare them with
// the general code.

#include <algorithm>
#include <optional>
#include <vector>

#include "model/access.hpp"
#include "solve/search.hpp"

namespace hedgerow {

/// Returns the solution of a search that has traced its moves back from the goal to `start`.
[[nodiscard]] inline Solution traced_solution(int width, Cell start,
                                              std::vector<std::uint8_t> last_move_first,
                                              std::uint64_t explored) {
  std::ranges::reverse(last_move_first);
  return {.outcome = Solution::Outcome::solved,
          .path = Access::path(width, start, std::move(last_move_first)),
          .explored = explored};
}

// These kernels ignore costs, and move in four directions.

/// Gives the same path and count as breadth-first search_uninformed().
[[nodiscard]] Solution bfs_kernel(const Grid& grid, const SearchEnds& ends);

/// Finds a shortest path through a plain maze.
[[nodiscard]] Solution corridor_kernel(const SquarePassages& passages, const SearchEnds& ends);

/// Runs corridor_kernel() on the cells of a lattice, and returns the path in tiles. Returns nothing
/// if the grid is not a lattice, or if its ends are unsuitable.
[[nodiscard]] std::optional<Solution> lattice_kernel(const Grid& grid, const SearchEnds& ends);

/// Finds a shortest path to one goal. It is fastest where the floor is mostly open.
[[nodiscard]] Solution sweep_kernel(const Grid& grid, Cell start, Cell goal);

/// Gives the same path and count as search_dijkstra(), in eight directions, if there are no costs.
[[nodiscard]] Solution diagonal_kernel(const Grid& grid, const SearchEnds& ends, CutCorners cut);

// These kernels respect costs. Each returns nothing for a board that it cannot handle.

/// Gives the same path and count as search_dijkstra(), in four directions, with costs up to 255.
[[nodiscard]] std::optional<Solution> bucket_kernel(const Grid& grid, const SearchEnds& ends);
[[nodiscard]] std::optional<Solution> bucket_kernel(const Maze& maze, const SearchEnds& ends);
/// Runs bucket_kernel() on the cells of a lattice, and returns the path in tiles.
[[nodiscard]] std::optional<Solution> lattice_bucket_kernel(const Grid& grid,
                                                            const SearchEnds& ends);
/// Runs the same search to find every distance from the sources, which must be on the floor.
[[nodiscard]] std::optional<std::vector<double>> distance_kernel(const Grid& grid,
                                                                 std::span<const Cell> sources);
[[nodiscard]] std::optional<std::vector<double>> distance_kernel(const Maze& maze,
                                                                 std::span<const Cell> sources);

/// Gives the same path and count as search_astar(), for one goal and a traveller of one tile.
/// Unlike the other kernels it prepares nothing, so its time follows what it explores.
[[nodiscard]] std::optional<Solution> astar_kernel(const Grid& grid, const SearchEnds& ends,
                                                   const SolveOptions& options);
/// astar_kernel() tries this first, so it has the same limits. It also returns nothing as soon as
/// the search grows too large for it.
[[nodiscard]] std::optional<Solution> short_astar_kernel(const Grid& grid, const SearchEnds& ends,
                                                         const SolveOptions& options);

}  // namespace hedgerow
