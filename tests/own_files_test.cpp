// Tests that Hedgerow's own files read back unchanged, and that `check` accepts what `solve` drew.

#include <algorithm>
#include <sstream>

#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using OwnFiles = Program;

/// Returns a recipe for a maze with one floor, with a random choice of the options that affect
/// tiles.
Recipe random_flat_recipe(Random& random) {
  const auto sometimes = [&] { return random.below(3) == 0; };
  Recipe recipe{.size = {between(random, 2, 8), between(random, 2, 6)},
                .seed = random.next(),
                .algorithm = generators()[random.below(11)].id,
                .braid = sometimes() ? 0.7 : 0,
                .mud = sometimes() ? 0.3 : 0,
                .ends = static_cast<EndPlacement>(random.below(5)),
                .percolate = sometimes() ? 0.4 : 0,
                .unsolvable = random.below(5) == 0,
                .openings = sometimes(),
                .corridor_tiles = between(random, 1, 4),
                .wall_tiles = between(random, 1, 3)};
  if (sometimes()) recipe.corridor_tiles = recipe.wall_tiles = between(random, 1, 2);
  if (std::min(recipe.size.width, recipe.size.height) > 3 && sometimes()) recipe.rooms = 1;
  const bool has_plain_tiles = recipe.corridor_tiles == 1 && recipe.wall_tiles == 1;
  if (has_plain_tiles && sometimes())
    recipe.tiles = Size{2 * recipe.size.width + 2, 2 * recipe.size.height + between(random, 1, 2)};
  if (recipe.rooms == 0 && recipe.size.area() > 8 && info(recipe.algorithm).any_layout &&
      sometimes()) {
    for (Cell cell = 0; cell < recipe.size.area(); ++cell)
      recipe.mask.push_back(random.below(5) != 0);
  }
  return recipe;
}

SolveOptions random_rules(Random& random) {
  switch (random.below(3)) {
    case 0: return {.diagonal = true, .cut_corners = static_cast<CutCorners>(random.below(3))};
    case 1: return {.turn_cost = between(random, 1, 8) / 2.0};
    default: return {};
  }
}

TEST(OwnFile, ReadsBackTheSameWithAnyOptions) {
  Random random(1);
  for (int trial = 0; trial < 600; ++trial) {
    const Recipe recipe = random_flat_recipe(random);
    const Puzzle puzzle{generate(recipe), recipe};
    const Grid tiles = to_tiles(puzzle);
    const Solution solution = solve(puzzle);
    for (const Format format : {Format::text, Format::spaced, Format::blocks, Format::csv,
                                Format::movingai, Format::npy, Format::tiled, Format::pixels}) {
      std::ostringstream out;
      const bool has_path = trial % 3 != 0;
      const auto notes = write(puzzle, out,
                               {.format = format,
                                .solution = trial % 3 == 1 ? &solution : nullptr,
                                .solve = trial % 3 == 2});
      SCOPED_TRACE(concat(info(format).name, describe(recipe), '\n', printable(out.str())));
      const Reading reading = read(out.str());
      const Grid& again = std::get<Grid>(reading.puzzle.board);
      ASSERT_EQ(again.floor, tiles.floor);
      ASSERT_TRUE(reading.read_as.alternatives.empty());
      if (format != Format::movingai && (format != Format::npy || has_path)) {
        ASSERT_EQ(again.ends, tiles.ends);
      }
      if (notes.empty()) {
        ASSERT_EQ(again, tiles);
      }
    }
  }
}

TEST(OwnFile, InNpyHasOneForWallWhateverItsShape) {
  Random random(4);
  for (int trial = 0; trial < 500; ++trial) {
    const Grid grid =
        random_grid(random, {between(random, 2, 9), between(random, 2, 9)}, between(random, 0, 80));
    ASSERT_EQ(grid_from(written({grid}, Format::npy)).floor, grid.floor)
        << written({grid}, Format::text);
  }
}

TEST(OwnFile, ReadWithOtherEndsLosesItsRecipe) {
  const Recipe recipe{.size = {3, 3}};
  const std::string json = written({generate(recipe), recipe}, Format::json);
  EXPECT_EQ(read(json, {.start = Point{0, 0}}).puzzle.recipe, recipe);
  EXPECT_FALSE(read(json, {.start = Point{1, 1}}).puzzle.recipe);
}

