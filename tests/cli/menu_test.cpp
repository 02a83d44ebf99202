#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using Menu = Program;

const std::string prompt =
    "\n1) Solve the example maze  2) Solve a random maze  3) Quit\n"
    "4) Type your own maze  5) Compare searches  6) Distance rings  7) Muddy maze\n"
    "8) Choose the rows and columns\n"
    "Choose 1-8: ";

TEST_F(Menu, SolvesTheExample) {
  EXPECT_EQ(ok("hedgerow", "1\n3\n"), "Maze solver\n" + prompt + R"(
Maze               Solved
###############    ###############
#S    #       #    #S    #       #
# ### # ##### #    #.### # ##### #
#   #   #   # #    #.  #   #   # #
# # ##### # # #    #.# ##### # # #
# # #     #   #    #.# #     #   #
# ### ####### #    #.### ####### #
#            E#    #............E#
###############    ###############
Shortest path: 18 steps. Cells explored: 50.
)" + prompt + "Goodbye.\n");
}

TEST_F(Menu, AsksAgainAfterAWrongAnswer) {
  const std::string out = ok("hedgerow menu", "9\nx\n2\n11\n3.5\n 3\r\n");
  EXPECT_TRUE(
      contains(out, "Please type a number from 1 to 8.\n" + prompt + "Please type a number"));
  EXPECT_TRUE(contains(
      out, "Rooms across (3-10): Please type a whole number from 3 to 10.\nRooms across (3-10): "));
  EXPECT_TRUE(contains(out, "\n#######    #######\n#S"));
  EXPECT_TRUE(out.ends_with("Goodbye.\n"));
}

TEST_F(Menu, SaysGoodbyeWhereverTheInputEnds) {
  for (const char* input : {"", "2\n", "4\n", "7\n99", "8\n", "8\n5\n"})
    EXPECT_TRUE(ok("hedgerow", input).ends_with("Goodbye.\n")) << input;
}

TEST_F(Menu, ASeedRepeatsARun) {
  const std::string answers = "2\n10\n7\n6\n";
  EXPECT_EQ(ok("hedgerow menu --seed 5", answers), ok("hedgerow menu --seed 5", answers));
  EXPECT_NE(ok("hedgerow menu --seed 5", answers), ok("hedgerow menu --seed 6", answers));
}

TEST_F(Menu, SolvesATypedMazeAndKeepsItForTheOtherChoices) {
  const std::string out = ok("hedgerow", R"(4
#############
#S  #       #
### # # # # #
#   # # # # #
# ### # # # #
# #   # # # #
# # ### # # #
# # #   #   #
# ### ### ###
#     # #   #
####### ### #
#          E#
#############

5
)");
  EXPECT_TRUE(contains(out, "Shortest path: 40 steps. Cells explored: 60.\n"));
  EXPECT_TRUE(contains(out, "Breadth-first: 40 steps, 60 cells explored.\n"));
}

TEST_F(Menu, ABadTypedMazeIsExplained) {
  EXPECT_TRUE(
      contains(ok("hedgerow", "4\n#####\n#S S#\n#E###\n\n"), "line 2, column 4: a second start"));
  EXPECT_TRUE(contains(ok("hedgerow", "4\n#####\n#S  #\n#####\n\n1\n"), "it has no E"));
  EXPECT_TRUE(contains(ok("hedgerow", "4\nhello\n\n1\n"), "18 steps"));
  EXPECT_TRUE(contains(ok("hedgerow", "4\n#S #E#\n\n5\n6\n"),
                       "There is no way from S to E (2 cells explored).\n"));
}

TEST_F(Menu, ComparesSearches) {
  const std::string out = ok("hedgerow", "5\n");
  EXPECT_TRUE(contains(out, "Breadth-first      Depth-first        A*\n"));
  EXPECT_TRUE(contains(out, "\n#Sbcdf#"));
  EXPECT_TRUE(
      contains(out, "Depth-first:   42 steps, 46 cells explored.\nA*:            18 steps, "));
  EXPECT_TRUE(contains(out, "Depth-first found a longer path, by 24 steps.\n"));
}

TEST_F(Menu, TheLargestMazeFitsEightyColumns) {
  EXPECT_EQ(ok("hedgerow menu --seed 1 | awk 'length > 80'", "2\n10\n5\n6\n"), "");
  EXPECT_TRUE(contains(ok("hedgerow menu --seed 1", "2\n10\n6\n"), "\n#   0     2 #"));
}

TEST_F(Menu, MakesAMazeOfTheChosenRowsAndColumns) {
  const std::string out = ok("hedgerow menu --seed 1", "8\n0\n2\n5\n");
  EXPECT_TRUE(contains(out, "Rows (2-100): Please type a whole number from 2 to 100.\n"));
  const std::string outer_wall = "###########    ###########\n";
  EXPECT_TRUE(contains(out, "Solved\n" + outer_wall + "#S"));
  EXPECT_TRUE(contains(out, "E#\n" + outer_wall + "Shortest path: "));
  EXPECT_EQ(ok("grep -c '^#'", out), "5\n");
  // A wide maze has its solution below it.
  const std::string wide = ok("hedgerow menu --seed 1", "8\n3\n39\n");
  EXPECT_TRUE(contains(wide, "\nSolved\n" + std::string(79, '#') + "\n#S"));
  EXPECT_EQ(ok("awk 'length > 80'", wide), "");
}

TEST_F(Menu, ShowsDistancesInColumns) {
  EXPECT_TRUE(contains(ok("hedgerow", "6\n"), "\n##  0  1  2  3  4 ## 10 11 12 13 14 15 16 ##\n"));
}

TEST_F(Menu, AMuddyMazeAlwaysGivesAChoice) {
  for (int rooms = 3; rooms <= 10; ++rooms) {
    const std::string out = ok("hedgerow menu --seed 1", concat("7\n", rooms, '\n'));
    const std::size_t first = out.find(", cost ");
    EXPECT_GT(std::stoi(out.substr(first + 7)),
              std::stoi(out.substr(out.find(", cost ", first + 1) + 7)))
        << out;
  }
}

}  // namespace
}  // namespace hedgerow::testing
