// Tests how readings are scored: which symbols are wall, where the ends are, and what is ambiguous.

#include <algorithm>

#include "read/text/floor_shape.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

int steps(std::string_view text, const ReadOptions& options = {}) {
  return steps_through(read(text, options).puzzle);
}
std::string how(std::string_view text, const ReadOptions& options = {}) {
  return read(text, options).read_as.describe();
}
std::string refusal(std::string_view text, const ReadOptions& options = {}) {
  return error_from([&] { return steps(text, options); });
}

/// Checks the number of steps, and that the reading has no alternatives.
AssertionResult clearly_takes(int expected, std::string_view text) {
  const Reading reading = read(text);
  if (steps_through(reading.puzzle) == expected && reading.read_as.alternatives.empty())
    return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure()
         << steps_through(reading.puzzle) << " steps, " << reading.read_as.describe();
}

TEST(Walls, OfAnOpenFieldAreItsObstacles) {
  EXPECT_TRUE(clearly_takes(4, "[[0,0,0],[0,1,0],[0,0,0]]"));
  EXPECT_TRUE(clearly_takes(8, "[[0,1,0,0,0],[0,1,0,1,0],[0,0,0,1,0],[0,1,1,1,0],[0,0,0,0,0]]"));
  EXPECT_TRUE(clearly_takes(8, "******\n*S*B**\n***B**\n**BB*F\n******\n"));
}

TEST(Walls, MayBeZeros) {
  EXPECT_TRUE(clearly_takes(6, "1,0,0,0\n1,1,0,1\n0,1,0,0\n1,1,1,1\n"));
  EXPECT_TRUE(clearly_takes(5, "255 255 255 255\n255 0 0 255\n255 255 255 255\n"));
  EXPECT_EQ(steps("5 7\n1111111\n1000001\n1011101\n1010101\n1110111\n"), 10);
  EXPECT_EQ(steps("5 5\n3 1 0 1 1\n0 1 0 1 0\n1 1 1 1 0\n1 0 0 1 1\n1 1 0 1 4\n"), 8);
}

TEST(Walls, MayBeDotsAmongBlanks) {
  EXPECT_TRUE(clearly_takes(8, ".......\n.S.  E.\n. . ...\n.     .\n.......\n"));
}

TEST(Walls, MayBeStrokesThatFollowNoLattice) {
  EXPECT_TRUE(
      clearly_takes(10, "_ ______\n|  ||  |\n|_ || _|\n|      |\n|_||| ||\n|__|| _|\n|____ _|\n"));
  EXPECT_TRUE(clearly_takes(8, "+---+-+\n|S..|E|\n|.|.|.|\n|.|...|\n|.|..-+\n+-+---+\n"));
}

TEST(Walls, OfAFrameGoWithThoseInside) {
  EXPECT_EQ(steps("+-------+\n|S..#...|\n|.#.#.#.|\n|.#...#E|\n+-------+\n"), 12);
  EXPECT_EQ(steps(R"({"width": 3, "height": 3, "tiles": [0,1,0, 0,0,0, 1,1,0]})"), 4);
}

TEST(Walls, OfAFieldWithNoWayAreNeverTakenForTheFloorWithoutAQuestion) {
  Random random(3);
  int turned = 0;
  for (int trial = 0; trial < 200;) {
    const int side = between(random, 3, 8);
    Grid grid = random_grid(random, {side, side}, 30);
    grid.ends = {0, {static_cast<Cell>(side * side - 1)}};
    if (!grid.floor.at({0, 0}) || !grid.floor.at({side - 1, side - 1}) ||
        steps_through({grid}) >= 0)
      continue;
    ++trial;
    std::string text;
    for (Cell tile = 0; tile < grid.size().area(); ++tile)
      text += concat(grid.floor.at(grid.point(tile)) ? '0' : '1',
                     grid.point(tile).x + 1 == side ? '\n' : ' ');
    if (read(text, {.guess = true}).read_as.wall == "1") continue;
    ++turned;
    // Both choices of wall may have no way through, and then they agree.
    const std::string asked = error_from([&] { EXPECT_EQ(steps(text), -1) << text; });
    EXPECT_TRUE(asked == "(no error)" || contains(asked, "`wall` '1' gives no way")) << text;
  }
  EXPECT_LT(turned, 10);
}

