#include "read/picture/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/compass.hpp"
#include "read/picture/filters.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

using Rule = InkKind::Rule;

/// How many islands the pieces enclose, by Euler's formula.
int count_loops(const Network& network) {
  const Grey& pieces = network.pieces;
  const std::uint8_t* const above = pieces.values.data();
  const std::uint8_t* const below = above + pieces.size.width;
  int euler = 0;
  // Pixels, less the joins between them, plus the squares of four.
  for (std::size_t i = 1, end = pieces.count() - pieces.size.width; i < end; ++i) {
    const int here = below[i] != 0 ? 1 : 0;
    const int left = below[i - 1] != 0 ? 1 : 0;
    const int up = above[i] != 0 ? 1 : 0;
    euler += here * (1 - left - up + (above[i - 1] != 0 ? left * up : 0));
  }
  return std::max(static_cast<int>(network.piece_areas.size()) - 1 - euler, 0);
}

/// Areas within the outline, in pixels of the plan.
struct Areas {
  double inside = 0;
  double floor = 0;
  double rooms = 0;    ///< Floor that is far from any wall.
  double reached = 0;  ///< Floor beside the network.
  double colored = 0;  ///< The network where it is not of the floor's colour.
};

Areas measure_areas(const Reading& reading) {
  const Sketch& sketch = *reading.sketch;
  const Widths& widths = reading.plan->widths;
  const auto room =
      static_cast<int>(distance_units_per_pixel * (room_clearance_corridors * widths.corridor + 1));
  const Mask beside = dilated(reading.network.pieces,
                              static_cast<int>(usual_clearance_corridors * widths.narrow) + 2);
  int inside = 0;
  int floor = 0;
  int rooms = 0;
  int reached = 0;
  int colored = 0;
  for (std::size_t pixel = 0, count = beside.count(); pixel < count; ++pixel) {
    const int is_floor = sketch.inside.values[pixel] & ~sketch.walls.values[pixel];
    inside += sketch.inside.values[pixel];
    floor += is_floor;
    rooms += reading.clearance->values[pixel] > room ? is_floor : 0;
    reached += beside.values[pixel] != 0 ? is_floor : 0;
    colored += reading.plan->colored.values[pixel] & is_floor;
  }
  return {1.0 * inside, 1.0 * floor, 1.0 * rooms, 1.0 * reached, 1.0 * colored};
}

/// The share of the corridors that the outline leaves out. One right beside it may be the gap to a
/// frame.
double left_out_share(const Reading& reading) {
  const Plan& plan = *reading.plan;
  const Mask& inside = reading.sketch->inside;
  const auto reach = static_cast<int>(plan.widths.corridor);
  double left_out = 0;
  for (const Point p : plan.middles) {
    const auto is_in = [&](Point step) {
      return inside.at({p.x + reach * step.x, p.y + reach * step.y}) != 0;
    };
    if (inside[p] == 0) left_out += std::ranges::any_of(compass, is_in) ? frame_gap_weight : 1;
  }
  return left_out / (static_cast<double>(plan.middles.size()) + 1);
}

/// Such a corridor is the outer wall, if wall and floor are swapped.
bool has_corridor_all_round(const Lattice& lattice) {
  const Rect ring =
      Rect{{}, {lattice.tiles.size.width - 1, lattice.tiles.size.height - 1}}.grown(-1);
  int walls = 0;
  for_each_in(ring, lattice.tiles.size, [&](Point tile) {
    walls += !ring.grown(-1).contains(tile) && lattice.tiles[tile] == Vote::wall ? 1 : 0;
  });
  return walls <= max_ring_corridor_walls && ring.shorter_side() > min_ring_corridor_tiles;
}

double weigh_lattice(const Lattice& lattice) {
  return lattice_points + lattice_misfit_points * (1 - lattice.fit) +
         (has_corridor_all_round(lattice) ? ring_corridor_points : 0);
}

/// The share of the ink within the outline that a lattice has no wall near.
double stray_share(const Reading& reading) {
  const Sketch& sketch = *reading.sketch;
  const Mask ink = combined(reading.plan->ink, sketch.inside, std::bit_and{});
  const auto near = static_cast<int>(distance_units_per_pixel * stray_ink_corridors *
                                     reading.plan->widths.corridor);
  const Mask stray = combined(ink, *reading.clearance,
                              [near](int is_ink, int clear) { return clear > near ? is_ink : 0; });
  return static_cast<double>(std::ranges::count(stray.values, 1)) /
         static_cast<double>(std::ranges::count(ink.values, 1) + 1);
}

double weigh_kind(const Reading& reading) {
  const InkKind& kind = reading.plan->kind;
  const Lattice* lattice = reading.sketch->lattice.get();
  return (kind.walls == Walls::light ? light_walls_points : 0) +
         (kind.rule == Rule::usual_tone ? 0 : unusual_ink_points) +
         (kind.is_smoothed ? smoothed_points : 0) + (kind.has_edge_walls ? edge_walls_points : 0) +
         (kind.is_mosaic ? mosaic_points : 0) + (reading.squeezes ? squeezed_points : 0) +
         (lattice != nullptr ? weigh_lattice(*lattice) + stray_ink_points * stray_share(reading)
                             : 0);
}

