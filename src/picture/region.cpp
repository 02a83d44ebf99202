#include "picture/region.hpp"

#include <algorithm>
#include <cmath>

namespace hedgerow {
namespace {

/// For each blob, how many short stretches of floor, along rows and columns, have it at both ends.
/// A maze faces itself across every corridor. A frame, a page's edge or a letter hardly does.
std::vector<std::uint64_t> self_facing(const Blobs& blobs) {
  std::vector<std::uint64_t> scores(blobs.list.size());
  struct Last {
    std::uint32_t label = 0;
    int at = 0;
  };
  const auto meet = [&](Last& last, std::uint32_t label, int at) {
    const int gap = at - last.at;
    if (last.label == label && gap > 2 && 3 * gap < blobs.list[label].longer_side())
      ++scores[label];
    last = {label, at};
  };
  std::vector<Last> above(blobs.labels.size.width);
  for (int y = 0; y < blobs.labels.size.height; ++y) {
    Last left;
    for (int x = 0; x < blobs.labels.size.width; ++x) {
      const std::uint32_t label = blobs.labels[Point{x, y}];
      if (label == 0) continue;
      meet(left, label, x);
      meet(above[x], label, y);
    }
  }
  return scores;
}

/// Twice the clearance along the middle of each corridor in a blob's bounding box.
std::vector<double> corridor_widths(const Distances& clearance, const Blob& box) {
  std::vector<double> widths;
  for (int y = box.low.y + 2; y < box.high.y - 1; ++y) {
    for (int x = box.low.x + 2; x < box.high.x - 1; ++x) {
      const int here = clearance[Point{x, y}];
      // Level or nearly so along the corridor, which leaves out the ridges that run into corners.
      const auto is_ridge = [&](Point step) {
        const auto at = [&](int along, int across) {
          return clearance[Point{x + along * step.y + across * step.x,
                                 y - along * step.x + across * step.y}];
        };
        return here >= at(0, 1) && here > at(0, -1) && 2 * here >= at(0, 2) + at(0, -2) + 10 &&
               std::abs(at(2, 0) - at(-2, 0)) <= 7;
      };
      if (here > 5 &&
          (is_ridge({1, 0}) || is_ridge({0, 1}) || is_ridge({1, 1}) || is_ridge({1, -1})))
        widths.push_back(2 * here / fifths - 0.5);
    }
  }
  return widths;
}

bool surrounds(const Blob& outer, const Blob& inner) {
  return outer.low.x < inner.low.x && outer.low.y < inner.low.y && outer.high.x > inner.high.x &&
         outer.high.y > inner.high.y;
}

class Finder {
 public:
  explicit Finder(const Mask& ink)
      : blobs_(ink, true), scores_(self_facing(blobs_)), is_wall_(blobs_.list.size()) {
    seed_ = static_cast<std::uint32_t>(std::ranges::max_element(scores_) - scores_.begin());
  }

  std::optional<MazeRegion> find() && {
    if (seed_ == 0 || !measure_corridors()) return std::nullopt;
    gather_walls();
    region_.margin = static_cast<int>(2 * reach()) + 4;
    region_.inside = inside_of(mask_of(is_wall_).padded(region_.margin));
    sort_the_rest();
    region_.walls = mask_of(is_wall_).padded(region_.margin);
    region_.clearance = distances_to(region_.walls);
    return std::move(region_);
  }

 private:
  /// The radius of a ball that is too large to enter an opening.
  [[nodiscard]] double reach() const { return 1.25 * wide_ + 1; }

  [[nodiscard]] Mask mask_of(const std::vector<std::uint8_t>& chosen) const {
    return mask_where(blobs_.labels.size,
                      [labels = blobs_.labels.values.data(), of = chosen.data()](Cell pixel) {
                        return of[labels[pixel]] != 0;
                      });
  }

  /// False unless there are many corridors of much the same width.
  bool measure_corridors() {
    const Blob& box = blobs_.list[seed_];
    std::vector<std::uint8_t> large(blobs_.list.size());
    for (std::size_t label = 1; label < large.size(); ++label)
      large[label] = 5 * blobs_.list[label].longer_side() > box.longer_side() ? 1 : 0;
    std::vector<double> widths = corridor_widths(distances_to(mask_of(large)), box);
    // Stripes of a corner outside a slanted maze are as wide as anything; corridors are not.
    std::erase_if(widths,
                  [limit = 2.6 * quantile(widths, 0.35)](double width) { return width > limit; });
    region_.corridor = quantile(widths, 0.5);
    region_.narrow = quantile(widths, 0.2);
    wide_ = quantile(widths, 0.8);
    const double corridor = region_.corridor;
    return corridor >= 3 && box.longer_side() >= 3.5 * corridor &&
           static_cast<double>(widths.size()) >= 8 * corridor &&
           static_cast<double>(scores_[seed_]) >= 3 * corridor;
  }

