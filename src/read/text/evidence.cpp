#include "read/text/evidence.hpp"

#include <algorithm>

#include "model/compass.hpp"
#include "read/text/floor_regions.hpp"

namespace hedgerow {
namespace {

/// Evidence that grows from nothing at one value to its whole weight at another.
struct Ramp {
  double none;
  double whole;
  [[nodiscard]] double at(double value) const {
    return std::clamp((value - none) / (whole - none), 0.0, 1.0);
  }
};

constexpr double min_closed_wall_share = 0.85;
constexpr int min_side_within_a_margin = 9;
constexpr std::uint64_t max_openings_within_a_margin = 2;
constexpr Ramp closed_by_wall_share{0.6, 0.9};
constexpr Ramp network_by_tiles{3, 13};
constexpr Ramp network_by_share_of_inside{0.1, 0.3};
constexpr Ramp network_by_span_of_inside{0.45, 0.9};
constexpr Ramp telling_by_share_of_the_way_across{0.2, 0.7};
constexpr Ramp scarce_by_floor_share{0.3, 0};

double share(std::uint64_t part, std::uint64_t whole) {
  return static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1));
}

struct Ring {
  std::uint64_t tiles = 0;
  std::uint64_t walls = 0;
};

/// The tiles that are `inset` from the edge.
Ring ring_of(const BitRows& floor, int inset) {
  const int right = floor.size().width - 1 - inset;
  const int bottom = floor.size().height - 1 - inset;
  Ring ring;
  for (int y = inset; y <= bottom; ++y) {
    const int stride = y == inset || y == bottom ? 1 : std::max(right - inset, 1);
    for (int x = inset; x <= right; x += stride) {
      ++ring.tiles;
      ring.walls += floor.at({x, y}) ? 0 : 1;
    }
  }
  return ring;
}

double closed_network_share(const BitRows& floor, const FloorRegions& regions) {
  const Size inside{std::max(floor.size().width - 2, 1), std::max(floor.size().height - 2, 1)};
  return closed_by_wall_share.at(is_closed_within_a_margin(floor) ? 1 : border_wall_share(floor)) *
         network_by_tiles.at(static_cast<double>(regions.largest_tiles)) *
         network_by_share_of_inside.at(share(regions.largest_tiles, inside.area())) *
         network_by_span_of_inside.at(share(regions.span.area(), inside.area()));
}

}  // namespace

double border_wall_share(const BitRows& floor) {
  const Ring border = ring_of(floor, 0);
  return share(border.walls, border.tiles);
}

bool is_closed_within_a_margin(const BitRows& floor) {
  const int side = std::min(floor.size().width, floor.size().height);
  for (int inset = 0; side - 2 * inset >= min_side_within_a_margin; ++inset) {
    const Ring ring = ring_of(floor, inset);
    if (ring.walls > 0) return inset > 0 && ring.tiles - ring.walls <= max_openings_within_a_margin;
  }
  return false;
}

bool is_closed(double border_wall_share) { return border_wall_share >= min_closed_wall_share; }

double closed_network_share(const BitRows& floor) {
  return closed_network_share(floor, measure_regions(floor));
}

double weigh_floor(const BitRows& floor) {
  const FloorRegions regions = measure_regions(floor);
  return weight::closed_round_a_network * closed_network_share(floor, regions) +
         weight::connected_floor * share(regions.largest_tiles, regions.tiles) +
         weight::scarce_floor * scarce_by_floor_share.at(share(regions.tiles, floor.size().area()));
}

double trust_in_a_way(const Reading& reading, std::size_t steps) {
  const Grid* grid = std::get_if<Grid>(&reading.puzzle.board);
  if (grid == nullptr || std::min(reading.read_as.start, reading.read_as.goal) <= EndSource::marks)
    return 1;
  return telling_by_share_of_the_way_across.at(
      share(steps, grid->size().width + grid->size().height - 2));
}

double weigh_ends(const Grid& grid, const ReadAs& as) {
  const auto& [start, goals] = grid.ends;
  if (!start || goals.empty()) return weight::missing_end;
  if (std::ranges::count(goals, *start) != 0) return weight::ends_coincide;
  const auto is_stranded = [&](Cell end) {
    return std::ranges::none_of(compass,
                                [&](Point step) { return grid.is_floor(grid.point(end) + step); });
  };
  double points = 0;
  if (is_stranded(*start) || std::ranges::all_of(goals, is_stranded))
    points += weight::end_touches_no_floor;
  if (as.start == EndSource::guess) {
    if (as.goal != EndSource::guess) return points + weight::start_in_the_corner;
    if (*start == 0 && goals[0] + 1 == grid.size().area()) return weight::ends_in_corners;
    return points + weight::open_field_with_a_blocked_corner *
                        (1 - closed_by_wall_share.at(border_wall_share(grid.floor)));
  }
  const bool uses_an_opening = as.start == EndSource::openings || as.goal == EndSource::openings;
  if (!uses_an_opening || goals.size() > 1) return points;
  // A few obstacles that touch the edge twice are no corridor.
  return points +
         weight::ends_in_openings * network_by_tiles.at(static_cast<double>(grid.floor.count()));
}

}  // namespace hedgerow
