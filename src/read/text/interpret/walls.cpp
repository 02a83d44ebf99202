#include "read/text/interpret/walls.hpp"

#include <algorithm>
#include <numeric>

#include "base/errors.hpp"
#include "read/text/characters.hpp"
#include "read/text/interpret/evidence.hpp"
#include "read/text/interpret/priors.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t max_common_symbols = 3;
constexpr std::size_t max_further_wall_symbols = 4;
/// A symbol is not tried as wall if its prior is this far below the best, as '.' is below '#'.
constexpr double max_prior_gap_points = 13;
/// A symbol's prior counts for less if the maze already has another wall symbol.
constexpr double further_wall_prior_share = 0.25;

constexpr std::u32string_view strokes = U"+-|_";

/// The weight of one tile when the floor symbol is chosen. Any other symbol's tile has weight 1.
constexpr int blank_floor_weight = 1000;
constexpr int usual_floor_weight = 8;

SymbolIds most_common_first(const SymbolGrid& grid) {
  SymbolIds ids(grid.symbols().size() - 1);
  std::iota(ids.begin(), ids.end(), 1);
  std::ranges::stable_sort(ids, std::greater{},
                           [&](SymbolId id) { return grid.symbols()[id].count; });
  return ids;
}

/// Returns the symbols that could be the main wall.
SymbolIds main_walls(const SymbolGrid& grid) {
  SymbolIds found;
  std::size_t common = 0;
  for (const SymbolId id : most_common_first(grid)) {
    const Symbol& symbol = grid.symbols()[id];
    const bool is_common = symbol.count > max_mark_tiles && ++common <= max_common_symbols;
    if (is_common || wall_prior(grid, id) >= 1 || symbol.character == '0') found.push_back(id);
  }
  double best = 0;
  for (const SymbolId id : found) best = std::max(best, wall_prior(grid, id));
  std::erase_if(found, [&](SymbolId id) {
    const char32_t c = grid.symbols()[id].character;
    return c == ' ' || (c == '.' && wall_prior(grid, id) < 0) ||
           wall_prior(grid, id) <= best - max_prior_gap_points ||
           (grid.find("#") && is_cost_among(grid, {*grid.find("#")}, id));
  });
  return found;
}

double points_as_a_further_wall(const SymbolGrid& grid, SymbolId main, SymbolId id) {
  const Symbol& symbol = grid.symbols()[id];
  if (is_among(symbol.character, strokes) && is_among(grid.symbols()[main].character, strokes))
    return weight::strokes_together;
  const double prior = further_wall_prior_share * wall_prior(grid, id);
  if (!symbol.is_scattered()) return prior;
  const char32_t c = symbol.character;
  const bool is_an_item = is_letter(c) || is_wide(c) || c == '$' || arrow_direction(c) ||
                          (is_digit(symbol.text.back()) && symbol.count <= max_mark_tiles);
  return prior + (is_an_item ? weight::item_as_wall : weight::stray_symbol_as_wall);
}

/// Adds these choices: the main wall alone, with each further symbol, and with all of them.
void add_choices(const SymbolGrid& grid, SymbolId main, std::vector<WallChoice>& choices) {
  const WallChoice alone{{main}, wall_prior(grid, main)};
  choices.push_back(alone);
  const std::optional<SymbolId> floor = floor_among(grid, {main});
  WallChoice all = alone;
  for (const SymbolId id : most_common_first(grid)) {
    const Symbol& symbol = grid.symbols()[id];
    const double points = points_as_a_further_wall(grid, main, id);
    if (id == main || id == floor || is_among(symbol.character, U" .") ||
        is_cost_among(grid, {main}, id) || points <= weight::item_as_wall ||
        symbol.count > grid.symbols()[main].count)
      continue;
    if (all.symbols.size() <= max_further_wall_symbols)
      choices.push_back({{main, id}, alone.points + points});
    if (symbol.count <= max_mark_tiles && symbol.is_scattered()) continue;
    all.symbols.push_back(id);
    all.points += points;
  }
  if (all.symbols.size() > 2) choices.push_back(all);
}

}  // namespace

std::vector<WallChoice> propose_walls(const SymbolGrid& grid, const Dialect* dialect) {
  if (dialect != nullptr) {
    const std::optional<SymbolId> wall = grid.find(dialect->wall);
    return {{wall ? SymbolIds{*wall} : SymbolIds{}, weight::dialect}};
  }
  std::vector<WallChoice> choices;
  const SymbolIds mains = main_walls(grid);
  for (const SymbolId main : mains) add_choices(grid, main, choices);
  if (std::ranges::all_of(mains, [&](SymbolId id) { return wall_prior(grid, id) <= 0; }))
    choices.emplace_back();
  return choices;
}

SymbolIds named_walls(const SymbolGrid& grid, std::string_view names) {
  if (const auto one_value = grid.find(names)) return {*one_value};
  const bool is_a_list = names.find(',') != std::string_view::npos && !grid.find(",");
  const std::string list = concat(',', names, ',');
  SymbolIds walls = most_common_first(grid);
  std::erase_if(walls, [&](SymbolId id) {
    const std::string& text = grid.symbols()[id].text;
    const bool is_a_value = is_a_list && is_digit(text.back());
    return list.find(is_a_value ? concat(',', text, ',') : text, is_a_value ? 0 : 1) > names.size();
  });
  if (walls.empty()) {
    throw input_error(grid.where(0), Code::conflict, "the maze has none of ", quote(names),
                      "; give ", OptionName{"wall"}, " the characters that its walls are made of");
  }
  return walls;
}

std::string names_of(const SymbolGrid& grid, const SymbolIds& ids) {
  const bool has_long_values = std::ranges::any_of(
      std::span(grid.symbols()).subspan(1), [](const Symbol& s) { return s.character == 0; });
  std::string names;
  for (const SymbolId id : ids)
    names += concat(has_long_values && !names.empty() ? "," : "", grid.symbols()[id].text);
  return names;
}

std::optional<SymbolId> floor_among(const SymbolGrid& grid, const SymbolIds& walls) {
  std::optional<SymbolId> best;
  std::uint64_t best_weight = 0;
  for (const SymbolId id : most_common_first(grid)) {
    const Symbol& symbol = grid.symbols()[id];
    const char32_t c = symbol.character;
    const bool usual = is_usual_floor(c) || c == '1';
    if (is_among(c, strokes) && !walls.empty() && grid.symbols()[walls[0]].character == '|')
      continue;
    if (std::ranges::count(walls, id) != 0 ||
        (!usual && (is_cost_among(grid, walls, id) || symbol.count <= max_mark_tiles ||
                    is_among(to_upper(c), U"SE"))))
      continue;
    const std::uint64_t weight = symbol.count * (c == ' ' ? blank_floor_weight
                                                 : usual  ? usual_floor_weight
                                                          : 1);
    if (weight <= best_weight) continue;
    best_weight = weight;
    best = id;
  }
  return best;
}

bool is_cost_among(const SymbolGrid& grid, const SymbolIds& walls, SymbolId id) {
  const bool has_own_walls = walls.empty() ? !grid.find("0") && !grid.find("1")
                                           : walls.size() == 1 && grid.find("#") == walls[0];
  return has_own_walls && is_among(grid.symbols()[id].character, U"~:23456789");
}

Message wall_remedy(Message advice) {
  return Message::if_offered("wall", std::move(advice),
                             Message("write its walls as # and its floor as spaces"));
}

}  // namespace hedgerow
