#pragma once

#include "base/pixels.hpp"

namespace hedgerow::web {

/// Tells the page how many of a book's mazes have been made.
void report_progress(std::uint64_t done, std::uint64_t total);

/// Decodes the files of plain pixels that the worker writes after the browser decodes a picture.
[[nodiscard]] PictureDecoder raw_pixel_decoder();

}  // namespace hedgerow::web
