#include "outline/region.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <tuple>

#include "base/disjoint_sets.hpp"
#include "model/geometry.hpp"

namespace hedgerow {
namespace {

/// The margin leaves room for widened parts, and for the centres of cells that are partly outside.
constexpr std::int64_t margin = 2 * FixedPoint::unit;
constexpr std::int64_t sample_spacing = 8;
/// The area in pixels below which a patch is dropped. It is about a seventh of a cell.
constexpr std::uint32_t min_patch_pixels = 36;
/// Two walls that are this close to parallel form a thin part, and not a tapering point.
constexpr std::int64_t facing_cosine_percent = 90;
constexpr std::int64_t outline_corner_cosine_percent = 80;

/// Points close together along an outline, with its direction at each of them.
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

/// Returns the y of the longest horizontal walls in the lower half, such as the line that letters
/// stand on. If there are none, it returns the bottom.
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
    // The weight makes the lower edge of a bar win over its upper edge.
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

/// Removes specks and fills pinholes.
void drop_small_patches(Field& depth) {
  const Patches patches = patches_at(depth, 0);
  for (Cell pixel = 0; pixel < depth.count(); ++pixel) {
    if (patches.areas[patches.of[pixel]] < min_patch_pixels)
      depth[pixel] = signed_depth(depth[pixel] > 0 ? -1 : 1, pixel_side);
  }
}

/// Returns points along the middle of the parts that are thinner than twice `half_width`.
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

/// Recomputes the depth, because the repairs leave it correct only near the edge.
void measure_from_edge(Field& depth) {
  Polyline edge;
  for (const Polyline& curve : level_curves(depth, 1))
    edge.insert(edge.end(), curve.begin(), curve.end());
  if (edge.empty()) return;
  const LabelMap nearest = nearest_points(depth.size, edge);
  for_each_point(depth.size, [&](Point p) {
    const std::int64_t from_edge = distance(pixel_center(p), edge[nearest[p]]);
    if (from_edge > pixel_side) depth[p] = signed_depth(depth[p], from_edge);
  });
}

/// A slanting bridge costs this much, relative to a horizontal or vertical one.
constexpr std::int64_t slant_percent = 170;
/// A bridge on the baseline costs less, because that is where a pen would join letters.
constexpr std::int64_t baseline_percent = 60;
/// Lengths are compared in steps of a quarter of a cell. In a tie, the lowest bridge is taken.
constexpr std::int64_t length_step = FixedPoint::unit / 4;

struct Bridge {
  std::int64_t cost;
  FixedPoint from;
  FixedPoint to;

  [[nodiscard]] auto rank() const { return std::tuple(cost, -from.y, from.x, to.y, to.x); }
};

/// Collects the cheapest bridge between each pair of parts. A part is a patch of pixels that are
/// deeper than `shallow`.
class Bridges {
 public:
  Bridges(const Field& depth, int shallow)
      : depth_(&depth), shallow_(shallow), parts_(patches_at(depth, shallow)) {}

  [[nodiscard]] bool are_needed() const {
    std::uint32_t seen = no_cell;
    for (Cell pixel = 0; pixel < depth_->count(); ++pixel) {
      if ((*depth_)[pixel] <= shallow_) continue;
      if (seen != no_cell && seen != parts_.of[pixel]) return true;
      seen = parts_.of[pixel];
    }
    return false;
  }

  /// Follows a straight line, and offers a bridge from each part that it meets to the next.
  void offer_along(FixedPoint at, FixedPoint step, std::int64_t percent) {
    std::optional<FixedPoint> last;
    for (; depth_->size.contains(pixel_at(at)); at = at + step) {
      if (!is_deep(pixel_at(at))) continue;
      if (last) offer(*last, at, percent);
      last = at;
    }
  }

  /// Offers bridges between the nearest points of neighbouring parts. These are always enough to
  /// join all the parts.
  void offer_nearest() {
    Polyline edge_points;
    for_each_point(depth_->size, [&](Point p) {
      if (is_deep(p) && (*depth_)[p] <= shallow_ + 2 * pixel_side)
        edge_points.push_back(pixel_center(p));
    });
    const LabelMap nearest = nearest_points(depth_->size, edge_points);
    for_each_point({depth_->size.width - 1, depth_->size.height - 1}, [&](Point p) {
      for (const Point q : {p + Point{1, 0}, p + Point{0, 1}})
        offer(edge_points[nearest[p]], edge_points[nearest[q]], slant_percent);
    });
  }

