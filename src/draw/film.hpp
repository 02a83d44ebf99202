#pragma once

// A carving or a search as the frames of an animation, all of one size.

#include <functional>

#include "draw/exploration.hpp"

namespace hedgerow {

/// Every frame is drawn afresh, so more would take minutes.
inline constexpr std::uint64_t max_animated_places = 40'000;

using FrameSink = std::function<void(const Scene& frame, bool is_last)>;

void require_animatable(std::uint64_t places);

/// `maze` is the one that the recipe makes.
void animate_generation(const Maze& maze, const Recipe& recipe, const DrawOptions& options,
                        const FrameSink& take);
/// They all explore at one pace.
void animate_searches(const Puzzle& puzzle, std::span<const Exploration> searches,
                      const DrawOptions& options, const FrameSink& take);

}  // namespace hedgerow
