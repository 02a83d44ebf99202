// The binary and numeric micromouse files. The text form is line art.

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/format.hpp"
#include "formats/wall_list/places.hpp"
#include "read/text/ends.hpp"
#include "read/text/floor_shape.hpp"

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

std::optional<ListedPlace> num_row(const Line& line) {
  if (line.text.size() > max_num_line_bytes) return std::nullopt;
  const auto words = split_words(line.text);
  if (words.size() != 6) return std::nullopt;
  const auto x = to_whole(words[0]);
  const auto y = to_whole(words[1]);
  if (!x || !y || *x >= max_side || *y >= max_side) return std::nullopt;
  ListedPlace row{.line = line.number, .x = static_cast<int>(*x), .y = static_cast<int>(*y)};
  for (std::size_t side = 0; side < 4; ++side) {
    if (words[2 + side] != "0" && words[2 + side] != "1") return std::nullopt;
    row.true_sides |= words[2 + side] == "1" ? 1U << side : 0;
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

std::vector<ListedPlace> num_rows(const Input& input) {
  std::vector<ListedPlace> rows;
  for (const Line& line : input.lines()) {
    if (const auto row = num_row(line)) rows.push_back(*row);
  }
  return rows;
}

/// A matrix with six columns looks similar, but its first two columns do not count up.
bool is_num(const Input& input) {
  const std::vector<ListedPlace> rows = num_rows(input);
  TileBox box{{0, 0}, {0, 0}};
  for (const ListedPlace& row : rows) box.include(row.position());
  const auto counting =
      std::ranges::count_if(rows, [](const ListedPlace& row) { return row.x > 1 || row.y > 1; });
  const bool counts_up = counting > 2 || (counting == 2 && rows.size() == box.size().area());
  return counts_up &&
         std::ranges::count(input.lines(), false, &Line::is_blank) <= 2 * std::ssize(rows);
}

Reading read_num(const Input& input) {
  const std::vector<ListedPlace> rows = num_rows(input);
  if (rows.empty()) throw no_maze_found(input.options());
  return micromouse_reading(arranged(rows, {.y_is_upward = true}).wall_bits(), Format::num);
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
