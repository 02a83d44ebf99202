#pragma once

// The third stage: ways to draw the line between the maze and all that is round it.

#include <functional>
#include <memory>

#include "read/picture/lattice.hpp"

namespace hedgerow::picture {

/// Its rasters are those of the plan.
struct Sketch {
  enum class Outline : std::uint8_t {
    lattice,    ///< Walls drawn afresh from their votes.
    rectangle,  ///< The ink within a straight outer wall.
    rolled,     ///< Wherever a ball too large for a corridor cannot go.
    core,       ///< The same, round the main pieces alone.
    convex,
  };

  Outline outline;
  Mask walls;
  Mask inside;  ///< Within the outline, walls included.
  std::vector<Mark> marks;
  std::shared_ptr<const Lattice> lattice{};
};

/// Hands over each, the likeliest first, until `take` returns false.
void propose_sketches(const Plan& plan, const std::function<bool(Sketch)>& take);

}  // namespace hedgerow::picture
