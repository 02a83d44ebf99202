#include "read/picture/colors.hpp"

#include <array>

#include "read/picture/filters.hpp"
#include "read/picture/polygon.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

using Channels = std::array<float, 3>;

Channels difference(Rgb a, Rgb b) {
  return {static_cast<float>(a.red - b.red), static_cast<float>(a.green - b.green),
          static_cast<float>(a.blue - b.blue)};
}
float dot(const Channels& a, const Channels& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

float light_of(Rgb color) { return static_cast<float>(color.luma() + 1); }

Rgb median_of(std::vector<Rgb>& colors) {
  const auto middle = colors.begin() + std::ssize(colors) / 2;
  const auto of = [&](auto channel) {
    std::ranges::nth_element(colors, middle, {}, channel);
    return (*middle).*channel;
  };
  return {of(&Rgb::red), of(&Rgb::green), of(&Rgb::blue)};
}

/// The floor's colour round each block, since the light changes across a photo.
Image floor_colors(const Image& image, const Mask& floor, int block) {
  std::vector<Rgb> all{Rgb{}};
  for (Cell pixel = 0; pixel < image.count();
       pixel += sample_stride(image.count(), color_sample_pixels)) {
    if (floor[pixel] != 0) all.push_back(image[pixel]);
  }
  Image colors({image.size.width / block + 1, image.size.height / block + 1}, median_of(all));
  std::vector<Rgb> sample;
  const int reach = floor_color_samples_each_way;
  for_each_in(colors.size, [&](Point at) {
    sample.clear();
    for (int y = -reach; y <= reach; ++y) {
      for (int x = -reach; x <= reach; ++x) {
        // Slanted, so that the samples do not fall in step with the walls.
        const Point p{at.x * block + block / 2 + (3 * x + y) * block / (2 * reach),
                      at.y * block + block / 2 + (3 * y - x) * block / (2 * reach)};
        if (floor.at(p) != 0) sample.push_back(image[p]);
      }
    }
    // A few samples may all be of one mark.
    if (std::ssize(sample) >= min_floor_color_samples) colors[at] = median_of(sample);
    if (sample.empty()) colors[at] = image.at({at.x * block, at.y * block});
  });
  return colors;
}

}  // namespace

Colors compare_colors(const Image& image, const Rect& shown, const Plan& plan) {
  Mask near_walls = dilated(plan.linked, static_cast<int>(plan.widths.wide));
  if (plan.kind.is_on_page)
    near_walls = combined(near_walls, within_hull(plan.linked), std::bit_and{});
  const Mask near_ink = dilated(plan.ink, plan.widths.narrow > min_fringed_corridor_pixels ? 1 : 0);
  Mask floor(image.size);
  for_each_in(shown, image.size, [&](Point p) { floor[p] = near_walls[p] & (1 - near_ink[p]); });
  const auto block =
      static_cast<int>(floor_color_block_corridors * (plan.widths.corridor + plan.widths.wall));
  const Image floors = floor_colors(image, floor, block);
  // In dim light, every difference from the floor is less by as much.
  std::vector<Rgb> lit;
  for_each_in(floors.size, [&](Point at) {
    if (near_walls.at({at.x * block + block / 2, at.y * block + block / 2}) != 0)
      lit.push_back(floors[at]);
  });
  const float usual_light = light_of(lit.empty() ? floors[Point{}] : median_of(lit));
  const auto against_floor = [&](Point p) {
    const Rgb local = floors[Point{p.x / block, p.y / block}];
    const float gain =
        std::clamp(usual_light / light_of(local), 1 / max_light_gain_ratio, max_light_gain_ratio);
    const Channels off = difference(image[p], local);
    return plan.kind.walls == Walls::dark ? Channels{gain * off[0], gain * off[1], gain * off[2]}
                                          : off;
  };

  std::vector<Point> walls;
  std::vector<Point> bare;
  for (Cell pixel = 0; pixel < image.count();
       pixel += sample_stride(image.count(), color_sample_pixels)) {
    if (plan.linked[pixel] != 0) walls.push_back(point_of(image.size, pixel));
    if (floor[pixel] != 0) bare.push_back(point_of(image.size, pixel));
  }
  const auto quantile_of = [](const std::vector<Point>& points, double share, auto value) {
    std::vector<float> values(points.size());
    std::ranges::transform(points, values.begin(), value);
    return quantile(values, share);
  };
  Channels axis{};
  for (int i = 0; i < 3; ++i)
    axis[i] = quantile_of(walls, 0.5, [&](Point p) { return against_floor(p)[i]; });
  const float length = std::max(std::sqrt(dot(axis, axis)), 1.0F);
  for (float& part : axis) part /= length;
  const auto along = [&](Point p) { return dot(against_floor(p), axis); };
  const double far = usual_color_quantile;
  const float wall = std::max(quantile_of(walls, far, along), 1.0F);
  const auto slack = static_cast<float>(tone_slack_levels);
  // Blurred walls are darkest where they meet.
  const float most = wall + std::max(slack, junction_tone_share * wall);
  const float least = quantile_of(bare, 1 - far, along) - slack;

  Colors colors{Grey(image.size), Grey(image.size)};
  for_each_in(shown, image.size, [&](Point p) {
    const Channels off = against_floor(p);
    const float tone = dot(off, axis);
    const float beyond = tone - std::clamp(tone, std::min(least, most), most);
    colors.deviation[p] = static_cast<std::uint8_t>(
        std::sqrt(std::clamp(dot(off, off) - tone * tone + beyond * beyond, 0.0F, 255.0F * 255)));
    colors.tone[p] =
        static_cast<std::uint8_t>(std::clamp(Colors::wall_tone * tone / wall, 0.0F, 255.0F));
  });

  // JPEG washes out a small mark, so where there is little noise, little colour is enough.
  const auto deviation = [&](Point p) { return colors.deviation[p]; };
  const double noise = std::max(quantile_of(walls, color_noise_quantile, deviation),
                                quantile_of(bare, color_noise_quantile, deviation));
  colors.vivid = static_cast<int>(std::max(
      std::clamp<double>(vivid_to_noise_ratio * noise, min_vivid_levels, usual_vivid_levels),
      min_vivid_to_noise_ratio * noise));
  return colors;
}

}  // namespace hedgerow::picture
