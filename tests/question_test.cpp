// Tests that a file is either read rightly or asked about, and that a question can be answered.

#include <algorithm>

#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

/// Returns no readings if the text is answered or simply refused.
std::vector<Alternative> readings_for(std::string_view text, const ReadOptions& options = {}) {
  try {
    std::ignore = read(text, options);
  } catch (const Error& error) {
    return readings_of(error.in_file("maze.txt"));
  }
  return {};
}

std::string question_about(std::string_view text, const ReadOptions& options = {}) {
  return error_from([&] { return read(text, options); });
}

/// Checks the answer, and that no other reading is listed.
AssertionResult has_no_doubt(std::string_view text, int steps, const ReadOptions& options = {}) {
  const Reading reading = read(text, options);
  if (steps_through(reading.puzzle) == steps && reading.read_as.alternatives.empty())
    return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << reading.read_as.describe();
}

TEST(Questions, ListEachReadingWithItsOptionsItsResultAndAPreview) {
  const std::string text = "WWWWWWW\nWSCTCGW\nWCWWWCW\nWCCCCCW\nWWWWWWW\n";
  const std::vector<Alternative> readings = readings_for(text);
  ASSERT_GE(readings.size(), 2U);
  const auto avoids_the_trap = std::ranges::find(readings, 8U, &Alternative::steps);
  ASSERT_NE(avoids_the_trap, readings.end());
  EXPECT_EQ(avoids_the_trap->options.wall, "WT");
  EXPECT_EQ(avoids_the_trap->preview, "#######\n#S # E#\n#.###.#\n#.....#\n#######\n");
  EXPECT_EQ(steps_through(read(text, {.guess = true}).puzzle), readings[0].steps);
  EXPECT_GE(readings_for("#######\n#S T E#\n# ### #\n#     #\n#######\n").size(), 2U);
}

TEST(Questions, PreviewOnlyTheTilesAroundTheStart) {
  std::string text = written({to_grid(generate({.size = {40, 30}, .seed = 1}))}, Format::text);
  const std::vector<Alternative> readings = readings_for(text + "\nAnd another:\n" + example);
  ASSERT_EQ(readings.size(), 2U);
  EXPECT_EQ(readings[0].preview.size(), 40U * 13U);
  EXPECT_TRUE(contains(readings[0].preview, "S"));
}

TEST(Questions, AreAskedAboutWhateverIsLeftOver) {
  EXPECT_TRUE(
      contains(question_about("C__B_\nBB_B_\n____F\n_BBB_\n_A__S\n"), "nothing shows what"));
  EXPECT_TRUE(contains(question_about("9 9\n8 8\n#####\n#...#\n#####\n"), "were not used"));
  EXPECT_TRUE(contains(question_about("#######\n// level\n#S    #\n# ### #\n#    E#\n#######\n"),
                       "line 1: this line looks like a row"));
  EXPECT_TRUE(
      contains(question_about("A,B,C,Q\n0,0,0,0\n0,0,1,1\n0,1,0,1\n0,1,1,0\n"), "stands for"));
  EXPECT_TRUE(contains(question_about("2 5\ns#...#..#e\n"), "no way through, but"));
  EXPECT_TRUE(contains(question_about("I1111\n11001\n00100\nX0000\n00000\n"), "walled in"));
}

TEST(Questions, OfferEndsThatAreStatedInOtherWords) {
  const std::string maze = ".....\n.###.\n...#.\n.#.#.\n.#...\n";
  for (const char* header :
       {"from 0,2 to 2,4\n", "Inicio: 0,2\nFin: 2,4\n", "start (x,y): 0,2\ngoal (x,y): 2,4\n",
        "mouse = (0, 2)\ncheese = (2, 4)\n", "start:\n- 0\n- 2\ngoal:\n- 2\n- 4\n"}) {
    const std::vector<Alternative> readings = readings_for(header + maze);
    EXPECT_TRUE(std::ranges::any_of(readings, [&](const Alternative& each) {
      return read(header + maze, each.options).puzzle.ends() == Ends{10, {22}};
    })) << header;
  }
  EXPECT_TRUE(contains(question_about("start = (2, 2)\ngoal = None\n" + maze), "only one end"));
  EXPECT_FALSE(readings_for("S 0 2\nE 2 4\n" + maze, {.start = Point{0, 2}, .goals = {Point{2, 4}}})
                   .empty());
}

