// The table of solvers, and the choice between an algorithm's general and tuned versions.

#include "hedgerow/solve.hpp"

#include <array>

#include "base/errors.hpp"
#include "base/names.hpp"
#include "model/access.hpp"
#include "solve/astar.hpp"
#include "solve/bidirectional.hpp"
#include "solve/dead_end_fill.hpp"
#include "solve/dijkstra.hpp"
#include "solve/greedy.hpp"
#include "solve/kernels/kernels.hpp"
#include "solve/nearest.hpp"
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
      case wall_follower: return search_wall_follower(graph, ends, observe);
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
  solution.cost = cost_of(solution.path, board, options);
  return solution;
}

/// Runs an algorithm on the places that it reaches, and prepares no others.
template <class Board>
Solution search_board(const Board& board, const SearchEnds& ends, Solver algorithm,
                      const SolveOptions& options, const Watcher& watcher = {}) {
  std::optional<Solution> solution;
  if constexpr (std::is_same_v<Board, Grid>) {
    if (algorithm == astar && !watcher) solution = astar_kernel(board, ends, options);
  }
  if (!solution) solution = search(graph_of(board, options), ends, algorithm, watcher);
  return finish(std::move(*solution), algorithm, board, options);
}

/// Most kernels prepare the whole board before they search. This is about how many places they
/// prepare in the time that search_board() takes to explore one.
std::uint64_t places_prepared_per_step(const Costs& costs, Solver algorithm, bool diagonal) {
  // The tables of costs, and those of jump point search, take the longest.
  return costs.any() || (algorithm == astar && diagonal) ? 128 : 1024;
}

/// Returns the result of a search if it ends sooner than a kernel could start. Trying this first
/// keeps a short search cheap on a large board, and adds little to a long one.
template <class Board>
std::optional<Solution> search_nearby(const Board& board, const SearchEnds& ends, Solver algorithm,
                                      const SolveOptions& options) {
  constexpr std::uint64_t min_explored = 64;
  const auto graph = graph_of(board);
  const std::uint64_t max_explored =
      graph.size() / places_prepared_per_step(board.costs, algorithm, options.diagonal);
  if (max_explored < min_explored) return std::nullopt;
  SearchEnds limited = ends;
  limited.max_explored = std::max(max_explored, 4 * min_explored);
  // Even across open floor, a search discovers several places for each step.
  const auto steps_to = [&](Cell goal) { return graph.min_weight(ends.start(), goal); };
  if (3 * ends.min_over_goals(steps_to) > limited.max_explored) return std::nullopt;
  Solution solution = search_board(board, limited, algorithm, options);
  if (!solution.solved() && solution.explored > limited.max_explored) return std::nullopt;
  return solution;
}

/// Runs `bfs` or `dijkstra` on the whole grid, with the same result as search_board().
Solution spread(const Grid& grid, const SearchEnds& ends, Solver algorithm,
                const SolveOptions& options) {
  std::optional<Solution> solution;
  if (!options.diagonal) {
    const bool counts_steps = algorithm == bfs || !grid.costs.any();
    solution = counts_steps ? bfs_kernel(grid, ends) : bucket_kernel(grid, ends);
  } else if (algorithm == dijkstra && !grid.costs.any()) {
    solution = diagonal_kernel(grid, ends, options.cut_corners);
  }
  return solution ? finish(std::move(*solution), algorithm, grid, options)
                  : search_board(grid, ends, algorithm, options);
}

/// Jump point search prepares every tile that it is given, and runs once for each goal. So on a
/// large grid, another search first finds out how much of the grid matters, and which goal.
Solution jump(const Grid& grid, SearchEnds ends, const SolveOptions& options,
              const Watcher& watcher) {
  constexpr std::size_t max_goals = 16;
  int reach = whole_grid;
  if (grid.size().area() > textbook_size) {
    std::optional<Solution> near = search_nearby(grid, ends, astar, options);
    if (!near && ends.goals().size() > max_goals) near = spread(grid, ends, dijkstra, options);
    if (near) {
      reach =
          static_cast<int>(std::min<double>(reach, near->solved() ? near->cost : near->explored));
      ends = SearchEnds({ends.start(), {near->solved() ? near->path.back() : ends.goals()[0]}});
    }
  }
  return finish(search_jps(grid, ends, reach, options.diagonal, watcher), jps, grid, options);
}

