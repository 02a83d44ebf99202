#pragma once

// Draws the generation of a maze, or a search, as animation frames that all have the same size.

#include <functional>

#include "draw/exploration.hpp"

namespace hedgerow {

/// Every frame is drawn from scratch, so a larger maze would take minutes.
inline constexpr std::uint64_t max_animated_places = 40'000;

using FrameSink = std::function<void(const Scene& frame, bool is_last)>;

/// Throws if there are too many cells or tiles to animate.
void require_animatable(std::uint64_t places);

/// Throws unless `maze` is the one that `recipe` generates.
void animate_generation(const Maze& maze, const Recipe& recipe, const DrawOptions& options,
                        const FrameSink& take);
/// Shows the searches side by side, all exploring at the same rate.
void animate_searches(const Puzzle& puzzle, std::span<const Exploration> searches,
                      const DrawOptions& options, const FrameSink& take);

}  // namespace hedgerow
