#include "read/text/dialects.hpp"

#include <algorithm>
#include <array>

#include "read/text/characters.hpp"
#include "read/text/evidence.hpp"

namespace hedgerow {
namespace {

using enum Dialect::Layout;

constexpr auto dialects = std::to_array<Dialect>({
    {"Pac-Man", "%", " ", U"P", U".", U"Go1234", any},
    {"FrozenLake", "H", "F", U"S", U"G", U"", any},
    {"dante", "X", "*", U"", U"", U"o", floor_at_top_left},
    {"so_long", "1", "0", U"P", U"E", U"ABCDFGHIJKLMNOQRTUVWXYZ", closed},
    {"D4RL", "1", "0", U"Rr", U"Gg", U"Cc", closed},
});

bool has_alphabet(const SymbolGrid& grid, const Dialect& dialect) {
  const auto symbols = std::span(grid.symbols()).subspan(1);
  const auto has_any = [&](std::u32string_view set) {
    return set.empty() || std::ranges::any_of(
                              symbols, [&](const Symbol& s) { return is_among(s.character, set); });
  };
  const auto belongs = [&](const Symbol& s) {
    return s.text == dialect.wall || s.text == dialect.floor ||
           is_among(s.character, dialect.start) || is_among(s.character, dialect.goal) ||
           is_among(s.character, dialect.items);
  };
  return has_any(dialect.start) && has_any(dialect.goal) && std::ranges::all_of(symbols, belongs);
}

bool has_layout(const SymbolGrid& grid, const Dialect& dialect) {
  const std::optional<SymbolId> wall = grid.find(dialect.wall);
  switch (dialect.layout) {
    case any: return wall || grid.find(dialect.floor);
    case closed: return wall && is_closed(border_wall_share(grid.tiles_without({*wall})));
    case floor_at_top_left: break;
  }
  // With its floor's symbol all round the edge, that may just as well be the wall.
  return wall && grid.find(dialect.floor) && grid.at(0) != wall &&
         border_wall_share(grid.tiles_without({*wall})) > 0;
}

}  // namespace

const Dialect* find_dialect(const SymbolGrid& grid) {
  const auto* const found = std::ranges::find_if(dialects, [&](const Dialect& dialect) {
    return has_alphabet(grid, dialect) && has_layout(grid, dialect);
  });
  return found == dialects.end() ? nullptr : found;
}

}  // namespace hedgerow
