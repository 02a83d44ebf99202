#pragma once

// Arrows come with shafts and heads that look like walls. These leave one character of each.

#include <string>
#include <vector>

namespace hedgerow {

/// Those within a line: `\/`, `─→`, and pictures that take two columns. No other column moves.
void shorten_arrows(std::u32string& row);

/// Those that cross the top or the bottom wall: an upright shaft, and `-v-`.
void clear_arrows_in_outer_walls(std::vector<std::u32string>& rows);

}  // namespace hedgerow
