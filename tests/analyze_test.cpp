#include <algorithm>
#include <iostream>

#include "recipe/choices.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

auto figures(const Analysis& a) {
  return std::tuple(a.in_cells, a.cells, a.dead_ends, a.junctions, a.loops, a.regions, a.perfect,
                    a.solution_steps, a.diameter, a.difficulty);
}

/// Simulates a walker that is independent of the difficulty model. It cannot see dead ends ahead,
/// does not know where the goal is, and always takes the passage that it has used least.
double blind_walk(const Maze& maze, Random& random) {
  std::vector<int> uses(std::size_t{4} * maze.id_count());
  int steps = 0;
  for (Cell cell = maze.ends.start.value_or(0); cell != maze.ends.goals[0]; ++steps) {
    int best = 0;
    std::uint32_t lowest = UINT32_MAX;
    for (int side = 0; side < 4; ++side) {
      const std::uint32_t score = uses[4 * cell + side] * 100 + random.below(100);
      if (maze.is_open(cell, side) && score < lowest)
        std::tie(best, lowest) = std::pair(side, score);
    }
    uses[4 * cell + best] += 2;
    cell = maze.across(cell, best);
    ++uses[4 * cell + (best ^ 2)];
  }
  return steps;
}

TEST(Analyze, CountsTheExampleInCells) {
  const Analysis analysis = analyze(grid_from(example));
  EXPECT_TRUE(analysis.in_cells);
  EXPECT_EQ(analysis.cells, 28U);
  EXPECT_EQ(analysis.dead_ends, 1U);
  EXPECT_EQ(analysis.junctions, 3U);
  EXPECT_EQ(analysis.loops, 2U);
  EXPECT_EQ(analysis.solution_steps, 9U);
  EXPECT_FALSE(analysis.perfect);
}

TEST(Analyze, CountsAnIrregularGridInTiles) {
  const Analysis analysis = analyze(grid_from("#####\n#S  #\n#  E#\n#####\n"));
  EXPECT_FALSE(analysis.in_cells);
  EXPECT_EQ(analysis.cells, 6U);
  EXPECT_EQ(analysis.loops, 2U);
  EXPECT_EQ(analysis.diameter, 3U);
}

TEST(Analyze, AMazeAndItsTextAgree) {
  Random random(1);
  for (int checked = 0; checked < 25;) {
    const Recipe recipe = random_recipe(random);
    const Maze maze = generate(recipe);
    if (!maze.layout().is_flat()) continue;
    ++checked;
    const Size thick{2 * recipe.size.width + 2, 2 * recipe.size.height + 1 + checked % 2};
    ASSERT_EQ(figures(analyze(maze)), figures(analyze(to_grid(maze, thick)))) << describe(recipe);
  }
}

TEST(Analyze, TheDiameterIsExactWhereItSaysSo) {
  Random random(2);
  for (int trial = 0; trial < 60; ++trial) {
    Grid grid = random_grid(random, {between(random, 4, 14), between(random, 4, 14)}, 35);
    const Analysis analysis = analyze(grid);
    double longest = 0;
    for (Cell tile = 0; tile < grid.size().area(); ++tile) {
      grid.ends.start = tile;
      if (grid.is_floor(grid.point(tile)))
        longest = std::max(longest, std::ranges::max(distances(grid)));
    }
    ASSERT_TRUE(analysis.diameter_exact);
    ASSERT_EQ(analysis.diameter, longest);
  }
}

/// Returns whether opening at most `walls` wall tiles can connect the start to the goal. It tries
/// every set of tiles, starting at tile `first`.
bool can_join_by_opening(Grid& grid, std::size_t walls, Cell first = 0) {
  bool joined = reference_cost(grid).has_value();
  for (Cell tile = first; !joined && walls > 0 && tile < grid.size().area(); ++tile) {
    if (grid.is_floor(grid.point(tile))) continue;
    grid.set_floor(grid.point(tile), true);
    joined = can_join_by_opening(grid, walls - 1, tile + 1);
    grid.set_floor(grid.point(tile), false);
  }
  return joined;
}

TEST(Analyze, OpeningTheNamedWallsJoinsTheEndsAndNoFewerWould) {
  Random random(3);
  int blocked = 0;
  for (int trial = 0; trial < 80; ++trial) {
    Grid grid = random_grid(random, {4, 2 + trial % 5}, 60);
    const Blockage blockage = analyze(grid).blockage.value_or(Blockage{});
    ASSERT_EQ(blockage.walls_to_open.empty(), solve(grid).solved());
    if (blockage.walls_to_open.empty()) continue;
    ++blocked;
    ASSERT_FALSE(can_join_by_opening(grid, blockage.walls_to_open.size() - 1));
    for (const auto wall : blockage.walls_to_open) grid.floor.set(grid.point(wall.to), true);
    ASSERT_TRUE(solve(grid).solved());
  }
  EXPECT_GT(blocked, 20);
}

TEST(Difficulty, IsNotSizeOrLengthAlone) {
  const auto difficulty = [](const char* text) {
    return analyze(grid_from(text)).difficulty.value_or(0);
  };

  const double short_stub =
      difficulty("###########\n#S       E#\n# #########\n#   #######\n###########\n");
  const double long_trap =
      difficulty("###########\n#S       E#\n# #########\n#         #\n###########\n");
  EXPECT_EQ(short_stub, 4);
  EXPECT_GT(long_trap, 4);
}

TEST(Difficulty, LevelsAreApartAndTroubleASeparateSolverInOrder) {
  double previous_upper_quartile = 0;
  double previous_walk = 0;
  for (const auto& [level, name] : std::span(levels).subspan(rank_of(Difficulty::easy))) {
    std::vector<double> figures;
    double walk = 0;
    Random random(4);
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
      const Maze maze = generate(with_difficulty({.size = {20, 20}, .seed = seed}, level));
      figures.push_back(analyze(maze).difficulty.value_or(0));
      for (int i = 0; i < 20; ++i) walk += blind_walk(maze, random) / 2000;
    }
    std::ranges::sort(figures);
    std::cout << name << ": quartiles " << figures[24] << ' ' << figures[49] << ' ' << figures[74]
              << ", blind walk " << walk << '\n';
    EXPECT_GT(figures[24], previous_upper_quartile) << name;
    EXPECT_GT(walk, previous_walk) << name;
    previous_upper_quartile = figures[74];
    previous_walk = walk;
  }
}

}  // namespace
}  // namespace hedgerow::testing
