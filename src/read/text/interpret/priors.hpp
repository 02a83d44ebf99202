#pragma once

// What symbols usually mean. A prior is in points, on the same scale as the weights in
// evidence.hpp.

#include <string_view>

#include "read/text/interpret/symbols.hpp"

namespace hedgerow {

/// Returns the points for reading a symbol as wall. They are negative if it is usually floor.
[[nodiscard]] double wall_prior(const SymbolGrid& grid, SymbolId id);
[[nodiscard]] double start_prior(char32_t c);
[[nodiscard]] double goal_prior(char32_t c);
/// Returns extra points for a start and a goal that usually go together.
[[nodiscard]] double pair_prior(char32_t start, char32_t goal);
/// Returns the sum of the three priors above.
[[nodiscard]] double order_prior(char32_t start, char32_t goal);

/// A well-known way of writing mazes, recognised by its alphabet and its layout.
struct Dialect {
  enum class Layout : std::uint8_t { any, closed, floor_at_top_left };

  std::string_view name;
  std::string_view wall;
  std::string_view floor;
  // The maze must have one of the `start` symbols and one of the `goal` symbols, unless that list
  // is empty.
  std::u32string_view start;
  std::u32string_view goal;
  std::u32string_view items;  ///< The other symbols that may lie on the floor.
  Layout layout;
};

/// Returns null if the symbols fit no dialect.
[[nodiscard]] const Dialect* find_dialect(const SymbolGrid& grid);

}  // namespace hedgerow
