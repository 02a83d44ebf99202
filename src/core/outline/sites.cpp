#include "outline/sites.hpp"

#include <algorithm>
#include <utility>

#include "model/shapes.hpp"

namespace hedgerow {

Sites lattice_sites(const ShapeRow& shape, const Region& region) {
  const FixedPoint needed{region.depth.size.width * pixel_side + 4 * FixedPoint::unit,
                          region.foot.y};
  Size size{2, 2};
  while (shape.measure(size).extent.x < needed.x) ++size.width;
  while (shape.measure(size).extent.y < needed.y) ++size.height;
  int rows = size.height;
  while (shape.measure({size.width, rows}).extent.y < region.depth.size.height * pixel_side) ++rows;
  const Polygons lattice = shape.tile({size.width, rows + 2});
  const FixedPoint shift =
      region.foot - FixedPoint{lattice.centers[size.width / 2].x, shape.measure(size).extent.y};
  Sites sites;
  for (const Point center : lattice.centers) {
    const FixedPoint site = FixedPoint{center.x, center.y} + shift;
    if (region.depth.size.contains(pixel_at(site))) sites.add_cell(site);
  }
  return sites;
}

Polyline points_in_gaps(const Region& region, const Polyline& taken, std::int64_t gap,
                        std::int64_t spacing) {
  constexpr int min_depth = FixedPoint::unit * 3 / 10;
  const Field& depth = region.depth;
  const LabelMap nearest = taken.empty() ? LabelMap() : nearest_points(depth.size, taken);
  std::vector<std::pair<int, Cell>> deepest_first;
  for_each_point(depth.size, [&](Point p) {
    if (depth[p] >= min_depth &&
        (taken.empty() || distance(pixel_center(p), taken[nearest[p]]) >= gap))
      deepest_first.emplace_back(-depth[p], cell_at(depth.size, p));
  });
  std::ranges::sort(deepest_first);
  Polyline points;
  Field covered(depth.size);
  for (const auto& [minus_depth, pixel] : deepest_first) {
    if (covered[pixel] > 0) continue;
    points.push_back(pixel_center(point_of(depth.size, pixel)));
    add_stroke(covered, points.back(), points.back(), static_cast<int>(spacing));
  }
  return points;
}

}  // namespace hedgerow
