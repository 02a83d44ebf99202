#include "outline/borders.hpp"

#include <algorithm>
#include <map>

#include "base/disjoint_sets.hpp"

namespace hedgerow {
namespace {

/// How far a point may move from its pixel corner, to the place where the exact lines meet.
constexpr std::int64_t max_move = 3 * pixel_side;
/// Where many walls meet, the pixels turn one junction into several. A border shorter than this is
/// removed, and its two junctions are merged.
constexpr std::int64_t min_border_length = pixel_side * 3 / 4;

/// Finds the point nearest to some lines, by least squares.
class LineIntersection {
 public:
  void add(FixedPoint on_line, FixedPoint across) {
    points_.push_back(on_line);
    normals_.push_back(with_length(across, 1024));
  }

  [[nodiscard]] FixedPoint mean() const {
    FixedPoint sum;
    for (const FixedPoint point : points_) sum = sum + point;
    return sum / std::ssize(points_);
  }

  [[nodiscard]] FixedPoint point() const {
    // A slight pull toward the mean keeps the result stable when the lines are nearly parallel.
    constexpr std::int64_t pull = 2048;
    FixedPoint by_x{pull, 0};
    FixedPoint by_y{0, pull};
    FixedPoint wanted;
    const FixedPoint origin = mean();
    for (std::size_t i = 0; i < points_.size(); ++i) {
      const FixedPoint normal = normals_[i];
      by_x = by_x + normal * normal.x;
      by_y = by_y + normal * normal.y;
      wanted = wanted + normal * normal.dot(points_[i] - origin);
    }
    const FixedPoint move = FixedPoint{wanted.cross(by_y), by_x.cross(wanted)} / by_x.cross(by_y);
    return distance(move, {}) <= max_move ? origin + move : origin;
  }

 private:
  Polyline points_;
  Polyline normals_;
};

/// Follows the edge of each cell along the pixels, and records its borders.
class Tracer {
 public:
  Tracer(const Partition& partition, Borders& borders)
      : partition_(&partition), cells_(&partition.cells()), borders_(&borders) {
    for (const FixedPoint corner : partition.region().corners) keep_sharp(corner);
  }

  /// Traces the cell whose first pixel is `first`. Anything that the cell encloses is not traced.
  void trace(Point first) {
    const Cell cell = (*cells_)[first];
    const auto inside = [&](Point pixel) { return (*cells_)[pixel] == cell; };
    std::vector<Crack> loop{{first}};
    while (loop.back().next(inside) != loop.front()) loop.push_back(loop.back().next(inside));
    const auto at_junction = [&](const Crack& crack) { return cracks_at(crack.corner) > 2; };
    std::ranges::rotate(loop, std::ranges::find_if(loop, at_junction));
    std::vector<std::uint32_t>& around = borders_->around.emplace_back();
    for (auto from = loop.begin(); from != loop.end();) {
      const auto to = std::find_if(from + 1, loop.end(), at_junction);
      around.push_back(border_of({from, to}));
      from = to;
    }
  }

 private:
  [[nodiscard]] bool is_outside(Point pixel) const {
    return partition_->region().depth[pixel] <= 0;
  }
  [[nodiscard]] bool divides(const Crack& crack) const {
    return (*cells_)[crack.left()] != (*cells_)[crack.right()];
  }
  [[nodiscard]] int cracks_at(Point corner) const {
    int count = 0;
    for (int heading = 0; heading < 4; ++heading) count += divides({corner, heading}) ? 1 : 0;
    return count;
  }
  [[nodiscard]] Cell id_of(Point corner) const { return cell_at(cells_->size, corner); }
  [[nodiscard]] std::uint64_t id_of(const Crack& crack) const {
    return std::uint64_t{4} * id_of(crack.corner) + crack.heading;
  }

