#include "read/text/interpret/walls.hpp"

#include <algorithm>
#include <numeric>

#include "base/errors.hpp"
#include "read/text/characters.hpp"
#include "read/text/floor_shape.hpp"
#include "read/text/interpret/evidence.hpp"
#include "read/text/interpret/priors.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t max_common_symbols = 3;
constexpr std::size_t max_further_wall_symbols = 6;
/// If a symbol with this prior closes the border, no other is tried as the main wall.
constexpr double min_certain_wall_points = 6;
/// A lone symbol with this prior for an end is not tried as a further wall.
constexpr double min_certain_mark_points = 4.5;
/// ROS takes a tile as free if the percentage in its occupancy grid is below this.
constexpr int min_occupied_percent = 20;
/// A symbol's prior counts for less if the maze already has another wall symbol.
constexpr double further_wall_prior_share = 0.25;

constexpr std::u32string_view strokes = U"+-|_";

/// The weight of one tile when the floor symbol is chosen. Any other symbol's tile has weight 1.
constexpr int blank_floor_weight = 1000;
constexpr int usual_floor_weight = 8;

SymbolIds most_common_first(const SymbolGrid& grid) {
  SymbolIds ids(grid.symbols().size() - 1);
  std::iota(ids.begin(), ids.end(), 1);
  std::ranges::stable_sort(ids, std::greater{}, [&](SymbolId id) { return grid[id].count; });
  return ids;
}

/// Returns the symbols that could be the main wall.
SymbolIds main_walls(const SymbolGrid& grid) {
  SymbolIds found;
  std::size_t common = 0;
  for (const SymbolId id : most_common_first(grid)) {
    const Symbol& symbol = grid[id];
    const bool is_common = !symbol.is_rare() && ++common <= max_common_symbols;
    if (is_common || wall_prior(grid, id) > 0 || symbol.character == '0') found.push_back(id);
  }
  const auto closes_the_border = [&](SymbolId id) {
    return is_closed(border_wall_share(grid.tiles_without({id})));
  };
  for (const SymbolId id : found) {
    if (wall_prior(grid, id) >= min_certain_wall_points && closes_the_border(id)) return {id};
  }
  std::erase_if(found, [&](SymbolId id) {
    const bool is_usually_floor = is_among(grid[id].character, U" .") && wall_prior(grid, id) < 0;
    return (is_usually_floor && !closes_the_border(id)) ||
           (grid.find("#") && is_cost_among(grid, {*grid.find("#")}, id));
  });
  return found;
}

/// Returns the occupied and the unknown values of a robot's occupancy grid, or none for any other
/// grid. Its values are percentages with -1 for unknown, or grey levels with 205 for unknown.
SymbolIds unsafe_values(const SymbolGrid& grid) {
  const bool has_greys = grid.find("205") && (grid.find("254") || grid.find("255"));
  const auto count = [&](std::string_view value) {
    return grid[grid.find(value).value_or(SymbolGrid::padding)].count;
  };
  const bool has_percentages = count("0") > 0 && count("100") > count("1");
  SymbolIds ids = most_common_first(grid);
  std::erase_if(ids, [&](SymbolId id) {
    const auto value = to_decimal(grid[id].text);
    if (has_greys) return !value || *value > 205;
    return !has_percentages || !value ||
           (*value != -1 && (*value < min_occupied_percent || *value > 100));
  });
  return ids.size() > 1 ? ids : SymbolIds();
}

double points_as_a_further_wall(const SymbolGrid& grid, SymbolId main, SymbolId id) {
  const Symbol& symbol = grid[id];
  if (is_among(symbol.character, strokes) && is_among(grid[main].character, strokes))
    return weight::strokes_together;
  const double prior = further_wall_prior_share * wall_prior(grid, id);
  return prior + (symbol.is_scattered() ? weight::scattered_symbol_as_wall : 0);
}

