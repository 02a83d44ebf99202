#pragma once

#include <optional>

#include "draw/scene.hpp"
#include "formats/block_writer.hpp"
#include "read/picture/image.hpp"

namespace hedgerow {

/// With no `dpi`: 150, or less if that would be very large. Throws past the limits of a PNG.
void write_png(const Scene& scene, std::optional<double> dpi, BlockWriter& out);

[[nodiscard]] std::string encode_png(const Image& image);

}  // namespace hedgerow
