#pragma once

#include "read/text/stated_numbers.hpp"

namespace hedgerow {

/// Looks for the likes of `start = (0, 4)`, `"exit": {"x": 3, "y": 1}` and `goal_row = 2`, and adds
/// them to `stated`. False if there are none.
bool find_named_ends(const Surroundings& lines, StatedNumbers& stated);

}  // namespace hedgerow
