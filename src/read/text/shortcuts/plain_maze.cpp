#include "read/text/shortcuts/plain_maze.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "model/compass.hpp"
#include "model/symbols.hpp"
#include "read/text/characters.hpp"
#include "read/text/ends.hpp"
#include "read/text/floor_shape.hpp"

namespace hedgerow {
namespace {

using Rows = std::vector<std::string_view>;

constexpr int min_walled_side = 3;
constexpr int min_enclosed_side = 5;

/// Whether an end is within the walls' rectangle, or stands right outside a gap in it.
bool belongs_inside(const Grid& grid, TileBox bounds, Point end) {
  const Point nearest{std::clamp(end.x, bounds.first.x, bounds.last.x),
                      std::clamp(end.y, bounds.first.y, bounds.last.y)};
  return std::abs(end.x - nearest.x) + std::abs(end.y - nearest.y) <= 1 && grid.floor.at(nearest);
}

/// Whether the walls form a closed rectangle around the ends, with no blank row above or below. The
/// rectangle may have a few gaps. A small grid is often walled by chance, so its first eight tiles
/// allow no gap, and every four more allow one. An end in the rectangle is not a gap.
bool has_outer_wall(const Grid& grid) {
  const TileBox bounds = wall_box(grid.floor);
  const auto [first, last] = bounds;
  if (std::min(bounds.size().width, bounds.size().height) < min_walled_side) return false;
  const Point start = grid.point(grid.ends.start.value_or(0));
  const Point goal = grid.point(grid.ends.goals.front());
  const bool has_blank_margin = std::min({first.y, start.y, goal.y}) > 0 ||
                                std::max({last.y, start.y, goal.y}) < grid.size().height - 1;
  if (has_blank_margin || !belongs_inside(grid, bounds, start) ||
      !belongs_inside(grid, bounds, goal))
    return false;

  BitRows gaps = grid.floor;
  gaps.set(start, false);
  gaps.set(goal, false);
  const Perimeter wall = perimeter_of(gaps, bounds);
  return wall.floor <= (wall.tiles - 8) / 4;
}

/// A large grid does not have every second column blank by chance, so with spacing the outer wall
/// may have any shape.
bool has_outer_wall_when_spaced(const Grid& grid) {
  const bool is_large = std::min(grid.size().width, grid.size().height) >= min_enclosed_side;
  return (is_large && Enclosure::of(grid)) || has_outer_wall(grid);
}

/// Evenly spaced columns that hold every wall and both ends.
struct UsedColumns {
  int first = -1;
  int count = 1;
  int step = 0;
};

UsedColumns used_columns(const Grid& grid) {
  const int width = grid.size().width;
  BitRows used({width, 1});
  const std::span<Word> words = used.row(0);
  for (int y = 0; y < grid.size().height; ++y) {
    const auto floor = grid.floor.row(y);
    for (std::size_t i = 0; i < floor.size(); ++i) words[i] |= ~floor[i] & inside_row(width, i);
  }
  for (const Cell end : all_ends(grid.ends)) used.set({grid.point(end).x, 0}, true);

  UsedColumns columns;
  int last = 0;
  for_each_bit(words, [&](int x) {
    if (columns.first < 0) columns.first = x;
    columns.step = std::gcd(columns.step, x - columns.first);
    last = x;
  });
  columns.step = std::max(columns.step, 1);
  columns.count = (last - columns.first) / columns.step + 1;
  return columns;
}

Grid select_columns(const Grid& grid, UsedColumns columns) {
  Grid selected(Size{columns.count, grid.size().height});
  for_each_point(selected.size(), [&](Point tile) {
    selected.floor.set(tile, grid.floor.at({columns.first + tile.x * columns.step, tile.y}));
  });
  const auto moved = [&](Cell end) {
    const Point tile = grid.point(end);
    return selected.cell({(tile.x - columns.first) / columns.step, tile.y});
  };
  selected.ends = {moved(grid.ends.start.value_or(0)), {moved(grid.ends.goals.front())}};
  return selected;
}

Reading reading_of(Grid grid, Format format) {
  ReadAs as{.format = format, .wall = "#", .floor = " "};
  record_own_marks(grid.ends, as);
  return {{std::move(grid)}, std::move(as)};
}

/// Leaves out an indent, spacing and trailing blanks. Returns nothing if there are none, or if the
/// maze has no outer wall without them.
std::optional<Reading> without_blank_columns(const Grid& grid) {
  const UsedColumns columns = used_columns(grid);
  if (columns.count == grid.size().width) return std::nullopt;
  Grid maze = select_columns(grid, columns);
  const bool is_spaced = columns.step > 1;
  if (!(is_spaced ? has_outer_wall_when_spaced(maze) : has_outer_wall(maze))) return std::nullopt;
  return reading_of(std::move(maze), is_spaced ? Format::spaced : Format::text);
}

/// Leaves out every second column. Returns nothing unless those columns are blank.
std::optional<Reading> without_odd_columns(const Grid& grid) {
  const UsedColumns used = used_columns(grid);
  if (used.first % 2 != 0 || (used.count > 1 && used.step % 2 != 0)) return std::nullopt;
  return reading_of(select_columns(grid, {0, (grid.size().width + 1) / 2, 2}), Format::spaced);
}

/// Leaves out lines that are blank and narrower than the maze, as well as blank columns. Returns
/// nothing if there are no such lines, or if the maze has no outer wall without them.
std::optional<Reading> without_empty_lines(Rows rows) {
  std::size_t width = 0;
  for (const std::string_view row : rows) width = std::max(width, row.find_last_not_of(' ') + 1);
  const auto is_empty = [&](std::string_view row) {
    return row.size() < width && row.find_first_not_of(' ') == npos;
  };
  if (std::erase_if(rows, is_empty) == 0) return std::nullopt;
  Grid grid = grid_from_padded_rows(rows);
  if (auto narrower = without_blank_columns(grid)) return narrower;
  if (!has_outer_wall(grid)) return std::nullopt;
  return reading_of(std::move(grid), Format::text);
}

}  // namespace

std::optional<Reading> read_plain_maze(std::span<const Line> lines, const ReadOptions& options) {
  const bool is_literal = options.from == Format::text;
  const bool is_spaced = options.from == Format::spaced;
  if ((options.from && !is_literal && !is_spaced) || options.weights ||
      (!options.wall.empty() && options.wall != "#")) {
    return std::nullopt;
  }
  while (!lines.empty() && lines.front().text.empty()) lines = lines.subspan(1);
  while (!lines.empty() && lines.back().text.empty()) lines = lines.first(lines.size() - 1);
  Rows rows;
  std::size_t width = 0;
  for (const Line& line : lines) width = std::max(width, rows.emplace_back(line.text).size());

  std::array<std::size_t, 256> counts{};
  for (const std::string_view row : rows) {
    for (const unsigned char symbol : row) ++counts[symbol];
  }
  const std::size_t total = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
  const auto are_all = [&](std::string_view symbols) {
    std::size_t found = 0;
    for (const unsigned char symbol : symbols) found += counts[symbol];
    return found == total;
  };
  const std::size_t area = width * rows.size();
  // read_tiles() reports the error for a file that would be nearly all padding.
  if (is_mostly_padding(area, total + rows.size())) return std::nullopt;
  const bool is_plain = are_all("# SE") && counts['S'] == 1 && counts['E'] == 1;
  // Among rows of different lengths, digits are more likely a line that gives the size.
  const bool has_own_symbols =
      are_all(total == area ? "# SE.~:23456789" : "# SE.~:") && counts['#'] > 0 && counts['S'] <= 1;
  if (!is_plain && !(is_literal && has_own_symbols)) return std::nullopt;

  Grid grid = grid_from_padded_rows(rows);
  if (!is_literal) {
    if (auto walled = without_empty_lines(rows)) return walled;
    if (auto walled = without_blank_columns(grid)) return walled;
  }
  if (is_spaced) return without_odd_columns(grid);
  Reading reading = reading_of(std::move(grid), Format::text);
  if (counts[' '] == 0 && counts['.'] > 0) reading.read_as.floor = ".";
  add_missing_ends(std::get<Grid>(reading.puzzle.board), reading.read_as);
  return reading;
}

bool is_plain_maze(const Grid& grid) {
  return grid.ends.start && grid.ends.goals.size() == 1 &&
         grid.ends.start != grid.ends.goals.front() && !grid.costs.any();
}

bool plain_maze_reads_back(const Grid& grid, Format format) {
  if (format == Format::text) return !without_blank_columns(grid);
  return used_columns(grid).count == grid.size().width && has_outer_wall_when_spaced(grid);
}

}  // namespace hedgerow
