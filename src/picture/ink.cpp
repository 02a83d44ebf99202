#include "picture/ink.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hedgerow {
namespace {

/// The light on the page and the strength of the ink, block by block. Thresholds are shares of
/// these, so shadows and pale walls need no setting, and a faint pattern among walls is floor.
class Lighting {
 public:
  Lighting(const Grey& grey, const Stripes& stripes) {
    constexpr int window = 13;
    const double widest_wall = 2 * stripes.broad_dark + stripes.broad_light;
    block_ = std::clamp(static_cast<int>(std::ceil(1.5 * widest_wall / window)), 1,
                        std::min(grey.size.width, grey.size.height));
    paper_ = closed(pooled(grey, block_, true), window);
    Grey darkness = pooled(grey, block_, false);
    const Grey darkest = darkness;
    for (Cell i = 0; i < darkness.count(); ++i)
      darkness[i] =
          static_cast<std::uint8_t>(255 * (paper_[i] - darkest[i]) / std::max<int>(paper_[i], 48));

    std::vector<std::uint8_t> strong = darkness.values;
    const int floor = std::max(quantile(strong, 0.99) / 2, 12);
    std::erase_if(strong, [&](int value) { return value < floor; });
    usual_ = std::max<int>(quantile(strong, 0.7), 24);
    nearby_ = dilated(darkness, window);
    for (Cell i = 0; i < darkness.count(); ++i) {
      if (darkness[i] >= usual_) wall_greys_.push_back(darkest[i]);
    }
    measure_grain(grey);
  }

  [[nodiscard]] Cell block_of(Point p) const {
    return cell_at(paper_.size, {std::min(p.x / block_, paper_.size.width - 1),
                                 std::min(p.y / block_, paper_.size.height - 1)});
  }
  [[nodiscard]] int paper(Cell block) const { return paper_[block]; }
  [[nodiscard]] bool is_near_walls(Cell block) const { return nearby_[block] >= usual_; }

  /// The pixels that are at least `share` as dark as the walls near them.
  [[nodiscard]] Mask darker_than(const Grey& grey, double share) {
    // A mass of wall too broad for the window looks like paper in deep shade, but it is as dark as
    // ink.
    const double as_dark_as_ink = usual_ > 170 ? 1.1 * quantile(wall_greys_, 0.5) + 8 : 0;
    Grey thresholds(paper_.size);
    for (Cell i = 0; i < paper_.count(); ++i) {
      const double darkness =
          grain_ + share * (std::clamp<int>(nearby_[i], usual_ * 6 / 10, usual_) - grain_);
      thresholds[i] = static_cast<std::uint8_t>(std::max(
          {paper_[i] - std::max<int>(paper_[i], 48) * darkness / 255, as_dark_as_ink, 0.0}));
    }
    Mask mask(grey.size);
    std::vector<std::uint8_t> row(grey.size.width);
    for (int y = 0; y < grey.size.height; ++y) {
      for (int x = 0; x < grey.size.width && y % block_ == 0; ++x)
        row[x] = thresholds[block_of({x, y})];
      std::transform(row.begin(), row.end(), &grey[Point{0, y}], &mask[Point{0, y}],
                     std::greater{});
    }
    return mask;
  }

