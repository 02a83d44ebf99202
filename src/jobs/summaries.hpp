#pragma once

#include <string>

#include "hedgerow/puzzle.hpp"

namespace hedgerow {

/// Whole, or else to three decimals.
[[nodiscard]] std::string number_text(double value);

/// "Shortest path: 18 steps. Cells explored: 50.", and a line end. It gives the cost too where that
/// says more than the steps do.
[[nodiscard]] std::string summary_line(const Puzzle& puzzle, const Solution& solution,
                                       const SolveOptions& options);

/// The characters in a line of a maze.
[[nodiscard]] std::size_t length_of(std::string_view line);

}  // namespace hedgerow
