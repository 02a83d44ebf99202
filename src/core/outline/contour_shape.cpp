// Corridors that follow the outline inward. A cell is the area that is nearest to one stretch of a
// corridor's centre line.

#include <algorithm>
#include <map>
#include <utility>

#include "model/shapes.hpp"
#include "outline/fit.hpp"
#include "outline/partition.hpp"

namespace hedgerow {
namespace {

constexpr std::int64_t cell_length = FixedPoint::unit * 115 / 100;
constexpr std::int64_t contour_corner_cosine_percent = 72;
constexpr std::int64_t shortest_cell = FixedPoint::unit * 4 / 5;

/// The points where the walls across one corridor, if extended, would cross the next corridor
/// inward. The key is the pixel. Lining walls up at these points avoids small steps between them.
using WallExtensions = std::multimap<Cell, FixedPoint>;

/// The closed centre line of one corridor. A position on it is a distance from its first point.
class Centerline {
 public:
  Centerline(Polyline curve, const Region& region) : curve_(std::move(curve)), region_(&region) {
    curve_.push_back(curve_.front());
    for (std::size_t i = 1; i < curve_.size(); ++i)
      along_.push_back(along_.back() + distance(curve_[i - 1], curve_[i]));
  }

  /// Divides the corridor into cells. Each corner is one cell. A long cramped stretch is left
  /// empty, and add_strips() later fills it with a single corridor.
  void add_cells(Sites& sites, WallExtensions& walls) const {
    constexpr std::int64_t longest_corner = FixedPoint::unit * 11 / 4;
    if (length() < 2 * cell_length) return;
    const std::vector<std::int64_t> preferred = crossings_of(walls);
    const std::vector<Stretch> corners = this->corners();
    if (corners.empty() && !is_cramped(0)) {
      const std::int64_t first = preferred.empty() ? 0 : preferred.front();
      divide_stretch({first, first + length()}, preferred, sites, walls);
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const auto [from, to] = corners[i];
      if (to - from <= longest_corner) add_cell(corners[i], sites);
      const bool is_last = i + 1 == corners.size();
      divide_stretch({to, is_last ? corners[0].first + length() : corners[i + 1].first}, preferred,
                     sites, walls);
    }
  }

 private:
  using Stretch = std::pair<std::int64_t, std::int64_t>;

  [[nodiscard]] std::int64_t length() const { return along_.back(); }

  [[nodiscard]] FixedPoint at(std::int64_t along) const {
    along = (along % length() + length()) % length();
    const auto i = std::ranges::upper_bound(along_, along) - along_.begin() - 1;
    return curve_[i] +
           (curve_[i + 1] - curve_[i]) * (along - along_[i]) / (along_[i + 1] - along_[i]);
  }

  [[nodiscard]] FixedPoint heading(std::int64_t along, std::int64_t size) const {
    return with_length(at(along + FixedPoint::unit / 8) - at(along - FixedPoint::unit / 8), size);
  }

  [[nodiscard]] FixedPoint inward_of(std::int64_t along, std::int64_t by) const {
    const FixedPoint direction = heading(along, by);
    return at(along) + FixedPoint{-direction.y, direction.x};
  }

  /// Returns whether the corridor comes back close by, around a corner or along a narrow strip.
  [[nodiscard]] bool is_cramped(std::int64_t along) const {
    constexpr std::int64_t probe = FixedPoint::unit * 3 / 10;
    const std::int64_t middle_depth =
        region_->depth_at(at(along)) / FixedPoint::unit * FixedPoint::unit + FixedPoint::unit / 2;
    const FixedPoint before = at(along) - at(along - FixedPoint::unit / 2);
    const FixedPoint after = at(along + FixedPoint::unit / 2) - at(along);
    return (before.cross(after) > 0 &&
            cosine_percent(before, after) < contour_corner_cosine_percent) ||
           region_->depth_at(inward_of(along, probe)) < middle_depth + probe / 2;
  }

  /// Returns the cramped stretches, each extended with room to turn. If no cell would fit between
  /// two of them, they share the gap.
  [[nodiscard]] std::vector<Stretch> corners() const {
    constexpr std::int64_t step = pixel_side / 4;
    constexpr std::int64_t room = FixedPoint::unit * 38 / 100;
    std::vector<Stretch> all;
    for (std::int64_t from = 0; from < length(); from += step) {
      if (!is_cramped(from) || is_cramped(from - step)) continue;
      std::int64_t to = from;
      while (to < from + length() && is_cramped(to + step)) to += step;
      if (all.empty() || from > all.back().second) all.emplace_back(from - room, 0);
      all.back().second = to + room;
    }
    if (all.size() > 1 && all.front().first + room + length() <= all.back().second) {
      all.back().second = all.front().second + length();
      all.erase(all.begin());
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
      std::int64_t& next = all[(i + 1) % all.size()].first;
      const std::int64_t gap = next + (i + 1 == all.size() ? length() : 0) - all[i].second;
      if (gap >= shortest_cell * 3 / 4) continue;
      all[i].second += gap / 2;
      next -= gap - gap / 2;
    }
    return all;
  }

