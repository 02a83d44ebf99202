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

double share(std::uint64_t part, std::uint64_t whole) {
  return static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1));
}

bool has_a_stranded_end(const Grid& grid) {
  const auto is_stranded = [&](Cell end) {
    return std::ranges::none_of(compass,
                                [&](Point step) { return grid.is_floor(grid.point(end) + step); });
  };
  return is_stranded(grid.ends.start.value_or(0)) ||
         std::ranges::all_of(grid.ends.goals, is_stranded);
}

}  // namespace

FloorEvidence floor_evidence(const BitRows& floor) {
  const FloorRegions regions = measure_regions(floor);
  const Size inside{std::max(floor.size().width - 2, 1), std::max(floor.size().height - 2, 1)};
  const bool has_a_margin = is_closed_within_a_margin(floor);
  const double connected = has_a_margin ? 1 : share(regions.largest_tiles, regions.tiles);
  const double network =
      closed_by_wall_share.at(has_a_margin ? 1 : border_wall_share(floor)) *
      network_by_tiles.at(static_cast<double>(regions.largest_tiles)) *
      network_by_share_of_inside.at(share(regions.largest_tiles, inside.area())) *
      network_by_span_of_inside.at(share(regions.span.area(), inside.area()));
  return {network, weight::closed_network * network + weight::connected_floor * connected};
}

bool has_trivial_ends(const Grid& grid) {
  if (!grid.ends.start || grid.ends.goals.empty()) return false;
  return has_a_stranded_end(grid) || std::ranges::any_of(grid.ends.goals, [&](Cell goal) {
           const Point apart = grid.point(goal) - grid.point(grid.ends.start.value_or(0));
           return std::abs(apart.x) + std::abs(apart.y) <= 1;
         });
}

double weigh_ends(const Grid& grid, const ReadAs& as) {
  const auto& [start, goals] = grid.ends;
  if (!start || goals.empty()) return weight::missing_end;
  double points = has_a_stranded_end(grid) ? weight::end_touches_no_floor : 0;
  if (*start < goals[0]) points += weight::ends_in_reading_order;
  if (as.start == EndSource::guess) {
    if (as.goal != EndSource::guess) return points;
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
