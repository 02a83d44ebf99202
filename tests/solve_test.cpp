#include <algorithm>

#include "solve/kernels/kernels.hpp"
#include "solve/search.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

const Watcher ignoring = [](const Event&) {};

/// Compares every applicable solver with the reference, both with and without an observer.
template <class Board, class... Diagonal>
AssertionResult solvers_agree(const Board& board, Diagonal... diagonal) {
  const std::optional<double> best = reference_cost(board, diagonal...);
  for (const SolverInfo& solver : solvers()) {
    const SolveOptions options{solver.id, (diagonal || ...)};
    if (!applies(board, options)) continue;
    const Solution solution = solve(board, options);
    const Solution watched = solve(board, options, ignoring);
    auto failure = ::testing::AssertionFailure() << solver.name << ": ";
    if (watched.path != solution.path || watched.explored != solution.explored)
      return failure << "watching changed it";
    if (solution.outcome == Solution::Outcome::gave_up && solver.id == Solver::wall_follower)
      continue;
    if (solution.solved() != best.has_value())
      return failure << "wrong about whether there is a way";
    if (!best) continue;
    if (auto checked = is_true_path(board, solution, diagonal...); !checked)
      return failure << checked.message();
    if (solver.promise == Promise::cheapest && !solution.cheapest)
      return failure << "it makes no promise";
    if (solution.cheapest && std::abs(solution.cost - *best) > 1e-6)
      return failure << solution.cost << " for " << *best;
  }
  return ::testing::AssertionSuccess();
}

AssertionResult is_shortest(const Grid& grid, Solution solution) {
  const Solution plain = solve(grid, {.algorithm = Solver::bfs});
  if (solution.solved() != plain.solved() || solution.path.steps() != plain.path.steps()) {
    return ::testing::AssertionFailure()
           << solution.path.steps() << " steps for " << plain.path.steps();
  }
  solution.cost = plain.cost;
  return plain.solved() ? is_true_path(grid, solution) : ::testing::AssertionSuccess();
}

TEST(Solve, TheExampleTakesTheTextbookCounts) {
  const Grid grid = grid_from(example);
  const Solution wide = solve(grid);
  EXPECT_EQ(wide.algorithm, Solver::bfs);
  EXPECT_EQ(wide.path.steps(), 18U);
  EXPECT_EQ(wide.explored, 50U);
  const Solution deep = solve(grid, {.algorithm = Solver::dfs});
  EXPECT_EQ(deep.path.steps(), 42U);
  EXPECT_EQ(deep.explored, 46U);
  EXPECT_FALSE(deep.cheapest);
  EXPECT_EQ(solve(grid, {.algorithm = Solver::dijkstra}).explored, 50U);
}

TEST(Solve, SolversAgreeWithTheReferenceOnRandomGrids) {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    Grid grid = random_grid(
        random, {between(random, 1, trial % 10 == 0 ? 140 : 20), between(random, 1, 16)},
        between(random, 0, 40), between(random, 1, 3));
    if (trial % 3 == 0) scatter_costs(grid, random);
    ASSERT_TRUE(solvers_agree(grid, trial % 2 == 0)) << trial << '\n'
                                                     << written({grid}, Format::text);
  }
}

TEST(Solve, SolversAgreeWithTheReferenceOnEveryShape) {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const Recipe recipe = random_recipe(random);
    Maze maze = generate(recipe);
    for (int closed = 0; trial % 4 == 0 && closed < 10; ++closed) {
      const Cell cell = random.below(maze.id_count());
      if (maze.contains(cell) && maze.across(cell, 0) != no_cell) maze.set_open(cell, 0, false);
    }
    ASSERT_TRUE(solvers_agree(maze)) << describe(recipe);
  }
}

TEST(Solve, TheWallFollowerSolvesEveryPerfectMaze) {
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    Recipe recipe = random_recipe(random);
    recipe.braid = 0;
    const Maze maze = generate(recipe);
    ASSERT_EQ(solve(maze, {.algorithm = Solver::wall_follower}).path, solve(maze).path)
        << describe(recipe);
  }
}

TEST(Solve, AWallFollowerThatCirclesAnIslandGivesUp) {
  const Grid island = grid_from(
      "#########\n#       #\n# ##### #\n# #   # #\n# # E   #\n# #   # #\n# ##### #\n#S      "
      "#\n#########\n");
  EXPECT_EQ(solve(island, {.algorithm = Solver::wall_follower}).outcome,
            Solution::Outcome::gave_up);
  EXPECT_TRUE(solve(island, {.algorithm = Solver::tremaux}).solved());
}

