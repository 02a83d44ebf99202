#pragma once

// Checks and queries on what a board contains: its ends, costs and labels.

#include <algorithm>

#include "hedgerow/maze.hpp"
#include "hedgerow/path.hpp"

namespace hedgerow {

/// Returns whether a cell is the start or a goal.
[[nodiscard]] inline bool is_end(const Ends& ends, Cell cell) {
  return cell == ends.start || std::ranges::count(ends.goals, cell) != 0;
}

/// Throws unless the ends, the costs and every step of the path lie on the board. The check is
/// needed because a program can set any ids.
void check_contents(const Grid& grid, const Path& path = {});
void check_contents(const Maze& maze, const Path& path = {});

/// Throws unless the label is one short line of plain text.
void check_label(std::string_view label);

/// Returns whether any cost is too high to show as one digit.
[[nodiscard]] bool has_multi_digit_costs(const Costs& costs);

}  // namespace hedgerow
