#pragma once

#include <optional>
#include <string_view>

#include "base/pixels.hpp"
#include "read/picture/image.hpp"

namespace hedgerow {

/// Call it before any file is read.
void set_picture_decoder(PictureDecoder decoder);

/// Text that is no SVG or PDF is told without loading a decoder.
[[nodiscard]] bool is_picture(std::string_view bytes);

struct PicturePage {
  Image image;
  int count = 1;  ///< Of the file's pages.
  bool is_vector = false;
  /// A small PDF or SVG in more pixels, where hairlines show.
  std::optional<Image> finer{};
};

/// Upright and opaque. Pages count from 1, and 0 is the first too.
[[nodiscard]] PicturePage decode_page(std::string_view bytes, std::size_t index);
[[nodiscard]] Image decode_picture(std::string_view bytes);

/// The first page with its alpha. An SVG or a PDF is drawn large enough to show its curves.
[[nodiscard]] Pixels decode_artwork(std::string_view bytes);
[[nodiscard]] Image opaque(const Pixels& pixels);

}  // namespace hedgerow
