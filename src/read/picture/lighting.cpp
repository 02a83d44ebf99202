#include "read/picture/lighting.hpp"

#include <functional>

#include "read/picture/filters.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

int darkness_of(int grey, int paper) {
  return 255 * (paper - grey) / std::max(paper, min_paper_level);
}

int measure_grain(const Grey& grey, const Lighting& lighting) {
  std::vector<int> floor;
  for (Cell pixel = 0; pixel < grey.count(); pixel += sample_stride(grey.count(), sample_pixels)) {
    const Point p = point_of(grey.size, pixel);
    const Point block{p.x / lighting.block, p.y / lighting.block};
    const int darkness = darkness_of(grey[pixel], lighting.paper[block]);
    if (lighting.nearby[block] >= lighting.usual && 2 * darkness < lighting.usual)
      floor.push_back(darkness);
  }
  return quantile(floor, grain_quantile);
}

}  // namespace

Lighting measure_lighting(const Grey& grey, const Stripes& stripes) {
  const int reach = light_reach_blocks;
  const double window = light_window_widest_walls * (2 * stripes.broad_dark + stripes.broad_light);
  Lighting lighting;
  lighting.block = std::max(static_cast<int>(std::ceil(window / (2 * reach + 1))), 1);
  lighting.paper = closed(pooled(grey, lighting.block, true), reach);
  const Grey darkest = pooled(grey, lighting.block, false);
  Grey darkness(darkest.size);
  for (Cell i = 0; i < darkness.count(); ++i)
    darkness[i] = static_cast<std::uint8_t>(darkness_of(darkest[i], lighting.paper[i]));
  lighting.nearby = dilated(darkness, reach);

  std::vector<std::uint8_t> strong = darkness.values;
  const int least = std::max(quantile(strong, darkest_ink_quantile) / 2, min_ink_darkness_levels);
  std::erase_if(strong, [&](int value) { return value < least; });
  lighting.usual = std::max<int>(quantile(strong, usual_ink_quantile), min_usual_darkness_levels);
  lighting.grain = measure_grain(grey, lighting);

  // A mass of wall too broad for the window looks like paper in deep shade, but it is as dark as
  // ink.
  if (lighting.usual > black_ink_darkness_levels) {
    std::vector<std::uint8_t> greys;
    for (Cell i = 0; i < darkness.count(); ++i) {
      if (darkness[i] >= lighting.usual) greys.push_back(darkest[i]);
    }
    lighting.ink_grey = static_cast<int>(black_ink_tolerance_ratio * quantile(greys, 0.5)) +
                        black_ink_tolerance_levels;
  }
  return lighting;
}

Mask darker_than(const Grey& grey, const Lighting& lighting, double share, double faded) {
  Mask mask(grey.size);
  std::vector<std::uint8_t> row(std::size_t{1} * lighting.paper.size.width * lighting.block);
  for (int y = 0; y < grey.size.height; ++y) {
    for (int x = 0; x < lighting.paper.size.width && y % lighting.block == 0; ++x) {
      const Point block{x, y / lighting.block};
      const int paper = lighting.paper[block];
      const double wall =
          std::clamp<double>(lighting.nearby[block], faded * lighting.usual, lighting.usual);
      const double darkness = lighting.grain + share * (wall - lighting.grain);
      const double limit = paper - std::max(paper, min_paper_level) * darkness / 255;
      std::fill_n(row.begin() + x * lighting.block, lighting.block,
                  static_cast<std::uint8_t>(
                      std::clamp<double>(std::max<double>(limit, lighting.ink_grey), 0, 255)));
    }
    std::transform(row.begin(), row.begin() + grey.size.width, &grey[Point{0, y}],
                   &mask[Point{0, y}], std::greater{});
  }
  return mask;
}

}  // namespace hedgerow::picture
