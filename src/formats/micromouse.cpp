// The binary and numeric micromouse files. The text form is line art.

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/format.hpp"
#include "formats/wall_bits.hpp"
#include "read/text/ends.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t max_num_line_bytes = 200;

Reading micromouse_reading(const WallBits& bits, Format format) {
  Maze maze = bits.to_maze();
  ReadAs as{.format = format};
  if (const std::size_t count = bits.disagreements().size(); count > 0) {
    as.notes.push_back(counted(count, "wall") + " that only one of two cells has, kept as wall");
  }
  place_micromouse_ends(maze, as);
  return {{std::move(maze)}, std::move(as)};
}

struct NumRow {
  std::uint64_t x;
  std::uint64_t y;
  std::uint8_t walls;
  std::size_t line;
};

std::optional<NumRow> num_row(const Line& line) {
  if (line.text.size() > max_num_line_bytes) return std::nullopt;
  const auto words = split_words(line.text);
  if (words.size() != 6) return std::nullopt;
  const auto x = to_whole(words[0]);
  const auto y = to_whole(words[1]);
  if (!x || !y || *x >= max_side || *y >= max_side) return std::nullopt;
  NumRow row{*x, *y, 0, line.number};
  for (std::size_t side = 0; side < 4; ++side) {
    if (words[2 + side] != "0" && words[2 + side] != "1") return std::nullopt;
    row.walls |= words[2 + side] == "1" ? 1U << side : 0;
  }
  return row;
}

/// Returns nothing unless there is one byte for each cell of a 16x16 or 32x32 maze.
std::optional<WallBits> maz_bits(std::string_view bytes) {
  const int side = bytes.size() == 1024 ? 32 : 16;
  if (std::ssize(bytes) != std::ptrdiff_t{side} * side) return std::nullopt;
  WallBits bits{{side, side}, std::vector<std::uint8_t>(bytes.size())};
  for (int i = 0; i < side * side; ++i)
    bits.cells[cell_at(bits.size, {i / side, side - 1 - i % side})] = bytes[i] & 15;
  return bits;
}

/// Some programs keep flags in the high bits, so the format is recognised by neighbouring cells
/// that agree about their walls.
bool is_maz(const Input& input) {
  const auto bits = maz_bits(input.bytes());
  if (!bits) return false;
  const bool has_corner_walls = (input.bytes()[0] & 12) == 12 && (input.bytes().back() & 3) == 3;
  return has_corner_walls && std::ssize(bits->disagreements()) <= bits->size.width;
}

Reading read_maz(const Input& input) {
  const auto bits = maz_bits(input.bytes());
  if (!bits) throw no_maze_found(input.options());
  return micromouse_reading(*bits, Format::maz);
}

struct NumTable {
  std::vector<NumRow> rows;
  std::vector<std::size_t> other_lines;
  std::uint64_t width = 0;
  std::uint64_t height = 0;
};

NumTable num_table(const Input& input) {
  NumTable table;
  for (const Line& line : input.lines()) {
    if (const auto row = num_row(line)) {
      table.rows.push_back(*row);
      table.width = std::max(table.width, row->x + 1);
      table.height = std::max(table.height, row->y + 1);
    } else if (!line.is_blank()) {
      table.other_lines.push_back(line.number);
    }
  }
  return table;
}

/// A matrix with six columns looks similar, but its first two columns do not count up.
bool is_num(const Input& input) {
  const auto [rows, other_lines, width, height] = num_table(input);
  const auto counting =
      std::ranges::count_if(rows, [](const NumRow& row) { return row.x > 1 || row.y > 1; });
  const bool counts_up = counting > 2 || (counting == 2 && rows.size() == width * height);
  return counts_up && other_lines.size() <= rows.size();
}

Reading read_num(const Input& input) {
  const auto [rows, other_lines, width, height] = num_table(input);
  if (rows.empty()) throw no_maze_found(input.options());
  const Size size = checked_maze_size(width, height);
  if (rows.size() < size.area()) {
    const auto broken = std::ranges::upper_bound(other_lines, rows[0].line);
    throw input_error({broken == other_lines.end() ? rows.back().line : *broken, 0}, "a ", size,
                      " maze needs ", size.area(), " rows of `x y N E S W`, and this has ",
                      rows.size(), "; add the missing ones");
  }
  constexpr std::uint8_t missing = 16;
  WallBits bits{size, std::vector<std::uint8_t>(size.area(), missing)};
  for (const NumRow& row : rows) {
    std::uint8_t& cell = bits.cells[(height - 1 - row.y) * width + row.x];
    if (cell != missing) {
      throw input_error({row.line, 0}, "cell ", row.x, ' ', row.y, " is listed twice; remove one");
    }
    cell = row.walls;
  }
  return micromouse_reading(bits, Format::num);
}

}  // namespace

extern const FormatRow maz_format{.name = "maz",
                                  .summary = "binary micromouse",
                                  .holds = FormatInfo::Holds::cells,
                                  .syntax = Syntax::binary,
                                  .probe = is_maz,
                                  .read = read_maz,
                                  .shown_as = Format::micromouse};

extern const FormatRow num_format{.name = "num",
                                  .summary = "micromouse rows of x y N E S W",
                                  .holds = FormatInfo::Holds::cells,
                                  .probe = is_num,
                                  .read = read_num,
                                  .shown_as = Format::micromouse};

}  // namespace hedgerow
