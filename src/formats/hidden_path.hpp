#pragma once

// In text, a digit is a cost whether or not the path runs over it. So digits can hide a path.

#include <string_view>

#include "hedgerow/path.hpp"

namespace hedgerow {

/// Begins the line under a maze that spells out a hidden path.
inline constexpr std::string_view moves_caption = "Moves: ";

[[nodiscard]] inline bool shows_a_digit(const Grid& grid, Cell tile) {
  return grid.costs.at(tile) > 1 && !grid.costs.is_mud(tile);
}

/// Whether the path, as text shows it, could be taken for no path or for another path.
[[nodiscard]] bool digits_hide_path(const Grid& grid, const Path& path);

}  // namespace hedgerow
