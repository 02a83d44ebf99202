#pragma once

// What svg, png and pdf share.

#include <functional>

#include "draw/scene.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// At its real size, or filling its page.
[[nodiscard]] Scene scene_of(const Puzzle& puzzle, const Solution* solution,
                             const WriteOptions& options);

/// The same with nothing on it, and no legend. Throws as scene_of() would.
[[nodiscard]] Scene blank_scene(const Layout& layout, const WriteOptions& options);

/// In millimetres.
[[nodiscard]] double cell_size_on_page(const Layout& layout, const WriteOptions& options);

using Drawer = std::function<Scene(const DrawOptions&)>;

/// Draws with the options, and fills their page if they have one. A wide drawing `may_turn` the
/// page to landscape.
[[nodiscard]] Scene draw_on_page(const Drawer& draw, const WriteOptions& options, bool may_turn);

}  // namespace hedgerow