  /// Returns the cheapest bridges that join all the parts, by Kruskal's algorithm.
  [[nodiscard]] std::vector<Bridge> spanning_tree() const {
    std::vector<Bridge> all;
    all.reserve(best_.size());
    for (const auto& [parts, bridge] : best_) all.push_back(bridge);
    std::ranges::sort(all, {}, &Bridge::rank);
    DisjointSets joined(static_cast<std::uint32_t>(parts_.areas.size()));
    std::vector<Bridge> needed;
    for (const Bridge& bridge : all) {
      if (joined.unite(part_at(bridge.from), part_at(bridge.to))) needed.push_back(bridge);
    }
    return needed;
  }

 private:
  [[nodiscard]] bool is_deep(Point pixel) const { return (*depth_)[pixel] > shallow_; }
  [[nodiscard]] std::uint32_t part_at(FixedPoint at) const { return parts_.of[pixel_at(at)]; }

  void offer(FixedPoint from, FixedPoint to, std::int64_t percent) {
    if (part_at(from) == part_at(to)) return;
    // Prefer a bridge that leads into the thick of both parts, because it keeps their corners.
    const auto thinness_penalty = [&](FixedPoint end, FixedPoint other) {
      const FixedPoint within = end + with_length(end - other, FixedPoint::unit / 2);
      return FixedPoint::unit -
             std::clamp<std::int64_t>(depth_->at(pixel_at(within)), 0, FixedPoint::unit);
    };
    const std::int64_t length =
        distance(from, to) +
        (from.y == to.y ? 0 : thinness_penalty(from, to) + thinness_penalty(to, from));
    const Bridge bridge{length * percent / 100 / length_step, from, to};
    Bridge& best = best_.try_emplace(ordered(part_at(from), part_at(to)), bridge).first->second;
    if (bridge.rank() < best.rank()) best = bridge;
  }

  const Field* depth_;
  int shallow_;
  Patches parts_;
  std::map<VertexPair, Bridge> best_;
};

/// Joins all the parts that are deeper than `half_width` with the shortest corridors. It prefers
/// horizontal and vertical ones, on the rows and columns of cells that line up with
/// `baseline_center`.
void add_bridges(Field& depth, int half_width, FixedPoint baseline_center) {
  // A widened part has its full depth only on its centre line, which may pass between two pixels.
  Bridges bridges(depth, half_width - static_cast<int>(pixel_side));
  if (!bridges.are_needed()) return;
  for (std::int64_t y = (baseline_center.y + FixedPoint::unit / 2) % FixedPoint::unit;
       y < depth.size.height * pixel_side; y += FixedPoint::unit)
    bridges.offer_along({0, y}, {pixel_side, 0},
                        y == baseline_center.y - FixedPoint::unit / 2 ? baseline_percent : 100);
  for (std::int64_t x = baseline_center.x % FixedPoint::unit; x < depth.size.width * pixel_side;
       x += FixedPoint::unit)
    bridges.offer_along({x, 0}, {0, pixel_side}, 100);
  bridges.offer_nearest();

  const Field before = depth;
  for (const Bridge& bridge : bridges.spanning_tree()) {
    const bool spans_a_gap = before[pixel_at((bridge.from + bridge.to) / 2)] <= 0;
    const int width =
        spans_a_gap ? std::max(half_width, static_cast<int>(FixedPoint::unit / 2)) : half_width;
    add_stroke(depth, bridge.from, bridge.to, width);
  }
}

}  // namespace

Region::Region(Loops loops, int half_width) {
  const Bounds bounds = bounds_of(loops);
  for (Polyline& loop : loops) {
    for (FixedPoint& point : loop) point = point - bounds.low + FixedPoint{margin, margin};
  }
  outline = {{margin, margin}, bounds.extent()};
  baseline_center = {margin + bounds.extent().x / 2, baseline(loops)};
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
  add_bridges(depth, half_width, baseline_center);
  drop_small_patches(depth);
  measure_from_edge(depth);
  // Drop the corners that widening or a bridge has covered.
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