TEST(OwnFile, KeepsItsWidthsWithNoRecipe) {
  const Recipe recipe{.size = {6, 3}, .openings = true, .corridor_tiles = 2, .wall_tiles = 3};
  const Maze maze = generate(recipe);
  const Grid tiles = to_tiles({maze, recipe});
  EXPECT_EQ(tiles.size(), (Size{33, 18}));
  EXPECT_EQ(to_tiles({maze}), tiles);
  EXPECT_EQ(grid_from(written({maze}, Format::text)), tiles);
  EXPECT_EQ(to_tiles(read(written({maze}, Format::json)).puzzle), tiles);
  EXPECT_EQ(to_tiles({read(written({maze, recipe}, Format::json)).puzzle.board}), tiles);
}

TEST_F(OwnFiles, ThatAreWideAndLargeAreReadAtTheirFullWidth) {
  ok("hedgerow generate --size 90 --seed 1 --mud 0.1 --corridor-tiles 2 --wall-tiles 2 -o a.txt");
  EXPECT_EQ(ok("hedgerow convert a.txt"), get("a.txt"));
}

TEST_F(OwnFiles, WithWideCorridorsShowASearchAndAFaultInTheRightPlaces) {
  ok("hedgerow generate --size 2x1 --seed 1 --corridor-tiles 3 --wall-tiles 2 -o a.json");
  EXPECT_TRUE(contains(sh("hedgerow check a.json --answer U --format text").out, "## X    E ##"));
  ok("hedgerow generate --size 2 --seed 1 --algorithm prim --corridor-tiles 3 -o b.json");
  const std::string explored = ok("hedgerow solve b.json --explored --algorithm bfs | head -n 9");
  // Every letter is in the middle of a corridor.
  for (std::size_t at = 0; at < explored.size(); ++at) {
    if (explored[at] >= 'a') {
      EXPECT_TRUE(at % 10 % 4 == 2 || at / 10 % 4 == 2) << explored;
    }
  }
  EXPECT_NE(explored.find_first_of("abcdefghijklmnopqrstuvwxyz"), npos) << explored;
}

TEST(DrawnPath, ThatSolveDrewOnAGeneratedMazeIsAccepted) {
  Random random(2);
  for (int trial = 0; trial < 400; ++trial) {
    Recipe recipe = random_flat_recipe(random);
    recipe.unsolvable = false;
    const Puzzle cells{generate(recipe), recipe};
    for (const Puzzle& puzzle : {cells, Puzzle{to_tiles(cells)}}) {
      const bool is_tiles = std::holds_alternative<Grid>(puzzle.board);
      SolveOptions rules = random_rules(random);
      if (!is_tiles) rules = {.turn_cost = rules.turn_cost};
      const Solution solution = solve(puzzle, rules);
      std::vector formats{Format::text, Format::spaced, Format::blocks, Format::csv};
      const bool has_plain_cells = to_maze(to_tiles(cells)).has_value();
      if (!is_tiles || (has_plain_cells && !rules.diagonal))
        formats.insert(formats.end(), {Format::ascii, Format::box});
      for (const Format format : formats) {
        const std::string drawing = written(puzzle, format, &solution);
        const CheckResult result = check_answer(puzzle, drawing, {rules});
        ASSERT_TRUE(result.optimal) << describe(recipe) << rules.diagonal << rules.turn_cost << '\n'
                                    << drawing;
        ASSERT_EQ(result.steps, solution.path.steps()) << drawing;
        if (solution.path.steps() > 1) {
          const std::string unsolved = written(puzzle, format);
          ASSERT_FALSE(check_answer(puzzle, unsolved, {rules}).correct()) << unsolved;
        }
      }
    }
  }
}

