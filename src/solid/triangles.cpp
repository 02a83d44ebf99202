// Triangulates by clipping ears. GEOS can do this too, but it takes twenty times as long.

#include <algorithm>

#include "solid/polygons.hpp"

namespace hedgerow::solid {
namespace {

/// The coordinates are whole units near the origin, so the tests on them are exact. y points up.
struct Corner {
  Vec at;
  std::uint32_t index;
};

/// Whether no other corner lies in the triangle or on its sides.
bool is_ear(const std::vector<Corner>& ring, const Corner& a, const Corner& b, const Corner& c) {
  return std::ranges::none_of(ring, [&](const Corner& p) {
    return (a.at - c.at).cross(p.at - c.at) >= 0 && (b.at - a.at).cross(p.at - a.at) >= 0 &&
           (c.at - b.at).cross(p.at - b.at) >= 0 && &p != &a && &p != &b && &p != &c;
  });
}

}  // namespace

std::vector<Vec> corners_of(Polygon polygon) {
  if (polygon.size() > 1) throw not_solid("a flat area has a hole");
  LineString& ring = polygon[0];
  double turn = 0;
  for (std::size_t i = 2; i < ring.size(); ++i)
    turn += (ring[i - 1] - ring[0]).cross(ring[i] - ring[0]);
  ring.pop_back();
  if (turn > 0) std::ranges::reverse(ring);
  return std::move(ring);
}

std::vector<Triangle> triangulate(const std::vector<Vec>& corners) {
  std::vector<Corner> ring;
  for (const Vec corner : corners) {
    const Vec at = (corner - corners[0]) * units_per_mm;
    ring.push_back(
        {{std::round(at.x), -std::round(at.y)}, static_cast<std::uint32_t>(ring.size())});
  }
  // Each pass accepts larger and thinner ears than the last, so slivers are a last resort.
  constexpr double growth_per_pass = 4;
  std::vector<Triangle> triangles;
  for (double limit = 0; ring.size() >= 3;) {
    const std::size_t count_before = triangles.size();
    double lowest_refused = HUGE_VAL;
    for (std::size_t i = 0; i < ring.size() && ring.size() >= 3; ++i) {
      const Corner& a = ring[i == 0 ? ring.size() - 1 : i - 1];
      const Corner& b = ring[i];
      const Corner& c = ring[i + 1 == ring.size() ? 0 : i + 1];
      const double turn = (b.at - a.at).cross(c.at - a.at);
      if (turn <= 0) continue;
      const double squares = (b.at - a.at).dot(b.at - a.at) + (c.at - b.at).dot(c.at - b.at);
      const double penalty = squares * squares / turn;
      if (penalty > limit) {
        lowest_refused = std::min(lowest_refused, penalty);
      } else if (is_ear(ring, a, b, c)) {
        triangles.push_back({a.index, b.index, c.index});
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
      }
    }
    if (lowest_refused < HUGE_VAL) {
      limit = growth_per_pass * lowest_refused;
    } else if (triangles.size() == count_before) {
      throw not_solid("a flat area crosses itself");
    }
  }
  return triangles;
}

}  // namespace hedgerow::solid
