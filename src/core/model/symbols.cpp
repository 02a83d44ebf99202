#include "model/symbols.hpp"

#include <algorithm>
#include <utility>

#include "base/bits.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"

namespace hedgerow {
namespace {

/// Returns the UTF-8 character that `text` starts with.
std::string_view leading_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  return text.substr(0, length);
}

/// Records an end or a cost. `row[tile.x]` is neither a wall nor a space.
void add_symbol(Grid& grid, std::string_view row, Point tile) {
  const char symbol = row[tile.x];
  if (symbol == 'E') {
    grid.ends.goals.push_back(grid.cell(tile));
  } else if (symbol == 'S') {
    if (std::exchange(grid.ends.start, grid.cell(tile)))
      throw input_error({}, "the S at ", Place{tile}, " is a second start; keep only one S");
  } else if (!read_floor_symbol(symbol, grid.costs, grid.cell(tile))) {
    throw input_error({}, quote(leading_character(row.substr(tile.x))), " at ", Place{tile},
                      " is not a tile; use # for wall, a space for floor, S for the start and E "
                      "for the end");
  }
}

}  // namespace

Grid grid_from_padded_rows(std::span<const std::string_view> rows) {
  std::size_t width = 0;
  for (const std::string_view row : rows) width = std::max(width, row.size());
  if (width == 0) throw input_error({}, Code::no_maze, "the rows hold no tiles; add some");

  Grid grid(checked_grid_size(width, rows.size()));
  for (int y = 0; y < grid.size().height; ++y) {
    const std::span<Word> floor = grid.floor.row(y);
    for (std::size_t i = 0; i < floor.size(); ++i) floor[i] = inside_row(grid.size().width, i);
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      const char symbol = rows[y][x];
      floor[x / 64] ^= static_cast<Word>(symbol == '#') << (x % 64);
      if (symbol != '#' && symbol != ' ') add_symbol(grid, rows[y], {x, y});
    }
  }
  return grid;
}

Grid Grid::from_rows(const std::vector<std::string>& rows) {
  Grid grid = grid_from_padded_rows(std::vector<std::string_view>(rows.begin(), rows.end()));
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (std::ssize(rows[y]) == grid.size().width) continue;
    throw input_error({}, "row ", y, " has ", counted(rows[y].size(), "tile"),
                      " and the longest has ", grid.size().width,
                      "; pad it with spaces for floor, or remove it");
  }
  return grid;
}

}  // namespace hedgerow
