#pragma once

// Labels that give a sequence along the solution, and wrong ones along the false branches.

#include <string>
#include <string_view>
#include <vector>

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// The parts between commas, trimmed.
[[nodiscard]] std::vector<std::string> labels_in(std::string_view list);
[[nodiscard]] std::string list_of_labels(const std::vector<std::string>& labels);
/// Each with its accents. Spaces are left out.
[[nodiscard]] std::vector<std::string> letters_of(std::string_view word);

/// Throws for a label that is malformed, or an option that would open a second way.
void check_trail(const Recipe& recipe);
/// Throws if the solution is too short for them.
void lay_trail(Maze& maze, const Recipe& recipe);

}  // namespace hedgerow
