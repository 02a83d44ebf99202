// Compares each optimised kernel with the general code. A run with an observer always uses the
// general code.

#include "analyze/tree_kernel.hpp"
#include "base/threads.hpp"
#include "solve/kernels/kernels.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

AssertionResult is_as_when_watched(const auto& board, const SolveOptions& options) {
  const Solution tuned = solve(board, options);
  const Solution general = solve(board, options, [](const Event&) {});
  if (tuned.outcome == general.outcome && tuned.path == general.path &&
      tuned.cost == general.cost && tuned.explored == general.explored)
    return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure()
         << "cost " << tuned.cost << " and " << general.cost << ", explored " << tuned.explored
         << " and " << general.explored;
}

Grid grid_with_costs(Random& random, int trial, int goals) {
  Grid grid =
      random_grid(random, {between(random, 2, trial % 8 == 0 ? 140 : 20), between(random, 1, 15)},
                  between(random, 0, 35), goals);
  if (trial % 4 != 0) scatter_costs(grid, random);
  // These costs are just below and just above the largest that fits in one byte of a bucket.
  if (trial % 5 == 0) grid.costs.set(grid.ends.goals[0], between(random, 254, 257));
  return grid;
}

TEST(Kernels, DijkstraAndAStarOnTiles) {
  Random random(1);
  for (int trial = 0; trial < 800; ++trial) {
    const Grid grid = grid_with_costs(random, trial, 1 + trial % 3 / 2);
    ASSERT_TRUE(is_as_when_watched(grid, {.algorithm = Solver::dijkstra})) << trial;
    ASSERT_TRUE(is_as_when_watched(grid, {.algorithm = Solver::astar})) << trial;
    const auto corners = static_cast<CutCorners>(random.below(3));
    ASSERT_TRUE(is_as_when_watched(
        grid, {.algorithm = Solver::astar, .diagonal = true, .cut_corners = corners}))
        << trial;
    ASSERT_TRUE(is_as_when_watched(
        grid, {.algorithm = Solver::dijkstra, .diagonal = true, .cut_corners = corners}))
        << trial;
    ASSERT_TRUE(is_as_when_watched(grid, {.diagonal = trial % 2 == 0, .max_cost = trial % 30}))
        << trial;
  }
}

/// On a large grid, a search changes its method as it grows. The distances cover each change.
TEST(Kernels, SearchesOfEveryLengthOnALargeGrid) {
  Random random(6);
  for (int map = 0; map < 4; ++map) {
    Grid grid = random_grid(random, {300, 260}, 15 + 6 * map);
    if (map == 2) scatter_costs(grid, random);
    for (int trial = 0; trial < 80; ++trial) {
      const int reach = 2 + trial % 20 * 2;
      const Point start{between(random, 0, 299), between(random, 0, 259)};
      const Point goal =
          start + Point{between(random, -reach, reach), between(random, -reach, reach)};
      if (!grid.is_floor(start) || !grid.is_floor(goal)) continue;
      grid.ends = {grid.cell(start), {grid.cell(goal)}};
      const bool diagonal = trial % 2 == 0;
      const Solution best = solve(grid, {Solver::bidirectional, diagonal});
      for (const Solver solver : {Solver::bfs, Solver::dijkstra, Solver::astar, Solver::jps}) {
        if (!applies(grid, {solver})) continue;
        ASSERT_TRUE(is_as_when_watched(grid, {solver, diagonal})) << trial << info(solver).name;
      }
      for (const Solver solver : {Solver::automatic, Solver::jps}) {
        if (!applies(grid, {solver})) continue;
        const Solution found = solve(grid, {solver, diagonal});
        ASSERT_EQ(found.outcome, best.outcome) << trial;
        ASSERT_NEAR(found.cost, best.cost, 1e-9) << trial;
        ASSERT_TRUE(!found.solved() || is_true_path(grid, found, diagonal)) << trial;
      }
    }
  }
}

