// The `blocks` format: solid blocks, with two columns for each tile.

#include "formats/format.hpp"
#include "formats/input.hpp"
#include "formats/overlay.hpp"
#include "read/text/shortcuts/round_trip.hpp"

namespace hedgerow {
namespace {

void write_blocks(const Grid& grid, const Path& path, BlockWriter& out) {
  const BitRows on_path = cells_on(path, grid.size());
  const EndLetters letters(grid.ends);
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) {
      if (!grid.floor.at({x, y})) {
        out.put("██");
      } else if (const char letter = letters.at(grid.cell({x, y}))) {
        out.put(letter, ' ');
      } else {
        out.put(!path.empty() && on_path.at({x, y}) ? ".." : "  ");
      }
    }
    out.put('\n');
  }
}

}  // namespace

extern const FormatRow blocks_format{
    .name = "blocks",
    .summary = "solid blocks, two columns to a tile",
    .holds = FormatInfo::Holds::tiles,
    .read = [](const Input& input) { return find_maze(input, {.tiles = true}); },
    .write = write_blocks,
    .reads_back = round_trips_as<Format::blocks>,
    .is_art = true};

}  // namespace hedgerow
