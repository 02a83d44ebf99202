#pragma once

// A word, a tag, a table of figures and a few lines of code have symbols too.

#include "read/text/symbols.hpp"

namespace hedgerow {

/// What one reading takes the symbols for.
struct Roles {
  SymbolIds walls;  ///< The main one first.
  std::optional<SymbolId> floor;
  SymbolIds marks;  ///< The start's first.
  SymbolIds items;
};

[[nodiscard]] bool looks_like_a_maze(const SymbolGrid& grid, const Roles& roles,
                                     const BitRows& floor);

[[nodiscard]] Error not_a_maze(TextPosition where);

}  // namespace hedgerow
