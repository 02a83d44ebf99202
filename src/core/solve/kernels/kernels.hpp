#pragma once

// Tuned searches for squares. tests/kernel_test.cpp and solve_test.cpp hold them to the general
// code.

#include <optional>

#include "model/access.hpp"
#include "solve/search.hpp"

namespace hedgerow {

// With no costs, and four directions.

/// The same path and count as search_uninformed().
[[nodiscard]] Solution bfs_kernel(const Grid& grid, const SearchEnds& ends);

/// A shortest path through a plain maze.
[[nodiscard]] Solution corridor_kernel(const SquarePassages& passages, const SearchEnds& ends);

/// The same search on the cells of a lattice, in tiles. Nothing if the grid is no lattice, or its
/// ends do not suit.
[[nodiscard]] std::optional<Solution> lattice_kernel(const Grid& grid, const SearchEnds& ends);

/// A shortest path to one goal, fastest where the floor is mostly open.
[[nodiscard]] Solution sweep_kernel(const Grid& grid, Cell start, Cell goal);

// With costs. Each gives nothing for a board that it does not suit.

/// The same path and count as search_dijkstra(), in four directions, with costs up to 255.
[[nodiscard]] std::optional<Solution> bucket_kernel(const Grid& grid, const SearchEnds& ends);
[[nodiscard]] std::optional<Solution> bucket_kernel(const Maze& maze, const SearchEnds& ends);
/// The same search on the cells of a lattice, in tiles.
[[nodiscard]] std::optional<Solution> lattice_bucket_kernel(const Grid& grid,
                                                            const SearchEnds& ends);
/// And as a flood from some places on the floor.
[[nodiscard]] std::optional<std::vector<double>> distance_kernel(const Grid& grid,
                                                                 std::span<const Cell> sources);
[[nodiscard]] std::optional<std::vector<double>> distance_kernel(const Maze& maze,
                                                                 std::span<const Cell> sources);

/// The same path and count as search_astar(), to one goal.
[[nodiscard]] std::optional<Solution> astar_kernel(const Grid& grid, const SearchEnds& ends,
                                                   const SolveOptions& options);

}  // namespace hedgerow
