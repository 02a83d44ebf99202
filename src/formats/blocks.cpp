#include "formats/tile_formats.hpp"

namespace hedgerow {

void write_blocks(Sheet<Grid> sheet, BlockWriter& out) {
  const Grid& grid = sheet.board;
  const BitRows on_path = cells_on(sheet.path, grid.size());
  const EndLetters letters(grid.ends);
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) {
      if (!grid.floor.at({x, y})) {
        out.put("██");
      } else if (const char letter = letters.at(grid.cell({x, y}))) {
        out.put(letter, ' ');
      } else {
        out.put(!sheet.path.empty() && on_path.at({x, y}) ? ".." : "  ");
      }
    }
    out.put('\n');
  }
}

}  // namespace hedgerow