  /// Assigns a sharp corner of the outline to the nearest pixel corner on the edge of the region.
  void keep_sharp(FixedPoint corner) {
    constexpr int reach = 4;
    std::pair<std::int64_t, Cell> nearest{reach * pixel_side, no_cell};
    for_each_point({2 * reach, 2 * reach}, [&](Point step) {
      const Point near = pixel_at(corner) + step + Point{1 - reach, 1 - reach};
      int outside = 0;
      for (int heading = 0; heading < 4; ++heading)
        outside += is_outside(Crack{near, heading}.right()) ? 1 : 0;
      if (outside % 4 != 0) {
        nearest = std::min(
            nearest, {distance(corner, FixedPoint{near.x, near.y} * pixel_side), id_of(near)});
      }
    });
    if (nearest.second != no_cell) sharp_[nearest.second] = corner;
  }

  /// Returns the exact position of the lines that pass through a pixel corner.
  [[nodiscard]] FixedPoint position(Point corner) const {
    if (const auto found = sharp_.find(id_of(corner)); found != sharp_.end()) return found->second;
    const Field& depth = partition_->region().depth;
    const auto slope_at = [&](Point p) {
      return FixedPoint{depth[p + Point{1, 0}] - depth[p + Point{-1, 0}],
                        depth[p + Point{0, 1}] - depth[p + Point{0, -1}]};
    };
    LineIntersection intersection;
    bool has_wall = false;
    for (Crack crack{corner}; crack.heading < 4; ++crack.heading) {
      if (!divides(crack)) continue;
      const Point p = crack.left();
      const Point q = crack.right();
      if (is_outside(p) || is_outside(q)) {
        intersection.add(zero_between(p, depth[p], q, depth[q]), slope_at(p) + slope_at(q));
        continue;
      }
      const FixedPoint a = partition_->site_at(p);
      const FixedPoint b = partition_->site_at(q);
      const auto nearer_a = [&](Point pixel) {
        return (pixel_center(pixel) * 2 - a - b).dot(a - b);
      };
      intersection.add(zero_between(p, nearer_a(p), q, nearer_a(q)), a - b);
      has_wall = true;
    }
    return has_wall ? intersection.point() : intersection.mean();
  }

  Vertex junction_at(Point corner) {
    const auto [found, is_new] =
        junctions_.try_emplace(id_of(corner), static_cast<Vertex>(junctions_.size()));
    if (is_new) borders_->junctions.push_back(position(corner));
    return found->second;
  }

  std::uint32_t border_of(std::span<const Crack> cracks) {
    if (const auto found = traced_.find(id_of(cracks.back().reversed())); found != traced_.end())
      return found->second;
    Borders::Border border{.right = (*cells_)[cracks.front().right()],
                           .left = (*cells_)[cracks.front().left()],
                           .from = junction_at(cracks.front().corner),
                           .to = junction_at(cracks.back().end()),
                           .line = {position(cracks.front().corner)}};
    for (const Crack& crack : cracks) border.line.push_back(position(crack.end()));
    borders_->all.push_back(std::move(border));
    return traced_[id_of(cracks.front())] = static_cast<std::uint32_t>(borders_->all.size() - 1);
  }

  const Partition* partition_;
  const LabelMap* cells_;
  Borders* borders_;
  std::map<Cell, FixedPoint> sharp_;
  std::map<Cell, Vertex> junctions_;
  std::map<std::uint64_t, std::uint32_t> traced_;  ///< Maps a first crack to its border.
};

}  // namespace

Borders::Borders(const Partition& partition) {
  Tracer tracer(partition, *this);
  for_each_point(partition.cells().size, [&](Point pixel) {
    if (partition.cells()[pixel] == around.size()) tracer.trace(pixel);
  });

  const auto is_tiny = [&](std::uint32_t index) {
    const Polyline& line = all[index].line;
    return distance(line.front(), line.back()) < min_border_length &&
           std::ssize(line) <= 2 * max_move / pixel_side;
  };
  DisjointSets same(static_cast<std::uint32_t>(junctions.size()));
  for (std::uint32_t index = 0; index < all.size(); ++index) {
    if (is_tiny(index)) same.unite(all[index].from, all[index].to);
  }
  for (std::vector<std::uint32_t>& borders : around) std::erase_if(borders, is_tiny);
  for (Border& border : all) {
    border.line.front() = junctions[border.from = same.find(border.from)];
    border.line.back() = junctions[border.to = same.find(border.to)];
  }
}

}  // namespace hedgerow
