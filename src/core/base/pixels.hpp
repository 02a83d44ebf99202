#pragma once

// Decoded pictures, and the errors that all decoders share.

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/errors.hpp"

namespace hedgerow {

inline constexpr std::uint64_t max_pixels = 64'000'000;

/// A decoded picture. It is upright and in sRGB, and its pixels are in reading order.
struct Pixels {
  Size size;
  bool has_alpha = false;
  std::vector<std::uint8_t> samples{};  ///< Red, green, blue and any alpha, for each pixel.
  int pages = 1;                        ///< The number of pages in the file.
};

/// A decoder that a front end supplies. A file that `knows` rejects goes to libvips.
struct PictureDecoder {
  bool (*knows)(std::string_view bytes) = nullptr;
  /// Pages count from 0. For a page past the last one, it sets only `Pixels::pages`.
  Pixels (*decode)(std::string_view bytes, int page) = nullptr;
};

/// Throws if a picture is too large. Call it with the size from the file's header, before any pixel
/// is decoded.
inline void check_pixel_count(std::int64_t width, std::int64_t height) {
  if (static_cast<double>(width) * static_cast<double>(height) <= max_pixels) return;
  throw limit_error("this picture is ", width, 'x', height, " pixels, and the limit is ",
                    max_pixels / 1'000'000, " million; scale it down");
}

[[nodiscard]] inline Error damaged_picture() {
  return input_error({}, "this picture is damaged or cut off; download or export it again");
}

}  // namespace hedgerow
