#include <algorithm>
#include <set>

#include "model/passages.hpp"
#include "recipe/hashes.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using DataSets = Program;

std::vector<Puzzle> batch_of(const Recipe& kind, const BatchOptions& options) {
  std::vector<Puzzle> all;
  generate_batch(kind, options, [&](const Puzzle& puzzle) { all.push_back(puzzle); });
  return all;
}

std::set<std::string> walls_of(const std::vector<Puzzle>& batch) {
  std::set<std::string> walls;
  for (const Puzzle& puzzle : batch) walls.insert(written(puzzle, Format::movingai));
  return walls;
}

int passages_in(const Maze& maze) {
  int count = 0;
  for_each_passage(maze, [&](Cell, Cell) { ++count; });
  return count;
}

TEST(Batch, SplitsShareNoWallsAndTogetherHoldThemAll) {
  Recipe kind{
      .size = {3, 3}, .seed = 1, .algorithm = Generator::wilson, .ends = EndPlacement::random};
  const auto train = walls_of(batch_of(kind, {.count = 1500, .split_to = 70}));
  kind.seed = 2;
  kind.ends = EndPlacement::farthest;
  kind.mud = 0.3;
  const auto test = walls_of(batch_of(kind, {.count = 700, .split_from = 70}));
  EXPECT_TRUE(
      std::ranges::none_of(test, [&](const std::string& one) { return train.contains(one); }));
  // The spanning trees of a 3x3 grid.
  EXPECT_EQ(train.size() + test.size(), 192U);
  EXPECT_EQ(walls_of(batch_of(kind, {.count = 192, .unique_walls = true})).size(), 192U);
}

TEST(FilterThreads, FiltersKeepTheSameMazesAtAnyCount) {
  BatchOptions options{.count = 40, .min_steps = 14, .max_steps = 16, .threads = 1};
  const auto batch = batch_of({.size = {5, 5}}, options);
  options.threads = 3;
  const auto again = batch_of({.size = {5, 5}}, options);
  ASSERT_EQ(batch.size(), 40U);
  for (std::size_t i = 0; i < batch.size(); ++i) {
    EXPECT_NEAR(steps_through(batch[i]), 15, 1);
    EXPECT_EQ(batch[i].recipe, again[i].recipe);
  }
}

TEST(Batch, HasItsShareOfUnsolvableMazes) {
  for (const double share : {0.05, 0.3, 0.5, 1.0}) {
    const auto batch = batch_of({.size = {4, 4}, .seed = 3}, {.count = 100, .unsolvable = share});
    EXPECT_NEAR(std::ranges::count(batch, -1, steps_through), 100 * share, 0.5);
  }
}

TEST(Unsolvable, HasNoWayAndAsManyPassages) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    Recipe recipe = random_recipe(random);
    recipe.weave = 0;
    const Maze whole = generate(recipe);
    recipe.unsolvable = true;
    const Maze cut = generate(recipe);
    EXPECT_FALSE(reference_cost(cut)) << describe(recipe);
    EXPECT_EQ(cut.ends, whole.ends);
    if (recipe.mask.empty() && recipe.braid == 0) {
      EXPECT_EQ(passages_in(cut), passages_in(whole)) << describe(recipe);
    }
  }
}

TEST(Percolate, OpensThatShareOfTheWalls) {
  const int walls = 39 * 39;
  EXPECT_NEAR(passages_in(generate({.size = {40, 40}, .percolate = 0.25})) - 1599, 0.25 * walls,
              0.05 * walls);
  EXPECT_EQ(passages_in(generate({.size = {40, 40}, .percolate = 1})), 1599 + walls);
}

