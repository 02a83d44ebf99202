// Voronoi cells of scattered points, relaxed until they are about one size (Lloyd, 1982).

#include "base/random.hpp"
#include "model/shapes.hpp"
#include "outline/fit.hpp"
#include "outline/partition.hpp"

namespace hedgerow {
namespace {

constexpr int relaxations = 6;
constexpr int pixels_per_sample = 2;

/// Returns one random point in each square. The recipe's seed is not used, so the cells are always
/// the same, as they are for every other shape.
Polyline scattered(const Region& region) {
  Random random(0);
  Polyline points;
  const Size pixels = region.depth.size;
  const Point squares = pixel_at(pixel_center({pixels.width, pixels.height}), FixedPoint::unit);
  for_each_point({squares.x, squares.y}, [&](Point square) {
    const std::int64_t x = square.x * FixedPoint::unit + random.below(FixedPoint::unit);
    const FixedPoint point{x, square.y * FixedPoint::unit + random.below(FixedPoint::unit)};
    if (region.depth_at(point) > 0) points.push_back(point);
  });
  return points;
}

/// Moves each point to the centroid of its cell.
void relax(Polyline& points, const Region& region) {
  constexpr std::int64_t side = pixels_per_sample * pixel_side;
  const Size size{region.depth.size.width / pixels_per_sample,
                  region.depth.size.height / pixels_per_sample};
  const LabelMap nearest = nearest_points(size, points, side);
  Polyline sums(points.size());
  std::vector<std::int64_t> counts(points.size());
  for_each_point(size, [&](Point p) {
    if (region.depth_at(pixel_center(p, side)) <= 0) return;
    sums[nearest[p]] = sums[nearest[p]] + pixel_center(p, side);
    ++counts[nearest[p]];
  });
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (counts[i] > 0) points[i] = sums[i] / counts[i];
  }
}

Sites organic_sites(const Region& region) {
  Polyline points = scattered(region);
  // By chance, a thin limb may have no point.
  const Polyline more = points_in_gaps(region, points, FixedPoint::unit, FixedPoint::unit);
  points.insert(points.end(), more.begin(), more.end());
  for (int i = 0; i < relaxations && !points.empty(); ++i) relax(points, region);
  Sites all;
  for (const FixedPoint point : points) all.add_cell(point);
  return all;
}

}  // namespace

extern const ShapeRow organic_shape{.name = "organic",
                                    .summary = "cells like a leaf's, with walls that flow",
                                    .measure = measure_squares,
                                    .fit_rectangle = fit_to_rectangle,
                                    .place_sites = organic_sites,
                                    .fills_outlines = true,
                                    .has_flowing_walls = true};

}  // namespace hedgerow
