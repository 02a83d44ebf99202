#pragma once

// PNG with one pixel for each tile.

#include <string_view>

#include "formats/sheet.hpp"

namespace hedgerow {

[[nodiscard]] inline bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

[[nodiscard]] Reading read_pixels(std::string_view bytes, const ReadOptions& options);
/// A bit for each pixel, set where it is not light.
[[nodiscard]] BitRows read_dark_pixels(std::string_view bytes);

void write_pixels(Sheet<Grid> sheet, BlockWriter& out);
/// The picture for a Tiled map's tileset.
void write_tileset_picture(BlockWriter& out);

}  // namespace hedgerow
