// The binary and numeric micromouse files. The text form is line art.

#include <algorithm>

#include "formats/cell_formats.hpp"
#include "model/limits.hpp"
#include "recipe/parse.hpp"

namespace hedgerow {
namespace {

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
  if (line.text.size() > 200) return std::nullopt;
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

}  // namespace

void place_micromouse_ends(Maze& maze, ReadAs& as) {
  const Size size = maze.layout().size;
  if (!maze.ends.start) {
    maze.ends.start = cell_at(size, {0, size.height - 1});
    as.start = EndSource::format;
  }
  if (!maze.ends.goals.empty()) return;
  for (int y = (size.height - 1) / 2; y <= size.height / 2; ++y) {
    for (int x = (size.width - 1) / 2; x <= size.width / 2; ++x)
      maze.ends.goals.push_back(cell_at(size, {x, y}));
  }
  as.goal = EndSource::format;
}

std::optional<Reading> read_maz(std::string_view bytes, bool insist) {
  const int side = bytes.size() == 1024 ? 32 : 16;
  if (std::ssize(bytes) != std::ptrdiff_t{side} * side) return std::nullopt;
  WallBits bits{{side, side}, std::vector<std::uint8_t>(bytes.size())};
  for (int i = 0; i < side * side; ++i)
    bits.cells[cell_at(bits.size, {i / side, side - 1 - i % side})] = bytes[i] & 15;
  // Some programs keep flags in the high bits, so what marks the format is that its walls agree.
  const bool has_corner_walls = (bytes[0] & 12) == 12 && (bytes.back() & 3) == 3;
  if (!insist && (!has_corner_walls || std::ssize(bits.disagreements()) > side))
    return std::nullopt;
  return micromouse_reading(bits, Format::maz);
}

std::optional<Reading> read_num(std::span<const Line> lines, bool insist) {
  std::vector<NumRow> rows;
  std::vector<std::size_t> other_lines;
  std::uint64_t width = 0;
  std::uint64_t height = 0;
  for (const Line& line : lines) {
    if (const auto row = num_row(line)) {
      rows.push_back(*row);
      width = std::max(width, row->x + 1);
      height = std::max(height, row->y + 1);
    } else if (!line.is_blank()) {
      other_lines.push_back(line.number);
    }
  }
  // A matrix six wide has the same look, but its first two columns do not count up.
  const auto counting =
      std::ranges::count_if(rows, [](const NumRow& row) { return row.x > 1 || row.y > 1; });
  const bool counts_up = counting > 2 || (counting == 2 && rows.size() == width * height);
  if (rows.empty() || (!insist && (!counts_up || other_lines.size() > rows.size())))
    return std::nullopt;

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

}  // namespace hedgerow
