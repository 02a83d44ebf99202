#pragma once

// Which blobs of ink are the walls of one maze. Openings and loops cut the walls into pieces.

#include <optional>

#include "read/picture/plan.hpp"

namespace hedgerow::picture {

/// The piece of ink that is likeliest to be part of a maze.
struct Seed {
  Blob blob;
  std::uint32_t label = 0;
  int gap = 0;  ///< A first guess at the corridors' width.
};

/// A maze faces itself across every corridor. A frame, a page's edge or a letter hardly does.
[[nodiscard]] std::optional<Seed> find_seed(const Blobs& blobs);

/// For each blob, whether it is the seed, or is large and runs beside one that is linked to it.
[[nodiscard]] std::vector<std::uint8_t> linked_pieces(const Blobs& blobs, const Seed& seed);

/// Of those, the seed and the ones that could be as much of the maze: no figure, and no border.
[[nodiscard]] std::vector<std::uint8_t> main_pieces(const Blobs& blobs, const Seed& seed,
                                                    std::vector<std::uint8_t> linked);

struct Corridors {
  Widths widths;
  std::vector<Point> middles;
};

/// Nothing unless there are corridors enough for a maze.
[[nodiscard]] std::optional<Corridors> find_corridors(const Mask& walls, const Rect& box,
                                                      double gap);

}  // namespace hedgerow::picture
