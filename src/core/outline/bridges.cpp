#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "base/disjoint_sets.hpp"
#include "model/shapes.hpp"
#include "outline/region.hpp"

namespace hedgerow {
namespace {

/// A bridge is taken to be this much longer if it slants.
constexpr std::int64_t slant_percent = 170;
/// And this much shorter on the baseline, where a pen would join letters.
constexpr std::int64_t baseline_percent = 60;
/// Bridges within a quarter of a cell in length are alike, and the lowest is taken.
constexpr std::int64_t length_step = FixedPoint::unit / 4;

struct Bridge {
  std::int64_t cost;
  FixedPoint from;
  FixedPoint to;

  [[nodiscard]] auto rank() const { return std::tuple(cost, -from.y, from.x, to.y, to.x); }
};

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

  /// From each part that a straight line meets to the next.
  void offer_along(FixedPoint at, FixedPoint step, std::int64_t percent) {
    std::optional<FixedPoint> last;
    for (; depth_->size.contains(pixel_at(at)); at = at + step) {
      if (!is_deep(pixel_at(at))) continue;
      if (last) offer(*last, at, percent);
      last = at;
    }
  }

  /// Between the nearest points of parts whose surroundings meet. These can join them all.
  void offer_nearest() {
    Polyline shore;
    for_each_point(depth_->size, [&](Point p) {
      if (is_deep(p) && (*depth_)[p] <= shallow_ + 2 * pixel_side) shore.push_back(pixel_center(p));
    });
    const LabelMap nearest = nearest_points(depth_->size, shore);
    for_each_point({depth_->size.width - 1, depth_->size.height - 1}, [&](Point p) {
      for (const Point q : {p + Point{1, 0}, p + Point{0, 1}})
        offer(shore[nearest[p]], shore[nearest[q]], slant_percent);
    });
  }

  /// By Kruskal's algorithm.
  [[nodiscard]] std::vector<Bridge> fewest() const {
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
    // One that leads into the thick of both parts does not spoil their corners.
    const auto cramp = [&](FixedPoint end, FixedPoint other) {
      const FixedPoint within = end + with_length(end - other, FixedPoint::unit / 2);
      return FixedPoint::unit -
             std::clamp<std::int64_t>(depth_->at(pixel_at(within)), 0, FixedPoint::unit);
    };
    const std::int64_t length =
        distance(from, to) + (from.y == to.y ? 0 : cramp(from, to) + cramp(to, from));
    const Bridge bridge{length * percent / 100 / length_step, from, to};
    Bridge& best = best_.try_emplace(ordered(part_at(from), part_at(to)), bridge).first->second;
    if (bridge.rank() < best.rank()) best = bridge;
  }

  const Field* depth_;
  int shallow_;
  Patches parts_;
  std::map<VertexPair, Bridge> best_;
};

}  // namespace

void add_bridges(Field& depth, int half_width, FixedPoint foot) {
  // A widened part is that deep only on its very middle, which may pass between two pixels.
  Bridges bridges(depth, half_width - static_cast<int>(pixel_side));
  if (!bridges.are_needed()) return;
  for (std::int64_t y = (foot.y + FixedPoint::unit / 2) % FixedPoint::unit;
       y < depth.size.height * pixel_side; y += FixedPoint::unit)
    bridges.offer_along({0, y}, {pixel_side, 0},
                        y == foot.y - FixedPoint::unit / 2 ? baseline_percent : 100);
  for (std::int64_t x = foot.x % FixedPoint::unit; x < depth.size.width * pixel_side;
       x += FixedPoint::unit)
    bridges.offer_along({x, 0}, {0, pixel_side}, 100);
  bridges.offer_nearest();

  const Field before = depth;
  for (const Bridge& bridge : bridges.fewest()) {
    const bool spans_a_gap = before[pixel_at((bridge.from + bridge.to) / 2)] <= 0;
    const int width =
        spans_a_gap ? std::max(half_width, static_cast<int>(FixedPoint::unit / 2)) : half_width;
    add_stroke(depth, bridge.from, bridge.to, width);
  }
}

}  // namespace hedgerow
