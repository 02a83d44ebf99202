#pragma once

// Results as short sentences, for people. All front ends show the same sentences.

#include <string>

#include "base/message.hpp"
#include "hedgerow/check.hpp"

namespace hedgerow {

/// Formats a whole number with no decimals, and any other with three.
[[nodiscard]] std::string number_text(double value);

/// Returns a line such as "Shortest path: 18 steps. Cells explored: 50." It includes the cost
/// where that can differ from the number of steps.
[[nodiscard]] std::string summary_of(const Puzzle& puzzle, const Solution& solution,
                                     const SolveOptions& options);

/// Says whether an answer is right, and if not, where it goes wrong.
[[nodiscard]] Message summary_of(const Puzzle& board, const CheckResult& result);

}  // namespace hedgerow
