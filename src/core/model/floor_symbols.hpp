#pragma once

#include <algorithm>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// Hedgerow's own character for floor with that cost.
[[nodiscard]] inline char floor_symbol(const Costs& costs, Cell cell, bool on_path) {
  if (costs.is_mud(cell)) return on_path ? ':' : '~';
  if (costs.at(cell) > 1) return static_cast<char>('0' + std::min(costs.at(cell), Costs::highest));
  return on_path ? '.' : ' ';
}

/// The reverse. False if the character is not one of Hedgerow's own floor symbols.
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

}  // namespace hedgerow
