#pragma once

// What a decoder makes of a picture's bytes.

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/errors.hpp"

namespace hedgerow {

inline constexpr std::uint64_t max_pixels = 64'000'000;

/// Upright, in sRGB, and in reading order.
struct Pixels {
  Size size;
  bool has_alpha = false;
  std::vector<std::uint8_t> samples{};  ///< Red, green, blue and any alpha, for each pixel.
  int pages = 1;                        ///< In the file.
};

/// For a front end that brings its own way to decode. libvips gets what this does not know.
struct PictureDecoder {
  bool (*knows)(std::string_view bytes) = nullptr;
  /// Pages count from 0; past the last, it gives only their number.
  Pixels (*decode)(std::string_view bytes, int page) = nullptr;
};

/// To be called on the header's word, before any pixel is decoded.
inline void check_pixel_count(std::int64_t width, std::int64_t height) {
  if (static_cast<double>(width) * static_cast<double>(height) <= max_pixels) return;
  throw limit_error("this picture is ", width, 'x', height, " pixels, and the limit is ",
                    max_pixels / 1'000'000, " million; scale it down");
}

[[nodiscard]] inline Error damaged_picture() {
  return input_error({}, "this picture is damaged or cut off; download or export it again");
}

}  // namespace hedgerow
