#pragma once

// Decodes PBM, PGM and PPM pictures, in both their text and their binary forms. libvips is not used
// for them, because it does not scale samples by the file's maximum, and the web page lacks it.

#include <string_view>

#include "base/pixels.hpp"

namespace hedgerow {

/// Whether the bytes begin with a whole Netpbm header.
[[nodiscard]] bool is_netpbm(std::string_view bytes);

/// Decodes the first picture in the file, as PictureDecoder::decode does.
[[nodiscard]] Pixels decode_netpbm(std::string_view bytes, int page);

}  // namespace hedgerow
