#pragma once

#include "base/pixels.hpp"

namespace hedgerow::web {

/// Decodes the files of plain pixels that the worker writes after the browser decodes a picture.
[[nodiscard]] PictureDecoder raw_pixel_decoder();

}  // namespace hedgerow::web
