#include "hedgerow/solve.hpp"

#include <array>
#include <string>

#include "model/access.hpp"
#include "model/errors.hpp"
#include "model/names.hpp"
#include "solve/applies.hpp"
#include "solve/astar.hpp"
#include "solve/bidirectional.hpp"
#include "solve/dead_end_fill.hpp"
#include "solve/greedy.hpp"
#include "solve/kernels/corridor_search.hpp"
#include "solve/kernels/kernels.hpp"
#include "solve/route/jump_search.hpp"
#include "solve/tremaux.hpp"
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

/// Up to this size `auto` is the textbook search, whose counts a learner can check by hand.
constexpr std::uint64_t textbook_size = 65'536;

/// Why the algorithm cannot run here; empty if it can.
std::string objection(const SolveOptions& options, bool is_grid, bool has_costs) {
  const SolverInfo& solver = info(options.algorithm);
  if (options.diagonal && !is_grid) {
    return "--diagonal is for grids of tiles, and this maze is made of cells; leave it out, or "
           "convert the maze to text first";
  }
  if (options.diagonal && !solver.diagonal) {
    return concat(solver.name, " cannot move diagonally; leave out --diagonal, or use ",
                  listed(names_in(table, [](const SolverInfo& row) { return row.diagonal; })));
  }
  if (solver.plain_tiles_only && (!is_grid || has_costs)) {
    return concat(solver.name, " needs a grid of tiles that all cost the same; use astar or auto");
  }
  return {};
}

template <Graph G>
Solution search(const G& graph, const Quest& quest, Solver algorithm, const Watcher& watcher) {
  return with_observer(watcher, [&](auto observe) {
    switch (algorithm) {
      case bfs: return search_uninformed(graph, quest, Take::oldest, observe);
      case dfs: return search_uninformed(graph, quest, Take::newest, observe);
      case astar: return search_astar(graph, quest, observe);
      case bidirectional: return search_bidirectional(graph, quest, observe);
      case greedy: return search_greedy(graph, quest, observe);
      case wall_follower: return WallFollower(graph, quest, observe).run();
      case tremaux: return search_tremaux(graph, quest, observe);
      case dead_end_fill: return search_dead_end_fill(graph, quest, observe);
      default: return search_dijkstra(graph, quest, observe);
    }
  });
}

/// Fills in what follows from the path and the algorithm. `width` is 0 with no diagonals.
Solution finish(Solution solution, Solver algorithm, const Costs& costs, int width = 0) {
  const bool uneven = costs.any() || width != 0;
  solution.algorithm = algorithm;
  solution.cheapest = info(algorithm).promise >= (uneven ? cheapest : fewest_steps);
  solution.cost = static_cast<double>(solution.path.steps());
  if (!uneven) return solution;

  std::array<std::uint64_t, 2> total{};
  Cell from = no_cell;
  for (const Cell cell : solution.path) {
    const bool slants = width != 0 && cell % width != from % width && cell / width != from / width;
    if (from != no_cell) total[slants ? 1 : 0] += costs.at(cell);
    from = cell;
  }
  solution.cost =
      static_cast<double>(total[0]) + static_cast<double>(total[1]) * std::numbers::sqrt2;
  return solution;
}

Solution solve_large(const Grid& grid, const Quest& quest) {
  if (auto solution = lattice_kernel(grid, quest)) {
    return finish(std::move(*solution), bidirectional, grid.costs);
  }
  if (quest.goals().size() == 1) {
    return finish(sweep_kernel(grid, quest.start(), quest.goals().front()), astar, grid.costs);
  }
  return finish(bfs_kernel(grid, quest), bfs, grid.costs);
}

template <Graph G>
std::vector<double> all_distances(const G& graph, Cell start) {
  std::vector<double> result(graph.size(), -1);
  Wavefront wave(graph);
  wave.add_source(start);
  for (Cell cell = wave.take(); cell != no_cell; cell = wave.take()) {
    result[cell] = static_cast<double>(wave.weight(cell)) / static_cast<double>(graph.unit());
    wave.expand(cell);
  }
  return result;
}

}  // namespace

std::span<const SolverInfo> solvers() { return table; }
const SolverInfo& info(Solver solver) { return row_of(table, solver); }
Solver solver_named(std::string_view name) { return id_named(table, "algorithm", name); }

bool applies(const Grid& grid, const SolveOptions& options) {
  return objection(options, true, grid.costs.any()).empty();
}

bool applies(const Maze& maze, const SolveOptions& options) {
  return objection(options, false, maze.costs.any()).empty();
}

Solution solve(const Grid& grid, const SolveOptions& options, const Watcher& watcher) {
  if (!applies(grid, options)) throw usage_error(objection(options, true, grid.costs.any()));
  check_ends(grid);
  const Quest quest(grid.ends);
  const bool even = !grid.costs.any() && !options.diagonal;
  Solver algorithm = options.algorithm;
  if (algorithm == automatic) {
    algorithm = even ? bfs : dijkstra;
    if (grid.size().area() > textbook_size && !watcher && !grid.costs.any()) {
      if (even) return solve_large(grid, quest);
      if (quest.goals().size() == 1) algorithm = jps;
    }
  }

  Solution solution;
  if (algorithm == jps) {
    solution = search_jps(grid, quest, options.diagonal, watcher);
  } else if (algorithm == bfs && !options.diagonal && !watcher) {
    solution = bfs_kernel(grid, quest);
  } else {
    solution = search(TileGraph(grid, options.diagonal), quest, algorithm, watcher);
  }
  return finish(std::move(solution), algorithm, grid.costs,
                options.diagonal ? grid.size().width : 0);
}

Solution solve(const Maze& maze, const SolveOptions& options, const Watcher& watcher) {
  if (!applies(maze, options)) throw usage_error(objection(options, false, maze.costs.any()));
  check_ends(maze);
  const Quest quest(maze.ends);
  Solver algorithm = options.algorithm;
  if (algorithm == automatic) {
    algorithm = maze.costs.any() ? dijkstra : bfs;
    if (algorithm == bfs && maze.layout().is_plain() && !watcher &&
        maze.id_count() > textbook_size && maze.id_count() <= CorridorSearch::max_cells) {
      return finish(corridor_kernel(Access::passages(maze), quest), bidirectional, maze.costs);
    }
  }
  return finish(search(MazeGraph(maze), quest, algorithm, watcher), algorithm, maze.costs);
}

std::vector<double> distances(const Grid& grid, const DistanceOptions& options) {
  check_ends(grid, false);
  return all_distances(TileGraph(grid, options.diagonal), Quest(grid.ends).start());
}

std::vector<double> distances(const Maze& maze, const DistanceOptions& options) {
  if (options.diagonal) throw usage_error(objection({.diagonal = true}, false, false));
  check_ends(maze, false);
  return all_distances(MazeGraph(maze), Quest(maze.ends).start());
}

}  // namespace hedgerow
