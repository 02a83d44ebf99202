#pragma once

// What each symbol usually means, in the points of evidence.hpp.

#include "read/text/symbols.hpp"

namespace hedgerow {

/// For its being wall; below 0 where it is usually floor.
[[nodiscard]] double wall_habit(const SymbolGrid& grid, SymbolId id);
[[nodiscard]] double start_habit(char32_t c);
[[nodiscard]] double goal_habit(char32_t c);
/// More for a start and a goal that usually go together.
[[nodiscard]] double pair_habit(char32_t start, char32_t goal);

}  // namespace hedgerow
