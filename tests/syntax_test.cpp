// Writes random mazes as other people do, in random surroundings, and reads them back.

#include <functional>

#include "encoding/lines.hpp"
#include "encoding/unicode.hpp"
#include "model/compass.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

using Rows = std::vector<std::string>;

template <class T>
T one_of(Random& random, std::initializer_list<T> choices) {
  return choices.begin()[random.below(static_cast<std::uint32_t>(choices.size()))];
}

Rows rows_of(const std::string& text) {
  Rows rows;
  for (const Line& line : split_lines(text)) rows.emplace_back(line.text);
  return rows;
}

struct WrittenMaze {
  Rows rows;
  int steps;
  bool is_drawing = true;
};

struct Alphabet {
  std::string wall, floor, start, goal;
};

Rows spell_tiles(const Grid& grid, const Alphabet& alphabet, const std::string& between) {
  Rows rows(grid.size().height);
  for (Cell tile = 0; tile < grid.size().area(); ++tile) {
    const Point p = grid.point(tile);
    const std::string& plain = grid.floor.at(p) ? alphabet.floor : alphabet.wall;
    const std::string& mark = tile == grid.ends.start      ? alphabet.start
                              : tile == grid.ends.goals[0] ? alphabet.goal
                                                           : plain;
    rows[p.y] += (p.x > 0 ? between : "") + (mark.empty() ? plain : mark);
  }
  return rows;
}

/// Returns the maze's tiles, optionally with its ends in two openings.
Grid tiles_for(const Maze& maze, bool with_openings) {
  Grid grid = to_grid(maze);
  if (!with_openings) return grid;
  const Point exit{grid.size().width - 1, grid.size().height - 2};
  grid.floor.set({1, 0}, true);
  grid.floor.set(exit, true);
  grid.ends = {1, {grid.cell(exit)}};
  return grid;
}

WrittenMaze as_characters(const Maze& maze, Random& random) {
  using Pair = std::pair<const char*, const char*>;
  const auto [wall, floor] = one_of<Pair>(random, {{"#", " "},
                                                   {"#", "."},
                                                   {"%", " "},
                                                   {"*", " "},
                                                   {"X", "."},
                                                   {"x", " "},
                                                   {"@", "."},
                                                   {"█", " "},
                                                   {"█", "░"},
                                                   {"#", "-"},
                                                   {"X", "O"},
                                                   {"⬛", "⬜"},
                                                   {"🧱", "⬜"},
                                                   {"1", "0"},
                                                   {"w", "c"},
                                                   {"W", " "},
                                                   {"+", " "},
                                                   {"■", "□"}});
  const auto [start, goal] = one_of<Pair>(random, {{"S", "E"},
                                                   {"s", "e"},
                                                   {"S", "G"},
                                                   {"S", "F"},
                                                   {"s", "t"},
                                                   {"A", "B"},
                                                   {"M", "$"},
                                                   {"🐭", "🧀"},
                                                   {"", ""},
                                                   {"v", ">"}});
  const Grid grid = tiles_for(maze, *start == 0 || *start == 'v' || random.below(4) == 0);
  Alphabet alphabet{wall, floor, start, goal};
  const std::uint32_t look = random.below(6);
  if (look == 0 && alphabet.wall != "1") {
    alphabet = {alphabet.wall + wall, alphabet.floor + floor,
                *start == 0 ? "" : alphabet.start + floor, *goal == 0 ? "" : alphabet.goal + goal};
  }
  return {spell_tiles(grid, alphabet,
                      look == 1   ? " "
                      : look == 2 ? one_of(random, {",", ";", "\t"})
                                  : ""),
          steps_through({grid}), look != 2};
}

WrittenMaze as_matrix(const Maze& maze, Random& random) {
  const auto alphabet = one_of<Alphabet>(random, {{"1", "0", "", ""},
                                                  {"0", "1", "", ""},
                                                  {"1", "0", "2", "3"},
                                                  {"0", "1", "'S'", "'E'"},
                                                  {"1.0", "0.0", "", ""},
                                                  {"True", "False", "", ""},
                                                  {"-1", "0", "5", "9"},
                                                  {"'#'", "' '", "'S'", "'G'"}});
  const Grid grid = tiles_for(maze, alphabet.start.empty());
  const std::uint32_t look = random.below(6);
  const bool uses_spaces = alphabet.floor != "' '" && look % 2 == 0;
  Rows rows = spell_tiles(grid, alphabet, uses_spaces ? " " : one_of(random, {",", ", "}));
  const auto wrap = [&](const char* first, const char* before, const char* after,
                        const char* last) {
    for (std::string& row : rows) row = concat(before, row, after);
    rows.front() = first + rows.front();
    rows.back() += last;
  };
  if (look == 2) wrap("[", "[", "]", "]");
  if (look == 3) wrap("maze = [", "[", "],", "]");
  if (look == 4) wrap("M = [", " ", ";", "];");
  if (look == 5) wrap("int maze[ROWS][COLS] = {\n", "  {", "}, // a row", "\n};");
  return {rows, steps_through({grid}), false};
}