/// Adds these choices: the main wall alone, with each further symbol, and with all of them.
void add_choices(const SymbolGrid& grid, SymbolId main, std::vector<WallChoice>& choices) {
  const WallChoice alone{{main}, wall_prior(grid, main)};
  choices.push_back(alone);
  const std::optional<SymbolId> floor = floor_among(grid, {main});
  WallChoice all = alone;
  std::size_t tried = 0;
  for (const SymbolId id : most_common_first(grid)) {
    const Symbol& symbol = grid[id];
    const double points = points_as_a_further_wall(grid, main, id);
    const double as_a_mark = std::max(start_prior(symbol.character), goal_prior(symbol.character));
    if (id == main || id == floor || is_among(symbol.character, U" .") ||
        is_cost_among(grid, {main}, id) || symbol.count > grid[main].count ||
        is_among(symbol.character, U"<>") ||
        (symbol.count == 1 && as_a_mark >= min_certain_mark_points))
      continue;
    if (++tried <= max_further_wall_symbols) choices.push_back({{main, id}, alone.points + points});
    if (symbol.is_scattered() && points < 0) continue;
    all.symbols.push_back(id);
    all.points += points;
  }
  if (all.symbols.size() > 2) choices.push_back(all);
}

/// Throws if the maze has none of the symbols.
SymbolIds named_walls(const SymbolGrid& grid, std::string_view names) {
  if (const auto one_value = grid.find(names)) return {*one_value};
  const bool is_a_list = names.find(',') != std::string_view::npos && !grid.find(",");
  const std::string list = concat(',', names, ',');
  SymbolIds walls = most_common_first(grid);
  std::erase_if(walls, [&](SymbolId id) {
    const std::string& text = grid[id].text;
    const bool is_a_value = is_a_list && is_digit(text.back());
    return list.find(is_a_value ? concat(',', text, ',') : text, is_a_value ? 0 : 1) > names.size();
  });
  if (walls.empty()) {
    throw input_error(grid.where(0), Code::conflict, "the maze has none of ", quote(names),
                      "; give ", OptionName{"wall"}, " the characters that its walls are made of");
  }
  return walls;
}

}  // namespace

std::vector<WallChoice> propose_walls(const SymbolGrid& grid, const Dialect* dialect,
                                      std::string_view named) {
  if (grid.has_weights() || dialect != nullptr) {
    const std::optional<SymbolId> wall = grid.find(dialect != nullptr ? dialect->wall : "#");
    return {{wall ? SymbolIds{*wall} : SymbolIds{}}};
  }
  if (!named.empty()) return {{named_walls(grid, named)}};
  if (SymbolIds unsafe = unsafe_values(grid); !unsafe.empty()) return {{std::move(unsafe)}};
  std::vector<WallChoice> choices;
  const SymbolIds mains = main_walls(grid);
  for (const SymbolId main : mains) add_choices(grid, main, choices);
  if (std::ranges::all_of(mains, [&](SymbolId id) { return wall_prior(grid, id) <= 0; }))
    choices.emplace_back();
  return choices;
}

std::string names_of(const SymbolGrid& grid, const SymbolIds& ids) {
  const bool has_long_values = std::ranges::any_of(
      std::span(grid.symbols()).subspan(1), [](const Symbol& s) { return s.character == 0; });
  std::string names;
  for (const SymbolId id : ids)
    names += concat(has_long_values && !names.empty() ? "," : "", grid[id].text);
  return names;
}

std::optional<SymbolId> floor_among(const SymbolGrid& grid, const SymbolIds& walls) {
  std::optional<SymbolId> best;
  std::uint64_t best_weight = 0;
  for (const SymbolId id : most_common_first(grid)) {
    const Symbol& symbol = grid[id];
    const char32_t c = symbol.character;
    const bool usual = is_usual_floor(c) || c == '1';
    if (is_among(c, strokes) && !walls.empty() && grid[walls[0]].character == '|') continue;
    if (std::ranges::count(walls, id) != 0 ||
        (!usual && (is_cost_among(grid, walls, id) || symbol.is_rare() ||
                    (is_among(to_upper(c), U"SE") && symbol.is_scattered()))))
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
  return has_own_walls && is_among(grid[id].character, U"~:23456789");
}

}  // namespace hedgerow
