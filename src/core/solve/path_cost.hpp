#pragma once

#include "hedgerow/solve.hpp"

namespace hedgerow {

/// With its diagonals and turns, as the options weigh them. `width` is that of a row of squares.
[[nodiscard]] double cost_of(const Path& path, const Costs& costs, int width,
                             const SolveOptions& options);

}  // namespace hedgerow
