#pragma once

// Draws the tiles or cells that a search explored.

#include <span>

#include "draw/drawing.hpp"
#include "hedgerow/puzzle.hpp"

namespace hedgerow {

/// The result of a search, and the tiles or cells that it reached, in order and without repeats.
struct Exploration {
  Solution solution;
  std::vector<Cell> order{};
};

[[nodiscard]] Exploration explore(const Puzzle& puzzle, const SolveOptions& options);

/// Colours the first `shown` places that a search explored, and draws its path once all are shown.
/// Several searches are drawn side by side, each under its name and its counts.
[[nodiscard]] Scene draw_explorations(const Puzzle& puzzle, std::span<const Exploration> searches,
                                      std::size_t shown, const DrawOptions& options);

}  // namespace hedgerow
