#pragma once

// Mazes with an arithmetic question at each fork, and an answer on each branch.

#include <string_view>

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// Throws if the recipe's `sums` are malformed, or conflict with another option.
void check_sums(const Recipe& recipe);

/// Moves walls until every fork has room for its answers, and then places the labels. The maze must
/// have no loops. Throws if its shape leaves no such room.
void lay_sums(Maze& maze, const Recipe& recipe, const Watcher& watcher);

/// Returns whether a label is a question, such as "7×8".
[[nodiscard]] bool is_question(std::string_view label);

}  // namespace hedgerow