TEST(Walls, OfSeveralValuesAreNamedWithCommas) {
  const std::string text = "0,12,0\n0,21,1\n0,0,0\n";
  EXPECT_EQ(grid_from(text, {.wall = "12,21"}).floor.count(), 7U);
  EXPECT_EQ(read(text, {.wall = "12,1"}).read_as.wall, "12,1");
}

TEST(Walls, MayBeTheLightPixels) {
  Grid grid = to_grid(generate({.size = {6, 5}}));
  grid.floor.set({1, 0}, true);
  grid.floor.set({11, 10}, true);
  grid.ends = {1, {grid.cell({11, 10})}};
  // This is a 24-bit BMP, whose rows run from the bottom and are padded to 40 bytes.
  std::string bmp = "BM";
  for (const std::uint32_t field : {494, 0, 54, 40, 13, 11, 0x180001, 0, 440, 0, 0, 0, 0}) {
    for (int shift = 0; shift < 32; shift += 8) bmp += static_cast<char>(field >> shift);
  }
  for (int y = 10; y >= 0; --y, bmp += '\0') {
    for (int x = 0; x < 13; ++x) bmp.append(3, grid.floor.at({x, y}) ? '\0' : '\xFF');
  }
  EXPECT_EQ(grid_from(bmp), grid);
  EXPECT_TRUE(contains(how(bmp), "wall light"));
}

TEST(Dialects, OutweighTheRest) {
  EXPECT_TRUE(clearly_takes(6, "SFHF\nFFFF\nHFHF\nFFHG\n"));
  EXPECT_TRUE(clearly_takes(6, R"("4x4": ["SFHF", "FFFF", "HFHF", "FFHG"],)"));
  EXPECT_TRUE(clearly_takes(-1, "*******\n*XXXXX*\n*X***X*\n*XXXXXX\n****XX*"));
  EXPECT_TRUE(clearly_takes(10, "1111111\n1CCCCC1\n1C111C1\n1C0P1E1\n1111111\n"));
  EXPECT_TRUE(clearly_takes(2, "%%%%%%%\n%. P .%\n%.%%%G%\n%%%%%%%\n"));
  EXPECT_TRUE(clearly_takes(3, "[[1,1,1,1,1,1,1],[1,R,0,0,G,G,1],[1,1,1,1,1,1,1]]"));
}

TEST(NumberedEnds, AreTriedInEachOrderAndFromZeroAndOne) {
  const std::string maze =
      "#########\n#...#...#\n#.#.#.#.#\n#.#...#.#\n#.#####.#\n#...#...#\n#########\n";
  for (const char* header :
       {"7 9\n2 8\n6 4\n", "9 7\n7 1\n3 5\n", "7 9 1 7 5 3\n", "7\n9\n1,7\n5,3\n",
        "start = (1, 7)\ngoal = (5, 3)\n", "Entrance: 7 1\nExit: 3 5\n",
        "startx = 7; starty = 1; endx = 3; endy = 5\n",
        "# start = (1, 1)\nstart = (1, 7)  # or (3, 3)\n// goal = (5, 1)\ngoal = (5, 3)\n",
        "sx, sy = 7, 1\ngx, gy = 3, 5\n",
        "let player = { x: 7, y: 1 };\nconst exit = { x: 3, y: 5 };\n",
        "start, end = (1, 7), (5, 3)\n",
        "int startX = 7, startY = 1;\nint endRow = 5, endCol = 3;\n",
        "Point src = new Point(1, 7);\nPoint dest = new Point(5, 3);\n"}) {
    const Reading reading = read(header + maze);
    const Ends& ends = reading.puzzle.ends();
    EXPECT_EQ(ends, (Ends{16, {48}})) << header << reading.read_as.describe();
  }
  EXPECT_EQ(grid_from(maze + "1 7\n5 3\n").ends, (Ends{16, {48}}));
  EXPECT_EQ(steps(R"({"grid": [[0,1,0,0],[0,1,0,1],[0,0,0,1]], "start": [2, 1], "end": [0, 3]})"),
            4);
  EXPECT_EQ(read("3 2\n0 1\n2 0\n+--+--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+\n")
                .puzzle.ends(),
            (Ends{3, {2}}));
}

