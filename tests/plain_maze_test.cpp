// Tests that text with only `#`, spaces, one S and one E is read as a beginner's program would read
// it.

#include <algorithm>
#include <queue>
#include <sstream>

#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

using TextRows = std::vector<std::string>;

std::string text_of_rows(const TextRows& rows, std::string_view line_end = "\n") {
  std::string text;
  for (const std::string& row : rows) text += concat(row, line_end);
  return text;
}

Point find_letter(const TextRows& rows, char letter) {
  const auto row =
      std::ranges::find_if(rows, [&](auto& text) { return text.find(letter) != npos; });
  return {static_cast<int>(row->find(letter)), static_cast<int>(row - rows.begin())};
}

struct SearchResult {
  Point start;
  Point goal;
  int steps = -1;
  std::uint64_t explored = 0;

  [[nodiscard]] std::string text() const {
    return concat(start, " to ", goal, ": ", steps, " steps, ", explored, " explored");
  }
};

/// A breadth-first search that shares no code with the library.
SearchResult textbook_search(const TextRows& rows) {
  SearchResult result{find_letter(rows, 'S'), find_letter(rows, 'E'), -1, 1};
  std::vector steps(rows.size(), std::vector(rows[0].size(), -1));
  std::queue<Point> queue({result.start});
  steps[result.start.y][result.start.x] = 0;
  for (; !queue.empty() && queue.front() != result.goal; queue.pop()) {
    const auto [x, y] = queue.front();
    for (const Point next : {Point{x, y - 1}, Point{x, y + 1}, Point{x - 1, y}, Point{x + 1, y}}) {
      if (next.y < 0 || next.y >= std::ssize(rows) || next.x < 0 || next.x >= std::ssize(rows[0]))
        continue;
      if (rows[next.y][next.x] == '#' || steps[next.y][next.x] >= 0) continue;
      steps[next.y][next.x] = steps[y][x] + 1;
      ++result.explored;
      queue.push(next);
    }
  }
  result.steps = steps[result.goal.y][result.goal.x];
  return result;
}

SearchResult our_search(const Grid& grid) {
  const Solution solution = solve(grid);
  return {grid.point(grid.ends.start.value_or(0)), grid.point(grid.ends.goals.at(0)),
          solution.solved() ? static_cast<int>(solution.path.steps()) : -1, solution.explored};
}

/// Returns a random plain maze. Its ends may be anywhere, even in the outer wall.
TextRows random_plain_maze(Random& random, Size size, bool is_walled) {
  const int wall_percent = between(random, 0, 50);
  TextRows rows(size.height, std::string(size.width, ' '));
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const bool is_edge = x == 0 || y == 0 || x == size.width - 1 || y == size.height - 1;
      if ((is_walled && is_edge) || between(random, 1, 100) <= wall_percent) rows[y][x] = '#';
    }
  }
  const int tiles = size.width * size.height;
  const int start = between(random, 0, tiles - 1);
  const int goal = (start + between(random, 1, tiles - 1)) % tiles;
  rows[start / size.width][start % size.width] = 'S';
  rows[goal / size.width][goal % size.width] = 'E';
  return rows;
}

std::string spaced_out(std::string_view row) {
  std::string spaced;
  for (const char tile : row) spaced += concat(tile, ' ');
  return spaced;
}

TEST(PlainMaze, AgreesWithATextbookSearch) {
  Random random(24);
  for (int trial = 0; trial < 6000; ++trial) {
    const int max_side = trial % 3 == 0 ? 6 : 16;
    const Size size{between(random, 2, max_side), between(random, 1, max_side)};
    const TextRows rows = random_plain_maze(random, size, trial % 2 == 0);
    const std::string text = text_of_rows(rows, trial % 5 == 0 ? "\r\n" : "\n");
    SCOPED_TRACE('\n' + text_of_rows(rows, "|\n"));

    const Reading reading = read(text);
    const Grid& grid = std::get<Grid>(reading.puzzle.board);
    ASSERT_EQ(our_search(grid).text(), textbook_search(rows).text());
    ASSERT_EQ(written({grid}, Format::text), text_of_rows(rows));
    ASSERT_FALSE(reading.read_as.inferred());
    ASSERT_EQ(grid_from(text, {.from = Format::text}), grid);
    ASSERT_EQ(grid_from(text, {.wall = "#"}), grid);
    ASSERT_EQ(Grid::from_rows(rows), grid);
  }
}

TEST(PlainMaze, KeepsBlankColumnsWhereThereIsNoOuterWall) {
  EXPECT_EQ(steps_through(read("S    \n# # #\n    E\n").puzzle), 6);
  EXPECT_EQ(steps_through(read(" S  \n ###\n E  \n").puzzle), 4);
  // An editor has trimmed the trailing spaces.
  EXPECT_EQ(grid_from("S\n\n## #\nE\n"), Grid::from_rows({"S   ", "    ", "## #", "E   "}));
}

TEST(PlainMaze, ReadsTheSameAmongOtherText) {
  const Grid grid = Grid::from_rows({"S    ", "# # #", "    E"});
  for (const char* text : {"Maze 1\nS    \n# # #\n    E\n", "3 5\nS    \n# # #\n    E\n",
                           "```\nS    \n# # #\n    E\n```\n", R"(["S    ", "# # #", "    E"])",
                           "maze = \"\"\"\nS    \n# # #\n    E\n\"\"\"\n"})
    EXPECT_EQ(grid_from(text), grid) << text;
}

