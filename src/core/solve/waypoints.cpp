// Straightens a path on tiles, by replacing parts of it with lines between its own tiles.

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "solve/search.hpp"

namespace hedgerow {
namespace {

/// A line between the centres of two tiles. It runs `length` tiles along its longer axis, and
/// `rise` tiles along the other.
struct TileLine {
  TileLine(Point first, Point last) : from(first) {
    const Point gap = last - first;
    along = {gap.x < 0 ? -1 : 1, 0};
    across = {0, gap.y < 0 ? -1 : 1};
    length = std::abs(gap.x);
    rise = std::abs(gap.y);
    if (rise <= length) return;
    std::swap(along, across);
    std::swap(length, rise);
  }

  [[nodiscard]] Point tile(std::int64_t i, std::int64_t j) const {
    return from + Point{static_cast<int>(i * along.x + j * across.x),
                        static_cast<int>(i * along.y + j * across.y)};
  }

  Point from;
  Point along;
  Point across;
  std::int64_t length;
  std::int64_t rise;
};

class Straightener {
 public:
  Straightener(const Path& path, const Grid& grid, const SolveOptions& moves)
      : grid_(&grid), graph_(grid, moves) {
    for (const Cell tile : path) {
      const Point p = grid.point(tile);
      costs_.push_back(points_.empty() ? 0 : costs_.back() + cost_of({points_.back(), p}));
      points_.push_back(p);
    }
  }

  [[nodiscard]] std::vector<Cell> waypoints() const {
    std::vector<std::size_t> kept{0};
    while (kept.back() + 1 < points_.size()) {
      const std::size_t next = reach_from(kept.back());
      // A tile can come back into view, so an earlier waypoint may now be needless.
      while (kept.size() > 1 && can_join(kept.end()[-2], next)) kept.pop_back();
      kept.push_back(next);
    }
    std::vector<Cell> tiles(kept.size());
    std::ranges::transform(kept, tiles.begin(),
                           [&](std::size_t index) { return grid_->cell(points_[index]); });
    return tiles;
  }

 private:
  /// Returns a later tile that a line can reach, and after which it cannot reach the next. Doubling
  /// and then halving the stride keeps the time for a long line close to linear.
  [[nodiscard]] std::size_t reach_from(std::size_t first) const {
    std::size_t last = first + 1;
    std::size_t stride = 1;
    for (; can_join(first, last + stride); stride *= 2) last += stride;
    for (stride /= 2; stride > 0; stride /= 2) last += can_join(first, last + stride) ? stride : 0;
    return last;
  }

  [[nodiscard]] bool can_join(std::size_t first, std::size_t last) const {
    constexpr double rounding = 1e-12;
    if (last >= points_.size()) return false;
    const TileLine line(points_[first], points_[last]);
    return is_clear(line) && cost_of(line) <= costs_[last] * (1 + rounding) - costs_[first];
  }

  /// Between two positions, the traveller overlaps both. So it must fit at every position that the
  /// line passes within less than one tile, along both axes.
  [[nodiscard]] bool is_clear(const TileLine& line) const {
    for (std::int64_t i = 0; i <= line.length; ++i) {
      const std::int64_t low = std::max<std::int64_t>(i - 1, 0) * line.rise;
      const std::int64_t high = std::min(i + 1, line.length) * line.rise;
      for (std::int64_t j = low / line.length; (j - 1) * line.length < high; ++j) {
        if (!graph_.can_stand_at(line.tile(i, j))) return false;
      }
    }
    return true;
  }

  /// Charges each tile's cost for the length of the line that lies in it.
  [[nodiscard]] double cost_of(const TileLine& line) const {
    // The line is cut into equal parts, so that it crosses each border between two parts.
    const std::int64_t half_column = std::max<std::int64_t>(line.rise, 1);
    const std::int64_t parts = 2 * line.length * half_column;
    std::uint64_t total = 0;
    for (std::int64_t at = 0, i = 0, j = 0; at < parts;) {
      const std::int64_t next_column = (2 * i + 1) * half_column;
      const std::int64_t next_row = line.rise == 0 ? INT64_MAX : (2 * j + 1) * line.length;
      const std::int64_t next = std::min({next_column, next_row, parts});
      total += (next - std::exchange(at, next)) * graph_.cost(grid_->cell(line.tile(i, j)));
      i += next == next_column ? 1 : 0;
      j += next == next_row ? 1 : 0;
    }
    return static_cast<double>(total) / static_cast<double>(parts) *
           std::sqrt(static_cast<double>(line.length * line.length + line.rise * line.rise));
  }

  const Grid* grid_;
  TileGraph graph_;
  std::vector<Point> points_;
  std::vector<double> costs_;  ///< The cost of the path up to each point.
};

}  // namespace

std::vector<Cell> waypoints_of(const Path& path, const Grid& grid, const SolveOptions& moves) {
  return path.empty() ? std::vector<Cell>{} : Straightener(path, grid, moves).waypoints();
}

}  // namespace hedgerow
