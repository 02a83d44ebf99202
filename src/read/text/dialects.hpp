#pragma once

#include <string_view>

#include "read/text/symbols.hpp"

namespace hedgerow {

/// A well-known way of writing mazes, recognised by its alphabet and its layout.
struct Dialect {
  enum class Layout : std::uint8_t { any, closed, floor_at_top_left };

  std::string_view name;
  std::string_view wall;
  std::string_view floor;
  // Any one of each of these must be there, unless it is empty.
  std::u32string_view start;
  std::u32string_view goal;
  std::u32string_view items;  ///< All else that may lie on the floor.
  Layout layout;
};

/// Null if the symbols are in none.
[[nodiscard]] const Dialect* find_dialect(const SymbolGrid& grid);

}  // namespace hedgerow
