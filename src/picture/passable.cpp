#include "picture/passable.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "model/compass.hpp"

namespace hedgerow {
namespace {

double apart(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

}  // namespace

Passable::Passable(const MazeRegion& region) : region_(&region) {
  const auto least = static_cast<int>(fifths * (0.17 * region.narrow + 0.5));
  mask_ = mask_where(region.walls.size, [&](Cell pixel) {
    return region.inside[pixel] != 0 && region.clearance[pixel] > least;
  });

  // The notches of a jagged outline are inside it too, but they are small and open to the outside.
  const Blobs pieces(mask_, false);
  std::vector<std::uint8_t> is_kept(pieces.list.size(), 1);
  std::uint64_t total = 0;
  for (const Blob& piece : pieces.list) total += piece.area;
  const double square = region.corridor * region.corridor;

  const double notch = std::min(8 * square, 0.08 * static_cast<double>(total));
  const auto offset = side_offsets(mask_.size.width);
  for (Cell pixel = 0; pixel < mask_.count(); ++pixel) {
    if (mask_[pixel] == 0 || pieces.list[pieces.labels[pixel]].area >= notch) continue;
    const bool is_open =
        std::ranges::any_of(offset, [&](Cell step) { return region.inside[pixel + step] == 0; });
    if (is_open || pieces.list[pieces.labels[pixel]].area < 0.05 * square)
      is_kept[pieces.labels[pixel]] = 0;
  }
  for (Cell pixel = 0; pixel < mask_.count(); ++pixel)
    mask_[pixel] &= is_kept[pieces.labels[pixel]];
  // The holes in letters, and the gaps in noise, are many and small. A maze's floor is a few long
  // pieces.
  const double largest = std::ranges::max(pieces.list, {}, &Blob::area).area;
  has_corridors_ = largest >= 3 * square && largest >= 0.2 * static_cast<double>(total);
  if (has_corridors_) find_openings();
}

void Passable::find_openings() {
  const auto offset = side_offsets(mask_.size.width);
  const Mask rim = mask_where(mask_.size, [&](Cell pixel) {
    return mask_[pixel] != 0 && std::ranges::any_of(offset, [&](Cell step) {
             return region_->inside[pixel + step] == 0;
           });
  });
  for (const Blob& gap : Blobs(rim, true).list) {
    const auto is_the_same = [&](Point known) {
      return apart(known, gap.center) < region_->narrow;
    };
    if (gap.area > 0 && std::ranges::none_of(openings_, is_the_same))
      openings_.push_back(nearest(gap.center));
  }
}

Point Passable::middle() const {
  const Point center = std::ranges::max(Blobs(region_->inside, false).list, {}, &Blob::area).center;
  // A tilted photo shifts the middle, so a room near it is the better guide.
  const int reach = static_cast<int>(1.5 * region_->corridor);
  Point roomiest = center;
  for (int y = center.y - reach; y <= center.y + reach; ++y) {
    for (int x = center.x - reach; x <= center.x + reach; ++x) {
      if (mask_.size.contains({x, y}) && at({x, y}) &&
          region_->clearance[Point{x, y}] > region_->clearance[roomiest])
        roomiest = {x, y};
    }
  }
  return nearest(2 * region_->clearance[roomiest] / fifths > 1.5 * region_->corridor ? roomiest
                                                                                     : center);
}

Point Passable::nearest(Point p) const {
  std::vector<Point> reached{p};
  std::unordered_set<Cell> seen;
  for (std::size_t i = 0; i < reached.size() && region_->walls[p] == 0; ++i) {
    if (at(reached[i])) return reached[i];
    for (int side = 0; side < 4; ++side) {
      const Point next = reached[i] + compass[side];
      if (mask_.size.contains(next) && region_->walls[next] == 0 &&
          apart(next, p) < 2 * region_->corridor && seen.insert(cell_at(mask_.size, next)).second) {
        reached.push_back(next);
      }
    }
  }
  Point best = p;
  double least = INFINITY;
  for (int y = 0; y < mask_.size.height; ++y) {
    for (int x = 0; x < mask_.size.width && std::abs(y - p.y) < least; ++x) {
      if (!at({x, y}) || std::abs(x - p.x) >= least || apart({x, y}, p) >= least) continue;
      best = {x, y};
      least = apart(best, p);
    }
  }
  return best;
}

}  // namespace hedgerow
