#pragma once

#include <optional>

#include "picture/sight.hpp"

namespace hedgerow {

/// The original with a path on it, as wide as suits the corridors. With no `color`, it takes one
/// that stands out from both wall and floor.
[[nodiscard]] Image with_path(const Picture& picture, const Path& path, std::optional<Color> color);

/// What was seen: walls in black, the outline in blue, the start in green, goals in red, and any
/// other opening or mark in orange, over a faded original.
[[nodiscard]] Image explained(const Picture& picture);

}  // namespace hedgerow
