#pragma once

// A tuned analysis for plain, perfect mazes.

#include <optional>

#include "hedgerow/analyze.hpp"

namespace hedgerow {

/// Gives the same result as analyze_general(), in one pass. Returns nothing unless the maze is
/// plain and perfect, and has a start and exactly one goal, in different cells.
[[nodiscard]] std::optional<Analysis> tree_kernel(const Maze& maze);

/// Analyses any maze without the kernel. Tests compare the two.
[[nodiscard]] Analysis analyze_general(const Maze& maze);

}  // namespace hedgerow
