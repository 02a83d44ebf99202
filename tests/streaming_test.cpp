// Compares the streaming readers with the whole-file reader. Naming an encoding turns streaming
// off.

#include "read/text/shortcuts/streaming.hpp"

#include <algorithm>
#include <sstream>

#include "io/sets.hpp"
#include "model/compass.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

const ReadOptions unstreamed{.encoding = "utf-8"};

ByteSource source_of(std::string_view& rest) {
  return [&rest](char* buffer, std::size_t size) {
    const std::size_t got = rest.copy(buffer, size);
    rest.remove_prefix(got);
    return got;
  };
}

std::optional<Reading> streamed(std::string_view text) {
  const ByteSource source = source_of(text);
  LineReader lines(source);
  return stream_two_symbols(lines, 0, {});
}

/// `symbols` lists the symbols for wall, floor, start and goal, in that order.
std::string text_with_symbols(const Grid& grid, std::string_view symbols, std::string_view gap,
                              std::string_view line_end) {
  std::string text;
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) {
      const Cell tile = grid.cell({x, y});
      text += symbols[tile == grid.ends.start      ? 2
                      : tile == grid.ends.goals[0] ? 3
                                                   : int{grid.is_floor({x, y})}];
      text += x + 1 < grid.size().width ? gap : line_end;
    }
  }
  return text;
}

TEST(Streaming, TwoSymbolsAreReadAsTheGeneralReaderWould) {
  constexpr std::array alphabets{"10SE", "01SE", "X.AB", "1000", "@.SG", "#.SE", "1023"};
  constexpr std::array gaps{"", ",", "\t", "", ";"};
  Random random(1);
  int fields = 0;
  for (int trial = 0; trial < 105; ++trial) {
    const bool is_maze = trial % 3 != 0;
    const Size size{between(random, 50, 66), between(random, 50, 56)};
    const Grid grid = is_maze ? to_grid(generate({.size = size, .seed = random.next()}))
                              : random_grid(random, {2 * size.width, 2 * size.height}, 20);
    const std::string text = text_with_symbols(grid, alphabets[trial % 7], gaps[trial % 5],
                                               trial % 2 == 0 ? "\n" : "\r\n");
    const std::optional<Reading> fast = streamed(text);
    // It is ambiguous which of two digits is the start.
    ASSERT_TRUE(fast || !is_maze || trial % 7 == 6) << trial;
    if (!fast) continue;
    fields += is_maze ? 0 : 1;
    const Reading general = read(text, unstreamed);
    ASSERT_EQ(fast->puzzle.board, general.puzzle.board) << trial;
    ASSERT_EQ(fast->read_as.describe(), general.read_as.describe()) << trial;
    ASSERT_TRUE(general.read_as.alternatives.empty()) << trial;
  }
  EXPECT_GT(fields, 5);
}

TEST(Streaming, AFaultAnywhereIsLeftToTheGeneralReader) {
  const std::string clean =
      text_with_symbols(to_grid(generate({.size = {60, 60}})), "10SE", ",", "\n");
  ASSERT_TRUE(streamed(clean));
  const std::size_t row = 70 * (clean.find('\n') + 1);
  for (const std::string_view fault : {"7,", "1,1,", "", "1;", "\n\n", "é,"})
    EXPECT_FALSE(streamed(std::string(clean).replace(row + 100, 2, fault))) << fault;
}