WrittenMaze as_line_art(const Maze& maze, Random& random) {
  const bool with_openings = random.below(2) == 0;
  const Grid grid = tiles_for(maze, with_openings);
  const int width = between(random, 1, 5);
  const std::string post = one_of(random, {"+", "+", "*", ".", ":", " "});
  Rows rows;
  for (int y = 0; y < grid.size().height; ++y) {
    std::string row;
    for (int x = 0; x < grid.size().width; ++x) {
      const Cell tile = grid.cell({x, y});
      std::string piece = x % 2 == 1   ? std::string(width, grid.floor.at({x, y}) ? ' ' : '-')
                          : y % 2 == 0 ? post
                          : grid.floor.at({x, y}) ? " "
                                                  : "|";
      if (!with_openings && (tile == grid.ends.start || tile == grid.ends.goals[0]))
        piece[width / 2] = tile == grid.ends.start ? 'S' : 'E';
      row += piece;
    }
    rows.insert(rows.end(), y % 2 == 1 && width > 3 && with_openings ? 2 : 1, row);
  }
  return {rows, steps_through({maze})};
}

WrittenMaze as_underscores(const Maze& maze, Random& random) {
  const Size size = maze.layout().size;
  const bool joined = random.below(2) == 0;
  Rows rows{" " + std::string(2 * size.width - 1, '_')};
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (cell % size.width == 0) rows.emplace_back("|");
    rows.back() += maze.is_open(cell, south) ? ' ' : '_';
    rows.back() += !maze.is_open(cell, east)                                                ? '|'
                   : joined && !maze.is_open(cell, south) && !maze.is_open(cell + 1, south) ? '_'
                                                                                            : ' ';
  }
  return {rows, steps_through({maze})};
}

WrittenMaze as_named_format(const Maze& maze, Random& random) {
  const Format format = one_of(random, {Format::box, Format::micromouse, Format::hex_digits,
                                        Format::movingai, Format::blocks});
  const int steps =
      steps_through({maze}) * (info(format).holds == FormatInfo::Holds::tiles ? 2 : 1);
  return {rows_of(written({maze}, format)), steps,
          format != Format::hex_digits && format != Format::movingai};
}

std::string surround(WrittenMaze maze_text, Size size, Random& random) {
  Rows& rows = maze_text.rows;
  const std::uint32_t wrapping = maze_text.is_drawing ? random.below(7) : 0;
  for (std::string& row : rows) {
    if (wrapping == 1) row.insert(0, "    ");
    if (wrapping == 2) row = concat("  \"", row, "\",");
    if (wrapping == 3) row.erase(row.find_last_not_of(' ') + 1);
    if (wrapping == 4) row += "  ";
  }
  if (wrapping == 2 || wrapping == 5) {
    rows.insert(rows.begin(), wrapping == 2 ? "MAZE = [" : "```text");
    rows.emplace_back(wrapping == 2 ? "]" : "```");
  }
  auto text = one_of<std::string>(
      random,
      {"", "\n\n", "Generated Maze:\n", "# My maze\n\n", concat(size.height, ' ', size.width, '\n'),
       "Level 3 (hard)\n=====\n\n", "Legend: # = wall, S = start, E = exit\n", "Лабиринт\n"});
  for (const std::string& row : rows) text += row + '\n';
  return text + one_of(random, {"", "\n\n", "Shortest path: 26 steps.\n",
                                "\nFind the way from S to E!\n", "(c) 2020, page 4"});
}

std::string encode(const std::string& text, Random& random) {
  const auto line_end = one_of<std::u32string>(random, {U"\n", U"\r\n", U"\r"});
  std::u32string characters = random.below(2) == 0 ? U"\uFEFF" : U"";
  for (const char32_t c : to_code_points(text))
    characters += c == '\n' ? line_end : std::u32string(1, c);
  const std::uint32_t encoding = characters[0] == 0xFEFF ? random.below(3) : 0;
  std::string bytes;
  const auto add_unit = [&](unsigned unit) {
    bytes += static_cast<char>(encoding == 1 ? unit : unit >> 8);
    bytes += static_cast<char>(encoding == 1 ? unit >> 8 : unit);
  };
  for (const char32_t c : characters) {
    if (encoding == 0) {
      append_utf8(bytes, c);
    } else {
      if (c > 0xFFFF) add_unit(0xD800 + ((c - 0x10000) >> 10));
      add_unit(c > 0xFFFF ? 0xDC00 + (c & 0x3FF) : c);
    }
  }
  return bytes;
}

void check_syntax_reads_back(const std::function<WrittenMaze(const Maze&, Random&)>& spell,
                             int trials) {
  Random random(trials);
  int failures = 0;
  for (int trial = 0; trial < trials && failures < 4; ++trial) {
    const Size size{between(random, 4, 12), between(random, 4, 9)};
    const Maze maze = generate({.size = size,
                                .seed = random.next(),
                                .algorithm = generators()[random.below(11)].id,
                                .loops = random.below(4)});
    const WrittenMaze maze_text = spell(maze, random);
    const std::string text = surround(maze_text, size, random);
    int steps = -2;
    const std::string error =
        error_from([&] { steps = steps_through(read(encode(text, random)).puzzle); });
    EXPECT_EQ(steps, maze_text.steps) << error << '\n' << text;
    failures += steps == maze_text.steps ? 0 : 1;
  }
}

TEST(Syntaxes, OfTiles) { check_syntax_reads_back(as_characters, 1500); }
TEST(Syntaxes, OfMatrices) { check_syntax_reads_back(as_matrix, 500); }
TEST(Syntaxes, OfLineArt) { check_syntax_reads_back(as_line_art, 600); }
TEST(Syntaxes, OfUnderscores) { check_syntax_reads_back(as_underscores, 150); }
TEST(Syntaxes, OfNamedFormats) { check_syntax_reads_back(as_named_format, 300); }

}  // namespace
}  // namespace hedgerow::testing
