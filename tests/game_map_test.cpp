#include <algorithm>

#include "model/compass.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using GameMaps = Program;

/// Counts the `side` by `side` squares of floor, including squares that overlap.
int blocks_in(const Grid& grid, int side) {
  int count = 0;
  for (Cell tile = 0; tile < grid.size().area(); ++tile) {
    const Point p = grid.point(tile);
    bool is_open = true;
    for (int i = 0; i < side * side; ++i)
      is_open = is_open && grid.is_floor({p.x + i % side, p.y + i / side});
    count += is_open ? 1 : 0;
  }
  return count;
}

TEST(Rooms, AreAsManyAndAsLargeAsAskedForWithAnySeed) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Recipe recipe{.size = {15, 11},
                        .seed = seed,
                        .rooms = 12,
                        .smallest_room = {3, 3},
                        .largest_room = {3, 3}};
    EXPECT_EQ(blocks_in(to_tiles({generate(recipe), recipe}), 5), 12) << seed;
    // The only loops are the ones inside the rooms.
    const Analysis analysis = analyze(generate(recipe));
    EXPECT_EQ(std::pair(analysis.regions, analysis.loops),
              (std::pair<std::uint64_t, std::uint64_t>(1, 12 * 4)));
  }
  EXPECT_TRUE(
      contains(error_from([] { return generate({.size = {5, 5}, .rooms = 5}); }), "hold 4 rooms"));
}

TEST(GameMap, EachRoomIsAllFloorAndItsDoorsAreTheOnlyWaysOut) {
  Random random(9);
  for (int trial = 0; trial < 40; ++trial) {
    const Maze maze = generate({.size = {between(random, 9, 20), between(random, 9, 14)},
                                .seed = random.next(),
                                .braid = trial % 3 / 2.0,
                                .rooms = between(random, 1, 6),
                                .corridor_tiles = between(random, 1, 3),
                                .wall_tiles = between(random, 1, 2)});
    const Grid level = to_tiles({maze});
    ASSERT_EQ(level.rooms.size(), maze.rooms.size());
    EXPECT_EQ(std::get<Grid>(read(written({level}, Format::json)).puzzle.board).rooms, level.rooms);
    for (const Room& room : level.rooms) {
      Grid grid = level;
      for (const auto [corner, size] : room.doors) {
        for_each_point(size, [&](Point p) {
          EXPECT_TRUE(grid.is_floor(corner + p));
          grid.set_floor(corner + p, false);
        });
      }
      const std::vector<double> reach = distances_from(grid, std::vector{grid.cell(room.corner)});
      int outside = 0;
      for (Cell tile = 0; tile < reach.size(); ++tile) {
        const bool is_inside = room.size.contains(grid.point(tile) - room.corner);
        ASSERT_TRUE(!is_inside || reach[tile] >= 0) << trial;
        outside += !is_inside && reach[tile] >= 0 ? 1 : 0;
      }
      EXPECT_EQ(outside, 0) << trial;
    }
  }
}

TEST(Tiles, KeepTheWayThroughAtAnyWidthWithOpenings) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    Recipe recipe{.size = {between(random, 3, 7), between(random, 3, 7)},
                  .seed = random.next(),
                  .ends = static_cast<EndPlacement>(random.below(5)),
                  .openings = random.below(2) == 0,
                  .corridor_tiles = between(random, 1, 4),
                  .wall_tiles = between(random, 1, 3)};
    if (round % 3 == 0) recipe = with_mask(recipe, random_grid(random, {3, 3}, 20).floor);
    const Puzzle puzzle{generate(recipe), recipe};
    const Grid grid = to_tiles(puzzle);
    EXPECT_EQ(grid.size().width,
              recipe.size.width * (recipe.corridor_tiles + recipe.wall_tiles) + recipe.wall_tiles);
    EXPECT_GT(blocks_in(grid, recipe.corridor_tiles), 0);
    EXPECT_EQ(blocks_in(grid, recipe.corridor_tiles + 1), 0);
    const Solution in_cells = solve(puzzle);
    EXPECT_TRUE(check_answer({grid}, written(puzzle, Format::text, &in_cells)).reached)
        << describe(recipe);
    EXPECT_EQ(read(written(puzzle, Format::json)).puzzle.recipe, recipe);
  }
}

