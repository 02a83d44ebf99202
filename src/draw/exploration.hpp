#pragma once

// What a search looked at, drawn.

#include <span>

#include "draw/scene.hpp"
#include "hedgerow/puzzle.hpp"

namespace hedgerow {

/// A search, with the tiles or cells that it came to, each once and in order.
struct Exploration {
  Solution solution;
  std::vector<Cell> order{};
};

[[nodiscard]] Exploration explore(const Puzzle& puzzle, const SolveOptions& options);

/// One more than the highest id.
[[nodiscard]] std::uint64_t place_count(const Puzzle& puzzle);

/// The first `shown` of the places that a search explored, coloured in order, and its path once all
/// are. Several searches go side by side, each under its name and its counts.
[[nodiscard]] Scene draw_explorations(const Puzzle& puzzle, std::span<const Exploration> searches,
                                      std::size_t shown, const DrawOptions& options);

}  // namespace hedgerow