TEST(DrawnPath, ThatSolveDrewOnAnyGridIsAcceptedAndTheUnsolvedGridIsNot) {
  Random random(3);
  int solved = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    Grid grid = random_grid(random, {between(random, 1, 7), between(random, 2, 6)},
                            between(random, 0, 40), between(random, 1, 2));
    if (trial % 2 == 0) scatter_costs(grid, random);
    const SolveOptions rules = random_rules(random);
    const Solution solution = solve(grid, rules);
    if (std::ranges::count(grid.ends.goals, grid.ends.start) != 0) continue;
    solved += solution.solved() ? 1 : 0;
    for (const Format format : {Format::text, Format::spaced, Format::blocks}) {
      const std::string drawing = written({grid}, format, &solution);
      ASSERT_TRUE(check_answer({grid}, drawing, {rules}).optimal)
          << rules.diagonal << rules.turn_cost << '\n'
          << drawing;
      const CheckResult unsolved = check_answer({grid}, written({grid}, format), {rules});
      ASSERT_TRUE(!solution.solved() || !unsolved.correct() || unsolved.steps == 1) << drawing;
    }
  }
  EXPECT_GT(solved, 2000);
}

TEST_F(OwnFiles, SpellOutAPathThatDigitsHide) {
  const std::string digits = "#######\n#S2345#\n#9#7#2#\n#2345E#\n#######\n";
  put("digits.txt", digits);
  const Outcome unsolved = sh("hedgerow check digits.txt --path digits.txt");
  EXPECT_EQ(unsolved.exit_code, 1);
  EXPECT_TRUE(contains(unsolved.err, "which digits it crosses"));
  ok("hedgerow solve digits.txt -o solved.txt");
  EXPECT_EQ(get("solved.txt"), digits + "Moves: R R R R D D\n");
  EXPECT_TRUE(contains(ok("hedgerow check digits.txt --path solved.txt"), "no path is better"));
  EXPECT_EQ(ok("hedgerow convert solved.txt"), digits);
  EXPECT_TRUE(contains(
      ok("hedgerow check digits.txt --path -", "#######\n#S2345#\n#*#7#2#\n#****E#\n#######\n"),
      "the best costs"));
}

TEST_F(OwnFiles, WithUnsolvableMazesAreTheirOwnAnswers) {
  ok("hedgerow generate --seed 1 --size 5 --count 8 --unsolvable 0.5 --solution -o u.npy");
  EXPECT_TRUE(contains(ok("hedgerow check u.npy --answers u.npy"), "8 of 8 right"));
}

TEST(DrawnPath, IsNotTheFloorOfAnUnsolvedMaze) {
  for (const char floor : {'.', 'o', '*'}) {
    std::string unsolved = example;
    std::ranges::replace(unsolved, ' ', floor);
    EXPECT_FALSE(check_answer({grid_from(example)}, unsolved).correct()) << unsolved;
  }
}

TEST(Answers, SayNoWayOnlyInWholeWordsThatMakeTheClaim) {
  const Puzzle blocked{grid_from("#####\n#S#E#\n#####\n")};
  for (const char* claim : {"None", "none.", "No path exists.", "There's no way out",
                            "There is no way from S to E (1 cells explored).",
                            "Impossible, because the goal is walled in."})
    EXPECT_TRUE(check_answer(blocked, claim).correct()) << claim;
  for (const char* other :
       {"Nonetheless: RRDD", "None of the walls matter: R R", "No pathfinder needed",
        "It is impossible to go wrong: RR", "No way in but RRDD"})
    EXPECT_FALSE(check_answer(blocked, other).correct()) << other;
}

TEST(Answers, AreTakenFromTheLastTag) {
  const Puzzle puzzle{grid_from("#####\n#S# #\n#  E#\n#####\n")};
  for (const char* reply :
       {"I could try <answer>RR</answer>, but no way. So: <ANSWER> DRR </ANSWER> Done.",
        "<answer>DRR</answer> I put my answer in `<answer>` tags.",
        "<think>no path?</think><answer>down, right, right",
        R"({"answer": "Hm.\n<answer>\nD R R\n</answer>"})",
        R"(So: <answer>{"moves": "DRR"}</answer>)",
        "Here:<answer>\n#####\n#S# #\n#..E#\n#####\n</answer>",
        "[[1,1,1,1,1], [1,3,1,0,1], [1,2,2,4,1], [1,1,1,1,1]]"})
    EXPECT_TRUE(check_answer(puzzle, reply).optimal) << reply;
  EXPECT_FALSE(check_answer(puzzle, "DRR <answer>DRR</answer> <answer>R</answer>").correct());
}

}  // namespace
}  // namespace hedgerow::testing
