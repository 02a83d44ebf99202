#pragma once

#include <optional>

#include "hedgerow/io.hpp"
#include "model/picture.hpp"
#include "read/picture/scan.hpp"

namespace hedgerow {

struct Recognition {
  Picture picture;
  /// The middles of the corridors, cheaper the farther they are from a wall.
  Grid grid;
  ReadAs as{.format = Format::picture};
  Message refusal{};  ///< Unless it is empty, the rest is only the best guess.
};

/// Finds the walls, the outline, the ends and any cells. It says why in `refusal` where it cannot
/// be sure. `finer` is the same picture in more pixels, if there is one; positions are still the
/// first's.
[[nodiscard]] Recognition recognize_maze(Image image, const ReadOptions& options,
                                         const std::optional<Image>& finer = {});

}  // namespace hedgerow