  /// Returns the positions where the walls cross this line, in order, for two laps.
  [[nodiscard]] std::vector<std::int64_t> crossings_of(const WallExtensions& walls) const {
    std::vector<std::int64_t> places;
    for (std::size_t i = 0; i + 1 < curve_.size(); ++i) {
      for_each_point({3, 3}, [&](Point step) {
        const Cell pixel = cell_at(region_->depth.size, pixel_at(curve_[i]) + step + Point{-1, -1});
        for (auto [wall, end] = walls.equal_range(pixel); wall != end; ++wall) {
          const std::int64_t ahead =
              (wall->second - curve_[i]).dot(heading(along_[i], FixedPoint::unit)) /
              FixedPoint::unit;
          places.insert(places.end(), {along_[i] + ahead, along_[i] + ahead + length()});
        }
      });
    }
    std::ranges::sort(places);
    return places;
  }

  /// Divides a stretch into cells, which end at the `preferred` positions where they can.
  void divide_stretch(Stretch stretch, const std::vector<std::int64_t>& preferred, Sites& sites,
                      WallExtensions& walls) const {
    for (std::int64_t from = stretch.first; from < stretch.second;) {
      const auto next = std::ranges::lower_bound(preferred, from + shortest_cell);
      const std::int64_t to = next != preferred.end() && *next + shortest_cell <= stretch.second
                                  ? *next
                                  : stretch.second;
      const std::int64_t count =
          std::max<std::int64_t>((to - from + cell_length / 2) / cell_length, 1);
      for (std::int64_t i = 0; i < count; ++i) {
        const Stretch cell{from + (to - from) * i / count, from + (to - from) * (i + 1) / count};
        add_cell(cell, sites);
        const FixedPoint further_in = inward_of(cell.second, FixedPoint::unit);
        if (region_->depth_at(further_in) > 0)
          walls.emplace(cell_at(region_->depth.size, pixel_at(further_in)), further_in);
      }
      from = to;
    }
  }

  /// The wall between two cells is midway between their nearest sites, so the sites of every cell
  /// stop the same distance from its ends.
  void add_cell(Stretch cell, Sites& sites) const {
    constexpr std::int64_t inset = FixedPoint::unit / 10;
    const std::int64_t span = cell.second - cell.first - 2 * inset;
    const std::int64_t gaps = std::max<std::int64_t>(span / (4 * inset), 0) * 2 + 2;
    sites.add_cell(at((cell.first + cell.second) / 2));
    for (std::int64_t i = 0; i <= gaps; ++i)
      sites.add_point(at(cell.first + inset + span * i / gaps));
  }

  Polyline curve_;
  std::vector<std::int64_t> along_{0};
  const Region* region_;
};

/// Adds single corridors where there is room for one but not for two.
void add_strips(const Region& region, Sites& sites) {
  const Polyline centers =
      points_in_gaps(region, sites.points, FixedPoint::unit * 4 / 5, FixedPoint::unit * 11 / 10);
  for (const FixedPoint center : centers) {
    sites.add_cell(center);
    // Extra sites toward its neighbours keep the walls on either side from being wavy.
    for (const FixedPoint other : centers) {
      const FixedPoint direction = other - center;
      if (other == center || direction.dot(direction) > 4 * FixedPoint::unit * FixedPoint::unit ||
          region.depth_at(center + direction / 2) < region.depth_at(center) - FixedPoint::unit / 3)
        continue;
      for (const int fifths : {1, 2}) sites.add_point(center + direction * fifths / 5);
    }
  }
}

Sites contour_sites(const Region& region) {
  Sites all;
  WallExtensions walls;
  // The curves come in reading order, so each comes after the one outside it.
  for (Polyline& curve : level_curves(region.depth, FixedPoint::unit / 2, FixedPoint::unit))
    Centerline(std::move(curve), region).add_cells(all, walls);
  add_strips(region, all);
  return all;
}

}  // namespace

extern const ShapeRow contour_shape{.name = "contour",
                                    .summary = "corridors that follow the outline inward",
                                    .measure = measure_squares,
                                    .fit_rectangle = fit_to_rectangle,
                                    .place_sites = contour_sites,
                                    .fills_outlines = true,
                                    .cell_area_percent = 118,
                                    .sealed_inward_percent = 55};

}  // namespace hedgerow
