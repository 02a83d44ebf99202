#include <algorithm>

#include "formats/tile_formats.hpp"

namespace hedgerow {
namespace {

/// Whether 1 for wall and 0 for floor would read back as that.
bool ones_read_as_wall(const Grid& grid) {
  const auto [width, height] = grid.size();
  std::uint64_t border = 0;
  std::uint64_t walls = 0;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; x += y == 0 || y == height - 1 ? 1 : std::max(width - 1, 1)) {
      ++border;
      walls += grid.floor.at({x, y}) ? 0 : 1;
    }
  }
  return 100 * walls >= 85 * border || (100 * walls > 15 * border && grid.ends.start);
}

}  // namespace

void write_csv(Sheet<Grid> sheet, BlockWriter& out) {
  const Grid& grid = sheet.board;
  const BitRows on_path = cells_on(sheet.path, grid.size());
  const EndLetters letters(grid.ends);
  const std::string_view symbols = ones_read_as_wall(grid) ? "10" : "#.";
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) {
      const char letter = letters.at(grid.cell({x, y}));
      const char plain =
          !sheet.path.empty() && on_path.at({x, y}) ? '.' : symbols[grid.floor.at({x, y}) ? 1 : 0];
      out.put(letter != 0 ? letter : plain, x + 1 < grid.size().width ? ',' : '\n');
    }
  }
}

}  // namespace hedgerow
