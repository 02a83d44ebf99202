#include "read/text/shortcuts/round_trip.hpp"

#include <algorithm>
#include <functional>

#include "base/bits.hpp"
#include "read/text/ends.hpp"
#include "read/text/floor_shape.hpp"
#include "read/text/interpret/evidence.hpp"
#include "read/text/interpret/verdict.hpp"
#include "read/text/shortcuts/plain_maze.hpp"

namespace hedgerow {
namespace {

constexpr int min_spaced_tiles = 3;
constexpr int min_unmarked_side_tiles = 2;
constexpr double min_outer_wall_share = 0.6;
constexpr double min_closed_network_share = 0.5;
/// With less wall on the edge than this, 0 could be the outer wall.
constexpr double min_border_wall_share = 0.15;

/// Returns a bit for each tile that is not written as a blank.
BitRows non_blank_tiles(const Grid& grid, const BitRows& dots, bool with_costs) {
  BitRows non_blank = walls_of(grid.floor);
  for (int y = 0; y < dots.size().height; ++y)
    std::ranges::transform(non_blank.row(y), dots.row(y), non_blank.row(y).begin(), std::bit_or{});
  for (Cell tile = 0; with_costs && tile < grid.costs.bound(); ++tile) {
    if (grid.costs.at(tile) > 1) non_blank.set(grid.point(tile), true);
  }
  for (const Cell end : all_ends(grid.ends)) non_blank.set(grid.point(end), true);
  return non_blank;
}

int count_in_row(const BitRows& bits, int y) {
  std::uint32_t count = 0;
  for (const Word word : bits.row(y)) count += count_bits(word);
  return static_cast<int>(count);
}

int count_in_column(const BitRows& bits, int x) {
  int count = 0;
  for (int y = 0; y < bits.size().height; ++y) count += bits.at({x, y}) ? 1 : 0;
  return count;
}

template <class Test>
bool any_row(const BitRows& bits, Test test) {
  for (int y = 0; y < bits.size().height; ++y) {
    if (test(y)) return true;
  }
  return false;
}

/// Whether a reader would recognise blanks between these tiles as spacing.
bool shows_spacing(const BitRows& non_blank) {
  return non_blank.size().height > 1 &&
         any_row(non_blank, [&](int y) { return count_in_row(non_blank, y) >= min_spaced_tiles; });
}

bool looks_spaced(const BitRows& non_blank) {
  const auto uses_odd_columns = [&](int y) {
    return std::ranges::any_of(non_blank.row(y), [](Word word) { return (word & odd_bits) != 0; });
  };
  return shows_spacing(non_blank) && !any_row(non_blank, uses_odd_columns);
}

bool looks_doubled(const BitRows& floor) {
  const auto [width, height] = floor.size();
  return width > 2 && height > 1 &&
         height - count_in_column(floor, 0) >= min_outer_wall_share * height &&
         has_doubled_columns(floor);
}

/// Whether blank floor could be mistaken for an indent, for trailing spaces after a floor of dots,
/// or for the gap between two mazes.
bool has_blank_margin(const Grid& grid, const BitRows& non_blank, bool with_path) {
  const int width = grid.size().width;
  const int height = grid.size().height;
  const auto is_blank = [&](int y) { return count_in_row(non_blank, y) == 0; };
  const auto is_solid = [&](int y) {
    return width - count_in_row(grid.floor, y) >= min_outer_wall_share * width;
  };
  for (int y = 1; y + 1 < height; ++y) {
    if (is_blank(y) && is_solid(y - 1) && (is_solid(y + 1) || is_blank(y + 1))) return true;
  }
  if (any_row(non_blank, is_blank)) return false;
  int columns = width;
  while (with_path && count_in_column(non_blank, columns - 1) == 0) --columns;
  return count_in_column(non_blank, 0) == 0 ||
         (columns < width && non_blank.count() == Size{columns, height}.area());
}

bool has_blank_floor(const Grid& grid, const BitRows& dots) {
  return non_blank_tiles(grid, dots, true).count() < grid.size().area();
}

/// Whether the first row looks like a size, such as "3 3" in a maze that is three tiles wide.
bool begins_like_a_size(const Grid& grid, const BitRows& non_blank) {
  const auto is_number = [&](Cell tile) {
    return grid.costs.at(tile) > 1 && !grid.costs.is_mud(tile);
  };
  return grid.size().width == 3 && is_number(0) && !non_blank.at({1, 0}) && is_number(2);
}

/// Whether any dot of a plain maze's path is visible. The letters S and E hide the dots under them.
bool shows_a_dot(const Grid& grid, const BitRows& dots) {
  if (dots.size().height == 0) return false;
  const auto covered = [&](Cell end) { return dots.at(grid.point(end)) ? 1U : 0U; };
  return dots.count() > covered(grid.ends.start.value_or(0)) + covered(grid.ends.goals.front());
}

/// Whether the dots are a shortest path, as `solve` draws it, and so cannot be the floor.
bool dots_are_a_shortest_path(const Grid& grid, const BitRows& dots) {
  Grid trail = trail_between(dots, grid.ends);
  const std::uint64_t steps = trail.floor.count() - 1;
  return steps_in({std::move(trail)}) == steps && steps_in({grid}) == steps;
}

bool has_unambiguous_shape(const Grid& grid, const BitRows& dots, Format format, bool is_named) {
  const bool with_path = dots.size().height > 0;
  const auto [width, height] = grid.size();
  const std::uint64_t floor = grid.floor.count();
  const bool has_walls = floor < grid.size().area();
  const bool is_marked = has_both_ends(grid.ends);
  const bool is_walled_in = border_wall_share(grid.floor) == 1;
  if (floor == 0 || (!is_walled_in && has_floor_outside(grid))) return false;
  if (!is_marked && (!has_walls || std::min(width, height) < min_unmarked_side_tiles)) return false;
  if (format == Format::csv) return width > 1;

  const bool keeps_costs = format != Format::blocks;
  // If the ends are not marked, a cost digit could be mistaken for a mark.
  if (keeps_costs && !is_marked && grid.costs.any()) return false;
  // If there are no walls, the dots of a path could be mistaken for walls.
  if (!has_walls && (with_path || (format == Format::blocks && !is_named))) return false;
  // With one S, one E and blank floor it is a plain maze, apart from its path and its costs.
  const bool is_nearly_plain =
      is_marked && grid.ends.goals.size() == 1 && (grid.costs.any() || has_blank_floor(grid, dots));
  if (format == Format::text && !is_nearly_plain && looks_doubled(grid.floor)) return false;
  if (is_walled_in) return true;

  const BitRows non_blank = non_blank_tiles(grid, dots, keeps_costs);
  if (has_blank_margin(grid, non_blank, with_path)) return false;
  if (format == Format::spaced) return is_named || shows_spacing(non_blank);
  return format == Format::blocks ||
         (!looks_spaced(non_blank) && !begins_like_a_size(grid, non_blank));
}

}  // namespace

bool round_trips(const Grid& grid, const BitRows& dots, Format format, bool is_named) {
  const bool is_plain = is_plain_maze(grid) && (format == Format::text || format == Format::spaced);
  if (is_plain && !shows_a_dot(grid, dots)) return plain_maze_reads_back(grid, format);
  if (has_unambiguous_shape(grid, dots, format, is_named)) return true;
  return is_plain && format == Format::text && plain_maze_reads_back(grid, format) &&
         !looks_spaced(non_blank_tiles(grid, dots, false)) && dots_are_a_shortest_path(grid, dots);
}

bool ones_are_clearly_wall(const Grid& grid) {
  const double wall_share = border_wall_share(grid.floor);
  if (is_closed(wall_share) &&
      floor_evidence(grid.floor).closed_network_share >= min_closed_network_share)
    return true;
  Grid plain(grid.floor);
  plain.ends = grid.ends;
  return wall_share > min_border_wall_share && steps_in({std::move(plain)}).has_value();
}

}  // namespace hedgerow
