#include "read/text/interpret/evidence.hpp"

#include <algorithm>

#include "model/compass.hpp"
#include "read/text/floor_shape.hpp"

namespace hedgerow {
namespace {

/// A factor that grows linearly from 0 at the value `none` to 1 at the value `whole`.
struct Ramp {
  double none;
  double whole;
  [[nodiscard]] double at(double value) const {
    return std::clamp((value - none) / (whole - none), 0.0, 1.0);
  }
};

constexpr Ramp closed_by_wall_share{0.6, 0.9};
constexpr Ramp network_by_tiles{3, 13};
constexpr Ramp network_by_share_of_inside{0.1, 0.3};
constexpr Ramp network_by_span_of_inside{0.45, 0.9};
constexpr Ramp confidence_by_path_length{0.2, 0.7};
constexpr Ramp scarce_by_floor_share{0.3, 0};

double share(std::uint64_t part, std::uint64_t whole) {
  return static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1));
}

}  // namespace

FloorEvidence floor_evidence(const BitRows& floor) {
  const FloorRegions regions = measure_regions(floor);
  const Size inside{std::max(floor.size().width - 2, 1), std::max(floor.size().height - 2, 1)};
  const double network =
      closed_by_wall_share.at(is_closed_within_a_margin(floor) ? 1 : border_wall_share(floor)) *
      network_by_tiles.at(static_cast<double>(regions.largest_tiles)) *
      network_by_share_of_inside.at(share(regions.largest_tiles, inside.area())) *
      network_by_span_of_inside.at(share(regions.span.area(), inside.area()));
  return {network, weight::closed_network * network +
                       weight::connected_floor * share(regions.largest_tiles, regions.tiles) +
                       weight::scarce_floor *
                           scarce_by_floor_share.at(share(regions.tiles, floor.size().area()))};
}

double path_confidence(const Reading& reading, std::size_t steps) {
  const Grid* grid = std::get_if<Grid>(&reading.puzzle.board);
  if (grid == nullptr || std::min(reading.read_as.start, reading.read_as.goal) <= EndSource::marks)
    return 1;
  return confidence_by_path_length.at(share(steps, grid->size().width + grid->size().height - 2));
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
  // A tiny patch of floor that touches the edge twice is not a corridor, so it scores less.
  return points +
         weight::ends_in_openings * network_by_tiles.at(static_cast<double>(grid.floor.count()));
}

}  // namespace hedgerow