  /// Openings and loops cut the walls into pieces. A piece belongs if it runs beside those that do.
  void gather_walls() {
    is_wall_[seed_] = 1;
    const auto could_belong = [&](std::size_t label) {
      const Blob& blob = blobs_.list[label];
      const bool is_frame = surrounds(blob, blobs_.list[seed_]) &&
                            static_cast<double>(scores_[label]) < 0.2 * blob.longer_side();
      return is_wall_[label] == 0 && blob.longer_side() >= 1.8 * wide_ && !is_frame;
    };
    for (int round = 0; round < 12; ++round) {
      std::vector<std::uint8_t> open(is_wall_.size());
      for (std::size_t label = 1; label < open.size(); ++label)
        open[label] = could_belong(label) ? 1 : 0;
      if (std::ranges::count(open, 1) == 0) return;
      const Distances away = distances_to(mask_of(is_wall_));
      const auto beside = static_cast<int>(fifths * (1.25 * wide_ + 2));
      std::vector<std::uint32_t> facing(open.size());
      for (Cell pixel = 1; pixel < away.count(); ++pixel) {
        const std::uint32_t label = blobs_.labels[pixel];
        const bool is_edge =
            label != blobs_.labels[pixel - 1] ||
            label != blobs_.labels[pixel - std::min<Cell>(pixel, away.size.width)] ||
            label != blobs_.labels[std::min(pixel + 1, away.count() - 1)] ||
            label != blobs_.labels[std::min(pixel + away.size.width, away.count() - 1)];
        facing[label] += open[label] != 0 && away[pixel] <= beside && is_edge ? 1 : 0;
      }
      bool grew = false;
      for (std::size_t label = 1; label < open.size(); ++label) {
        if (facing[label] < region_.corridor) continue;
        is_wall_[label] = 1;
        grew = true;
      }
      if (!grew) return;
    }
  }

  /// Wherever a ball rolled round the walls cannot touch.
  [[nodiscard]] Mask inside_of(const Mask& walls) const {
    const auto radius = static_cast<int>(fifths * reach());
    Distances away = distances_to(walls);
    Mask rolled = mask_where(walls.size, [&](Cell pixel) { return away[pixel] > radius; });
    {
      const Blobs places(rolled, false);
      rolled = mask_where(walls.size, [&](Cell pixel) { return places.labels[pixel] == 1; });
    }
    away = distances_to(rolled);
    // A pixel more than the ball, or a film of inside would run all round the outer wall.
    return mask_where(walls.size,
                      [&](Cell pixel) { return walls[pixel] != 0 || away[pixel] > radius + 7; });
  }

  void sort_the_rest() {
    const int margin = region_.margin;
    std::vector<std::uint8_t> is_speck(is_wall_.size());
    for (std::size_t label = 1; label < is_wall_.size(); ++label) {
      const Blob& blob = blobs_.list[label];
      const Point center{blob.center.x + margin, blob.center.y + margin};
      if (is_wall_[label] != 0 || region_.inside[center] == 0 ||
          surrounds(blob, blobs_.list[seed_]))
        continue;
      const double side = blob.longer_side();
      const bool is_round = side <= 1.35 * blob.shorter_side() && blob.area >= 0.28 * side * side;
      const bool is_small = side <= (is_round ? 1.15 * wide_ : 0.45 * region_.narrow);
      (is_small ? is_speck : is_wall_)[label] = 1;
      if (is_small && is_round && side >= 0.42 * region_.narrow)
        region_.plain_marks.push_back({center, {}, blob.area});
    }
    // Many alike are posts or decoration, and stay in the way.
    if (region_.plain_marks.size() > 2) {
      region_.plain_marks.clear();
      for (std::size_t label = 1; label < is_wall_.size(); ++label) {
        if (is_speck[label] != 0 && blobs_.list[label].longer_side() >= 0.42 * region_.narrow)
          is_wall_[label] = 1;
      }
    }
    region_.specks = mask_of(is_speck).padded(margin);
  }

  Blobs blobs_;
  std::vector<std::uint64_t> scores_;
  std::vector<std::uint8_t> is_wall_;
  std::uint32_t seed_ = 0;
  double wide_ = 0;
  MazeRegion region_;
};

}  // namespace

std::optional<MazeRegion> find_maze(const Mask& ink) { return Finder(ink).find(); }

}  // namespace hedgerow