Maze muddy_maze(Random& random) {
  return generate({.size = {between(random, 2, 70), between(random, 2, 12)},
                   .seed = random.next(),
                   .braid = 0.5,
                   .mud = 0.3});
}

TEST(Kernels, DijkstraOnCellsAndOnTheirTiles) {
  Random random(2);
  for (int trial = 0; trial < 150; ++trial) {
    const Maze maze = muddy_maze(random);
    ASSERT_TRUE(is_as_when_watched(maze, {.algorithm = Solver::dijkstra})) << trial;
    const Grid grid = to_grid(maze);
    Solution solution = lattice_bucket_kernel(grid, SearchEnds(grid.ends)).value_or(Solution{});
    solution.cost = reference_cost(grid).value_or(-1);
    ASSERT_TRUE(is_true_path(grid, solution)) << trial;
  }
}

TEST(Kernels, DistancesFromManySourcesAreThoseFromTheNearest) {
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    Grid grid = grid_with_costs(random, trial, between(random, 1, 4));
    const std::vector<Cell> sources = grid.ends.goals;
    const std::vector<double> all = distances_from(grid, sources);
    for (int probe = 0; probe < 5; ++probe) {
      const Cell tile = random.below(static_cast<Cell>(all.size()));
      double min_cost = -1;
      for (const Cell source : sources) {
        grid.ends = {source, {tile}};
        const auto cost = grid.is_floor(grid.point(tile)) ? reference_cost(grid) : std::nullopt;
        if (cost && (min_cost < 0 || *cost < min_cost)) min_cost = *cost;
      }
      ASSERT_EQ(all[tile], min_cost) << trial;
    }
  }
}

TEST(Kernels, JumpPointSearchToManyGoals) {
  Random random(4);
  for (const bool diagonal : {false, true}) {
    const Grid grid = random_grid(random, {300, 230}, 25, 40);
    const Solution solution = solve(grid, {.algorithm = Solver::jps, .diagonal = diagonal});
    EXPECT_TRUE(is_true_path(grid, solution, diagonal));
    EXPECT_NEAR(solution.cost, reference_cost(grid, diagonal).value_or(-1), 1e-6);
  }
}

TEST(Kernels, TheAnalysisOfAPerfectMaze) {
  const auto figures = [](const Analysis& a) {
    return std::tuple(a.in_cells, a.cells, a.dead_ends, a.junctions, a.loops, a.regions, a.perfect,
                      a.solution_steps, a.diameter, a.diameter_exact, a.difficulty, a.decoys,
                      a.choices);
  };
  Random random(5);
  for (int trial = 0; trial < 300; ++trial) {
    constexpr std::array algorithms{Generator::backtracker, Generator::prim, Generator::kruskal};
    Maze maze =
        generate({.size = {between(random, 2, trial % 9 == 0 ? 130 : 16), between(random, 1, 16)},
                  .seed = random.next(),
                  .algorithm = algorithms[trial % 3]});
    const Cell start = random.below(maze.id_count());
    maze.ends = {start, {(start + 1 + random.below(maze.id_count() - 1)) % maze.id_count()}};
    ASSERT_EQ(figures(tree_kernel(maze).value_or(Analysis{})), figures(analyze_general(maze)))
        << trial;
  }
  EXPECT_FALSE(tree_kernel(generate({.size = {9, 9}, .loops = 1})));
}

TEST(KernelThreads, KruskalMakesTheSameMazeOnAnyNumber) {
  const Recipe recipe{.size = {385, 263}, .seed = 6, .algorithm = Generator::kruskal};
  const Maze general = generate(recipe, [](const Event&) {});
  for (const unsigned threads : {1U, 2U, 7U}) {
    const ThreadLimit limit(threads);
    EXPECT_EQ(generate(recipe), general) << threads;
  }
}

}  // namespace
}  // namespace hedgerow::testing