TEST(Questions, AreAskedIfALegendOrAHeadingDisagrees) {
  EXPECT_TRUE(contains(question_about("#######\n#S T E#\n#######\nT = tree (wall)\n"),
                       "`wall` '#T' gives no way"));
  EXPECT_FALSE(readings_for("id,mon,tue,wed\n1,1,0,1\n2,1,1,1\n3,0,1,1\n4,1,1,0\n").empty());
}

TEST(Questions, OfferWeightsOnlyForAMatrixOfCosts) {
  EXPECT_TRUE(
      contains(question_about("3,1,4,1,5\n9,2,6,5,3\n5,8,9,7,9\n3,2,3,8,4\n"), "`weights`"));
  for (const Alternative& reading : readings_for("2,1,1,0\n0,0,1,0\n1,0,1,1\n1,0,0,3\n"))
    EXPECT_FALSE(reading.options.weights);
}

TEST(Questions, AreNotAskedAboutAClearFile) {
  EXPECT_EQ(
      grid_from(
          "7 9\n****#****\n*********\n**-----**\n*********\n*********\n*********\n****$****\n")
          .ends,
      (Ends{4, {58}}));
  EXPECT_TRUE(has_no_doubt(
      "2\n1 3 -4\n3 4 -2\n1 6 -7\nxxxxxxxxx\nxS +  + x\nx xxxxx x\nx   +   x\nxxxxxxx x\n", 9));
  EXPECT_TRUE(has_no_doubt(
      R"({"start": [1.0, 1.0], "end": [1.0, 3.0], "m": [[1,1,1,1,1],[1,0,0,0,1],[1,1,1,1,1]]})",
      2));
  EXPECT_TRUE(has_no_doubt("x xx \nS x  \nx    \nx  x \n  xF \n", 8));
  EXPECT_TRUE(has_no_doubt("#######\n#S K E#\n#######\n", 4));
}

TEST(Advice, IsGivenOnlyIfItWorks) {
  for (const char* text : {"| a | b |\n|---|---|\n| one | two |\n", "###\n###\n###\n",
                           "x=1 y=2\nx=3 y=4\nx=5 z=6\n", "0 1\n1 2\n2 3\n"})
    EXPECT_FALSE(contains(question_about(text), "`wall`")) << text;
  const std::string strokes = "+-------+\n|S --   |\n|- -  - |\n|    -- |\n+------E+\n";
  EXPECT_TRUE(contains(question_about(strokes), "with `wall` '+-|'"));
  EXPECT_TRUE(has_no_doubt(strokes, 13, {.wall = "+-|"}));
}

TEST(UnusualMarks, AreTakenInReadingOrderAndTheReverseIsListed) {
  for (const std::string marks : {"is", "XY", "YX", "?!"}) {
    const Reading reading = read(concat("1111111\n1", marks[0], "000", marks[1], "1\n1111111\n"));
    EXPECT_EQ(reading.puzzle.ends(), (Ends{8, {12}})) << marks;
    ASSERT_EQ(reading.read_as.alternatives.size(), 1U) << marks;
    EXPECT_EQ(reading.read_as.alternatives[0].options.start, Position(Point{5, 1}));
  }
}

TEST(Weights, KeepAFirstColumnThatCountsUp) {
  EXPECT_EQ(grid_from("0,1,9,1\n1,1,9,1\n2,9,9,1\n3,1,1,1\n", {.weights = true}).size(),
            (Size{4, 4}));
}

/// Returns a maze, or a field of scattered obstacles, that has a path of a few steps.
Grid random_board(Random& random, bool ends_anywhere) {
  for (;;) {
    const Size size{between(random, 6, 16), between(random, 6, 14)};
    const bool is_a_maze = random.below(3) != 0;
    Grid grid = is_a_maze ? to_grid(generate({.size = {size.width / 2, size.height / 2},
                                              .seed = random.next(),
                                              .ends = ends_anywhere ? EndPlacement::random
                                                                    : EndPlacement::corners}))
                          : random_grid(random, size, between(random, 10, 30));
    if (!ends_anywhere && !is_a_maze) {
      if (!grid.floor.at({0, 0}) || !grid.floor.at({size.width - 1, size.height - 1})) continue;
      grid.ends = {0, {static_cast<Cell>(size.area() - 1)}};
    }
    if (steps_through({grid}) > 3 && grid.floor.count() < grid.size().area()) return grid;
  }
}

template <class List>
auto one_of(Random& random, const List& list) {
  return list[random.below(static_cast<std::uint32_t>(std::size(list)))];
}

