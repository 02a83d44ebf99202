#pragma once

// Draws the generation of a maze, or a search, as animation frames that all have the same size.

#include <functional>

#include "draw/exploration.hpp"

namespace hedgerow {

/// Every frame has a scene of the whole maze, so a larger one would take too long.
inline constexpr std::uint64_t max_animated_places = 40'000;

/// Each function draws one frame, on any thread. They refer to the arguments that they were made
/// from.
using Frames = std::vector<std::function<Scene()>>;

/// Throws if there are too many cells or tiles to animate.
void require_animatable(std::uint64_t places);

/// Throws unless `maze` is the one that `recipe` generates.
[[nodiscard]] Frames animate_generation(const Maze& maze, const Recipe& recipe,
                                        const DrawOptions& options);
/// Shows the searches side by side, all exploring at the same rate.
[[nodiscard]] Frames animate_searches(const Puzzle& puzzle, std::span<const Exploration> searches,
                                      const DrawOptions& options);

}  // namespace hedgerow
