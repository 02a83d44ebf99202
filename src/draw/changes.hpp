#pragma once

// Finds what differs between two frames of an animation, so that only that is painted again.

#include <cstdint>

#include "base/raster.hpp"
#include "draw/scene.hpp"

namespace hedgerow {

/// A number for each square of a grid that covers a scene.
struct SquareHashes {
  double side;  ///< In points.
  Raster<std::uint64_t> values;
};

/// If a square has the same hash in two scenes, it looks the same in both. `blur` is how far paint
/// may spread beyond a shape, in points.
[[nodiscard]] SquareHashes hash_squares(const Scene& scene, double side, double blur);

/// Returns a scene that looks the same in the squares whose value is not 0, and has little else.
[[nodiscard]] Scene only_within(Scene scene, const SquareHashes& squares, double blur);

}  // namespace hedgerow
