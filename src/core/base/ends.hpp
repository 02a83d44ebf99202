#pragma once

#include <algorithm>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// Whether a cell is the start or a goal.
[[nodiscard]] inline bool is_end(const Ends& ends, Cell cell) {
  return cell == ends.start || std::ranges::count(ends.goals, cell) != 0;
}

}  // namespace hedgerow