TEST(NumberedEnds, BelongToTheMazeAboveOrBelowThemAlike) {
  const std::string grid = "grid = [[0,0,0,0],[0,1,1,0],[0,0,0,0]]\n";
  const std::string first = "start1 = (0, 1)\nend1 = (0, 3)\n";
  const std::string second = "start2 = (0, 1)\nend2 = (2, 1)\n";
  const std::string level = R"("grid": [[0,0,0,0],[0,1,1,0],[0,0,0,0]], "start": [0, 1], "end": )";
  for (const std::string& text :
       {concat(grid, first, grid, second), concat(first, grid, second, grid),
        concat(R"({"levels": [{)", level, "[0, 3]}, {", level, "[2, 1]}]}")}) {
    EXPECT_EQ(steps(text, {.index = 1}), 2) << text;
    EXPECT_EQ(steps(text, {.index = 2}), 4) << text;
  }
  EXPECT_EQ(
      steps(grid + "start = (0, 2)\ngoal = (len(grid) - 1, len(grid[0]) - 1)\n", {.guess = true}),
      3);
}

TEST(SourceCode, HasCommentsThatAreNotPartOfTheMaze) {
  EXPECT_TRUE(clearly_takes(
      4,
      "m = [\n  # (x, y)\n  [0, 1, 0],  # row (0, 1)\n# [1, 1, 1],\n  [0, 0, 0],\n  [1, 1, 0]]\n"));
  EXPECT_TRUE(clearly_takes(4, "m = [\"S#.\",\n   # \"###\",\n     \"...\",\n     \"##E\"]\n"));
  const std::string banner =
      "####################\n# My maze solver   #\n# by Sam           #\n####################\n";
  EXPECT_TRUE(clearly_takes(4, banner + "m = [[0, 1, 0], [0, 0, 0], [1, 1, 0]]\n"));
  EXPECT_TRUE(contains(refusal(banner + "import sys\n"), "no maze found"));
}

TEST(NumberedEnds, CompleteAMark) {
  EXPECT_EQ(steps("4\n1, 1, 0, 1, 1\n0, 1, 1, 1, 0\n1, 1, 0, 1, 1\n1, 0, 0, 2, 1\n0\n4\n"), 4);
}

TEST(NumberedEnds, RaiseAQuestionIfTheyAreNotUsed) {
  EXPECT_TRUE(contains(refusal("3 5\n0 0\n7 7\n#####\n#...#\n#####\n"), "'0 0 7 7' were not used"));
  EXPECT_FALSE(contains(how("3 5\n#####\n#S.E#\n#####\n0 0\n"), "not used"));
  EXPECT_EQ(
      read("start = 3 - 1, 1\nend = (len(g), 0)\ng = [[0,0,0],[0,1,0],[0,0,0]]").read_as.start,
      EndSource::guess);
}

TEST(Doubt, NamesTheOptionsThatSelectTheOtherReading) {
  const std::string text = "4 4\n0 2\n3 2\n....\n.#..\n.#..\n....\n";
  const Reading reading = read(text, {.guess = true});
  EXPECT_EQ(steps_through(reading.puzzle), 3);
  ASSERT_EQ(reading.read_as.alternatives.size(), 1U);
  const Alternative& other = reading.read_as.alternatives[0];
  EXPECT_EQ(other.options.start, Position(Point{0, 2}));
  EXPECT_EQ(other.steps, 5U);
  EXPECT_EQ(steps(text, other.options), 5);
  EXPECT_TRUE(read(text, other.options).read_as.alternatives.empty());
  EXPECT_TRUE(
      contains(how(text, {.guess = true}), "in doubt: `start` 0,2 `goal` 3,2 gives 5 steps"));
}

