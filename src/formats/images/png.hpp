#pragma once

// Writes a drawing or a photo as a PNG.

#include <optional>

#include "draw/scene.hpp"
#include "formats/block_writer.hpp"
#include "read/picture/image.hpp"

namespace hedgerow {

/// `dpi` defaults to 150, or less if the picture would be very large. Throws if the size is past
/// the limits for a PNG.
void write_png(const Scene& scene, std::optional<double> dpi, BlockWriter& out,
               const Fonts& fonts = {});

[[nodiscard]] std::string encode_png(const Image& image);
/// Returns a URL that holds the picture as a PNG.
[[nodiscard]] std::string data_url(const Pixels& pixels);

}  // namespace hedgerow
