#include <algorithm>

#include "formats/own_text.hpp"
#include "generate/rows.hpp"
#include "model/compass.hpp"
#include "model/lattice.hpp"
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

void write_rows(Sheet<Grid> sheet, bool spaced, BlockWriter& out) {
  const Grid& grid = sheet.board;
  const BitRows on_path = cells_on(sheet.path, grid.size());
  const EndLetters letters(grid.ends);
  const int width = grid.size().width;
  for (int y = 0; y < grid.size().height; ++y) {
    write_row(grid.floor.row(y), width, spaced, out, [&](char* row) {
      const Cell first = grid.cell({0, y});
      if (!sheet.path.empty()) for_each_bit(on_path.row(y), [&](int x) { row[x] = '.'; });
      for (int x = 0; x < width && first + x < grid.costs.bound(); ++x) {
        if (row[x] != '#') row[x] = floor_symbol(grid.costs, first + x, row[x] == '.');
      }
      letters.for_each(first, first + width,
                       [&](Cell end, char letter) { row[end - first] = letter; });
    });
  }
}

}  // namespace

void write_text(Sheet<Grid> sheet, BlockWriter& out) { write_rows(sheet, false, out); }
void write_spaced(Sheet<Grid> sheet, BlockWriter& out) { write_rows(sheet, true, out); }

void stream_text(const Recipe& recipe, bool spaced, BlockWriter& out) {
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
    write_row(floor, tiles.width, spaced, out, [](char*) {});
    cell_row_to_tiles(west_open, cells.width, floor);
    write_row(floor, tiles.width, spaced, out, [&](char* row) {
      if (y == 0) row[1] = 'S';
      if (y + 1 == cells.height) row[2 * cells.width - 1] = 'E';
    });
  }
  std::ranges::fill(floor, 0);
  for (int y = 2 * cells.height; y < tiles.height; ++y) {
    write_row(floor, tiles.width, spaced, out, [](char*) {});
  }
}

}  // namespace hedgerow
