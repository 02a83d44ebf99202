// Tests the conventions of docs/formats.md one at a time, and the files that must be refused.

#include <algorithm>

#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

using namespace std::string_literals;

int steps(std::string_view text, const ReadOptions& options = {}) {
  return steps_through(read(text, options).puzzle);
}
std::string how(std::string_view text) { return read(text).read_as.describe(); }
std::string refusal(std::string_view text, const ReadOptions& options = {}) {
  return error_from([&] { return steps(text, options); });
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

TEST(Reading, OwnTextNeedsNoNote) {
  EXPECT_FALSE(read(example).read_as.inferred());
  EXPECT_TRUE(read(replaced(example, "#", "%")).read_as.inferred());
  EXPECT_EQ(how(replaced(example, "#", "%")),
            "read as text, wall '%', floor space; ends marked by S and E");
}

TEST(Reading, AnUnderscoreLineWithoutFloorsIsStillARow) {
  // The maze is three cells by two, and the path is down, right, up, right, down.
  EXPECT_EQ(steps(" _____\n| |   |\n|___|_|\n"), 5);
}

TEST(Reading, AMazeNeedsNoOuterWall) {
  EXPECT_EQ(steps("S  E"), 3);
  EXPECT_EQ(steps("SE"), 1);
  EXPECT_EQ(steps("S#E"), -1);
  EXPECT_EQ(steps("S#E\n # \n   \n"), 6);
  EXPECT_EQ(steps("S#E\n #\n\n###\n"), 6);
  EXPECT_EQ(steps("S#E\n.#.\n...\n"), 6);
  EXPECT_EQ(steps(".....\n.###.\n.#S#E\n...#.\n"), 12);
  EXPECT_EQ(steps("S  \n## \nE  \n"), 6);
  EXPECT_EQ(steps("S\n.\nE\n"), 2);
  EXPECT_EQ(steps("S 5 \n~## \n   E\n"), 5);
}

TEST(Reading, RowsOfSpacesAreFloorAndLinesOfNumbersAreNot) {
  EXPECT_EQ(steps("     \n S#E \n  #  \n     \n"), 4);
  EXPECT_EQ(solve(grid_from("S9E\n   \n")).cost, 4);
  EXPECT_EQ(steps("S\n \nE\n"), 2);
  EXPECT_EQ(solve(grid_from("S~~E\n....\n")).cost, 5);
  EXPECT_EQ(steps("3 3\nS#E\n.#.\n.#.\n"), -1);
  EXPECT_EQ(grid_from("1\n3 3\nS.#\n..#\n#.E\n0 0\n").size(), (Size{3, 3}));
  EXPECT_EQ(grid_from("  01234\n0 #####\n1 #S E#\n2 # # #\n3 #####\n"),
            grid_from("#####\n#S E#\n# # #\n#####\n"));
  EXPECT_EQ(steps("S 0 0 0\n0 1 1 0\n0 0 0 E\n"), 5);
  EXPECT_EQ(grid_from("+-----+\n|S#  E|\n| # ##|\n|     |\n+-----+\n", {.wall = "#+-|"}).ends.start,
            8U);
}

TEST(Reading, LabelsOutsideStandForTheOpenings) {
  EXPECT_EQ(steps("A\n  ### ###\n  #   # #\n  # ### #\n  #     #\n  ##### #\n       B\n"), 10);
  // In a plain maze, S and E are ordinary tiles and not labels.
  EXPECT_EQ(steps("S\n  ### ###\n  #   # #\n  # ### #\n  #     #\n  ##### #\n       E\n"), 13);
  EXPECT_EQ(steps("     #######\nS ->       #\n     # # # #\n     # #     <- E\n     #######\n"),
            8);
}

TEST(Reading, LightWallsCanBeNamedInPixels) {
  const Grid grid = grid_from("S# \n# #\n #E\n", {.from = Format::text});
  EXPECT_EQ(grid_from(written({grid}, Format::pixels), {.wall = "light"}).floor.count(), 6U);
  EXPECT_TRUE(contains(refusal("<?xml version=\"1.0\"?>\n<maze/>\n"), "cannot be read"));
}

TEST(Reading, TheNearestOfSeveralGoalsWins) {
  EXPECT_EQ(steps("#########\n#E   S E#\n#########\n"), 2);
}

TEST(Reading, TheStartLetterPicksTheConvention) {
  EXPECT_EQ(steps("########\n#S G  E#\n########\n"), 5);
  EXPECT_EQ(steps("########\n#B  E A#\n########\n", {.guess = true}), 5);
  EXPECT_EQ(steps("%%%%%%%%\n%P G G.%\n%%%%%%%%\n"), 5);
  EXPECT_EQ(grid_from("#######\n#3   2#\n#######\n").ends, (Ends{12, {8}}));
}

TEST(Reading, CostsCountOnlyAmongHashes) {
  EXPECT_EQ(solve(grid_from("#######\n#S~:5E#\n#######\n")).cost, 12);
  EXPECT_EQ(solve(grid_from("XXXXXXX\nXS ~~EX\nXXXXXXX\n")).cost, 4);
}

TEST(Reading, SpreadsheetLabelsAndMarginsAreDropped) {
  const Grid clean = grid_from("1,1,1,1,1\n1,S,0,0,1\n1,1,1,E,1\n1,1,1,1,1\n");
  for (const char* text :
       {"sep=;\n1;1;1;1;1\n1;S;0;0;1\n1;1;1;E;1\n1;1;1;1;1\n;;;;\n",
        ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,S,0,0,1\n2,1,1,1,E,1\n3,1,1,1,1,1\n",
        "My maze,,,,,\n,,,,,\n1,1,1,1,1,\n1,S,0,0,1,\n\n1,1,1,E,1,\n1,1,1,1,1,\n",
        "X,X,X,X,X\nX,S,,,X\nX,X,X,E,X\nX,X,X,X,X\n",
        "\"1\",\"1\",\"1\",\"1\",\"1\"\n\"1\",\"S\",\"0\",\"0\",\"1\"\n1,1,1,E,1\n1,1,1,1,1\n",
        "1,0;1,0;1,0;1,0;1,0\n1,0;S;0,0;0,0;1,0\n1;1;1;E;1\n1;1;1;1;1\n"}) {
    EXPECT_EQ(grid_from(text), clean) << text;
  }
}

TEST(Reading, AnInvalidRowIsNeverTakenForATitle) {
  const std::string rest = "1,0,0,0,1\n1,1,1,0,1\n1,1,1,1,1\n";
  EXPECT_TRUE(contains(refusal("1,NaN,1,1,1\n" + rest), "line 1, column 3: 'NaN' is not a tile"));
  EXPECT_TRUE(contains(refusal("[[1,1,1,1,1],[1,0,0,0,1],[1,1,1,0,1],[1,1,null,1,1]]"),
                       "'null' is not a tile"));
  EXPECT_TRUE(contains(refusal("1,,1,1,1\n" + rest), "line 1: a value is missing"));
  EXPECT_TRUE(contains(refusal("1,,1,1\n1,,0,1\n1,,1,1\n"), "column 2 of this table is empty"));
  EXPECT_EQ(steps("1E+00,１,1,1,1\n" + rest), 3);
  EXPECT_EQ(steps("4\t5\t\t\t\n" + replaced("1,1,1,1,1\n" + rest, ",", "\t")), 3);
}

TEST(Reading, MarksBeyondTheUsualPairs) {
  EXPECT_EQ(steps("%%%%%\n%P X%\n%%%%%\n"), 2);
  EXPECT_EQ(steps("#####\n..F.#\n#####\n"), 2);
  EXPECT_EQ(steps("```json\n" + written({grid_from(example)}, Format::json) + "```\n"), 18);
}

TEST(Reading, APathNeverGoesAroundTheOutside) {
  const std::string maze = "  ### ###\n  #   # #\n  ##### #\n  #     #\n  # #####\n";
  EXPECT_EQ(steps("         \n" + maze + "         \n"), -1);
  EXPECT_EQ(steps("     S\n" + maze + "   E\n"), -1);
  EXPECT_EQ(steps("     v\n" + maze + "   v\n"), -1);
  EXPECT_EQ(
      steps("   ### #\n  ##   ##\n ## # # ##\n##  ###  ##\n ## # # ##\n  ##   ##\n   # ###\n"), -1);
}

TEST(Reading, AWideOpeningRunsFromItsFirstTileToTheOthersLast) {
  const Grid grid = grid_from("#  #######\n#        #\n#        #\n######   #\n");
  EXPECT_EQ(grid.ends, (Ends{1, {grid.cell({8, 3})}}));
}

TEST(Reading, OneMarkAndOneOpeningAreTheEnds) {
  EXPECT_EQ(steps("#####\n#S  #\n### #\n"), 3);
  EXPECT_TRUE(contains(refusal("#####\n#S  #\n#####\n"), "no goal"));
}

TEST(Reading, AGuessIsCalledAGuess) {
  EXPECT_TRUE(contains(how("#####\n#   #\n#####\n"), "guessed"));
}

TEST(Reading, ArrowsSayWhichOpeningIsTheStart) {
  const auto ends = [](const char* text) { return std::get<Maze>(read(text).puzzle.board).ends; };
  EXPECT_EQ(
      ends("    +--+--+--+\n<--    |     |\n    +  +  +  +\n    |     |    <--\n    +--+--+--+\n"),
      (Ends{5, {0}}));
  EXPECT_EQ(ends("  Exit\n+    +----+\n|         |\n+----+    +\n     Start\n"), (Ends{1, {0}}));
}

TEST(Reading, ArrowsOfAnyKindMarkTheOpenings) {
  const Puzzle clean = read("+---+---+\n| S     |\n+---+   +\n|     E |\n+---+---+\n").puzzle;
  const std::string middle = "\n|       |\n+---+   +\n|       |\n";
  for (const auto& [top, bottom] : std::vector<std::pair<std::string, std::string>>{
           {"+ ⇩ +---+", "+---+ ↓ +"},
           {"+\\/ +---+", "+---+vvv+"},
           {"+-v-+---+", "+---+-v-+"},
           {"+👇 +---+", "+---+👇 +"},
           {"  |\n  V\n+   +---+", "+---+ | +\n      V"}}) {
    EXPECT_EQ(read(concat(top, middle, bottom)).puzzle.board, clean.board) << top;
  }
  EXPECT_EQ(read("┌───────┐\n─→      │\n├───╴   │\n│      ─➜\n└───────┘\n").puzzle.board,
            clean.board);
  // Arrows along the whole route are a drawn path.
  EXPECT_EQ(steps("+ ^ +---+---+\n| ^   < |   |\n+---+ ^ +   +\n|     ^   < |\n+---+---+ ^ +\n"),
            3);
}

TEST(Reading, UnderscoreCellsAreAsWideAsTheirFloors) {
  EXPECT_EQ(steps(" _ _ _ _\n|_   _  |\n|  _|  _|\n|_ _ _ _|\n"), 7);
  EXPECT_EQ(steps(" _______\n|_   _  |\n|  _|  _|\n|_______|\n"), 7);
}

TEST(Reading, ASpacedMatrixMayHaveManyItems) {
  EXPECT_EQ(steps("S 0 0 1 M\n1 1 M 1 0\nM 1 M M 0\n0 M 1 M 1\nM M 1 M E\n"), 8);
}

TEST(Refusals, OfRowsThatWouldMostlyNeedPadding) {
  EXPECT_TRUE(
      contains(refusal("4 4#S##\n....\n.##.\n.#E.\n"), "line 2 is shorter than the one on line 1"));
  const std::string one_short_row = "#S##\n...\n.##.\n.#E.\n";
  EXPECT_TRUE(contains(refusal(one_short_row), "line 2 is shorter"));
  EXPECT_EQ(steps(one_short_row, {.guess = true}), 6);
}

TEST(Reading, ACodePageIsNeverGuessed) {
  for (const char* wall : {"\xDB", "\xC6"})
    EXPECT_TRUE(contains(refusal(replaced(example, "#", wall)), "save the file as UTF-8"));
}

TEST(Reading, UnderscoreCellsMayBeTwoLinesHigh) {
  const Puzzle low = read(" _____\n| |_  |\n|_____|\n").puzzle;
  EXPECT_EQ(read(" _____\n| |   |\n| |_  |\n|     |\n|_____|\n").puzzle.board, low.board);
  EXPECT_EQ(read(" ________\n|  |     |\n|  |__   |\n|        |\n|________|\n").puzzle.board,
            low.board);
  // The vertical walls show four rows, although only the last row has underscores.
  EXPECT_EQ(steps(" ___________\n|   |       |\n|   |   |   |\n|       |   |\n|_______|___|\n"), 9);
}

TEST(Reading, ARowWithNoWallIsStillARow) {
  for (const char* text :
       {"~~~~~\nS # E\n  #  \n  #  \n", "~~~~~\nS # E\n  #\n  #\n", "  #\n  #\nS # E\n~~~~~\n"})
    EXPECT_EQ(solve(grid_from(text)).cost, 12) << text;
  EXPECT_EQ(steps("S ##### E\n9       9\n"), 10);
  EXPECT_EQ(steps("[\"*S***\",\n \"*  **\",\n \"     \",\n \"*** *\",\n \"***E*\"]"), 6);
}

TEST(Reading, AnyDrawnPathIsFloor) {
  for (const char* trail : {"*", "o", "+", "x"}) {
    const Solution solution = solve(grid_from(example));
    EXPECT_EQ(steps(replaced(written({grid_from(example)}, Format::text, &solution), ".", trail)),
              18)
        << trail;
  }
}

TEST(Reading, CompactBoxDrawingAndOldCodePages) {
  EXPECT_EQ(steps("┌───┬─┐\n├─╴ ╵ │\n└─────┘\n"), 3);
  EXPECT_EQ(steps_through(read(replaced(example, "#", "\xDB"), {.encoding = "cp437"}).puzzle), 18);
  EXPECT_EQ(steps("Caf\xE9 \x96 maze\n"s + example), 18);
  EXPECT_EQ(steps(replaced(example, "S", "\x1B[1;32mS\x1B[0m")), 18);
  EXPECT_EQ(steps(replaced(example, " ", "\xC2\xA0")), 18);
}

TEST(Reading, SourceCodeAroundTheMaze) {
  const std::string body = std::string(example).substr(0, std::string(example).size() - 1);
  EXPECT_EQ(steps("maze = \"\"\"" + body + "\"\"\"\nprint(maze)\n"), 18);
  EXPECT_EQ(steps("> " + replaced(body, "\n", "\n> ")), 18);
  EXPECT_EQ(steps("[\"" + replaced(body, "\n", "\",\"") + "\"]"), 18);
  EXPECT_EQ(steps("s = '" + replaced(body, "\n", "\\n") + "'"), 18);
  EXPECT_EQ(steps(replaced(example, "\n", "\n\n")), 18);
  EXPECT_EQ(steps(replaced(example, "#S    #       #", "#S    #       #   S is the start")), 18);
  EXPECT_EQ(
      steps(
          R"({"name": "x", "grid": [[0,1,0,1],[0,1,0,1],[0,0,0,1]], "start": [0,0], "end": {"x": 2, "y": 0}})"),
      6);
}

TEST(Reading, MicromouseRules) {
  Maze maze = generate({.size = {16, 16}});
  maze.ends = {};
  const std::string lattice = written({maze}, Format::ascii);
  maze.ends = {240, {119, 120, 135, 136}};
  std::string binary;
  std::string numbers;
  for (int i = 0; i < 256; ++i) {
    const Cell cell = cell_at({16, 16}, {i / 16, 15 - i % 16});
    binary += '\0';
    numbers += concat(i / 16, ' ', i % 16);
    for (int side = 0; side < 4; ++side) {
      binary.back() = static_cast<char>(binary.back() | (maze.is_open(cell, side) ? 0 : 1 << side));
      numbers += maze.is_open(cell, side) ? " 0" : " 1";
    }
    numbers += '\n';
  }
  for (const std::string& file : {lattice, binary, numbers}) {
    EXPECT_EQ(std::get<Maze>(read(file).puzzle.board), maze);
    EXPECT_TRUE(contains(how(file), "micromouse rule"));
  }
  EXPECT_TRUE(contains(refusal(numbers.substr(0, numbers.size() - 40)), "needs 256 entries"));
}

TEST(Reading, SeveralMazesNeedAChoice) {
  const std::string other = written({generate({.size = {7, 4}})}, Format::text);
  EXPECT_TRUE(contains(refusal(example + "\n"s + other), "`index`"));
  EXPECT_EQ(steps(other + "\n" + example, {.index = 2}), 18);
  EXPECT_EQ(steps("Maze:\n"s + example + "Solved:\n" + replaced(example, "#S    #", "#S....#")),
            18);
  EXPECT_TRUE(
      contains(refusal(replaced(example, "# # #     #   #", "oops, lost a row")), "line 6"));
}

TEST(Refusals, NameThePlace) {
  EXPECT_TRUE(
      contains(refusal("Title\n#####\n#S S#\n#  E#\n#####\n"), "line 3, column 4: a second start"));
  EXPECT_TRUE(contains(refusal("+--+--+--+\n|S |     |\n+  +- +  +\n|      E |\n+--+--+--+\n"),
                       "line 3, column 6"));
  EXPECT_TRUE(contains(refusal("+---+---+\n| 1   2 |\n+---+   +\n| 4   3 |\n+---+---+\n"),
                       "line 2, column 3"));
  EXPECT_TRUE(contains(refusal("+--+--+--+\n|S |     |\n+  +  +  +\n|    |E  |\n+--+--+--+\n"),
                       "line 4, column 6"));
  EXPECT_TRUE(
      contains(refusal("type octile\nheight 2\nwidth 2\nmap\n..\n.?\n"), "line 6, column 2"));
  EXPECT_TRUE(contains(refusal("B3\nC6\n\n0,0\n1,1\n"), "line 1, column 1"));
  EXPECT_TRUE(contains(refusal("{\"format\": \"hedgerow-maze\",\n \"version\" 1}"), "line 2"));
  EXPECT_TRUE(contains(refusal("[[1,1,1],\n[0,0,0],\n[1,1,1],\n[1,0"), "cut off"));
}

TEST(Refusals, OfWhatIsNotAMaze) {
  for (const std::string& text :
       {"Hello, world.\nThis is not a maze.\n"s,
        "# Notes\n\n## Monday\n* eggs\n* milk\n"s,
        "x,y,z\n3,14,15\n92,65,35\n89,79,32\n"s,
        R"({"cells": [{"x": 0, "y": 0}]})"s,
        R"([{"x": 0, "y": 1}, {"x": 1, "y": 0}])"s,
        "#include <stdio.h>\nint main() {\n  return 0;\n}\n"s,
        "| a | b |\n|---|---|\n| one | two |\n"s,
        "\x7F"
        "ELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03"s,
        "###\n###\n"s,
        " \n\n"s,
        ""s,
        "a\nb\nc\n"s,
        "..."s,
        "<b>hi</b>\n"s,
        "hahaha\nhahaha\n"s,
        "name,a,b,c\nAnn,1,0,1\nBob,1,1,0\nCat,0,1,1\n"s,
        "[\n  [\n    {\"wall\": true}\n  ]\n]"s,
        "-----\n-----\n"s,
        "[(0, 0), (1, 0), (2, 0), (2, 1)]"s,
        "    x = init[0]\n    y = init[1]\n    g = 0\n    open = [[g, x, y]]\n"s}) {
    EXPECT_NE(refusal(text), "(no error)") << text;
  }
}

TEST(Refusals, FuzzerFindingsAreRefusedOrHaveValidEnds) {
  for (const auto& finding :
       std::filesystem::directory_iterator(HEDGEROW_SOURCE "/tests/data/findings")) {
    std::optional<Reading> reading;
    const std::string refused =
        error_from([&] { reading = load(finding.path(), {.from = format_for(finding.path())}); });
    EXPECT_EQ(reading ? error_from([&] { return solve(reading->puzzle); }) : "(no error)",
              "(no error)")
        << refused;
  }
}

TEST(Refusals, OfHeadersThatClaimTooMuch) {
  EXPECT_TRUE(
      contains(refusal("type octile\nheight 900000\nwidth 900000\nmap\n..\n"), "too large"));
  EXPECT_TRUE(contains(refusal("type octile\nheight 40001\nwidth 40001\nmap\n..\n"),
                       "promises 40001 rows"));
  EXPECT_TRUE(contains(refusal(std::string(200'000, '[')), "nest"));
  EXPECT_TRUE(contains(refusal("{\"a\":" + std::string(200'000, '[')), "nests"));
  const std::string json = written({generate({.shape = Shape::hex})}, Format::json);
  EXPECT_TRUE(
      contains(refusal(replaced(json, "[10, 10]", "[7000, 7000]")), "holds only 99 passages"));
  EXPECT_TRUE(contains(refusal(replaced(json, "\"version\": 1", "\"version\": 3")), "version 3"));
  const std::string png = written({generate({})}, Format::pixels);
  EXPECT_TRUE(contains(refusal(png.substr(0, png.size() - 30)), "cut off"));
}

TEST(Refusals, KeepControlCharactersOffTheTerminal) {
  for (const std::string& text :
       {"#####\n#S\aE#\n#####\n"s, "+-+-+\n|\x9B \b|\n+-+-+\n|\b  |\n+-+-+\n"s,
        R"({"format": "hedgerow-maze", "version": 1, "unit": "\u001b[2J"})"s}) {
    const std::string message = refusal(text);
    EXPECT_NE(message, "(no error)");
    EXPECT_TRUE(std::ranges::none_of(message, [](unsigned char c) { return c < 32; })) << message;
  }
}

TEST(Reading, JsonObjectsAreCountedHoweverTheyAreJoined) {
  const Maze first = generate({.size = {3, 3}, .seed = 1});
  const Maze second = generate({.size = {4, 3}, .seed = 2});
  for (const Format format : {Format::json, Format::jsonl}) {
    for (const char* gap : {"", " ", "\n", "\n\n"}) {
      const std::string both =
          concat(trimmed(written({first}, format)), gap, written({second}, format));
      EXPECT_EQ(std::get<Maze>(read(both, {.index = 1}).puzzle.board), first);
      EXPECT_EQ(std::get<Maze>(read(both, {.index = 2}).puzzle.board), second);
      EXPECT_TRUE(contains(error_from([&] { return read(both); }), "holds 2 mazes"));
      EXPECT_TRUE(contains(error_from([&] { return read(both, {.index = 3}); }), "holds 2"));
    }
  }
  const std::string row = written({first}, Format::jsonl);
  EXPECT_EQ(std::get<Maze>(read("{\"spoilt\": }\n" + row, {.index = 2}).puzzle.board), first);
  EXPECT_TRUE(contains(error_from([&] { return read(row + "oops"); }), "line 2, column 1"));
}

}  // namespace
}  // namespace hedgerow::testing
