#include "read/text/habits.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "read/text/characters.hpp"

namespace hedgerow {
namespace {

struct Habit {
  std::u32string_view symbols;
  double points;
};

constexpr auto walls = std::to_array<Habit>({{U"#", 9},
                                             {U"█▓▒■▉▇▮🧱🌲🌳🌵🪨", 7},
                                             {U"%", 6},
                                             {U"XxWw", 3},
                                             {U"@+|=🟫🔲", 2},
                                             {U"*◼◾⬛⚫", 1.5},
                                             {U"1", 1},
                                             {U"BH", 0.5},
                                             {U"0Oo░_-◻◽⬜⚪🔳", -1},
                                             {U"·∙•□▫", -4},
                                             {U".", -6},
                                             {U" ", -7}});

constexpr auto starts = std::to_array<Habit>({{U"S", 5},
                                              {U"@P", 3.5},
                                              {U"A🐭🐁🚶🏃🚀🟢🤖😀🙂👤", 3},
                                              {U"RMI", 2.5},
                                              {U"B", 2},
                                              {U"DE", 1.5},
                                              {U"2", 1.25},
                                              {U"13456789O*", 1}});

constexpr auto goals = std::to_array<Habit>({{U"E", 5},
                                             {U"GF", 4.5},
                                             {U"T", 3.5},
                                             {U"XD$🧀🏁🚩🎯🏆🔴⭐🚪", 3},
                                             {U"B", 2.5},
                                             {U"9*OZ", 2},
                                             {U"345678", 1.75},
                                             {U"2", 1.5},
                                             {U"AQS", 1}});

constexpr auto pairs = std::to_array<Habit>(
    {{U"AB", 6}, {U"SE", 3}, {U"PE", 2}, {U"RG", 2}, {U"SG", 1.5}, {U"SF", 1}, {U"ST", 1}});

constexpr double blocked_value_points = 2;
constexpr double grey_level_points = 3.5;

double points_in(std::span<const Habit> habits, char32_t c) {
  const auto found =
      std::ranges::find_if(habits, [&](const Habit& habit) { return is_among(c, habit.symbols); });
  return found == habits.end() ? 0 : found->points;
}

}  // namespace

double wall_habit(const SymbolGrid& grid, SymbolId id) {
  const Symbol& symbol = grid.symbols()[id];
  // A picture's values, in which black is wall.
  if (grid.find("255") || grid.find("254")) {
    if (symbol.text == "0") return grey_level_points;
    if (symbol.text == "255" || symbol.text == "254") return -grey_level_points;
  }
  // Among blanks, dots are the wall if nothing else could be.
  const auto could_be_wall = [](const Symbol& other) {
    return other.count > max_mark_tiles ? !is_among(other.character, U" .") : other.text == "#";
  };
  if (symbol.character == '.' && grid.find(" ") &&
      std::ranges::none_of(grid.symbols(), could_be_wall))
    return 0;
  // A robot's occupancy grid has 100.
  if (symbol.text == "-1" || symbol.text == "100") return blocked_value_points;
  return points_in(walls, symbol.character);
}

double start_habit(char32_t c) { return points_in(starts, to_upper(c)); }

double goal_habit(char32_t c) { return points_in(goals, to_upper(c)); }

double pair_habit(char32_t start, char32_t goal) {
  const std::u32string pair{to_upper(start), to_upper(goal)};
  const auto* const found = std::ranges::find(pairs, pair, &Habit::symbols);
  return found == pairs.end() ? 0 : found->points;
}

}  // namespace hedgerow
