#include "views.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "formats/detect/decode.hpp"
#include "formats/sheet.hpp"
#include "model/utf8.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

std::string drawing(const Puzzle& puzzle, Format format, const Solution* solution) {
  std::ostringstream text;
  write(puzzle, text, {.format = format, .solution = solution});
  return text.str();
}

void print_distance_list(const Maze& maze, std::span<const double> distances, BlockWriter& writer) {
  writer.put("    cell  distance\n");
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (maze.contains(cell))
      writer.put(fmt::format("{:>8}  {:>8}\n", cell,
                             distances[cell] < 0 ? "-" : number_text(distances[cell])));
  }
}

/// `place_at(tile)` is the index of a tile's distance, or `no_cell` if it has none.
template <class PlaceAt>
void print_distance_table(const Grid& tiles, std::span<const double> distances, PlaceAt place_at,
                          BlockWriter& writer) {
  const int decimals =
      std::ranges::all_of(distances, [](double d) { return d == std::floor(d); }) ? 0 : 1;
  const auto text_of = [&](double distance) {
    return distance < 0 ? "-" : fmt::format("{:.{}f}", distance, decimals);
  };
  const std::size_t width = text_of(std::ranges::max(distances)).size();
  for (int y = 0; y < tiles.size().height; ++y) {
    for (int x = 0; x < tiles.size().width; ++x) {
      const Cell place = place_at(Point{x, y});
      const std::string text = !tiles.floor.at({x, y}) ? std::string(width, '#')
                               : place == no_cell      ? ""
                                                       : text_of(distances[place]);
      writer.put(fmt::format("{:>{}}", text, width), x + 1 < tiles.size().width ? ' ' : '\n');
    }
  }
}

}  // namespace

std::string side_by_side(const Puzzle& puzzle, Format format, const Panel& left,
                         const Panel& right) {
  constexpr std::size_t gap = 4;
  const std::string left_text = drawing(puzzle, format, left.solution);
  const std::string right_text = drawing(puzzle, format, right.solution);
  const std::vector<Line> left_rows = split_lines(left_text);
  const std::vector<Line> right_rows = split_lines(right_text);
  const auto columns = [](const Line& line) { return to_code_points(line.text).size(); };
  const std::size_t width = columns(std::ranges::max(left_rows, {}, columns)) + gap;

  const bool is_narrow = left.title.size() + 2 > width && !left.short_title.empty();
  std::string text = fmt::format("{:<{}} {}\n", is_narrow ? left.short_title : left.title,
                                 width - 1, is_narrow ? right.short_title : right.title);
  for (std::size_t y = 0; y < left_rows.size(); ++y) {
    text += colored(concat(left_rows[y].text, std::string(width - columns(left_rows[y]), ' '),
                           right_rows[y].text, '\n'));
  }
  return text;
}

void print_distances(const Puzzle& puzzle, std::span<const double> distances,
                     std::ostream& stream) {
  BlockWriter writer(stream);
  if (const Grid* grid = std::get_if<Grid>(&puzzle.board)) {
    print_distance_table(*grid, distances, [&](Point tile) { return grid->cell(tile); }, writer);
  } else if (const Maze& maze = std::get<Maze>(puzzle.board); maze.layout().is_flat()) {
    const auto cell_of = [&](Point tile) {
      return tile.x % 2 == 1 && tile.y % 2 == 1
                 ? cell_at(maze.layout().size, {tile.x / 2, tile.y / 2})
                 : no_cell;
    };
    print_distance_table(to_grid(maze), distances, cell_of, writer);
  } else {
    print_distance_list(maze, distances, writer);
  }
  writer.flush();
}

}  // namespace hedgerow::cli
