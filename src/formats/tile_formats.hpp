#pragma once

// The formats that hold tiles, Hedgerow's own text apart.

#include <optional>
#include <span>

#include "formats/detect/decode.hpp"
#include "formats/sheet.hpp"

namespace hedgerow {

void write_blocks(Sheet<Grid> sheet, BlockWriter& out);
void write_csv(Sheet<Grid> sheet, BlockWriter& out);

void write_movingai(Sheet<Grid> sheet, BlockWriter& out);
/// Nothing unless the lines begin with a Moving AI header.
[[nodiscard]] std::optional<Reading> read_movingai(std::span<const Line> lines);

/// The picture that a Tiled map's tileset names. It belongs in the map's folder.
inline constexpr std::string_view tileset_file = "hedgerow-tiles.png";
void write_tiled(Sheet<Grid> sheet, BlockWriter& out);

}  // namespace hedgerow