TEST(Weights, AreReadHoweverTheMatrixIsWritten) {
  for (const char* text :
       {"1,500,1\n2,0,1\n1,1,7\n", "1;500;1\r\n2;inf;1\r\n1;1;7", "1 500 1\n2 0 1\n1 1 7\n",
        "grid = [[1, 500, 1], [2, Infinity, 1], [1, 1, 7]]",
        R"({"costs": [[1,500,1],[2,0,1],[1,1,7]]})",
        "1.0e+00,5.0e+02,1.0\n2.0,inf,1.0\n1.0,1.0,7.0\n",
        ",0,1,2\n0,1,500,1\n1,2,0,1\n2,1,1,7\n"}) {
    const Grid grid = grid_from(text, {.weights = true});
    EXPECT_EQ(grid.size(), (Size{3, 3})) << text;
    EXPECT_EQ(grid.costs.at(1), 500) << text;
    EXPECT_EQ(grid.floor.count(), 8U) << text;
    EXPECT_EQ(reference_cost(grid), 11) << text;
  }
  EXPECT_EQ(reference_cost(grid_from("1234\n1911\n5111\n", {.weights = true})), 8);
  EXPECT_EQ(reference_cost(grid_from("E,9,S\n1,-1,1\n1,1,1\n", {.wall = "-1", .weights = true})),
            6);
}

TEST_F(GameMaps, NeverDropACostWithoutAWarning) {
  put("a.csv", "1,500,1\n2,0,1\n1,1,7\n");
  EXPECT_TRUE(contains(sh("hedgerow solve a.csv").err, "weights"));
  EXPECT_TRUE(contains(sh("hedgerow convert a.csv --weights").err, "costs above 9"));
  EXPECT_TRUE(contains(
      ok("hedgerow convert a.csv --weights --format json | hedgerow convert - --format json"),
      "[1,500]"));
  for (const std::string value : {"1.5", "-2", "65536", "nan"}) {
    EXPECT_TRUE(refuses("hedgerow solve - --weights", {"line 2, column 3", value, "65535"},
                        "1,2,3\n4," + value + ",6\n7,8,9\n"));
  }
  EXPECT_TRUE(refuses("hedgerow solve - --weights", {"line 2", "missing"}, "1,2,3\n4,,6\n7,8,9\n"));
}

TEST_F(GameMaps, HaveTheirMovesInTheCommand) {
  put("a.txt", "#######\n#S    #\n# ### #\n#   #E#\n#######\n");
  EXPECT_EQ(ok("hedgerow solve a.txt --moves"), "RRRRDD\n");
  EXPECT_EQ(ok("hedgerow solve a.txt --moves --cut-corners one"), "R R R DR D\n");
  EXPECT_EQ(ok("hedgerow solve a.txt --turn-by-turn"), "Head east and go 4\nTurn right and go 2\n");
  EXPECT_TRUE(refuses("hedgerow solve a.txt --turn-by-turn --cut-corners one", {"--cut-corners"}));
  EXPECT_TRUE(
      contains(ok("hedgerow solve a.txt --turn-cost 0.5 --moves --json"), R"("cost": 6.5)"));
  EXPECT_TRUE(contains(ok("hedgerow solve a.txt --distances --source 1,1 --source 5,3 --json"),
                       "[null, 0, 1, 2, 3, 2, null]"));
  EXPECT_TRUE(sh("hedgerow solve - --nearest", "######\n#S #E#\n######\n")
                  .out.starts_with("######\n#S.#E#\n"));

  const Outcome wrong = sh("hedgerow check a.txt --answer RRD --format text");
  EXPECT_EQ(wrong.exit_code, 1);
  EXPECT_EQ(
      wrong.out,
      "#######\n#S..  #\n# #X# #\n#   #E#\n#######\nWrong. Step 3, from 3,1, goes into a wall.\n");
  EXPECT_TRUE(contains(wrong.err, "--unit cells"));
  EXPECT_EQ(
      ok("hedgerow check a.txt --answer RRD --unit cells --json"),
      R"({"correct": true, "valid": true, "reached": true, "optimal": true, "unit": "cells", "steps": 3, "cost": 3, "best_cost": 3, "fault": null})"
      "\n");
  EXPECT_TRUE(contains(sh("hedgerow check a.txt --answer U --json").out,
                       R"("fault": {"step": 1, "reason": "wall"})"));
  EXPECT_TRUE(contains(sh("hedgerow check a.txt --answer U --format svg").out, R"(id="fault")"));
  EXPECT_TRUE(refuses("hedgerow check a.txt --answer 'R sideways'", {"step 2", "'sideways'"}));
}

}  // namespace
}  // namespace hedgerow::testing
