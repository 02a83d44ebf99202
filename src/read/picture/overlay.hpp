#pragma once

#include <optional>

#include "hedgerow/draw.hpp"
#include "hedgerow/path.hpp"
#include "read/picture/scan.hpp"

namespace hedgerow {

/// The original with a path on it, as wide as suits the corridors. With no `color`, it takes one
/// that stands out from both wall and floor.
[[nodiscard]] Image with_path(const Scan& scan, const Path& path, std::optional<Color> color);

/// What was seen: walls in black, the outline in blue, the start in green, goals in red, and any
/// other opening or mark in orange, and undecided sides in purple, over a faded original.
[[nodiscard]] Image explained(const Scan& scan);

}  // namespace hedgerow
