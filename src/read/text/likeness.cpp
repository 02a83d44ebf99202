#include "read/text/likeness.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "read/text/characters.hpp"
#include "read/text/evidence.hpp"
#include "read/text/habits.hpp"
#include "read/text/walls.hpp"

namespace hedgerow {
namespace {

constexpr double max_clutter_share = 1.0 / 3;
constexpr std::size_t min_clutter_symbols = 4;
constexpr double min_familiar_wall_points = 3;
constexpr int min_unfamiliar_rows = 3;
/// Any text has blanks, so among them an unfamiliar wall must go some way round the edge.
constexpr double min_unfamiliar_border_share = 0.3;

/// One row, one column, or no walls.
bool is_a_bare_maze(const SymbolGrid& grid, const Roles& roles) {
  const auto character = [&](SymbolId id) { return grid.symbols()[id].character; };
  const bool has_usual_marks = roles.marks.size() == 2 &&
                               start_habit(character(roles.marks[0])) > 0 &&
                               goal_habit(character(roles.marks[1])) > 0;
  const bool is_thin = std::min(grid.size().width, grid.size().height) == 1;
  // Blanks and rules of dashes are everywhere.
  const bool is_a_bare_field =
      !is_thin && roles.marks.empty() && roles.floor && !is_among(character(*roles.floor), U" -_");
  return roles.items.empty() && (has_usual_marks || is_a_bare_field) &&
         (!roles.floor || wall_habit(grid, *roles.floor) < 0) &&
         (roles.walls.empty() || wall_habit(grid, roles.walls[0]) > 0);
}

bool is_cluttered(const SymbolGrid& grid, const Roles& roles) {
  SymbolIds clutter = roles.items;
  std::ranges::copy_if(std::span(roles.walls).subspan(1), std::back_inserter(clutter),
                       [&](SymbolId id) { return wall_habit(grid, id) == 0; });
  const double share = grid.share_of(clutter);
  // One kind of coin may fill a maze of familiar walls.
  const bool is_one_item = clutter.size() == 1 && wall_habit(grid, roles.walls[0]) > 0;
  return (share > max_clutter_share && !is_one_item) ||
         (clutter.size() > 1 && grid.size().height < min_unfamiliar_rows) ||
         (clutter.size() >= min_clutter_symbols && share > grid.share_of({roles.walls[0]}));
}

bool repeats_one_row(const BitRows& floor) {
  for (int y = 1; y < floor.size().height; ++y) {
    if (!std::ranges::equal(floor.row(y), floor.row(0))) return false;
  }
  return true;
}

}  // namespace

bool looks_like_a_maze(const SymbolGrid& grid, const Roles& roles, const BitRows& floor) {
  const auto [width, height] = grid.size();
  if (roles.walls.empty() || std::min(width, height) == 1) return is_a_bare_maze(grid, roles);
  if (is_cluttered(grid, roles)) return closed_network_share(floor) == 1;
  const bool floor_is_blank = !roles.floor || roles.floor == grid.find(" ");
  if (wall_habit(grid, roles.walls[0]) >= min_familiar_wall_points ||
      (!floor_is_blank && wall_habit(grid, *roles.floor) != 0))
    return true;
  return height >= min_unfamiliar_rows && !repeats_one_row(floor) &&
         (!floor_is_blank || border_wall_share(floor) >= min_unfamiliar_border_share);
}

Error not_a_maze(TextPosition where) {
  return input_error(where, Code::no_maze,
                     "no maze found: nothing in these rows stands out as wall and floor; if they "
                     "are a maze, ",
                     wall_remedy(Message("name its walls with ", OptionName{"wall"})));
}

}  // namespace hedgerow
