#pragma once

// Pictures as shapes of flat colour. Unlike pixels, these are sharp at any size and need no
// transparency, which print shops refuse.

#include <vector>

#include "base/pixels.hpp"
#include "draw/scene.hpp"

namespace hedgerow {

struct detail::Artwork {
  /// All the areas of one colour.
  struct Layer {
    Mark mark;
    double width = 0;   ///< The mean width of the areas, which is small if they are lines.
    double length = 0;  ///< Half the length of their edges.
  };

  Vec size;  ///< The size of the bounding box, whose top left is 0,0.
  std::vector<Layer> layers{};
};
using detail::Artwork;

/// Traces the opaque part of a picture. The result is empty if there is none.
[[nodiscard]] Artwork trace_artwork(const Pixels& pixels);

/// Returns the artwork's marks, scaled and then moved.
[[nodiscard]] std::vector<Mark> marks_of(const Artwork& art, double scale, Vec offset);

/// Works like marks_of(), for art that lies under a maze whose cells are 1 unit wide. The colours
/// fade toward the background, so that the walls and a pencil line stand out.
[[nodiscard]] std::vector<Mark> faded_marks_of(const Artwork& art, double scale, Vec offset,
                                               const DrawOptions& look);

}  // namespace hedgerow