TEST(Solve, TheSweepKernelFindsShortestPaths) {
  Random random(4);
  for (int trial = 0; trial < 600; ++trial) {
    const Grid grid = random_grid(random, {between(random, 1, 200), between(random, 1, 25)},
                                  between(random, 0, 38));
    ASSERT_TRUE(
        is_shortest(grid, sweep_kernel(grid, grid.ends.start.value_or(0), grid.ends.goals[0])))
        << trial;
  }
}

TEST(Solve, TheLatticeKernelFindsShortestPathsBetweenAnyTiles) {
  Random random(5);
  int taken = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    Grid grid =
        random_grid(random, {between(random, 2, trial % 5 == 0 ? 140 : 12), between(random, 2, 12)},
                    between(random, 0, 25), between(random, 1, 2));
    for (Cell tile = 0; tile < grid.size().area(); ++tile) {
      if (grid.point(tile).x % 2 == 0 && grid.point(tile).y % 2 == 0)
        grid.floor.set(grid.point(tile), false);
    }
    if (error_from([&] { check_ends(grid, grid.ends); }) != "(no error)") continue;
    const auto solution = lattice_kernel(grid, SearchEnds(grid.ends));
    if (!solution) continue;
    ++taken;
    ASSERT_TRUE(is_shortest(grid, *solution)) << written({grid}, Format::text);
  }
  EXPECT_GT(taken, 300);
}

TEST(Solve, AutoIsExactOnLargeMazesOfEveryKind) {
  Random random(6);
  const Maze looped = generate({.size = {270, 260}, .seed = 1, .loops = 900});
  EXPECT_EQ(solve(looped).algorithm, Solver::bidirectional);
  EXPECT_TRUE(is_true_path(looped, solve(looped)));
  EXPECT_EQ(solve(looped).cost, reference_cost(looped));
  for (const Grid& grid : {to_grid(looped), random_grid(random, {300, 300}, 30),
                           random_grid(random, {300, 300}, 30, 3)}) {
    EXPECT_TRUE(is_shortest(grid, solve(grid)));
  }
  const Grid field = random_grid(random, {260, 260}, 10);
  EXPECT_EQ(solve(field, {.diagonal = true}).algorithm, Solver::jps);
  EXPECT_NEAR(solve(field, {.diagonal = true}).cost, reference_cost(field, true).value_or(-1),
              1e-6);
}

TEST(Solve, AutoIsNotFooledByOneLoopAndOneSealedPocket) {
  // This maze will have as many passages as a tree, without being a tree.
  Maze maze = generate({.size = {140, 140}, .seed = 8});
  const std::size_t before = solve(maze).path.steps();
  for (std::uint64_t seed = 0; solve(maze).path.steps() == before; ++seed) {
    maze = generate({.size = {140, 140}, .seed = 8});
    const Cell cell = 140 + Random(seed).below(140 * 139);
    maze.set_open(cell, north, true);
  }
  Cell pocket = 1;
  while (degree(MazeGraph(maze), pocket) != 1) ++pocket;
  for (int side = 0; side < 4; ++side) {
    if (maze.is_open(pocket, side)) maze.set_open(pocket, side, false);
  }
  const Grid grid = to_grid(maze);
  EXPECT_EQ(analyze(grid).loops, 1U);
  EXPECT_EQ(analyze(grid).regions, 2U);
  EXPECT_EQ(solve(grid).cost, reference_cost(grid));
}

TEST(Solve, DistancesAreTheCheapestCosts) {
  Random random(7);
  Grid grid = random_grid(random, {12, 9}, 30);
  scatter_costs(grid, random);
  for (const bool diagonal : {false, true}) {
    const std::vector<double> all = distances(grid, {.diagonal = diagonal});
    for (Cell tile = 0; tile < all.size(); ++tile) {
      grid.ends.goals = {tile};
      ASSERT_NEAR(all[tile], reference_cost(grid, diagonal).value_or(-1), 1e-6);
    }
  }
}

TEST(Solve, MissingAndMisplacedEndsAreErrors) {
  Grid grid = grid_from(example);
  grid.ends.goals = {0};
  EXPECT_TRUE(contains(error_from([&] { return solve(grid); }), "0,0 is not a floor tile"));
  grid.ends.goals.clear();
  EXPECT_TRUE(contains(error_from([&] { return solve(grid); }), "no goal"));
  EXPECT_TRUE(
      contains(error_from([] { return solve(generate({}), {.diagonal = true}); }), "`diagonal`"));
}

}  // namespace
}  // namespace hedgerow::testing