TEST_F(DataSets, SayWhenTheyFallShort) {
  put("a.npy", "precious");
  EXPECT_TRUE(refuses("hedgerow generate --seed 1 --size 100 --max-steps 5 --count 2 -o a.npy",
                      {"no maze passed", "--max-steps"}));
  EXPECT_TRUE(refuses("hedgerow generate --unsolvable 0.5 --ends random --count 2 -o a.npy",
                      {"--solution"}));
  put("mask.txt", ".##.\n####\n####\n.##.\n");
  EXPECT_TRUE(refuses("hedgerow generate --seed 1 --mask mask.txt --unsolvable 1 -o a.npy",
                      {"--solution"}));
  EXPECT_EQ(get("a.npy"), "precious");
  EXPECT_TRUE(refuses("hedgerow generate --seed 1 --count 2 --size 30 --max-steps 5 -o b.jsonl",
                      {"nothing is written"}));
  EXPECT_EQ(sh("test -e b.jsonl").exit_code, 1);
  EXPECT_TRUE(refuses("hedgerow generate --seed 1 --min-steps 100", {"100 cells", "--min-steps"}));
  EXPECT_TRUE(refuses("hedgerow generate --seed 1 --split 90:10", {"--split", "rising"}));
  EXPECT_TRUE(refuses("hedgerow generate --seed 1 --unique --first 200000000", {"--seed"}));
}

TEST_F(DataSets, GiveUpAfterAnAmountOfWorkAndNotOfTries) {
  // Each of these mazes is the best of 1,200 drafts.
  const Recipe puzzle{.size = {10, 10}, .algorithm = Generator::puzzle};
  EXPECT_TRUE(contains(error_from([&] { batch_of(puzzle, {.min_steps = 99}); }), "in 166 tries"));
  // A narrow split must not make it wait longer for steps that never come.
  EXPECT_TRUE(refuses("hedgerow generate --size 1000 --seed 1 --max-steps 5 --split 0:0.01",
                      {"in 30 tries", "--max-steps"}));
}

TEST(Batch, ShardsJoinUpExactlyWithAnyFilter) {
  const Recipe kind{.size = {3, 3}, .seed = 5, .algorithm = Generator::wilson};
  const auto recipes = [&](BatchOptions options, std::uint64_t first, std::uint64_t count) {
    options.first = first;
    options.count = count;
    std::vector<std::optional<Recipe>> all;
    for (const Puzzle& puzzle : batch_of(kind, options)) all.push_back(puzzle.recipe);
    return all;
  };
  for (const BatchOptions& options : std::initializer_list<BatchOptions>{
           {},
           {.split_to = 30},
           {.min_steps = 6},
           {.unique = true},
           {.unique_walls = true, .split_from = 20, .max_steps = 6, .unsolvable = 0.2}}) {
    auto joined = recipes(options, 1, 25);
    for (const auto& [first, count] : {std::pair{26, 1}, {27, 34}})
      std::ranges::copy(recipes(options, first, count), std::back_inserter(joined));
    EXPECT_EQ(joined, recipes(options, 1, 60));
  }
}

TEST_F(DataSets, OneMazeOfAFilteredBatchIsTheSameAlone) {
  const std::string make =
      "hedgerow generate --seed 1 --size 3 --algorithm wilson --unique --format jsonl ";
  EXPECT_EQ(ok(make + "--first 40"), ok(make + "--count 40 | tail -n 1"));
}

/// Mirrored along its diagonal, and then from left to right: a quarter turn.
Maze turned(const Maze& maze, bool is_mirrored) {
  const Grid grid = to_grid(maze);
  Grid copy(Size{grid.size().height, grid.size().width});
  for (Cell tile = 0; tile < grid.size().area(); ++tile) {
    const Point p = grid.point(tile);
    copy.set_floor({is_mirrored ? p.y : copy.size().width - 1 - p.y, p.x}, grid.is_floor(p));
  }
  const std::optional<Maze> cells = to_maze(copy);
  EXPECT_TRUE(cells);
  return cells.value_or(maze);
}

TEST(Batch, ATurnedOrMirroredMazeHasTheSamePlaceInASplit) {
  Random random(4);
  for (int trial = 0; trial < 100; ++trial) {
    Maze maze = generate({.size = {between(random, 2, 9), between(random, 2, 9)},
                          .seed = random.next(),
                          .braid = trial % 2 * 0.5});
    const std::uint64_t place = canonical_walls_hash(maze);
    for (int turn = 0; turn < 4; ++turn) {
      EXPECT_EQ(canonical_walls_hash(turned(maze, true)), place);
      EXPECT_EQ(canonical_walls_hash(maze = turned(maze, false)), place);
    }
  }
  // Up to symmetry, a 3x3 grid has 28 spanning trees, and different ones must not share a hash.
  std::set<std::uint64_t> places;
  const Recipe kind{.size = {3, 3}, .algorithm = Generator::wilson};
  for (const Puzzle& puzzle : batch_of(kind, {.count = 192, .unique = true}))
    places.insert(canonical_walls_hash(std::get<Maze>(puzzle.board)));
  EXPECT_EQ(places.size(), 28U);
}

