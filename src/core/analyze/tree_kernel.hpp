#pragma once

#include <optional>

#include "hedgerow/analyze.hpp"

namespace hedgerow {

/// The same as the general code gives, in one pass. Nothing unless the maze is plain and perfect,
/// with a start and one other cell as its goal.
[[nodiscard]] std::optional<Analysis> tree_kernel(const Maze& maze);

/// The general code, which tests hold the kernel to.
[[nodiscard]] Analysis analyze_any(const Maze& maze);

}  // namespace hedgerow
