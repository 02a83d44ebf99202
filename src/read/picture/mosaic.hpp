#pragma once

#include <optional>

#include "read/picture/image.hpp"

namespace hedgerow::picture {

/// A screen of textured or outlined tiles, with each tile in its mean colour. Nothing unless the
/// picture's edges repeat evenly, both across and down.
[[nodiscard]] std::optional<Image> as_mosaic(const Image& image);

}  // namespace hedgerow::picture