/// This is `auto` for a long search of a large grid.
Solution solve_large(const Grid& grid, const SearchEnds& ends, const SolveOptions& options) {
  const bool has_one_goal = ends.goals().size() == 1;
  if (grid.costs.any()) {
    auto solution = options.diagonal ? std::nullopt : lattice_bucket_kernel(grid, ends);
    return solution ? finish(std::move(*solution), dijkstra, grid, options)
                    : spread(grid, ends, dijkstra, options);
  }
  if (options.diagonal) {
    return has_one_goal && options.cut_corners == CutCorners::never
               ? finish(search_jps(grid, ends, whole_grid, true, {}), jps, grid, options)
               : spread(grid, ends, dijkstra, options);
  }
  if (auto solution = lattice_kernel(grid, ends))
    return finish(std::move(*solution), bidirectional, grid, options);
  if (!has_one_goal) return spread(grid, ends, bfs, options);
  return finish(sweep_kernel(grid, ends.start(), ends.goals().front()), astar, grid, options);
}

Solver textbook_choice(const Costs& costs, const SolveOptions& options) {
  if (options.algorithm != automatic) return options.algorithm;
  if (options.max_cost || options.unit_size > 1) return astar;
  return costs.any() || options.diagonal ? dijkstra : bfs;
}

Solution solve_without_turns(const Grid& grid, const SearchEnds& ends, const SolveOptions& options,
                             const Watcher& watcher) {
  const Solver algorithm = textbook_choice(grid.costs, options);
  if (algorithm == jps) return jump(grid, ends, options, watcher);
  if (watcher || options.max_cost || options.unit_size > 1 ||
      (algorithm != bfs && algorithm != dijkstra))
    return search_board(grid, ends, algorithm, options, watcher);
  const bool is_free = options.algorithm == automatic && grid.size().area() > textbook_size;
  if (auto near = search_nearby(grid, ends, is_free ? astar : algorithm, options))
    return std::move(*near);
  return is_free ? solve_large(grid, ends, options) : spread(grid, ends, algorithm, options);
}

Solution solve_without_turns(const Maze& maze, const SearchEnds& ends, const SolveOptions& options,
                             const Watcher& watcher) {
  const Solver algorithm = textbook_choice(maze.costs, options);
  const bool can_meet =
      options.algorithm == automatic && algorithm == bfs && maze.id_count() > textbook_size;
  if (!watcher && !options.max_cost && maze.layout().is_plain() &&
      (can_meet || algorithm == dijkstra)) {
    if (auto near = search_nearby(maze, ends, algorithm, options)) return std::move(*near);
    if (can_meet)
      return finish(corridor_kernel(Access::passages(maze), ends), bidirectional, maze, options);
    if (auto solution = bucket_kernel(maze, ends))
      return finish(std::move(*solution), dijkstra, maze, options);
  }
  return search_board(maze, ends, algorithm, options, watcher);
}

/// Runs A* with the caller's own heuristic, which may overestimate.
template <class Board>
Solution search_guided(const Board& board, const SearchEnds& ends, const Heuristic& heuristic,
                       const SolveOptions& options, const Watcher& watcher) {
  const auto graph = graph_of(board, options);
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
  Solution solution = finish(with_observer(watcher, run), astar, board, options);
  solution.cheapest = false;
  return solution;
}