 private:
  /// The paper's level is the peak of its noise, so bare floor is a little dark too.
  void measure_grain(const Grey& grey) {
    std::vector<int> floor;
    for (Cell pixel = 0; pixel < grey.count(); pixel += 2 * (grey.count() / 100'000) + 1) {
      const Cell block = block_of(point_of(grey.size, pixel));
      const int darkness = 255 * (paper_[block] - grey[pixel]) / std::max<int>(paper_[block], 48);
      if (is_near_walls(block) && 2 * darkness < usual_) floor.push_back(darkness);
    }
    grain_ = quantile(floor, 0.4);
  }

  int block_ = 1;
  Grey paper_;
  Grey nearby_;
  std::vector<std::uint8_t> wall_greys_;
  int usual_ = 0;
  int grain_ = 0;
};

using Channels = std::array<float, 3>;

Channels channels(Rgb c) {
  return {static_cast<float>(c.red), static_cast<float>(c.green), static_cast<float>(c.blue)};
}
float dot(const Channels& a, const Channels& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

/// How far each pixel's colour is from any blend of the wall's and the floor's.
Grey strangeness(const Image& image, const Mask& ink, const Lighting& lighting, Walls walls) {
  std::array<std::array<std::vector<float>, 3>, 2> samples;
  const auto light_at = [&](Point p) {
    return walls == Walls::dark
               ? static_cast<float>(std::max(lighting.paper(lighting.block_of(p)), 64)) / 255
               : 1.0F;
  };
  for (Cell pixel = 0; pixel < image.count(); pixel += 2 * (image.count() / 100'000) + 1) {
    const Point p = point_of(image.size, pixel);
    for (int i = 0; i < 3 && lighting.is_near_walls(lighting.block_of(p)); ++i) {
      samples[ink[pixel]][i].push_back(channels(image[pixel])[i] / light_at(p));
    }
  }
  Channels floor{};
  Channels axis{};
  for (int i = 0; i < 3; ++i) {
    floor[i] = quantile(samples[0][i], 0.5);
    axis[i] = quantile(samples[1][i], 0.5) - floor[i];
  }
  const float length = std::max(std::sqrt(dot(axis, axis)), 1.0F);
  for (float& part : axis) part /= length;

  Grey result(image.size);
  for (int y = 0; y < image.size.height; ++y) {
    float gain = 1;
    for (int x = 0; x < image.size.width; ++x) {
      if (x % 4 == 0) gain = 1 / light_at({x, y});
      Channels off = channels(image[Point{x, y}]);
      for (int i = 0; i < 3; ++i) off[i] = off[i] * gain - floor[i];
      const float squared = dot(off, off) - dot(off, axis) * dot(off, axis);
      result[Point{x, y}] =
          squared < 100 ? 0 : static_cast<std::uint8_t>(std::min(std::sqrt(squared), 255.0F));
    }
  }
  return result;
}

/// Well above the colour noise of the walls themselves. JPEG washes out a small mark, so where
/// there is little noise, little colour is enough.
int vivid_level(const Grey& strange, const Mask& ink) {
  std::vector<std::uint8_t> sample;
  for (Cell pixel = 0; pixel < ink.count(); pixel += 2 * (ink.count() / 200'000) + 1) {
    if (ink[pixel] != 0) sample.push_back(strange[pixel]);
  }
  return std::clamp(3 * quantile(sample, 0.85), 20, 45);
}

bool is_compact(const Blob& blob, const Stripes& stripes) {
  const double longer = blob.longer_side();
  const double shorter = blob.shorter_side();
  return shorter >= std::max(0.25 * stripes.light, 3.0) && longer <= 3 * stripes.broad_light + 16 &&
         longer <= 2.5 * shorter && blob.area >= 0.35 * longer * shorter;
}

/// Takes a mark out of the ink, fringe and all, but not the darker wall that its colour bled onto.
void rub_out(const Blob& blob, const Grey& strange, const Grey& grey, Mask& ink) {
  const int fringe = 2 + blob.longer_side() / 8;
  std::vector<std::uint8_t> greys;
  const auto for_each_near = [&](auto visit) {
    for (int y = std::max(blob.low.y - fringe, 0);
         y <= std::min(blob.high.y + fringe, ink.size.height - 1); ++y) {
      for (int x = std::max(blob.low.x - fringe, 0);
           x <= std::min(blob.high.x + fringe, ink.size.width - 1); ++x)
        visit(Point{x, y});
    }
  };
  for_each_near([&](Point p) {
    if (4 * strange[p] >= 3 * strange[blob.center]) greys.push_back(grey[p]);
  });
  const int darkest = quantile(greys, 0.1) * 3 / 4;
  for_each_near([&](Point p) {
    if (3 * strange[p] > strange[blob.center] && grey[p] >= darkest) ink[p] = 0;
  });
}

}  // namespace

Inked::Inked(const Image& image, Walls walls) {
  const Grey grey = with_dark_walls(image, walls);
  const Stripes stripes(grey);
  Lighting lighting(grey, stripes);
  // Less than half, since a thin wall at an angle is paler in some places than in others.
  likely = lighting.darker_than(grey, 0.42);
  certain = lighting.darker_than(grey, 0.7);

  const Grey strange = strangeness(image, likely, lighting, walls);
  const int vivid = vivid_level(strange, likely);
  const Mask colored = mask_where(image.size, [&](Cell pixel) { return strange[pixel] > vivid; });
  for (Cell pixel = 0; pixel < colored.count(); ++pixel) certain[pixel] &= ~colored[pixel];
  std::vector<Blob> patches = Blobs(colored, true).list;
  std::erase_if(patches, [&](const Blob& blob) {
    return !is_compact(blob, stripes) || strange[blob.center] <= vivid;
  });
  int strongest = 0;
  for (const Blob& blob : patches) strongest = std::max<int>(strongest, strange[blob.center]);
  for (const Blob& blob : patches) {
    // JPEG leaves pale echoes round a strong colour.
    if (strange[blob.center] < std::min(0.45 * strongest, 45.0)) continue;
    colored_marks.push_back({blob.center, image[blob.center], blob.area});
    rub_out(blob, strange, grey, likely);
    rub_out(blob, strange, grey, certain);
  }
}

}  // namespace hedgerow