TEST(PlainMaze, KeepsPairedColumnsAndTheFloorOutsideItsWall) {
  const std::vector<TextRows> mazes{
      {"########", "##S E ##", "########"},
      {"  S    ", " ##### ", " #     ", " #   # ", " ##### ", "    E  "},
      {"       ", " ##S## ", " #   # ", " ##### ", " #   # ", " ##E## ", "       "}};
  for (const TextRows& rows : mazes)
    EXPECT_EQ(grid_from(text_of_rows(rows)), Grid::from_rows(rows));
  EXPECT_EQ(grid_from(text_of_rows(mazes[0]), {.from = Format::blocks}),
            Grid::from_rows({"####", "#SE#", "####"}));
}

TEST(PlainMaze, LeavesOutLayoutWhereThatGivesAnOuterWall) {
  Random random(25);
  for (int trial = 0; trial < 300; ++trial) {
    const TextRows rows =
        random_plain_maze(random, {between(random, 5, 12), between(random, 5, 12)}, true);
    std::string indented = "\n";
    std::string spaced;
    for (const std::string& row : rows) {
      indented += concat("    ", row, '\n');
      spaced += spaced_out(row) + '\n';
    }
    for (const std::string& text :
         {indented + "  ", spaced, text_of_rows(rows, "  \n"), text_of_rows(rows, "\n\n")})
      ASSERT_EQ(grid_from(text), Grid::from_rows(rows)) << text;
  }
}

TEST(PlainMaze, FromSpacedNeedsNoOuterWall) {
  EXPECT_EQ(grid_from("  S    \n  # # #\n      E\n", {.from = Format::spaced}),
            Grid::from_rows({" S  ", " ###", "   E"}));
}

TEST(PlainMaze, FromTextLeavesOutNothing) {
  const std::vector<TextRows> mazes{{"  ##### ", "  #S E# ", "  ##### "},
                                    {"# # # #", "# S E #", "# # # #"},
                                    {" S~ ", " ###", " E.2"}};
  for (const TextRows& rows : mazes)
    EXPECT_EQ(grid_from(text_of_rows(rows), {.from = Format::text}), Grid::from_rows(rows));
  EXPECT_EQ(grid_from("My maze\n\n A  \n XXX\n B  \n", {.from = Format::text, .wall = "X"}),
            Grid::from_rows({" S  ", " ###", " E  "}));
}

TEST(PlainMaze, ALargeOneIsReadTheSameWay) {
  Random random(26);
  const Size size{301, 251};
  std::vector<TextRows> mazes{random_plain_maze(random, size, false),
                              random_plain_maze(random, size, true)};
  // This maze has a notch in its outer wall, and two entrances.
  TextRows& notched = mazes.emplace_back(size.height, '#' + std::string(size.width - 2, ' ') + '#');
  notched.front() = notched.back() = std::string(size.width, '#');
  notched[9].replace(0, 3, "###");
  notched[10].replace(0, 3, "  S");
  notched[11].replace(0, 3, "  #");
  notched[12].replace(0, 3, "  E");
  notched[13].replace(0, 3, "###");
  // Every second column of this maze is blank, but it has no walls at the sides.
  TextRows& posts = mazes.emplace_back(size.height, std::string(size.width, ' '));
  for (std::string& row : posts) row[size.width / 2] = '#';
  posts.front() = posts.back() = spaced_out(std::string(size.width / 2, '#')) + '#';
  posts[1][0] = 'S';
  posts[1][size.width - 1] = 'E';
  for (const TextRows& rows : mazes) {
    std::istringstream stream(text_of_rows(rows));
    EXPECT_TRUE(grid_from(stream.str()) == Grid::from_rows(rows));
    EXPECT_TRUE(std::get<Grid>(read(stream).puzzle.board) == Grid::from_rows(rows));
  }
}

TEST(PlainMaze, ReadsBackWithItsShortestPathDrawn) {
  const Grid grid = Grid::from_rows({" S  ", " ###", " E  "});
  const Solution solution = solve(grid);
  std::ostringstream text;
  EXPECT_TRUE(write({grid}, text, {.solution = &solution}).empty());
  EXPECT_EQ(grid_from(text.str()), grid);
}

TEST(GridFromRows, HoldsEndsAndCosts) {
  const Grid grid = Grid::from_rows({"S~E", "#7E"});
  EXPECT_EQ(grid.ends, (Ends{0, {2, 5}}));
  EXPECT_TRUE(grid.costs.is_mud(1));
  EXPECT_EQ(grid.costs.at(4), 7);
  EXPECT_EQ(Grid::from_rows({"# ", " #"}).ends, Ends{});
}

TEST(GridFromRows, RefusesWhatItWouldHaveToGuess) {
  const auto error_for = [](const TextRows& rows) {
    return error_from([&] { static_cast<void>(Grid::from_rows(rows)); });
  };
  EXPECT_TRUE(contains(error_for({"S  ", "#E"}), "row 1 has 2 tiles and the longest has 3"));
  EXPECT_TRUE(contains(error_for({"S █", "# E"}), "'█' at 2,0 is not a tile"));
  EXPECT_TRUE(contains(error_for({"S E", "#S#"}), "the S at 1,1 is a second start"));
  EXPECT_TRUE(contains(error_for({}), "no tiles"));
  EXPECT_TRUE(contains(error_for({""}), "no tiles"));
}

}  // namespace
}  // namespace hedgerow::testing
