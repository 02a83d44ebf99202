// The `text` and `spaced` formats. Their readers are in read/text.

#include <algorithm>

#include "formats/format.hpp"
#include "formats/input.hpp"
#include "formats/overlay.hpp"
#include "generate/rows.hpp"
#include "model/compass.hpp"
#include "model/lattice.hpp"
#include "model/symbols.hpp"
#include "read/text/shortcuts/round_trip.hpp"
#include "recipe/recipe.hpp"

namespace hedgerow {
namespace {

/// Writes walls and floor, then lets `decorate(row)` change single tiles.
template <class Decorate>
void write_row(std::span<const Word> floor, int width, bool spaced, BlockWriter& out,
               Decorate decorate) {
  const auto tiles = static_cast<std::size_t>(width);
  const std::size_t length = spaced ? 2 * tiles - 1 : tiles;
  char* const row = out.reserve(length + 1);
  for (std::size_t i = 0; i < floor.size(); ++i) expand_word(floor[i], '#', ' ', row + 64 * i);
  decorate(row);
  for (std::size_t x = tiles - 1; spaced && x > 0; --x) {
    row[2 * x] = row[x];
    row[2 * x - 1] = ' ';
  }
  row[length] = '\n';
  out.advance(length + 1);
}

template <bool Spaced>
void write_rows(const Grid& grid, const Path& path, BlockWriter& out) {
  const BitRows on_path = cells_on(path, grid.size());
  const EndLetters letters(grid.ends);
  const int width = grid.size().width;
  for (int y = 0; y < grid.size().height; ++y) {
    write_row(grid.floor.row(y), width, Spaced, out, [&](char* row) {
      const Cell first = grid.cell({0, y});
      if (!path.empty()) for_each_bit(on_path.row(y), [&](int x) { row[x] = '.'; });
      for (int x = 0; x < width && first + x < grid.costs.bound(); ++x) {
        if (row[x] != '#') row[x] = floor_symbol(grid.costs, first + x, row[x] == '.');
      }
      letters.for_each(first, first + width,
                       [&](Cell end, char letter) { row[end - first] = letter; });
    });
  }
}

template <bool Spaced>
void stream_rows(const Recipe& recipe, BlockWriter& out) {
  check_recipe(recipe);
  const Size cells = recipe.size;
  const Size tiles = recipe.tiles.value_or(tiles_of(cells));
  const auto carver = make_row_carver(recipe.algorithm, cells, recipe.seed);
  std::vector<Word> north_open(cells.width / 64 + 1);
  std::vector<Word> west_open(north_open.size());
  std::vector<Word> floor(tiles.width / 64 + 1);
  for (int y = 0; y < cells.height; ++y) {
    carver->carve_row(y, north_open, west_open);
    wall_row_to_tiles(north_open, floor);
    write_row(floor, tiles.width, Spaced, out, [](char*) {});
    cell_row_to_tiles(west_open, cells.width, floor);
    write_row(floor, tiles.width, Spaced, out, [&](char* row) {
      if (y == 0) row[1] = 'S';
      if (y + 1 == cells.height) row[2 * cells.width - 1] = 'E';
    });
  }
  std::ranges::fill(floor, 0);
  for (int y = 2 * cells.height; y < tiles.height; ++y) {
    write_row(floor, tiles.width, Spaced, out, [](char*) {});
  }
}

Reading find_tile_maze(const Input& input) { return find_maze(input, {.tiles = true}); }

}  // namespace

extern const FormatRow text_format{
    .name = "text",
    .summary = "# for wall, space for floor; other symbols are read too",
    .holds = FormatInfo::Holds::tiles,
    .extensions = {"txt"},
    .read = find_tile_maze,
    .write = write_rows<false>,
    .stream = stream_rows<false>,
    .reads_back = round_trips_as<Format::text>,
    .keeps = {.costs = Capacity::Costs::digits},
    .is_art = true,
    .has_numbers = true};

extern const FormatRow spaced_format{.name = "spaced",
                                     .summary = "text with a space between tiles",
                                     .holds = FormatInfo::Holds::tiles,
                                     .read = find_tile_maze,
                                     .write = write_rows<true>,
                                     .stream = stream_rows<true>,
                                     .reads_back = round_trips_as<Format::spaced>,
                                     .keeps = {.costs = Capacity::Costs::digits},
                                     .is_art = true};

}  // namespace hedgerow
