#include "read/picture/page.hpp"

#include <algorithm>
#include <cmath>

#include "read/picture/filters.hpp"
#include "read/picture/polygon.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {

std::optional<Mask> find_page(const Grey& grey, const Mask& floor) {
  // Opened, so that a glint or a thread of light does not join the page to something else.
  const Blobs blobs(opened(floor, 1), false);
  std::vector<double> light(blobs.list.size());
  for (Cell pixel = 0; pixel < grey.count(); pixel += sample_stride(grey.count(), sample_pixels))
    light[blobs.labels[pixel]] += std::pow(grey[pixel], page_light_power);
  light[0] = 0;
  const auto best = static_cast<std::uint32_t>(std::ranges::max_element(light) - light.begin());
  if (best == 0) return std::nullopt;

  Mask page =
      within_hull(mask_where(blobs.labels, [best](std::uint32_t label) { return label == best; }));
  const auto area = [](const Mask& mask) {
    return static_cast<double>(std::ranges::count(mask.values, 1));
  };
  const int depth = static_cast<int>(surround_page_share * blobs.list[best].longer_side()) + 1;
  const Mask surround = combined(dilated(page, depth), page, std::greater{});
  const bool lies_on_dark =
      area(combined(surround, floor, std::greater{})) > min_dark_surround_share * area(surround);
  return lies_on_dark && area(page) < max_page_picture_share * page.count()
             ? std::optional(std::move(page))
             : std::nullopt;
}

}  // namespace hedgerow::picture
