#pragma once

// A simple reference implementation of the movement rules. It shares no code with the library.

#include <vector>

#include "hedgerow/solve.hpp"

namespace hedgerow::testing {

/// Returns the cost of one step without any turn cost, or -1 if the step is not allowed.
double step_cost(const Grid& grid, Point from, Point to, const SolveOptions& rules);

/// Returns each tile's distance from the nearest source, or -1 for an unreachable tile.
std::vector<double> reference_distances(const Grid& grid, const std::vector<Cell>& sources,
                                        const SolveOptions& rules);

/// Returns a grid with floor where a square of that size fits by its top left tile. Each such tile
/// has the highest cost under the square.
Grid places_for_unit(const Grid& grid, int unit_size);

/// Returns the cost of a walk including its turns, or -1 if any step is not allowed.
double walk_cost(const Grid& grid, const std::vector<Cell>& tiles, const SolveOptions& rules);

}  // namespace hedgerow::testing