TEST(Streaming, AMazeWithAMarginOfFloorIsNotInverted) {
  for (const int cells : {6, 130}) {
    const Grid maze = to_grid(generate({.size = {cells, cells}, .seed = 1}));
    for (const int margin : {1, 2, 3}) {
      const Point shift{margin, margin};
      Grid grid({maze.size().width + 2 * margin, maze.size().height + 2 * margin});
      for (Cell tile = 0; tile < grid.size().area(); ++tile) {
        const Point p = grid.point(tile) - shift;
        grid.floor.set(grid.point(tile), !maze.size().contains(p) || maze.is_floor(p));
      }
      grid.ends = {grid.cell(maze.point(maze.ends.start.value_or(0)) + shift),
                   {grid.cell(maze.point(maze.ends.goals[0]) + shift)}};
      for (const char* symbols : {"10SE", "X.SE"}) {
        EXPECT_EQ(steps_through(read(text_with_symbols(grid, symbols, "", "\n")).puzzle),
                  steps_through({maze}))
            << cells << " " << margin << " " << symbols;
      }
    }
  }
}

std::string jsonl_rows(std::uint64_t count) {
  std::string text;
  for (std::uint64_t seed = 1; seed <= count; ++seed)
    text += written({generate({.size = {9, 9}, .seed = seed})}, Format::jsonl);
  return text;
}

TEST(Streaming, ARowOfJsonlIsFoundWithoutReadingTheRest) {
  const std::string text = jsonl_rows(400);
  for (const std::size_t index : {1, 2, 217, 400}) {
    const Reading fast = read(text, {.index = index});
    EXPECT_EQ(std::get<Maze>(fast.puzzle.board), generate({.size = {9, 9}, .seed = index}));
    ReadOptions general = unstreamed;
    general.index = index;
    EXPECT_EQ(fast.read_as.describe(), read(text, general).read_as.describe());
  }
  EXPECT_TRUE(contains(error_from([&] { return read(text, {.index = 401}); }), "400"));

  std::istringstream in(text);
  std::ignore = read(in, {.index = 3});
  EXPECT_GT(in.rdbuf()->in_avail(), std::ssize(text) / 2);
}

TEST(Streaming, AFaultInJsonIsNamedWhereItIs) {
  std::string rows = jsonl_rows(100);
  rows[rows.find("],[", rows.find('\n')) + 1] = ';';
  const std::size_t column = rows.find(';') - rows.find('\n');
  EXPECT_TRUE(contains(error_from([&] { return read(rows, {.index = 2}); }),
                       concat("line 2, column ", column)));

  std::string one = written({generate({.size = {9, 9}})}, Format::json);
  const std::size_t fault = one.rfind("],[") + 1;
  one[fault] = ';';
  EXPECT_TRUE(contains(error_from([&] { return read(one); }),
                       concat("column ", fault - one.rfind('\n', fault))));
}

TEST(Streaming, ADamagedRowHidesNoOther) {
  for (const std::size_t count : {5, 100}) {
    const std::string clean = jsonl_rows(count);
    const std::size_t first = jsonl_rows(2).size();
    const std::size_t length = clean.find('\n', first) - first;
    for (const std::string& damaged :
         {std::string("oops"), clean.substr(first, 300), clean.substr(first + 1, length - 1)}) {
      const std::string text = std::string(clean).replace(first, length, damaged);
      EXPECT_EQ(read(text, {.index = 4}).puzzle.board, read(clean, {.index = 4}).puzzle.board);
      EXPECT_TRUE(contains(error_from([&] { return read(text, {.index = 3}); }), "line 3"));
      EXPECT_TRUE(contains(error_from([&] { return read(text); }), concat("holds ", count)));
      const MazeSet set(text, {}, "");
      EXPECT_TRUE(contains(error_from([&] { return set.at(2); }), "line 3"));
    }
  }
}

TEST(Streaming, PassagesInAnyOrderGiveTheSameMaze) {
  const Maze maze = generate({.size = {70, 5}, .seed = 3, .loops = 20});
  std::string text = written({maze}, Format::json);
  const std::size_t first = text.find("[[") + 1;
  const std::size_t second = text.find("],[", first) + 2;
  std::rotate(&text[first], &text[second], &text[text.rfind("],[") + 2]);
  EXPECT_EQ(std::get<Maze>(read(text).puzzle.board), maze);
}

}  // namespace
}  // namespace hedgerow::testing
