#include "read/text/interpret/priors.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "read/text/characters.hpp"
#include "read/text/floor_shape.hpp"

namespace hedgerow {
namespace {

struct Prior {
  std::u32string_view symbols;
  double points;
};

constexpr auto walls = std::to_array<Prior>({{U"#", 7},
                                             {U"█▓▒■▉▇▮🧱🌲🌳🌵🪨", 7},
                                             {U"%", 6},
                                             {U"XxWw", 3.5},
                                             {U"@+|=🟫🔲", 1},
                                             {U"*◼◾⬛⚫", 0.75},
                                             {U"1", 0.5},
                                             {U"BH", 2.5},
                                             {U"0Oo░_-◻◽⬜⚪🔳", -0.75},
                                             {U"·∙•□▫", -4},
                                             {U".", -5},
                                             {U" ", -4.75}});

constexpr auto starts = std::to_array<Prior>({{U"S", 5},
                                              {U"@P", 3.5},
                                              {U"A🐭🐁🚶🏃🚀🟢🤖😀🙂👤", 3},
                                              {U"RMI", 2.5},
                                              {U"B", 2},
                                              {U"DE", 1.5},
                                              {U"2", 1.25},
                                              {U"13456789O*", 1}});

constexpr auto goals = std::to_array<Prior>({{U"E", 5},
                                             {U"GF", 4.5},
                                             {U"T", 3.5},
                                             {U"XD$🧀🏁🚩🎯🏆🔴⭐🚪", 3},
                                             {U"B", 2.5},
                                             {U"9*OZ", 2},
                                             {U"345678", 1.75},
                                             {U"2", 1.5},
                                             {U"AQS", 1}});

constexpr auto pairs = std::to_array<Prior>({{U"AB", 6},
                                             {U"SE", 3},
                                             {U"PE", 2},
                                             {U"RG", 2},
                                             {U"SG", 1.5},
                                             {U"SF", 1},
                                             {U"ST", 1},
                                             {U"DA", 4.5},
                                             {U"MC", 1},
                                             {U"12", 1},
                                             {U"23", 1},
                                             {U"34", 1}});

/// A symbol on so few tiles is more likely to be a mark, whatever it usually means.
constexpr double max_lone_wall_points = 1.5;
constexpr double blocked_value_points = 2;
constexpr double grey_level_points = 3.5;

double points_in(std::span<const Prior> priors, char32_t c) {
  const auto found =
      std::ranges::find_if(priors, [&](const Prior& prior) { return is_among(c, prior.symbols); });
  return found == priors.end() ? 0 : found->points;
}

using enum Dialect::Layout;

constexpr auto dialects = std::to_array<Dialect>({
    {"Pac-Man", "%", " ", U"P", U".", U"Ggo1234", any},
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
  // If the floor symbol goes all around the edge, it could just as well be the wall.
  return wall && grid.find(dialect.floor) && grid.at(0) != wall &&
         border_wall_share(grid.tiles_without({*wall})) > 0;
}

}  // namespace

double wall_prior(const SymbolGrid& grid, SymbolId id) {
  const Symbol& symbol = grid[id];
  // These are the grey levels of a picture, in which black is wall.
  if (grid.find("255") || grid.find("254")) {
    if (symbol.text == "0") return grey_level_points;
    if (symbol.text == "255" || symbol.text == "254") return -grey_level_points;
  }
  // If the floor is blank and nothing else could be the wall, dots may be.
  const auto could_be_wall = [](const Symbol& other) {
    return other.is_rare() ? other.text == "#" : !is_among(other.character, U" .");
  };
  if (symbol.character == '.' && grid.find(" ") &&
      std::ranges::none_of(grid.symbols(), could_be_wall))
    return 0;
  // A robot's occupancy grid uses 100 for an obstacle.
  if (symbol.text == "-1" || symbol.text == "100") return blocked_value_points;
  const double points = points_in(walls, symbol.character);
  return symbol.is_rare() ? std::min(points, max_lone_wall_points) : points;
}

double start_prior(char32_t c) { return points_in(starts, to_upper(c)); }

double goal_prior(char32_t c) { return points_in(goals, to_upper(c)); }

double pair_prior(char32_t start, char32_t goal) {
  const std::u32string pair{to_upper(start), to_upper(goal)};
  const auto* const found = std::ranges::find(pairs, pair, &Prior::symbols);
  return found == pairs.end() ? 0 : found->points;
}

double order_prior(char32_t start, char32_t goal) {
  return start_prior(start) + goal_prior(goal) + pair_prior(start, goal);
}

const Dialect* find_dialect(const SymbolGrid& grid) {
  const auto* const found = std::ranges::find_if(dialects, [&](const Dialect& dialect) {
    return has_alphabet(grid, dialect) && has_layout(grid, dialect);
  });
  return found == dialects.end() ? nullptr : found;
}

}  // namespace hedgerow
