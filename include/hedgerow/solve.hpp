#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "hedgerow/maze.hpp"
#include "hedgerow/path.hpp"
#include "hedgerow/watch.hpp"

namespace hedgerow {

enum class Solver : std::uint8_t {
  automatic,
  bfs,
  dfs,
  dijkstra,
  astar,
  bidirectional,
  greedy,
  jps,
  wall_follower,
  tremaux,
  dead_end_fill,
};

/// What a solver's path is sure to be.
enum class Promise : std::uint8_t { any_path, fewest_steps, cheapest };

struct SolverInfo {
  Solver id;
  std::string_view name;
  std::string_view summary;
  Promise promise;
  bool diagonal;          ///< Can move in 8 directions.
  bool plain_tiles_only;  ///< Needs a Grid with no costs.
};

[[nodiscard]] std::span<const SolverInfo> solvers();
[[nodiscard]] const SolverInfo& info(Solver solver);
/// Throws for an unknown name, and suggests the nearest.
[[nodiscard]] Solver solver_named(std::string_view name);

struct SolveOptions {
  Solver algorithm = Solver::automatic;
  /// Grids only: 8 directions, never past the corner of a wall. A diagonal step costs sqrt 2 times
  /// the tile it enters.
  bool diagonal = false;
};

struct Solution {
  enum class Outcome : std::uint8_t {
    solved,
    no_way,
    gave_up,  ///< A wall follower came back to where it began. There may still be a way.
  };

  Outcome outcome = Outcome::no_way;
  Solver algorithm = Solver::bfs;  ///< The one that ran; never `automatic`.
  bool cheapest = false;           ///< Whether this run promises that no path costs less.
  Path path{};                     ///< From the start to a goal; empty unless solved.
  double cost = 0;                 ///< The sum for each tile or cell entered.
  std::uint64_t explored = 0;      ///< Tiles or cells discovered, the start included.

  [[nodiscard]] bool solved() const { return outcome == Outcome::solved; }
};

/// Searches from `ends.start` to the nearest of `ends.goals`. Throws if an end is missing or not
/// on the floor, or if the algorithm does not apply (see SolverInfo). Watching does not change a
/// named algorithm's result; `automatic` keeps its cost.
[[nodiscard]] Solution solve(const Grid& grid, const SolveOptions& options = {},
                             const Watcher& watcher = {});
[[nodiscard]] Solution solve(const Maze& maze, const SolveOptions& options = {},
                             const Watcher& watcher = {});

struct DistanceOptions {
  bool diagonal = false;  ///< As in SolveOptions.
};

/// By Cell id, the cost of the cheapest path from the start; -1 where there is none.
/// Throws if the start is missing or not on the floor, or for diagonals in a Maze.
[[nodiscard]] std::vector<double> distances(const Grid& grid, const DistanceOptions& options = {});
[[nodiscard]] std::vector<double> distances(const Maze& maze, const DistanceOptions& options = {});

}  // namespace hedgerow
