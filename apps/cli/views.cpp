#include "views.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <utility>

#include "encoding/unicode.hpp"
#include "jobs/summaries.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

std::size_t length_of(std::string_view line) { return to_code_points(line).size(); }

std::vector<std::string> drawn_rows(const Puzzle& puzzle, Format format, const Solution* solution) {
  std::stringstream text;
  write(puzzle, text, {.format = format, .solution = solution});
  std::vector<std::string> rows;
  for (std::string row; std::getline(text, row);) rows.push_back(row);
  return rows;
}

/// Standard output is unbuffered, so lines are gathered into blocks.
void send_if_full(std::string& block, std::ostream& stream) {
  constexpr std::size_t block_bytes = 65'536;
  if (block.size() >= block_bytes) stream << std::exchange(block, {});
}

void print_distance_list(const Maze& maze, std::span<const double> distances,
                         std::ostream& stream) {
  std::string block = "    cell  distance\n";
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (!maze.contains(cell)) continue;
    block += fmt::format("{:>8}  {:>8}\n", cell,
                         distances[cell] < 0 ? "-" : number_text(distances[cell]));
    send_if_full(block, stream);
  }
  stream << block;
}

/// `place_at(tile)` is the index of a tile's distance, or `no_cell` if it has none.
template <class PlaceAt>
void print_distance_table(const Grid& tiles, std::span<const double> distances, PlaceAt place_at,
                          std::ostream& stream) {
  const int decimals =
      std::ranges::all_of(distances, [](double d) { return d == std::floor(d); }) ? 0 : 1;
  const auto text_of = [&](double distance) {
    return distance < 0 ? "-" : fmt::format("{:.{}f}", distance, decimals);
  };
  const std::size_t width = text_of(std::ranges::max(distances)).size();
  std::string block;
  for (int y = 0; y < tiles.size().height; ++y) {
    for (int x = 0; x < tiles.size().width; ++x) {
      const Cell place = place_at(Point{x, y});
      const std::string text = !tiles.floor.at({x, y}) ? std::string(width, '#')
                               : place == no_cell      ? ""
                                                       : text_of(distances[place]);
      block += fmt::format("{:>{}}{}", text, width, x + 1 < tiles.size().width ? ' ' : '\n');
    }
    send_if_full(block, stream);
  }
  stream << block;
}

}  // namespace

std::string in_columns(const std::vector<Column>& columns) {
  constexpr std::size_t gap = 4;
  const std::size_t width = length_of(std::ranges::max(columns.front().rows, {}, length_of)) + gap;
  const bool is_narrow = columns.front().title.size() + 2 > width;
  std::string text;
  for (const Column& column : columns) {
    const std::string& title =
        is_narrow && !column.short_title.empty() ? column.short_title : column.title;
    text += &column == &columns.back() ? title + '\n' : fmt::format("{:<{}} ", title, width - 1);
  }
  for (std::size_t y = 0; y < columns.front().rows.size(); ++y) {
    std::string line;
    for (const Column& column : columns) {
      const std::string& row = column.rows[y];
      line += row + (&column == &columns.back() ? "\n" : std::string(width - length_of(row), ' '));
    }
    text += colored(line);
  }
  return text;
}

std::string side_by_side(const Puzzle& puzzle, Format format, const Panel& left,
                         const Panel& right) {
  return in_columns({{left.title, left.short_title, drawn_rows(puzzle, format, left.solution)},
                     {right.title, right.short_title, drawn_rows(puzzle, format, right.solution)}});
}

std::string titled_maze(const Puzzle& puzzle, Format format, const Panel& panel) {
  return in_columns({{panel.title, panel.short_title, drawn_rows(puzzle, format, panel.solution)}});
}

std::string distance_rings(const Grid& grid, std::span<const double> distances,
                           std::size_t columns) {
  const std::size_t digits = number_text(std::ranges::max(distances)).size();
  const auto tiles = static_cast<std::size_t>(grid.size().width);
  if (tiles * (digits + 1) - 1 <= columns) {
    std::ostringstream table;
    print_distances({grid}, distances, table);
    return "Steps from S:\n" + table.str();
  }
  const bool has_room = tiles / 2 * (digits + 3) + 2 <= columns;
  std::string text =
      has_room ? "Steps from S, in every other column:\n" : "Steps from S, by their last digit:\n";
  for (Cell tile = 0; tile < distances.size(); ++tile) {
    const Point at = grid.point(tile);
    const bool is_numbered = !has_room || at.x % 2 == 1;
    const std::size_t width = has_room && is_numbered ? digits : 1;
    const std::string number = !is_numbered          ? ""
                               : distances[tile] < 0 ? "-"
                                                     : number_text(distances[tile]);
    text += grid.floor.at(at)
                ? fmt::format("{:>{}}",
                              number.substr(number.size() - std::min(width, number.size())), width)
                : std::string(width, '#');
    text += at.x + 1 == grid.size().width ? "\n" : has_room ? " " : "";
  }
  return text;
}

void print_distances(const Puzzle& puzzle, std::span<const double> distances,
                     std::ostream& stream) {
  if (const Grid* grid = std::get_if<Grid>(&puzzle.board)) {
    print_distance_table(*grid, distances, [&](Point tile) { return grid->cell(tile); }, stream);
  } else if (const Maze& maze = std::get<Maze>(puzzle.board); maze.layout().is_flat()) {
    const auto cell_of = [&](Point tile) {
      return tile.x % 2 == 1 && tile.y % 2 == 1
                 ? cell_at(maze.layout().size, {tile.x / 2, tile.y / 2})
                 : no_cell;
    };
    print_distance_table(to_grid(maze), distances, cell_of, stream);
  } else {
    print_distance_list(maze, distances, stream);
  }
}

}  // namespace hedgerow::cli
