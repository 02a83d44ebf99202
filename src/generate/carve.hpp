#pragma once

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// Carves a spanning tree through a layout that is in one piece. Both passages of each crossing
/// are part of it.
[[nodiscard]] Maze carve(Layout layout, const Recipe& recipe, const Watcher& watcher);

}  // namespace hedgerow