TEST(Doubt, BetweenTiedWallsIsARefusalThatNamesBoth) {
  const std::string text = "SJJJJ\nKJJJJ\nKKKKJ\nKKKEJ\n";
  EXPECT_TRUE(contains(refusal(text), "`wall` 'K' gives"));
  EXPECT_TRUE(contains(refusal(text), "`wall` 'J' gives"));
  EXPECT_EQ(steps(text, {.wall = "K"}), 8);
}

TEST(Doubt, NeverTurnsAMazeInsideOutToSuitAGivenEnd) {
  EXPECT_TRUE(contains(refusal(example, {.start = Point{0, 0}}), "is in a wall"));
}

TEST(SeveralMazes, AreCountedInFileOrderWhateverTheirSize) {
  const std::string digits = "2\n3 3\n110\n011\n001\n4 8\n11101110\n00101010\n00111011\n00000001\n";
  const std::string spaced = "3 3\n0 0 1\n1 0 0\n1 1 0\n3 5\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n";
  const std::string hashes = "2\n3\n#S#\n#.#\n#E#\n5\n###S#\n##..#\n#..##\n#E###\n#####\n";
  for (const auto& [text, first, second] :
       {std::tuple{digits, 4, 14}, {spaced, 4, 10}, {hashes, 2, 5}}) {
    EXPECT_EQ(steps(text, {.index = 1}), first) << text;
    EXPECT_EQ(steps(text, {.index = 2}), second) << text;
    EXPECT_TRUE(contains(how(text, {.index = 1}), "maze 1 of 2"));
    EXPECT_TRUE(contains(refusal(text, {.index = 3}), "the file holds 2"));
  }
  EXPECT_TRUE(contains(refusal(hashes), "`index` 2 gives 5 steps, and `index` 1 gives 2 steps"));
  EXPECT_TRUE(contains(how(hashes, {.guess = true}), "maze 2 of 2"));
  EXPECT_EQ(read(hashes, {.guess = true}).read_as.alternatives.at(0).options.index, 1U);
}

TEST(SeveralMazes, DoNotIncludeAListOfCoordinates) {
  EXPECT_TRUE(clearly_takes(4,
                            "grid = [[0, 1, 0], [0, 0, 0], [1, 1, 0]]\n"
                            "assert f(grid) == [(0, 0), (1, 0), (1, 1), (1, 2), (2, 2)]\n"
                            "moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n"));
}

TEST(SeveralFloors, AreRefusedAsSuchAndNeverMerged) {
  for (const char* text :
       {"2 3 4\nS..#\n##.#\n#..#\n\n####\n#.##\n#..E\n", "S..#\n##.#\n#..#\n\n####\n#.##\n#..E\n",
        "3 3 3\n1..\noo.\n...\n\nooo\n..o\n.oo\n\nooo\no..\no2.\n",
        "4 3 2\nS..#\n##.#\n#..#\n####\n#.##\n#..E\n"}) {
    EXPECT_TRUE(contains(refusal(text), "several floors")) << text;
    EXPECT_TRUE(contains(refusal(text, {.index = 1}), "several floors")) << text;
  }
}

TEST(FloorRegions, AgreeWithAFlood) {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    Grid grid = random_grid(random, {between(random, 2, 130), between(random, 2, 5)}, 40);
    std::int64_t largest = 0;
    for (Cell tile = 0; tile < grid.size().area(); ++tile) {
      if (!grid.floor.at(grid.point(tile))) continue;
      grid.ends.start = tile;
      largest = std::max<std::int64_t>(
          largest, std::ranges::count_if(distances(grid), [](double cost) { return cost >= 0; }));
    }
    ASSERT_EQ(measure_regions(grid.floor).largest_tiles, static_cast<std::uint64_t>(largest));
  }
}

}  // namespace
}  // namespace hedgerow::testing
