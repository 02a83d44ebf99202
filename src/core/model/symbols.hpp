#pragma once

// Hedgerow's own characters for tiles.

#include <algorithm>
#include <span>
#include <string_view>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// Returns the character for a floor tile, which shows its cost.
[[nodiscard]] inline char floor_symbol(const Costs& costs, Cell cell, bool on_path) {
  if (costs.is_mud(cell)) return on_path ? ':' : '~';
  if (costs.at(cell) > 1) return static_cast<char>('0' + std::min(costs.at(cell), Costs::highest));
  return on_path ? '.' : ' ';
}

/// Sets the cost that a floor character stands for. Returns false for any other character.
inline bool read_floor_symbol(char32_t symbol, Costs& costs, Cell cell) {
  if (symbol == '~' || symbol == ':') {
    costs.set_mud(cell);
  } else if (symbol >= '2' && symbol <= '9') {
    costs.set(cell, static_cast<int>(symbol - '0'));
  } else {
    return symbol == ' ' || symbol == '.';
  }
  return true;
}

/// Makes one tile of each character, as Grid::from_rows() does, but pads short rows with floor.
[[nodiscard]] Grid grid_from_padded_rows(std::span<const std::string_view> rows);

}  // namespace hedgerow