/// The share of the route that has nothing between it and the outside.
double exposed_share(const Reading& reading) {
  const Sketch& sketch = *reading.sketch;
  const auto reach = static_cast<int>(exposure_corridors * reading.plan->widths.corridor);
  const auto sees_out = [&](Point p) {
    return std::ranges::any_of(compass, [&](Point step) {
      Point at = p;
      for (int i = 0; i < reach && sketch.inside.at(at) != 0 && sketch.walls[at] == 0 &&
                      sketch.walls.at(at + Point{step.x, 0}) == 0;
           ++i)
        at = at + step;
      return sketch.inside.at(at) == 0;
    });
  };
  return static_cast<double>(std::ranges::count_if(reading.route, sees_out)) /
         static_cast<double>(reading.route.size());
}

/// With no wall between them, two ends are no puzzle.
bool are_in_sight(const Sketch& sketch, Point a, Point b) {
  const int steps = static_cast<int>(2 * apart(a, b)) + 1;
  for (int i = 0; i <= steps; ++i) {
    if (sketch.walls[to_pixel(to_vec(a) + to_vec(b - a) * (1.0 * i / steps))] != 0) return false;
  }
  return true;
}

}  // namespace

double weigh_likeness(const Reading& reading, double picture_area) {
  const Widths& widths = reading.plan->widths;
  const Network& network = reading.network;
  const Areas areas = measure_areas(reading);
  const double pitch = widths.corridor + widths.wall;
  const double cells = areas.reached / (pitch * widths.corridor);
  const double block = reading.plan->placement.block;
  // A maze with no way through is in two pieces.
  const double joined =
      (network.piece_areas[1] +
       (network.piece_areas.size() > 2 ? second_piece_weight * network.piece_areas[2] : 0)) /
      network.area;
  double gaps = 0;
  for (const Opening& opening : network.openings) gaps += opening.width + widths.corridor / 2;
  const double open_share =
      std::max(gaps - usual_gap_corridors * widths.corridor, 0.0) / (4 * std::sqrt(areas.inside));
  const int loops = count_loops(network);

  const std::array parts{
      coverage_doubling_points *
          std::log2(
              std::min(areas.inside * block * block / picture_area / ample_coverage_share, 1.0)),
      cells_doubling_points * std::log2(std::min(cells / ample_cells, 1.0)),
      unjoined_floor_points * (1 - joined * areas.reached / areas.floor),
      room_points * areas.rooms / areas.floor,
      uneven_doubling_points * std::log2(widths.wide / widths.narrow),
      open_outline_points * open_share +
          extra_opening_points *
              std::clamp(static_cast<int>(network.openings.size()) - 2, 0, max_extra_openings),
      loop_points * std::min(loops / cells, 1.0) + loops_doubling_points * std::log2(1 + loops),
      thick_wall_doubling_points *
          std::log2(std::max((areas.inside - areas.floor) / areas.floor / usual_wall_to_floor_ratio,
                             1.0)),
      colored_floor_points * areas.colored / areas.floor,
      weigh_kind(reading),
      left_out_points * left_out_share(reading)};
  return std::accumulate(parts.begin(), parts.end(), 0.0);
}

double weigh_answer(const Reading& reading) {
  const FoundEnds& found = reading.found;
  double points = mark_in_wall_points * std::min(found.marks_in_walls, 2);
  if (!found.pair.empty() && !reading.is_senseless)
    points += found.is_plain ? plain_ends_points : chosen_ends_points;
  for (const End& end : reading.ends) points += end.is_moved ? moved_end_points : 0;
  if (reading.is_solved()) points += solved_points;
  return points;
}

bool is_senseless(const Reading& reading) {
  if (reading.route.empty()) return false;
  const auto length = static_cast<double>(reading.route.size());
  const bool are_given = std::ranges::all_of(reading.ends, [](const End& end) {
    return end.source == EndSource::options && !end.is_moved;
  });
  const double least = std::max(min_route_corridors * reading.plan->widths.corridor,
                                min_route_maze_share * std::sqrt(reading.network.area));
  if (length < least ||
      (length < max_sighted_route_corridors * reading.plan->widths.corridor &&
       are_in_sight(*reading.sketch, reading.route.front(), reading.route.back())))
    return !are_given;
  return exposed_share(reading) * length >
         max_exposed_share * length + usual_exposed_corridors * reading.plan->widths.corridor;
}

bool is_flawless(const Reading& reading) {
  const Lattice* lattice = reading.sketch->lattice.get();
  return lattice != nullptr && lattice->fit == 1 && reading.found.is_plain &&
         reading.found.marks_in_walls == 0 && reading.is_solved() &&
         std::ranges::none_of(reading.ends, &End::is_moved) &&
         reading.network.piece_areas.size() == 2 &&
         reading.network.piece_areas[1] > min_flawless_joined_share * reading.network.area &&
         count_loops(reading.network) == 0 &&
         left_out_share(reading) < max_flawless_left_out_share &&
         reading.likeness > min_flawless_points;
}

}  // namespace hedgerow::picture
