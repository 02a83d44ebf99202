// The table of solvers, and the choice between an algorithm's general and tuned versions.

#include "hedgerow/solve.hpp"

#include <array>
#include <string>

#include "base/errors.hpp"
#include "base/names.hpp"
#include "model/access.hpp"
#include "model/contents.hpp"
#include "solve/astar.hpp"
#include "solve/bidirectional.hpp"
#include "solve/dead_end_fill.hpp"
#include "solve/dijkstra.hpp"
#include "solve/greedy.hpp"
#include "solve/kernels/kernels.hpp"
#include "solve/route/jump_search.hpp"
#include "solve/search.hpp"
#include "solve/tremaux.hpp"
#include "solve/turns.hpp"
#include "solve/uninformed.hpp"
#include "solve/wall_follower.hpp"

namespace hedgerow {
namespace {

using enum Solver;
using enum Promise;

constexpr std::array<SolverInfo, 11> table{{
    {automatic, "auto", "the fastest exact method for the maze at hand", cheapest, true, false},
    {bfs, "bfs", "spreads in rings, one step at a time", fewest_steps, true, false},
    {dfs, "dfs", "follows one way as far as it goes, then backs up", any_path, true, false},
    {dijkstra, "dijkstra", "spreads in rings of equal cost", cheapest, true, false},
    {astar, "astar", "spreads by cost, leaning toward the goal", cheapest, true, false},
    {bidirectional, "bidirectional", "spreads from both ends until they meet", cheapest, true,
     false},
    {greedy, "greedy", "always tries the place that looks nearest the goal", any_path, true, false},
    {jps, "jps", "A* that jumps from corner to corner", cheapest, true, true},
    {wall_follower, "wall-follower", "keeps its left hand on the wall", any_path, false, false},
    {tremaux, "tremaux", "walks on, marking passages, and backs out", any_path, true, false},
    {dead_end_fill, "dead-end-fill", "fills dead ends until the way is left", cheapest, true,
     false},
}};

/// Up to this size, `auto` uses the textbook search, whose counts a learner can check by hand.
constexpr std::uint64_t textbook_size = 65'536;

template <Graph G>
Solution search(const G& graph, const SearchEnds& ends, Solver algorithm, const Watcher& watcher) {
  return with_observer(watcher, [&](auto observe) {
    switch (algorithm) {
      case bfs: return search_uninformed(graph, ends, Take::oldest, observe);
      case dfs: return search_uninformed(graph, ends, Take::newest, observe);
      case astar: return search_astar(graph, ends, observe);
      case bidirectional: return search_bidirectional(graph, ends, observe);
      case greedy: return search_greedy(graph, ends, observe);
      case wall_follower: return WallFollower(graph, ends, observe).run();
      case tremaux: return search_tremaux(graph, ends, observe);
      case dead_end_fill: return search_dead_end_fill(graph, ends, observe);
      case dijkstra: return search_dijkstra(graph, ends, observe);
      case automatic:
      case jps: break;
    }
    throw usage_error(Code::conflict, info(algorithm).name,
                      " cannot solve this kind of maze; use another algorithm");
  });
}

/// Fills in the fields that follow from the path and the algorithm.
template <class Board>
Solution finish(Solution solution, Solver algorithm, const Board& board,
                const SolveOptions& options) {
  const bool has_weights = board.costs.any() || options.diagonal;
  solution.algorithm = algorithm;
  solution.cheapest = info(algorithm).promise >= (has_weights ? cheapest : fewest_steps);
  solution.cost = cost_of(solution.path, board.costs, graph_of(board).width(), options);
  return solution;
}

Solution solve_large(const Grid& grid, const SearchEnds& ends) {
  if (auto solution = lattice_kernel(grid, ends)) {
    return finish(std::move(*solution), bidirectional, grid, {});
  }
  if (ends.goals().size() == 1) {
    return finish(sweep_kernel(grid, ends.start(), ends.goals().front()), astar, grid, {});
  }
  return finish(bfs_kernel(grid, ends), bfs, grid, {});
}

/// Returns nothing if no kernel can run this search.
std::optional<Solution> run_kernel(const Grid& grid, const SearchEnds& ends, Solver algorithm,
                                   const SolveOptions& options) {
  if (algorithm == astar) return astar_kernel(grid, ends, options);
  if (options.diagonal) return std::nullopt;
  if (algorithm == bfs) return bfs_kernel(grid, ends);
  if (algorithm != dijkstra) return std::nullopt;
  if (options.algorithm == automatic && grid.size().area() > textbook_size) {
    if (auto solution = lattice_bucket_kernel(grid, ends)) return solution;
  }
  return bucket_kernel(grid, ends);
}

/// Jump point search runs once for each goal. On a large grid with many goals, it is quicker to
/// find the nearest one with a flood first.
SearchEnds few_goals(const Grid& grid, const SearchEnds& ends, const SolveOptions& options) {
  constexpr std::size_t max_goals = 16;
  if (ends.goals().size() <= max_goals || grid.size().area() <= textbook_size) return ends;
  const std::vector<double> all =
      distances_from(grid, std::array{ends.start()}, {options.diagonal});
  const auto distance_to = [&](Cell goal) { return all[goal] < 0 ? HUGE_VAL : all[goal]; };
  return SearchEnds({ends.start(), {std::ranges::min(ends.goals(), {}, distance_to)}});
}

Solution solve_without_turns(const Grid& grid, const SearchEnds& ends, const SolveOptions& options,
                             const Watcher& watcher) {
  const bool is_uniform = !grid.costs.any() && !options.diagonal;
  Solver algorithm = options.algorithm;
  if (algorithm == automatic) {
    algorithm = is_uniform ? bfs : dijkstra;
    if (grid.size().area() > textbook_size && !watcher && !grid.costs.any()) {
      if (is_uniform) return solve_large(grid, ends);
      if (ends.goals().size() == 1 && options.cut_corners == CutCorners::never) algorithm = jps;
    }
  }

  std::optional<Solution> solution;
  if (algorithm == jps) {
    solution = search_jps(grid, few_goals(grid, ends, options), options.diagonal, watcher);
  } else if (!watcher) {
    solution = run_kernel(grid, ends, algorithm, options);
  }
  return finish(
      solution ? std::move(*solution) : search(graph_of(grid, options), ends, algorithm, watcher),
      algorithm, grid, options);
}

Solution solve_without_turns(const Maze& maze, const SearchEnds& ends, const SolveOptions& options,
                             const Watcher& watcher) {
  Solver algorithm = options.algorithm;
  if (algorithm == automatic) {
    algorithm = maze.costs.any() ? dijkstra : bfs;
    if (algorithm == bfs && maze.layout().is_plain() && !watcher &&
        maze.id_count() > textbook_size && maze.id_count() <= max_corridor_cells) {
      return finish(corridor_kernel(Access::passages(maze), ends), bidirectional, maze, options);
    }
  }
  if (auto solution = algorithm == dijkstra && !watcher ? bucket_kernel(maze, ends) : std::nullopt)
    return finish(std::move(*solution), dijkstra, maze, options);
  return finish(search(MazeGraph(maze), ends, algorithm, watcher), algorithm, maze, options);
}

/// Returns the reachable cell that is closest to a goal in a straight line. Among tied cells, it
/// returns the one that is cheapest to reach.
template <Graph G>
Cell nearest_to_a_goal(const G& graph, const SearchEnds& ends) {
  Wavefront wave(graph);
  wave.add_source(ends.start());
  Cell nearest = ends.start();
  Weight min_distance = unreached;
  for (Cell cell = wave.take(); cell != no_cell; cell = wave.take()) {
    for (const Cell goal : ends.goals()) {
      const Weight distance_squared = graph.distance_squared(cell, goal);
      if (distance_squared < min_distance) nearest = cell;
      min_distance = std::min(min_distance, distance_squared);
    }
    wave.expand(cell);
  }
  return nearest;
}

/// Checks the input and calls `run(ends, watcher)`. If there is no path and the option `nearest` is
/// set, it searches again without the watcher, for the reachable cell nearest to a goal.
template <class Board, class Search>
Solution solve_or_find_nearest(const Board& board, const SolveOptions& options,
                               const Watcher& watcher, Search run) {
  check_applies(board, options);
  check_ends(board);
  const SearchEnds ends(board.ends);
  Solution solution = run(ends, watcher);
  if (!options.nearest || solution.outcome != Solution::Outcome::no_way) return solution;
  const Cell nearest = nearest_to_a_goal(graph_of(board, options), ends);
  Solution approach = run(SearchEnds({ends.start(), {nearest}}), {});
  approach.outcome = Solution::Outcome::nearest;
  approach.explored = solution.explored;
  return approach;
}

template <class Board>
Solution solve_board(const Board& board, const SolveOptions& options, const Watcher& watcher) {
  return solve_or_find_nearest(
      board, options, watcher, [&](const SearchEnds& ends, const Watcher& own) {
        if (options.turn_cost == 0) return solve_without_turns(board, ends, options, own);
        const auto run = [&](auto observe) {
          return search_with_turns(graph_of(board), ends, options.turn_cost, observe);
        };
        return finish(with_observer(own, run), dijkstra, board, options);
      });
}

template <class Board>
Solution solve_board_with(const Board& board, const Heuristic& heuristic, SolveOptions options,
                          const Watcher& watcher) {
  if (!heuristic || (options.algorithm != automatic && options.algorithm != astar)) {
    throw usage_error(Code::conflict, OptionName{"heuristic"}, " is a function for ",
                      Setting{"algorithm", "astar"}, "; give one, and name no other algorithm");
  }
  options.algorithm = astar;
  const auto graph = graph_of(board, options);
  return solve_or_find_nearest(
      board, options, watcher, [&](const SearchEnds& ends, const Watcher& own) {
        const auto to_go = [&](Cell cell) {
          double lowest = HUGE_VAL;
          for (const Cell goal : ends.goals()) {
            const double estimate = heuristic(cell, goal);
            if (std::isnan(estimate) || estimate < 0)
              throw usage_error("the heuristic gave ", estimate, "; give a cost of 0 or more");
            lowest = std::min(lowest, estimate);
          }
          return lowest * static_cast<double>(graph.unit());
        };
        const auto run = [&](auto observe) { return search_astar(graph, ends, observe, to_go); };
        Solution solution = finish(with_observer(own, run), astar, board, options);
        solution.cheapest = false;
        return solution;
      });
}

template <class Board>
std::vector<double> find_distances(const Board& board, std::span<const Cell> sources,
                                   const DistanceOptions& options) {
  const SolveOptions moves{.diagonal = options.diagonal, .cut_corners = options.cut_corners};
  check_applies(board, moves);
  check_contents(board);
  const auto graph = graph_of(board, moves);
  if (sources.empty()) throw usage_error("distances need a source; give one or more");
  for (const Cell source : sources) {
    if (!graph.contains(source))
      throw usage_error(Code::bad_position, "the source, id ", source,
                        ", is not on the floor; move it");
  }
  if (auto all = options.diagonal ? std::nullopt : distance_kernel(board, sources))
    return std::move(*all);
  Wavefront wave(graph);
  for (const Cell source : sources) {
    if (!wave.tree().has(source)) wave.add_source(source);
  }
  std::vector<double> result(graph.size(), -1);
  for (Cell cell = wave.take(); cell != no_cell; cell = wave.take()) {
    result[cell] = static_cast<double>(wave.weight(cell)) / static_cast<double>(graph.unit());
    wave.expand(cell);
  }
  return result;
}

template <class Board>
std::vector<double> distances_from_start(const Board& board, const DistanceOptions& options) {
  check_ends(board, false);
  const Cell start = board.ends.start.value_or(0);
  return find_distances(board, {&start, 1}, options);
}

}  // namespace

std::span<const SolverInfo> solvers() { return table; }
const SolverInfo& info(Solver solver) { return row_of(table, solver); }
Solver solver_named(std::string_view name) {
  return name == "a*" || name == "A*" || name == "a-star" || name == "a_star"
             ? astar
             : id_named(table, "algorithm", name);
}

Solution solve(const Grid& grid, const SolveOptions& options, const Watcher& watcher) {
  return solve_board(grid, options, watcher);
}

Solution solve(const Maze& maze, const SolveOptions& options, const Watcher& watcher) {
  return solve_board(maze, options, watcher);
}

Solution solve_with(const Grid& grid, const Heuristic& heuristic, SolveOptions options,
                    const Watcher& watcher) {
  return solve_board_with(grid, heuristic, options, watcher);
}

Solution solve_with(const Maze& maze, const Heuristic& heuristic, SolveOptions options,
                    const Watcher& watcher) {
  return solve_board_with(maze, heuristic, options, watcher);
}

std::vector<double> distances(const Grid& grid, const DistanceOptions& options) {
  return distances_from_start(grid, options);
}

std::vector<double> distances(const Maze& maze, const DistanceOptions& options) {
  return distances_from_start(maze, options);
}

std::vector<double> distances_from(const Grid& grid, std::span<const Cell> sources,
                                   const DistanceOptions& options) {
  return find_distances(grid, sources, options);
}

std::vector<double> distances_from(const Maze& maze, std::span<const Cell> sources,
                                   const DistanceOptions& options) {
  return find_distances(maze, sources, options);
}

}  // namespace hedgerow
