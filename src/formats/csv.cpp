// The `csv` format: one field for each tile.

#include "formats/format.hpp"
#include "formats/input.hpp"
#include "formats/overlay.hpp"
#include "read/text/shortcuts/round_trip.hpp"

namespace hedgerow {
namespace {

void write_csv(const Grid& grid, const Path& path, BlockWriter& out) {
  const BitRows on_path = cells_on(path, grid.size());
  const EndLetters letters(grid.ends);
  // These are the wall, the floor and the path.
  const std::string_view symbols = ones_are_clearly_wall(grid) ? "10." : "#.*";
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) {
      const char letter = letters.at(grid.cell({x, y}));
      const bool is_on_path = !path.empty() && on_path.at({x, y});
      const char plain = symbols[is_on_path ? 2 : grid.floor.at({x, y}) ? 1 : 0];
      out.put(letter != 0 ? letter : plain, x + 1 < grid.size().width ? ',' : '\n');
    }
  }
}

}  // namespace

extern const FormatRow csv_format{
    .name = "csv",
    .summary = "1 for wall and 0 for floor, with commas",
    .holds = FormatInfo::Holds::tiles,
    .read = [](const Input& input) { return find_maze(input, {.delimited = true}); },
    .write = write_csv,
    .reads_back = round_trips_as<Format::csv>,
    .has_numbers = true};

}  // namespace hedgerow