/// Checks the input and searches. If there is no path and the option `nearest` is set, it searches
/// again without the watcher, for the closest place.
template <class Board>
Solution solve_board(const Board& board, const Ends& given, const SolveOptions& options,
                     const Watcher& watcher, const Heuristic& heuristic = {}) {
  const auto run = [&](const SearchEnds& ends, const Watcher& own) {
    if (heuristic) return search_guided(board, ends, heuristic, options, own);
    if (options.turn_cost == 0) return solve_without_turns(board, ends, options, own);
    const auto turning = [&](auto observe) {
      return search_with_turns(graph_of(board, options), ends, options.turn_cost, observe,
                               [&](Cell cell) { return ends.is_goal(cell); });
    };
    return finish(with_observer(own, turning), dijkstra, board, options);
  };

  check_applies(board, options);
  check_ends(board, given, options);
  Ends usable = given;
  if (options.nearest || options.unit_size > 1) {
    const auto graph = graph_of(board, options);
    std::erase_if(usable.goals, [&](Cell goal) { return !graph.contains(goal); });
  }
  const bool has_goal = !usable.goals.empty();
  Solution solution =
      has_goal ? run(SearchEnds(std::move(usable), options.max_cost), watcher) : Solution{};
  if (options.nearest && solution.outcome == Solution::Outcome::no_way) {
    // A search that failed has explored all that the flood will, unless a limit stopped it early.
    const bool is_repeat = has_goal && !options.max_cost;
    const auto [place, flooded] = closest_place(board, SearchEnds(given, options.max_cost), options,
                                                is_repeat ? Watcher() : watcher);
    const std::uint64_t explored = is_repeat ? solution.explored : flooded;
    solution = run(SearchEnds({given.start, {place}}, options.max_cost), {});
    if (solution.solved()) solution.outcome = Solution::Outcome::nearest;
    solution.explored = explored;
  }
  if (options.max_cost && solution.path.empty()) solution.outcome = Solution::Outcome::gave_up;
  if constexpr (std::is_same_v<Board, Grid>) {
    if (options.smooth) solution.waypoints = waypoints_of(solution.path, board, options);
  }
  return solution;
}

template <class Board>
Solution solve_board_with(const Board& board, const Ends& given, const Heuristic& heuristic,
                          SolveOptions options, const Watcher& watcher) {
  if (!heuristic || (options.algorithm != automatic && options.algorithm != astar)) {
    throw usage_error(Code::conflict, OptionName{"heuristic"}, " is a function for ",
                      Setting{"algorithm", "astar"}, "; give one, and name no other algorithm");
  }
  options.algorithm = astar;
  return solve_board(board, given, options, watcher, heuristic);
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
  return solve_board(grid, grid.ends, options, watcher);
}

Solution solve(const Maze& maze, const SolveOptions& options, const Watcher& watcher) {
  return solve_board(maze, maze.ends, options, watcher);
}

Solution solve_between(const Grid& grid, const Ends& ends, const SolveOptions& options,
                       const Watcher& watcher) {
  return solve_board(grid, ends, options, watcher);
}

Solution solve_between(const Maze& maze, const Ends& ends, const SolveOptions& options,
                       const Watcher& watcher) {
  return solve_board(maze, ends, options, watcher);
}

Solution solve_between(const Grid& grid, const Ends& ends, const Heuristic& heuristic,
                       const SolveOptions& options, const Watcher& watcher) {
  return solve_board_with(grid, ends, heuristic, options, watcher);
}

Solution solve_between(const Maze& maze, const Ends& ends, const Heuristic& heuristic,
                       const SolveOptions& options, const Watcher& watcher) {
  return solve_board_with(maze, ends, heuristic, options, watcher);
}

void release_search_memory() { Pages::release_idle(); }

Solution solve_with(const Grid& grid, const Heuristic& heuristic, SolveOptions options,
                    const Watcher& watcher) {
  return solve_board_with(grid, grid.ends, heuristic, options, watcher);
}

Solution solve_with(const Maze& maze, const Heuristic& heuristic, SolveOptions options,
                    const Watcher& watcher) {
  return solve_board_with(maze, maze.ends, heuristic, options, watcher);
}

}  // namespace hedgerow