/// A maze as someone else might have written it.
struct Sample {
  Grid grid;
  std::string text;
};

Sample random_sample(Random& random) {
  enum : std::uint8_t { unmarked, marks, header, names };
  const std::uint32_t ends = random.below(4);
  Sample sample{random_board(random, ends != unmarked), ""};
  const Grid& grid = sample.grid;
  const std::string_view symbols =
      one_of(random, std::array{"10", "10", "01", "#.", "X.", "*_", "W-", "%.", "@o", "BZ", "#0"});
  const std::string_view letters =
      one_of(random, std::array{"SE", "SG", "AB", "23", "PK", "se", "IF", "mc", "?$"});
  const std::string_view between_tiles = one_of(random, std::array{"", "", " ", ","});
  const bool rows_first = random.below(2) == 0;
  const int first = ends == header ? between(random, 0, 1) : 0;
  const auto pair = [&](Point p, int from) {
    return concat((rows_first ? p.y : p.x) + from, ends == names ? ", " : " ",
                  (rows_first ? p.x : p.y) + from);
  };
  const Point start = grid.point(grid.ends.start.value_or(0));
  const Point goal = grid.point(grid.ends.goals[0]);

  std::string& text = sample.text;
  text = one_of(random, std::array{"", "", "My maze\n", "// Level one\n", "; made on Monday\n\n"});
  if (ends == header || (ends != names && random.below(2) == 0))
    text += concat(pair({grid.size().width, grid.size().height}, 0), '\n');
  if (ends == header) text += concat(pair(start, first), '\n', pair(goal, first), '\n');
  if (ends == names)
    text += concat("start = (", pair(start, 0), ")\nend = (", pair(goal, 0), ")\n");
  // There are three items or none, because one or two would look like the ends.
  int items = random.below(4) == 0 && symbols[0] != 'B' ? 3 : 0;
  for (Cell tile = 0; tile < grid.size().area(); ++tile) {
    const Point p = grid.point(tile);
    const bool is_end = p == start || p == goal;
    char c = symbols[grid.floor.at(p) ? 1 : 0];
    if (is_end && ends == marks && letters[1] != symbols[0]) c = letters[p == start ? 0 : 1];
    if (is_end && ends == marks && letters[1] == symbols[0]) c = p == start ? 'S' : 'E';
    if (!is_end && items > 0 && grid.floor.at(p) && (p.x + p.y) % 2 == 0 && p.y > 0) {
      c = 'y';
      --items;
    }
    text += concat(c, p.x + 1 == grid.size().width ? "\n" : between_tiles);
  }
  text += one_of(random, std::array{"", "", "\n", "\nGood luck!\n"});
  return sample;
}

/// Whether the reading has the sample's ends, in either order, and its shortest path.
bool is_right(const Reading& reading, const Grid& grid) {
  const Ends reversed{grid.ends.goals[0], {grid.ends.start.value_or(0)}};
  const bool offers_the_reverse = !reading.read_as.alternatives.empty();
  return steps_through(reading.puzzle) == steps_through({grid}) &&
         (reading.puzzle.ends() == grid.ends ||
          (reading.puzzle.ends() == reversed && offers_the_reverse));
}

TEST(RandomFiles, AreReadRightlyOrAskedAbout) {
  Random random(8);
  constexpr int trials = 800;
  int asked = 0;
  int listed = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Sample sample = random_sample(random);
    SCOPED_TRACE(concat('\n', sample.text));
    const std::vector<Alternative> readings = readings_for(sample.text);
    if (readings.empty()) {
      std::optional<Reading> reading;
      const std::string refused = error_from([&] { reading = read(sample.text); });
      EXPECT_TRUE(reading && is_right(*reading, sample.grid))
          << (reading ? reading->read_as.describe() : refused);
      continue;
    }
    ++asked;
    bool has_the_right_one = false;
    for (const Alternative& each : readings) {
      const Reading reading = read(sample.text, each.options);
      ASSERT_EQ(steps_through(reading.puzzle), each.steps ? static_cast<int>(*each.steps) : -1);
      has_the_right_one = has_the_right_one || is_right(reading, sample.grid);
    }
    listed += has_the_right_one ? 1 : 0;
  }
  EXPECT_LT(asked, trials / 3);
  EXPECT_GT(listed, asked * 9 / 10);
}

}  // namespace
}  // namespace hedgerow::testing
