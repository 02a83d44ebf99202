#pragma once

#include <cstdint>

namespace hedgerow {

/// A dead end no deeper than this is seen at a glance, and never entered.
inline constexpr std::uint32_t glance_depth_cells = 2;
/// A false branch this deep is a decoy.
inline constexpr std::uint32_t decoy_depth_cells = 10;
/// How much likelier a person is to take a turn toward the goal than any other.
inline constexpr std::uint32_t goalward_weight = 3;

}  // namespace hedgerow
