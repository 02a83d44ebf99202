#pragma once

// Finds paths and distances in a grid or a maze.

#include <cstdint>
#include <functional>
#include <optional>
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

/// What a solver guarantees about its path.
enum class Promise : std::uint8_t { any_path, fewest_steps, cheapest };

struct SolverInfo {
  Solver id;
  std::string_view name;
  std::string_view summary;
  Promise promise;
  bool diagonal;          ///< Whether it can move in 8 directions.
  bool plain_tiles_only;  ///< Whether it needs a Grid with no costs.
};

[[nodiscard]] std::span<const SolverInfo> solvers();
[[nodiscard]] const SolverInfo& info(Solver solver);
/// Throws for an unknown name. The message suggests the closest one.
[[nodiscard]] Solver solver_named(std::string_view name);

/// How many of the two tiles beside a diagonal step may be walls: none, one or both.
enum class CutCorners : std::uint8_t { never, one, always };

struct SolveOptions {
  Solver algorithm = Solver::automatic;
  /// Allows 8 directions, in a Grid only. A diagonal step costs sqrt 2 times the cost of the tile
  /// that it enters.
  bool diagonal = false;
  CutCorners cut_corners = CutCorners::never;  ///< Any other value needs `diagonal`.
  /// The cost of each quarter turn, from 0 to 1,000,000, rounded to three decimals. It needs
  /// `automatic` or `dijkstra`, one floor of squares, and no diagonals.
  double turn_cost = 0;
  /// If no goal can be reached, asks for the path to the tile or cell that is closest to a goal in
  /// a straight line. A goal may then be in a wall.
  bool nearest = false;
  /// The traveller covers this many tiles each way, from 1 to 1,000, in a Grid only. Its position
  /// is its top left tile, and a step costs as much as the most costly tile that it then covers.
  int unit_size = 1;
  /// Explores no place that costs more than this to reach, and gives up if no goal is that close.
  /// It needs `automatic`, `dijkstra` or `astar`.
  std::optional<double> max_cost{};
  /// Asks for Solution::waypoints, in a Grid only.
  bool smooth = false;
};

struct Solution {
  enum class Outcome : std::uint8_t {
    solved,
    no_way,
    gave_up,  ///< A wall follower came full circle, or `max_cost` was too low. A path may exist.
    nearest,  ///< No goal can be reached. The path is the one for SolveOptions::nearest.
  };

  Outcome outcome = Outcome::no_way;
  Solver algorithm = Solver::bfs;  ///< The solver that ran; never `automatic`.
  bool cheapest = false;           ///< Whether the path is guaranteed to be a cheapest one.
  Path path{};                     ///< From the start to a goal; empty with `no_way` or `gave_up`.
  double cost = 0;                 ///< The cost of all tiles or cells entered, and of turns.
  std::uint64_t explored = 0;      ///< The tiles or cells discovered, including the start.
  /// With `smooth`, the ends of the path and a few tiles between them. Along the straight line from
  /// each to the next, the whole traveller is clear of walls, and pays no more than on the path.
  /// Only a single step that `cut_corners` allows can touch a wall.
  std::vector<Cell> waypoints{};

  [[nodiscard]] bool solved() const { return outcome == Outcome::solved; }
};

/// Searches from `ends.start` to the nearest of `ends.goals`. Throws if an end is missing or not on
/// the floor, or if the algorithm does not apply (see SolverInfo). A watcher does not change the
/// result of a named algorithm. With `automatic`, it may change the path but not its cost.
[[nodiscard]] Solution solve(const Grid& grid, const SolveOptions& options = {},
                             const Watcher& watcher = {});
[[nodiscard]] Solution solve(const Maze& maze, const SolveOptions& options = {},
                             const Watcher& watcher = {});

/// Like solve(), but ignores the board's own ends. So threads can share a board, each with its own.
[[nodiscard]] Solution solve_between(const Grid& grid, const Ends& ends,
                                     const SolveOptions& options = {}, const Watcher& watcher = {});
[[nodiscard]] Solution solve_between(const Maze& maze, const Ends& ends,
                                     const SolveOptions& options = {}, const Watcher& watcher = {});

/// Searches keep a few megabytes for the next ones, and never more than 81 MiB in all. This frees
/// that memory. Any thread may call it at any time.
void release_search_memory();

/// Estimates the cost from a tile or cell to a goal.
using Heuristic = std::function<double(Cell from, Cell goal)>;

/// Runs A* with the caller's own heuristic. If that ever overestimates, the path may not be the
/// cheapest. Throws as solve() does for `astar`, or if an estimate is negative or NaN.
[[nodiscard]] Solution solve_with(const Grid& grid, const Heuristic& heuristic,
                                  SolveOptions options = {}, const Watcher& watcher = {});
[[nodiscard]] Solution solve_with(const Maze& maze, const Heuristic& heuristic,
                                  SolveOptions options = {}, const Watcher& watcher = {});

/// These fields mean the same as in SolveOptions.
struct DistanceOptions {
  bool diagonal = false;
  CutCorners cut_corners = CutCorners::never;
  int unit_size = 1;
  std::optional<double> max_cost{};  ///< Places that cost more to reach get -1.
};

/// Returns the cost of the cheapest path from the start to each Cell id, or -1 where there is no
/// path. Throws if the start is missing or not on the floor, or for diagonals in a Maze.
[[nodiscard]] std::vector<double> distances(const Grid& grid, const DistanceOptions& options = {});
[[nodiscard]] std::vector<double> distances(const Maze& maze, const DistanceOptions& options = {});

/// Like distances(), but measures from the nearest of several sources, in one search. The board
/// does not need a start or a goal.
[[nodiscard]] std::vector<double> distances_from(const Grid& grid, std::span<const Cell> sources,
                                                 const DistanceOptions& options = {});
[[nodiscard]] std::vector<double> distances_from(const Maze& maze, std::span<const Cell> sources,
                                                 const DistanceOptions& options = {});

}  // namespace hedgerow
