#pragma once

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// Throws if an option is out of range, or options do not go together.
void check_recipe(const Recipe& recipe);

/// Whether the maze can be written as it is carved, a row at a time.
[[nodiscard]] bool can_stream(const Recipe& recipe);

}  // namespace hedgerow
