#pragma once

// The calls for the lesson. Its mazes are rows of text, and are separate from the page's maze.

#include "json.hpp"

namespace hedgerow::web {

/// Searches the tiles in `rows`.
[[nodiscard]] Json lesson_search(const Json& request);

/// Returns the events of carving a maze with a stack. Each character of `rows` is a cell, and `#`
/// is a cell to leave out.
[[nodiscard]] Json lesson_carving(const Json& request);

}  // namespace hedgerow::web
