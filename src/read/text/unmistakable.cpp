#include "read/text/unmistakable.hpp"

#include <algorithm>
#include <functional>

#include "base/bits.hpp"
#include "read/text/evidence.hpp"
#include "read/text/plain_text.hpp"
#include "read/text/tile_ends.hpp"
#include "read/text/verdict.hpp"

namespace hedgerow {
namespace {

constexpr int min_spaced_tiles = 3;
constexpr int min_unmarked_side_tiles = 2;
constexpr double min_outer_wall_share = 0.6;
constexpr double min_closed_network_share = 0.5;
/// With less wall round the edge, 0 could be the outer wall.
constexpr double min_border_wall_share = 0.15;

/// A bit for each tile that is not written as a blank.
BitRows inked_tiles(const Grid& grid, const BitRows& dots, bool with_costs) {
  BitRows ink = walls_of(grid.floor);
  for (int y = 0; y < dots.size().height; ++y)
    std::ranges::transform(ink.row(y), dots.row(y), ink.row(y).begin(), std::bit_or{});
  for (Cell tile = 0; with_costs && tile < grid.costs.bound(); ++tile) {
    if (grid.costs.at(tile) > 1) ink.set(grid.point(tile), true);
  }
  if (grid.ends.start) ink.set(grid.point(*grid.ends.start), true);
  for (const Cell goal : grid.ends.goals) ink.set(grid.point(goal), true);
  return ink;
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

/// Whether blanks between these tiles would show themselves to be spacing.
bool shows_spacing(const BitRows& ink) {
  return ink.size().height > 1 &&
         any_row(ink, [&](int y) { return count_in_row(ink, y) >= min_spaced_tiles; });
}

bool looks_spaced(const BitRows& ink) {
  const auto has_odd_ink = [&](int y) {
    return std::ranges::any_of(ink.row(y), [](Word word) { return (word & odd_bits) != 0; });
  };
  return shows_spacing(ink) && !any_row(ink, has_odd_ink);
}

bool looks_doubled(const BitRows& floor) {
  const auto [width, height] = floor.size();
  const auto has_half_pair = [&](int y) {
    return std::ranges::any_of(floor.row(y),
                               [](Word word) { return ((word ^ (word >> 1)) & even_bits) != 0; });
  };
  return width > 2 && height > 1 &&
         height - count_in_column(floor, 0) >= min_outer_wall_share * height &&
         !any_row(floor, has_half_pair);
}

/// An indent, trailing spaces after a floor of dots, or the gap between two mazes.
bool has_blank_margin(const Grid& grid, const BitRows& ink, bool with_path) {
  const int width = grid.size().width;
  const int height = grid.size().height;
  const auto is_blank = [&](int y) { return count_in_row(ink, y) == 0; };
  const auto is_solid = [&](int y) {
    return width - count_in_row(grid.floor, y) >= min_outer_wall_share * width;
  };
  for (int y = 1; y + 1 < height; ++y) {
    if (is_blank(y) && is_solid(y - 1) && (is_solid(y + 1) || is_blank(y + 1))) return true;
  }
  if (any_row(ink, is_blank)) return false;
  int columns = width;
  while (with_path && count_in_column(ink, columns - 1) == 0) --columns;
  return count_in_column(ink, 0) == 0 ||
         (columns < width && ink.count() == Size{columns, height}.area());
}

bool has_blank_floor(const Grid& grid, const BitRows& dots) {
  return inked_tiles(grid, dots, true).count() < grid.size().area();
}

/// Such as "3 3" over a maze three wide.
bool begins_like_a_size(const Grid& grid, const BitRows& ink) {
  const auto is_number = [&](Cell tile) {
    return grid.costs.at(tile) > 1 && !grid.costs.is_mud(tile);
  };
  return grid.size().width == 3 && is_number(0) && !ink.at({1, 0}) && is_number(2);
}

/// The letters of a plain maze's ends cover the dots of its path there.
bool shows_a_dot(const Grid& grid, const BitRows& dots) {
  if (dots.size().height == 0) return false;
  const auto covered = [&](Cell end) { return dots.at(grid.point(end)) ? 1U : 0U; };
  return dots.count() > covered(grid.ends.start.value_or(0)) + covered(grid.ends.goals.front());
}

/// Whether the dots are a shortest path, as `solve` draws it, and so cannot be the floor.
bool dots_are_a_shortest_path(const Grid& grid, const BitRows& dots) {
  Grid trail(dots);
  trail.ends = grid.ends;
  for (const Cell end : {grid.ends.start.value_or(0), grid.ends.goals.front()})
    trail.floor.set(grid.point(end), true);
  const std::uint64_t steps = trail.floor.count() - 1;
  return steps_in({std::move(trail)}) == steps && steps_in({grid}) == steps;
}

bool has_unmistakable_shape(const Grid& grid, const BitRows& dots, Format format) {
  const bool with_path = dots.size().height > 0;
  const auto [width, height] = grid.size();
  const std::uint64_t floor = grid.floor.count();
  const bool has_walls = floor < grid.size().area();
  const bool is_marked = grid.ends.start && !grid.ends.goals.empty();
  const bool is_walled_in = border_wall_share(grid.floor) == 1;
  if (floor == 0 || (!is_walled_in && has_floor_outside(grid))) return false;
  if (!is_marked && (!has_walls || std::min(width, height) < min_unmarked_side_tiles)) return false;
  if (format == Format::csv) return width > 1;

  const bool keeps_costs = format != Format::blocks;
  // With no marks, a digit or two would be taken for them.
  if (keeps_costs && !is_marked && grid.costs.any()) return false;
  // With no walls, the dots of a path could be taken for them.
  if (!has_walls && (with_path || format == Format::blocks)) return false;
  // With one S, one E and blank floor it is a plain maze, apart from its path and its costs.
  const bool is_nearly_plain =
      is_marked && grid.ends.goals.size() == 1 && (grid.costs.any() || has_blank_floor(grid, dots));
  if (format == Format::text && !is_nearly_plain && looks_doubled(grid.floor)) return false;
  if (is_walled_in) return true;

  const BitRows ink = inked_tiles(grid, dots, keeps_costs);
  if (has_blank_margin(grid, ink, with_path)) return false;
  if (format == Format::spaced) return shows_spacing(ink);
  return format == Format::blocks || (!looks_spaced(ink) && !begins_like_a_size(grid, ink));
}

}  // namespace

bool round_trips(const Grid& grid, const BitRows& dots, Format format) {
  const bool is_plain = is_plain_maze(grid) && (format == Format::text || format == Format::spaced);
  if (is_plain && !shows_a_dot(grid, dots)) return plain_maze_reads_back(grid, format);
  if (has_unmistakable_shape(grid, dots, format)) return true;
  return is_plain && format == Format::text && plain_maze_reads_back(grid, format) &&
         !looks_spaced(inked_tiles(grid, dots, false)) && dots_are_a_shortest_path(grid, dots);
}

bool ones_are_clearly_wall(const Grid& grid) {
  const double wall_share = border_wall_share(grid.floor);
  if (is_closed(wall_share) && closed_network_share(grid.floor) >= min_closed_network_share)
    return true;
  Grid plain(grid.floor);
  plain.ends = grid.ends;
  return wall_share > min_border_wall_share && steps_in({std::move(plain)}).has_value();
}

}  // namespace hedgerow
