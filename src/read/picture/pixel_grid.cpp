#include "read/picture/pixel_grid.hpp"

#include "read/picture/filters.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

/// Calls `visit(pixel, place)` for each of the picture's pixels that is within the outline. It
/// starts from the far end, so that costs are allocated once.
template <class Visit>
void for_each_inside(const Reading& reading, Size size, Visit visit) {
  const auto place_of = [&](Point p) {
    return to_pixel(reading.plan->placement.to_plan(to_vec(p)));
  };
  std::vector<int> columns(size.width);
  for (int x = 0; x < size.width; ++x) columns[x] = place_of({x, 0}).x;
  const Mask& inside = reading.sketch->inside;
  for (int y = size.height - 1; y >= 0; --y) {
    const int row = place_of({0, y}).y;
    for (int x = size.width - 1; x >= 0; --x) {
      if (inside.at({columns[x], row}) != 0)
        visit(Point{x, y}, cell_at(inside.size, {columns[x], row}));
    }
  }
}

}  // namespace

Raster<Scan::Seen> seen_pixels(const Reading& reading, Size size) {
  Raster<Scan::Seen> seen(size);
  const Mask& walls = reading.sketch->walls;
  for_each_inside(reading, size, [&](Point pixel, Cell place) {
    seen[pixel] = walls[place] != 0 ? Scan::Seen::wall : Scan::Seen::floor;
  });
  return seen;
}

Grid pixel_grid(const Reading& reading, Size size) {
  const Distances& clearance = *reading.clearance;
  const double middle = distance_units_per_pixel * (reading.plan->widths.corridor / 2 + 0.5);
  Grey costs(clearance.size);
  // Where the plan is finer than the picture, a passage could else fall between the picture's
  // pixels.
  const Grey network =
      dilated(reading.network.pieces, static_cast<int>(0.51 / reading.plan->placement.block));
  for (Cell place = 0; place < costs.count(); ++place) {
    if (network[place] == 0 || clearance[place] == 0) continue;
    const double cost =
        1.5 + cost_rise_per_half_corridor * std::max(1 - clearance[place] / middle, 0.0);
    costs[place] = static_cast<std::uint8_t>(std::min<double>(cost, Costs::highest));
  }
  Grid grid(size);
  for_each_inside(reading, size, [&](Point pixel, Cell place) {
    if (costs[place] != 0) grid.floor.set(pixel, true);
    if (costs[place] > 1) grid.costs.set(grid.cell(pixel), costs[place]);
  });
  return grid;
}

Point pixel_for(const Reading& reading, const Grid& grid, Point place) {
  const Placement& placement = reading.plan->placement;
  const Vec exact = placement.to_picture(to_vec(place));
  const Point near{std::clamp(to_pixel(exact).x, 0, grid.size().width - 1),
                   std::clamp(to_pixel(exact).y, 0, grid.size().height - 1)};
  std::pair<double, Cell> best{INFINITY, grid.cell(near)};
  const auto reach = static_cast<int>(reading.plan->widths.corridor * placement.block) + 2;
  for_each_in(Rect{near, near}.grown(reach), grid.size(), [&](Point p) {
    if (grid.floor.at(p)) best = std::min(best, {(to_vec(p) - exact).length(), grid.cell(p)});
  });
  return grid.point(best.second);
}

}  // namespace hedgerow::picture
