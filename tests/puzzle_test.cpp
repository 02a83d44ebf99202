#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

#include "model/mesh.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// Returns the expected number of wasted steps, starting from whichever end is easier.
double lost_steps(Maze maze) {
  const Analysis forward = analyze(maze);
  maze.ends = {maze.ends.goals[0], {maze.ends.start.value_or(0)}};
  return std::min(forward.difficulty.value_or(0), analyze(maze).difficulty.value_or(0)) -
         static_cast<double>(forward.solution_steps.value_or(0));
}

TEST(Branches, AreCountedByTheirDepth) {
  // Branches of depth 10, 9, 3 and 2 lead down from the top row.
  Maze maze(Layout{.size = {6, 11}});
  maze.ends = {0, {5}};
  for (Cell x = 0; x < 5; ++x) maze.set_open(x, 1, true);
  for (const auto& [x, depth] : std::map<Cell, Cell>{{1, 10}, {2, 9}, {3, 3}, {4, 2}}) {
    for (Cell y = 0; y < depth; ++y) maze.set_open(6 * y + x, 2, true);
  }
  EXPECT_EQ(analyze(maze).decoys, 1U);
  EXPECT_EQ(analyze(maze).choices, 3U);
  maze.set_open(0, 1, false);
  EXPECT_EQ(analyze(maze).decoys, std::nullopt);
}

TEST(Puzzles, RiseInDecoysAndLostStepsUpToTheExpertTargets) {
  double last_decoys = 0;
  double last_lost = 0;
  double last_steps = 0;
  for (const Difficulty level :
       {Difficulty::easy, Difficulty::medium, Difficulty::hard, Difficulty::expert}) {
    std::vector<double> decoys;
    std::vector<double> lost;
    std::vector<double> steps;
    for (std::uint64_t seed = 1; seed <= 7; ++seed) {
      const Maze maze = generate(
          with_difficulty({.size = {20, 20}, .seed = seed, .algorithm = Generator::puzzle}, level));
      decoys.push_back(static_cast<double>(analyze(maze).decoys.value_or(0)));
      lost.push_back(lost_steps(maze));
      steps.push_back(solve(maze).cost);
    }
    EXPECT_GT(median(decoys), last_decoys);
    EXPECT_GT(median(lost), 1.2 * last_lost);
    last_decoys = median(decoys);
    last_lost = median(lost);
    last_steps = median(steps);
  }
  EXPECT_GE(last_decoys, 12);
  EXPECT_GE(last_lost, 270);
  EXPECT_GE(last_steps, 80);
}

TEST(Puzzles, ASmallEasyOneHasChoicesAndKeepsOffTheBorder) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Maze maze = generate(
        {.size = {6, 6}, .seed = seed, .algorithm = Generator::puzzle, .level = Difficulty::easy});
    const Boundary boundary(maze);
    int on_border = 0;
    for (const Cell cell : solve(maze).path) on_border += boundary.touches(cell) ? 1 : 0;
    EXPECT_GE(analyze(maze).choices, 2U) << seed;
    // The path cannot avoid the two corner cells, or one border cell next to each.
    EXPECT_LE(on_border, 5) << seed;
  }
}

/// Returns a picture of two or three discs, which may not touch.
BitRows random_picture(Random& random) {
  BitRows picture({200, 120});
  for (int discs = between(random, 2, 3); discs > 0; --discs) {
    const Point middle{between(random, 40, 160), between(random, 40, 80)};
    const int radius = between(random, 25, 39);
    for (Cell pixel = 0; pixel < picture.size().area(); ++pixel) {
      const Point p = point_of(picture.size(), pixel);
      if (std::hypot(p.x - middle.x, p.y - middle.y) < radius) picture.set(p, true);
    }
  }
  return picture;
}

TEST(HiddenPictures, AreFilledByTheSolutionAndHaveNoTextureOfTheirOwn) {
  Random random(1);
  for (int trial = 0; trial < 10; ++trial) {
    const Recipe recipe = with_hidden_picture(
        {.size = {between(random, 56, 70), between(random, 40, 50)}, .seed = random.next()},
        random_picture(random));
    const Maze maze = generate(recipe);
    ASSERT_TRUE(is_spanning_tree(maze));
    EXPECT_EQ(generate(to_recipe(to_options(recipe))), maze);

    const Path path = solve(maze).path;
    double filled = 0;
    for (const Cell cell : path) filled += recipe.hidden[cell] ? 1 : 0;
    const auto area =
        static_cast<double>(std::count(recipe.hidden.begin(), recipe.hidden.end(), true));
    EXPECT_GE(filled, 0.9 * area);
    EXPECT_GE(filled, 0.9 * static_cast<double>(path.steps() + 1));

    // A difference in straight corridors or dead ends would make the picture visible.
    std::array<double, 2> straight{};
    std::array<double, 2> dead_ends{};
    for (Cell cell = 0; cell < maze.id_count(); ++cell) {
      const bool is_inside = recipe.hidden[cell];
      const double share = 1 / (is_inside ? area : maze.id_count() - area);
      unsigned open = 0;
      for (int side = 0; side < 4; ++side) open |= maze.is_open(cell, side) ? 1U << side : 0;
      straight[is_inside ? 1 : 0] += open == 0b0101 || open == 0b1010 ? share : 0;
      dead_ends[is_inside ? 1 : 0] += std::has_single_bit(open) ? share : 0;
    }
    EXPECT_NEAR(straight[0], straight[1], 0.12);
    EXPECT_NEAR(dead_ends[0], dead_ends[1], 0.08);
  }
}

TEST(HiddenPictures, ThatWouldNotShowAreRefused) {
  Random random(2);
  const BitRows picture = random_picture(random);
  const auto refusal = [&](const Recipe& recipe) {
    return error_from([&] { return generate(with_hidden_picture(recipe, picture)); });
  };
  EXPECT_TRUE(contains(refusal({.size = {10, 10}}), "would not show"));
  EXPECT_TRUE(contains(refusal({.size = {50, 40}, .loops = 1}), "loops"));
  EXPECT_TRUE(contains(refusal({.shape = Shape::hex, .size = {50, 40}}), "hex"));
}

}  // namespace
}  // namespace hedgerow::testing
