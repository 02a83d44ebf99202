#pragma once

#include "hedgerow/generate.hpp"
#include "model/geometry.hpp"

namespace hedgerow {

/// Carves a spanning tree through a layout that is in one piece. Both passages of each crossing
/// are part of it. `geometry` is geometry_for(layout), or null if that is not at hand.
[[nodiscard]] Maze carve(Layout layout, std::shared_ptr<const Geometry> geometry,
                         const Recipe& recipe, const Watcher& watcher);

}  // namespace hedgerow
