#pragma once

// How a person treats false branches. The analysis and the puzzle generator share these numbers.

#include <cstdint>

namespace hedgerow {

/// A person sees the end of a dead end that is no deeper than this, and never enters it.
inline constexpr std::uint32_t glance_depth_cells = 2;
/// A false branch that is at least this deep is a decoy.
inline constexpr std::uint32_t decoy_depth_cells = 10;
/// A person is this many times more likely to take a turn toward the goal than any other turn.
inline constexpr std::uint32_t toward_goal_weight = 3;

}  // namespace hedgerow
