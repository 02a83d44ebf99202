#pragma once

// Everything that calls Leptonica.

#include <cstdint>
#include <string>
#include <string_view>

#include "picture/raster.hpp"

namespace hedgerow {

struct Rgb {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  [[nodiscard]] int luma() const { return (77 * red + 150 * green + 29 * blue) >> 8; }
  [[nodiscard]] std::uint32_t packed() const {
    return (std::uint32_t{red} << 16) | (std::uint32_t{green} << 8) | blue;
  }
  static Rgb from(std::uint32_t color) {
    return {static_cast<std::uint8_t>(color >> 16), static_cast<std::uint8_t>(color >> 8),
            static_cast<std::uint8_t>(color)};
  }
};

using Image = Raster<Rgb>;
using Grey = Raster<std::uint8_t>;

inline constexpr std::uint64_t max_pixels = 64'000'000;

/// Whether the bytes begin as a PNG, JPEG, BMP, GIF, WebP or TIFF does.
[[nodiscard]] bool is_picture(std::string_view bytes);

/// Upright, with anything see-through laid on white, or on black if the rest is light.
/// Throws if it is damaged, or before decoding if it is past the limit.
[[nodiscard]] Image decode_picture(std::string_view bytes);
[[nodiscard]] std::string encode_png(const Image& image);

[[nodiscard]] Image resized(const Image& image, double scale);

/// The lightest or darkest of each square of `block` pixels.
[[nodiscard]] Grey pooled(const Grey& grey, int block, bool lightest);
/// Each pixel as light as the lightest within a square of `side`.
[[nodiscard]] Grey dilated(const Grey& grey, int side);
/// With everything dark that is narrower than `side` filled in.
[[nodiscard]] Grey closed(const Grey& grey, int side);

}  // namespace hedgerow
