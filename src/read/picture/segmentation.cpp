#include "read/picture/segmentation.hpp"

#include "read/picture/filters.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

Grey average(const Grey& a, const Grey& b) {
  return combined(a, b, [](int x, int y) { return static_cast<std::uint8_t>((x + y + 1) / 2); });
}

/// Returns the network's planes for the view as it is, and for its mirror image turned back.
std::array<Planes, 2> look_both_ways(const Image& image, const View& view, Shade walls) {
  const Image scaled = resampled(image, view.box, view.size);
  std::array looks{run_network(scaled, walls), run_network(mirrored(scaled), walls)};
  for (const auto plane : Planes::all) looks[1].*plane = mirrored(std::move(looks[1].*plane));
  return looks;
}

}  // namespace

Segmentation segment(const Image& image, const Location& location, const View& view) {
  Segmentation seen{view, location.walls, location.pitch * view.zoom(),
                    location.corridor * view.zoom()};
  const auto small = look_both_ways(image, view, seen.walls);
  const auto large = look_both_ways(image, {view.box, view.zoom() * second_size_ratio}, seen.walls);
  const auto at_one_size = [&](const std::array<Planes, 2>& looks, Grey Planes::* plane) {
    return resampled(average(looks[0].*plane, looks[1].*plane), view.size);
  };
  for (const auto plane : std::span(Planes::all).first(4))
    seen.mean.*plane = average(at_one_size(small, plane), at_one_size(large, plane));

  const std::array halves{at_one_size(small, &Planes::floor), at_one_size(large, &Planes::floor),
                          average(small[0].floor, resampled(large[0].floor, view.size)),
                          average(small[1].floor, resampled(large[1].floor, view.size))};
  seen.min_floor = seen.max_floor = Grey(view.size);
  for (Cell pixel = 0; pixel < seen.min_floor.count(); ++pixel) {
    std::tie(seen.min_floor[pixel], seen.max_floor[pixel]) =
        std::minmax({halves[0][pixel], halves[1][pixel], halves[2][pixel], halves[3][pixel]});
  }
  seen.any_floor =
      mask_where(seen.max_floor, [](int level) { return level > min_candidate_levels; });
  const Mask region = maze_region(seen.mean.floor, seen.mean.wall);
  seen.keep_only(region);
  for (Cell pixel = 0; pixel < region.count(); ++pixel)
    seen.certainty += std::abs(seen.mean.floor[pixel] - seen.mean.wall[pixel]);
  seen.certainty /= area_of(region) + 1;
  return seen;
}

Mask Segmentation::inside() const { return mask_where(mean.floor, mean.wall, std::logical_or{}); }

void Segmentation::keep_only(const Mask& region) {
  for (Grey* plane : {&mean.floor, &mean.wall, &min_floor, &max_floor})
    *plane = combined(*plane, region, std::multiplies<std::uint8_t>{});
}

}  // namespace hedgerow::picture
