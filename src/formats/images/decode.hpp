#pragma once

// Decodes picture files into pixels, with libvips or with a decoder that the front end supplies.

#include <optional>
#include <string_view>

#include "base/pixels.hpp"
#include "read/picture/image.hpp"

namespace hedgerow {

/// Call this before any file is read.
void set_picture_decoder(PictureDecoder decoder);

/// Text other than SVG, PDF and Netpbm is rejected without loading a decoder.
[[nodiscard]] bool is_picture(std::string_view bytes);

struct PicturePage {
  Image image;
  int count = 1;  ///< The number of pages in the file.
  bool is_vector = false;
  /// A small PDF or SVG page drawn at a higher resolution, so that hairlines are visible.
  std::optional<Image> finer{};
};

/// Returns a page, upright and opaque. `index` counts from 1, and 0 also means the first page.
[[nodiscard]] PicturePage decode_page(std::string_view bytes, std::size_t index);
/// Returns only the image of the first page.
[[nodiscard]] Image decode_picture(std::string_view bytes);

/// Returns the first page with its alpha channel. An SVG or a PDF is drawn large enough to show its
/// curves.
[[nodiscard]] Pixels decode_artwork(std::string_view bytes);
/// Works like decode_artwork(), but draws an SVG or a PDF at least `wanted` pixels each way.
[[nodiscard]] Pixels decode_to_cover(std::string_view bytes, Size wanted);
/// Blends the pixels onto a white or black background.
[[nodiscard]] Image opaque(const Pixels& pixels);

}  // namespace hedgerow