TEST_F(DataSets, AnArrayHasOneMeaningThroughout) {
  for (const std::string options :
       {"--size 5", "--size 2", "--size 2 --corridor-tiles 3 --openings"}) {
    ok("hedgerow generate --seed 1 --count 300 --algorithm wilson --unsolvable 1 -o u.npy " +
       options);
    EXPECT_TRUE(contains(ok("yes 'no way' | head -n 300 | hedgerow check u.npy --answers -"),
                         "300 of 300 right"))
        << options;
  }
}

TEST_F(DataSets, AnswersMayBeArraysWithThePathDrawn) {
  const std::string make = "hedgerow generate --seed 1 --size 4 --count 5 --braid 0.5 ";
  ok(make + "-o set.jsonl; " + make + "-o walls.npy; " + make + "--solution -o solved.npy");
  for (const std::string set : {"set.jsonl", "walls.npy", "solved.npy"})
    EXPECT_TRUE(contains(ok("hedgerow check --answers solved.npy " + set), "5 optimal")) << set;
  EXPECT_TRUE(contains(sh("hedgerow check set.jsonl --answers walls.npy").out, "0 of 5 right"));
  ok("hedgerow convert set.jsonl --index 2 --solution -o one.npy");
  EXPECT_TRUE(
      contains(ok("hedgerow check set.jsonl --index 2 --path one.npy"), "no path is better"));
  EXPECT_TRUE(refuses("hedgerow check set.jsonl --index 2 --path solved.npy", {"--answers"}));
}

TEST_F(DataSets, AreScoredALineForEachMaze) {
  for (const std::string file : {"a.jsonl", "a.adjacency", "a.npy"}) {
    ok("hedgerow generate --seed 1 --size 4 --count 4 --solution -o " + file);
    ok(concat("for i in 1 2 3; do hedgerow solve --moves --index $i ", file,
              "; done > answers; echo UU >> answers"));
    const Outcome scored = sh("hedgerow check --answers answers " + file);
    EXPECT_EQ(scored.exit_code, 1);
    EXPECT_TRUE(contains(scored.out, "4: Wrong. Step 1")) << file;
    EXPECT_TRUE(contains(scored.out, "3 of 4 right (75.0%); 3 optimal")) << file;
  }
  put("answers", "D\n\nD\n");
  EXPECT_TRUE(refuses("hedgerow check --answers answers a.jsonl", {"3 lines for 4 mazes"}));
  EXPECT_TRUE(
      refuses("sed '2s/cells/what/' a.jsonl | head -n 3 | hedgerow check --answers answers -",
              {"line 2", "'what'"}));
}

TEST(Adjacency, IsRowFirstAndReadsEitherSpelling) {
  const std::string tokens =
      "<ADJLIST_START> (0,0) <--> (0,1) ; (0,1) <--> (0,2) ; (0,2) <--> (1,2) ; <ADJLIST_END> "
      "<ORIGIN_START> (0,1) <ORIGIN_END> <TARGET_START> (1,2) <TARGET_END>\n";
  const Puzzle puzzle = read(tokens).puzzle;
  EXPECT_EQ(written(puzzle, Format::text), "#######\n#  S  #\n##### #\n# # #E#\n#######\n");
  EXPECT_EQ(written(puzzle, Format::adjacency), tokens);
  EXPECT_EQ(steps_through(read("['<ADJLIST_START>', '(', '1', ',', '0', ')', '<-->', '(', '0', "
                               "',', '0', ')', ';', '<ADJLIST_END>']")
                              .puzzle),
            1);
  EXPECT_TRUE(
      contains(error_from([] { return read("<ADJLIST_START> (0,0) <--> (1,1) ; <ADJLIST_END>"); }),
               "line 1, column 17: these two cells are not neighbours"));
  EXPECT_TRUE(contains(error_from([&] { return read(tokens.substr(0, 40)); }), "no <ADJLIST_END>"));
}

}  // namespace
}  // namespace hedgerow::testing
