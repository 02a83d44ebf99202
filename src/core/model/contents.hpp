#pragma once

#include "hedgerow/maze.hpp"
#include "hedgerow/path.hpp"

namespace hedgerow {

// A program can set any ids as ends and costs. These throw unless all of them, and every step of
// the path, lie on the board.

void check_contents(const Grid& grid, const Path& path = {});
void check_contents(const Maze& maze, const Path& path = {});

/// Throws unless it is one short line of plain text.
void check_label(std::string_view label);

/// Whether any is more than a digit can show.
[[nodiscard]] bool has_wide_costs(const Costs& costs);

}  // namespace hedgerow
