#pragma once

// Labels that form a sequence along the solution, and wrong labels along the false branches.

#include <string>
#include <string_view>
#include <vector>

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// Splits a list at its commas, and trims the parts.
[[nodiscard]] std::vector<std::string> labels_in(std::string_view list);
[[nodiscard]] std::string list_of_labels(const std::vector<std::string>& labels);
/// Splits a word into letters, each with its accents. Spaces are left out.
[[nodiscard]] std::vector<std::string> letters_of(std::string_view word);

/// Throws for a malformed label, or for an option that would open a second solution.
void check_trail(const Recipe& recipe);
/// Places the trail's labels and the decoys. Throws if the solution is too short for the trail.
void lay_trail(Maze& maze, const Recipe& recipe);

}  // namespace hedgerow
