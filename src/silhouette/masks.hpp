#pragma once

// Operations on masks that the sources of silhouettes share.

#include <functional>

#include "base/pixels.hpp"
#include "read/picture/raster.hpp"

namespace hedgerow {

[[nodiscard]] BitRows to_bits(const Mask& mask);
/// Returns the pixels of a picture that are mostly opaque.
[[nodiscard]] Mask opaque_part(const Pixels& pixels);
/// Returns the smallest box around the set pixels, of which there must be at least one.
[[nodiscard]] Rect box_around(const Mask& mask);
/// Returns the pixels that are within `reach` of the mask.
[[nodiscard]] Mask within(const Mask& mask, double reach);

template <class Keep>
[[nodiscard]] Mask blobs_where(const Blobs& blobs, Keep keep) {
  std::vector<std::uint8_t> chosen(blobs.list.size());
  for (std::size_t i = 1; i < chosen.size(); ++i) chosen[i] = keep(blobs.list[i]) ? 1 : 0;
  return blobs.mask_of(chosen);
}

/// A piece that is smaller than this share of the largest piece is a speck, and not worth a maze.
inline constexpr double speck_share = 0.04;
/// Removes the pieces that are smaller than `share` of the largest one.
[[nodiscard]] Mask without_small_pieces(const Mask& mask, double share);

/// Returns a picture that is opaque only where `keeps` is true. What was transparent there is
/// white.
[[nodiscard]] Pixels cut_out(const Pixels& pixels, const std::function<bool(Point)>& keeps);

}  // namespace hedgerow
