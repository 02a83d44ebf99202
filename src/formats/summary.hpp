#pragma once

#include <string>

#include "hedgerow/solve.hpp"

namespace hedgerow {

/// Whole, or else to three decimals.
[[nodiscard]] std::string number_text(double value);

/// "Shortest path: 18 steps. Cells explored: 50.", and a line end.
[[nodiscard]] std::string summary_line(const Solution& solution, bool with_cost);

}  // namespace hedgerow
