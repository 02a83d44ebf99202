#include "outline/region.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "model/shapes.hpp"

namespace hedgerow {
namespace {

/// Room for widened parts, and for the centres of cells that reach in from outside.
constexpr std::int64_t margin = 2 * FixedPoint::unit;
constexpr std::int64_t sample_spacing = 8;
/// In pixels: about a seventh of a cell.
constexpr std::uint32_t smallest_patch = 36;
/// Walls that face each other this squarely are a thin part, and no tapering point.
constexpr std::int64_t facing_cosine_percent = 90;
constexpr std::int64_t outline_corner_cosine_percent = 80;

/// Points close together along an outline, with the way that it runs at each.
struct Samples {
  explicit Samples(const Loops& loops) {
    for_each_segment(loops, [&](FixedPoint from, FixedPoint to) {
      const std::int64_t steps = distance(from, to) / sample_spacing + 1;
      for (std::int64_t step = 0; step < steps; ++step)
        points.push_back(from + (to - from) * step / steps);
      headings.resize(points.size(), to - from);
    });
  }

  Polyline points;
  Polyline headings;
};

/// The height of the longest level walls in the lower half, such as the line that letters stand
/// on, or else the bottom.
std::int64_t baseline(const Loops& loops) {
  constexpr std::int64_t band = FixedPoint::unit / 16;
  constexpr std::int64_t min_run_per_rise = 30;
  const Bounds bounds = bounds_of(loops);
  std::map<std::int64_t, std::int64_t> lengths;
  for_each_segment(loops, [&](FixedPoint from, FixedPoint to) {
    const std::int64_t run = std::abs(to.x - from.x);
    if (run > min_run_per_rise * std::abs(to.y - from.y) &&
        2 * from.y > bounds.low.y + bounds.high.y)
      lengths[from.y] += run;
  });
  std::pair<std::int64_t, std::int64_t> best{2 * FixedPoint::unit, bounds.high.y};
  std::int64_t in_band = 0;
  auto top = lengths.begin();
  for (const auto& [y, length] : lengths) {
    for (in_band += length; top->first < y - band; ++top) in_band -= top->second;
    // Of two edges of one bar, the lower is to win.
    best = std::max(best, {in_band + in_band * (y - bounds.high.y) / bounds.extent().y, y});
  }
  return best.second;
}

Polyline sharp_corners(const Loops& loops) {
  Polyline corners;
  for (const Polyline& loop : loops) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const FixedPoint before = loop[(i + loop.size() - 1) % loop.size()];
      const FixedPoint after = loop[(i + 1) % loop.size()];
      if (cosine_percent(loop[i] - before, after - loop[i]) < outline_corner_cosine_percent)
        corners.push_back(loop[i]);
    }
  }
  return corners;
}

int signed_depth(int side, std::int64_t depth) {
  return side > 0 ? std::max(static_cast<int>(depth), 1) : -static_cast<int>(depth);
}

/// Turns specks to outside and pinholes to inside.
void drop_small_patches(Field& depth) {
  const Patches patches = patches_at(depth, 0);
  for (Cell pixel = 0; pixel < depth.count(); ++pixel) {
    if (patches.areas[patches.of[pixel]] < smallest_patch)
      depth[pixel] = signed_depth(depth[pixel] > 0 ? -1 : 1, pixel_side);
  }
}

/// The middles of the parts that are thinner than twice `half_width`.
Polyline thin_middles(const Field& depth, const Samples& edge, const LabelMap& nearest,
                      int half_width) {
  Polyline middles;
  for_each_point(depth.size, [&](Point p) {
    if (depth[p] < 2 * sample_spacing || depth[p] >= half_width) return;
    for (const Point q : {p + Point{1, 0}, p + Point{0, 1}}) {
      const FixedPoint one = edge.points[nearest[p]];
      const FixedPoint other = edge.points[nearest[q]];
      if (depth[q] >= 2 * sample_spacing && distance(one, other) > depth[p] + depth[q] &&
          (one - pixel_center(p)).dot(other - pixel_center(q)) < 0 &&
          std::abs(cosine_percent(edge.headings[nearest[p]], edge.headings[nearest[q]])) >
              facing_cosine_percent)
        middles.push_back((one + other) / 2);
    }
  });
  return middles;
}

/// Mending leaves the depth true only at the edge.
void measure_from_edge(Field& depth) {
  Polyline edge;
  for (const Polyline& curve : level_curves(depth, 1))
    edge.insert(edge.end(), curve.begin(), curve.end());
  if (edge.empty()) return;
  const LabelMap nearest = nearest_points(depth.size, edge);
  for_each_point(depth.size, [&](Point p) {
    const std::int64_t far = distance(pixel_center(p), edge[nearest[p]]);
    if (far > pixel_side) depth[p] = signed_depth(depth[p], far);
  });
}

}  // namespace

Region::Region(Loops loops, int half_width) {
  const Bounds bounds = bounds_of(loops);
  for (Polyline& loop : loops) {
    for (FixedPoint& point : loop) point = point - bounds.low + FixedPoint{margin, margin};
  }
  foot = {margin + bounds.extent().x / 2, baseline(loops)};
  corners = sharp_corners(loops);
  const Point last = pixel_at(bounds.extent() + FixedPoint{margin, margin} * 2);
  depth = filled({last.x + 1, last.y + 1}, loops);

  const Samples edge(loops);
  const LabelMap nearest = nearest_points(depth.size, edge.points);
  for_each_point(depth.size, [&](Point p) {
    depth[p] = signed_depth(depth[p], distance(pixel_center(p), edge.points[nearest[p]]));
  });
  drop_small_patches(depth);
  for (const FixedPoint middle : thin_middles(depth, edge, nearest, half_width))
    add_stroke(depth, middle, middle, half_width);
  measure_from_edge(depth);
  add_bridges(depth, half_width, foot);
  drop_small_patches(depth);
  measure_from_edge(depth);
  // Widening and bridges bury some.
  std::erase_if(corners, [&](FixedPoint corner) { return depth_at(corner) >= pixel_side; });
}

bool Region::is_empty() const { return std::ranges::max(depth.values) <= 0; }

void add_stroke(Field& depth, FixedPoint from, FixedPoint to, int half_width) {
  Bounds bounds;
  bounds.include(std::array{from, to});
  const FixedPoint reach{half_width + 2 * pixel_side, half_width + 2 * pixel_side};
  const Point first = pixel_at(bounds.low - reach);
  const Point last = pixel_at(bounds.high + reach);
  for_each_point({last.x - first.x + 1, last.y - first.y + 1}, [&](Point step) {
    const Point p = first + step;
    const auto within =
        static_cast<int>(half_width - distance_to_segment(pixel_center(p), from, to));
    if (depth.size.contains(p)) depth[p] = std::max(depth[p], within);
  });
}

}  // namespace hedgerow
