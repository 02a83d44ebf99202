#include "silhouette/masks.hpp"

#include <algorithm>

namespace hedgerow {
namespace {

constexpr int min_opaque_alpha = 128;

}  // namespace

BitRows to_bits(const Mask& mask) {
  BitRows bits(mask.size);
  for_each_in(mask.size, [&](Point p) { bits.set(p, mask[p] != 0); });
  return bits;
}

Mask opaque_part(const Pixels& pixels) {
  return mask_where(pixels.size, [&](std::size_t pixel) {
    return !pixels.has_alpha || pixels.samples[4 * pixel + 3] >= min_opaque_alpha;
  });
}

Rect box_around(const Mask& mask) {
  Rect box{{mask.size.width, mask.size.height}, {}};
  for_each_in(mask.size, [&](Point p) {
    if (mask[p] != 0) box = box.joined({p, p});
  });
  return box;
}

Mask within(const Mask& mask, double reach) {
  return mask_where(distances_to(mask), [&](std::uint16_t distance) {
    return distance <= reach * distance_units_per_pixel;
  });
}

Mask without_small_pieces(const Mask& mask, double share) {
  const Blobs pieces(mask, true);
  std::uint32_t largest = 0;
  for (std::size_t i = 1; i < pieces.list.size(); ++i)
    largest = std::max(largest, pieces.list[i].area);
  return blobs_where(pieces, [&](const Blob& blob) { return blob.area >= share * largest; });
}

Pixels cut_out(const Pixels& pixels, const std::function<bool(Point)>& keeps) {
  const Mask opaque = opaque_part(pixels);
  Pixels cut{pixels.size, true, std::vector<std::uint8_t>(4 * pixels.size.area(), 255)};
  for_each_in(pixels.size, [&](Point p) {
    const std::size_t pixel = cell_at(pixels.size, p);
    if (opaque[p] != 0)
      std::copy_n(&pixels.samples[pixel * (pixels.has_alpha ? 4 : 3)], 3, &cut.samples[4 * pixel]);
    if (!keeps(p)) cut.samples[4 * pixel + 3] = 0;
  });
  return cut;
}

}  // namespace hedgerow
