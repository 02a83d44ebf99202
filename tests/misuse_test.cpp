// Tests that invalid values in the public structs cause an Error, and never a crash.

#include <cmath>
#include <fstream>
#include <sstream>

#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

std::string error_writing(const Puzzle& puzzle, const WriteOptions& options) {
  std::ostringstream out;
  return error_from([&] { write(puzzle, out, options); });
}

TEST(Misuse, CellsSidesAndTilesOutOfRangeAreRefused) {
  for (const Shape shape : {Shape::square, Shape::hex}) {
    Maze maze = generate({.shape = shape});
    EXPECT_TRUE(contains(error_from([&] { return maze.sides(100); }), "no cell 100"));
    EXPECT_TRUE(contains(error_from([&] { return maze.center(no_cell); }), "use 0 to 99"));
    EXPECT_TRUE(contains(error_from([&] { return maze.across(0, -1); }), "no side -1"));
    EXPECT_TRUE(contains(error_from([&] { return maze.is_open(0, 6); }), "no side 6"));
    EXPECT_TRUE(contains(error_from([&] { maze.set_open(0, 0, true); }), "no neighbour"));
  }
  EXPECT_TRUE(contains(error_from([] { Grid({3, 3}).set_floor({3, 0}, true); }), "off this 3x3"));
  EXPECT_TRUE(contains(error_from([] { return BitRows({-1, 2}); }), "-1x2"));
  EXPECT_TRUE(
      contains(error_from([] { return Router(Grid({3, 3}), {.directions = 6}); }), "4 or 8"));
}

TEST(Misuse, EndsAndCostsOffTheBoardAreRefusedByEveryWriter) {
  const auto try_all = [](const auto& sound) {
    auto lost_goal = sound;
    lost_goal.ends.goals.push_back(5000);
    auto lost_cost = sound;
    lost_cost.costs.set(5000, 2);
    for (const FormatInfo& format : formats()) {
      EXPECT_TRUE(contains(error_writing({lost_goal}, {.format = format.id}), "goal, id 5000"));
      EXPECT_TRUE(
          contains(error_writing({lost_cost}, {.format = format.id}), "cost is set for id 5000"));
    }
  };
  try_all(generate({}));
  try_all(to_grid(generate({})));
}

TEST(Misuse, AnotherMazesSolutionIsRefusedByEveryWriter) {
  const Maze maze = generate({.seed = 1});
  const Maze other = generate({.seed = 2});
  const Solution in_cells = solve(other);
  const Solution in_tiles = solve(to_grid(other));
  for (const FormatInfo& format : formats()) {
    for (const Puzzle& puzzle : {Puzzle{maze}, Puzzle{to_grid(maze)}}) {
      for (const Solution* solution : {&in_cells, &in_tiles})
        EXPECT_TRUE(contains(error_writing(puzzle, {.format = format.id, .solution = solution}),
                             "does not run through"));
    }
  }
}

TEST(Misuse, APathThatJumpsOrHasNoEndsIsRefused) {
  Grid grid = grid_from(example);
  Solution solution{.outcome = Solution::Outcome::solved};
  solution.path.append(grid.cell({1, 1}));
  solution.path.append(grid.cell({13, 7}));
  EXPECT_TRUE(contains(error_writing({grid}, {.format = Format::svg, .solution = &solution}),
                       "does not run through"));
  grid.ends = {};
  solution = {};
  EXPECT_TRUE(
      contains(error_writing({grid}, {.format = Format::json, .solution = &solution}), "no start"));
}

// NOLINTBEGIN(clang-analyzer-optin.core.EnumCastOutOfRange): that is the misuse
TEST(Misuse, NumbersThatAreNoEnumeratorAreRefused) {
  const auto refused = [](auto work) { return contains(error_from(work), "number 99"); };
  EXPECT_TRUE(refused([] { return generate({.shape = Shape{99}}); }));
  EXPECT_TRUE(refused([] { return generate({.algorithm = Generator{99}}); }));
  EXPECT_TRUE(refused([] { return generate({.pick = Pick{99}}); }));
  EXPECT_TRUE(refused([] { return generate({.ends = EndPlacement{99}}); }));
  EXPECT_TRUE(refused([] { return with_difficulty({}, Difficulty{99}); }));
  EXPECT_TRUE(refused([] { return solve(generate({}), {Solver{99}}); }));
  EXPECT_TRUE(contains(error_writing({generate({})}, {.format = Format::svg, .draw = {Look{99}}}),
                       "number 99"));
}
// NOLINTEND(clang-analyzer-optin.core.EnumCastOutOfRange)

TEST(Misuse, OptionsThatContradictEachOtherAreRefused) {
  EXPECT_TRUE(
      contains(error_from([] { return generate({.tiles = Size{11, 11}}); }), "are 5x5 cells"));
  const Solution solution = solve(generate({}));
  EXPECT_TRUE(
      contains(error_writing({generate({})}, {.solution = &solution, .solve = true}), "together"));
}

TEST(Misuse, EmptyThingsAreSafe) {
  EXPECT_FALSE(BitRows().at({0, 0}));
  EXPECT_TRUE(contains(error_from([] { Costs().set_mud(no_cell); }), "too large for any board"));
  Grid grid = grid_from(example);
  grid.floor = {};
  EXPECT_TRUE(contains(error_from([&] { return solve(grid); }), "holds nothing"));
  EXPECT_TRUE(contains(error_from([&] { return analyze(grid); }), "holds nothing"));
  EXPECT_TRUE(contains(error_from([&] { return Router(grid); }), "holds nothing"));
}

TEST(Misuse, AStreamIsReadWhateverItThrowsOn) {
  std::istringstream in(example);
  in.exceptions(std::ios::failbit | std::ios::badbit);
  EXPECT_EQ(steps_through(read(in).puzzle), 18);
  EXPECT_EQ(in.exceptions(), std::ios::failbit | std::ios::badbit);
  std::ifstream missing("");
  EXPECT_TRUE(contains(error_from([&] { return read(missing); }), "already failed"));
}

TEST(Misuse, DrawingOptionsOutOfRangeAreRefused) {
  const Puzzle puzzle{generate({})};
  EXPECT_TRUE(
      contains(error_writing(puzzle, {.format = Format::png, .draw = {.dpi = NAN}}), "`dpi`"));
  EXPECT_TRUE(
      contains(error_writing(puzzle, {.format = Format::svg, .draw = {.wall_color = 0xFF000000}}),
               "0xRRGGBB"));
  EXPECT_TRUE(contains(error_writing(puzzle, {.format = Format::pdf, .page = PageSize{0, 10}}),
                       "30 to 5000"));
}

}  // namespace
}  // namespace hedgerow::testing
