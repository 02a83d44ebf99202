// Makes a maze of a list of cells or tiles. The walls themselves show which way the axes go, and
// whether a side that is true is a wall or a passage.

#include <algorithm>
#include <bit>

#include "formats/format.hpp"
#include "formats/wall_list/places.hpp"
#include "model/access.hpp"
#include "model/compass.hpp"
#include "model/passages.hpp"
#include "read/text/interpret/read_symbols.hpp"
#include "read/text/syntax/unwrap.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t min_listed_places = 4;

WallList wall_list_in(const Input& input) {
  WallList list = places_in_json(input);
  for (const auto parse : {places_in_lines, places_in_matrices, places_in_codes}) {
    if (list.places.empty() && input.json() == nullptr) list = parse(input.lines());
  }
  if (list.places.empty() && input.text().find('[') != npos) {
    const Unwrapped rows = bracketed_rows(input.text());
    for (const auto parse : {places_in_matrices, places_in_codes}) {
      if (list.places.empty() && !rows.lines().empty()) list = parse(rows.lines());
    }
    list.other_text = list.places.empty() ? "" : input.text();
  }
  return list.places.size() >= min_listed_places ? list : WallList{};
}

/// The walls of a grid of cells, and how well they fit together.
struct ListedWalls {
  WallBits bits;
  std::size_t disagreements = 0;  ///< The walls that only one of two cells has.
  std::size_t outer_sides = 0;    ///< This counts only the sides that are listed.
  std::size_t openings = 0;

  [[nodiscard]] std::size_t misfits() const { return disagreements + openings; }
};

ListedWalls listed_walls(const PlaceGrid& grid, bool true_is_wall) {
  ListedWalls walls{{grid.size, std::vector<std::uint8_t>(grid.places.size())}};
  enum State : std::uint8_t { unlisted, open, wall };
  const auto state = [&](Cell cell, int side) {
    if (cell == no_cell || (grid.places[cell]->listed_sides >> side & 1) == 0) return unlisted;
    return ((grid.places[cell]->true_sides >> side & 1) != 0) == true_is_wall ? wall : open;
  };
  for (Cell cell = 0; cell < grid.places.size(); ++cell) {
    for (int side = 0; side < 4; ++side) {
      const Cell next = square_across(grid.size, cell, side);
      const State here = state(cell, side);
      const State there = state(next, opposite(side));
      walls.disagreements += here == wall && there == open ? 1 : 0;
      walls.outer_sides += next == no_cell && here != unlisted ? 1 : 0;
      walls.openings += next == no_cell && here == open ? 1 : 0;
      if (std::max(here, there) != open) walls.bits.cells[cell] |= 1U << side;
    }
  }
  return walls;
}

/// The ends are the marked cells, or else the two openings, or else the first and last cells.
void place_listed_ends(const PlaceGrid& grid, Maze& maze, ReadAs& as) {
  for (Cell cell = 0; cell < grid.places.size(); ++cell) {
    const ListedPlace& place = *grid.places[cell];
    if (place.mark == 'S' && maze.ends.start)
      throw input_error({place.line, 0}, Code::ambiguous,
                        "a second cell is the start; keep only one");
    if (place.mark == 'S') maze.ends.start = cell;
    if (place.mark == 'E') maze.ends.goals.push_back(cell);
  }
  const Openings openings = Access::openings(maze).value_or(Openings());
  const bool has_two = openings.size() == 2 && maze.ends == Ends{};
  const EndSource unmarked = has_two ? EndSource::openings : EndSource::guess;
  as.start = maze.ends.start ? EndSource::marks : unmarked;
  as.goal = maze.ends.goals.empty() ? unmarked : EndSource::marks;
  const int first_row = grid.axes.y_is_upward ? grid.size.height - 1 : 0;
  const Cell first = cell_at(grid.size, {0, first_row});
  if (!maze.ends.start) maze.ends.start = has_two ? openings.begin()->first : first;
  if (maze.ends.goals.empty())
    maze.ends.goals = {has_two ? openings.rbegin()->first : maze.id_count() - 1 - first};
}

std::vector<Proposal> propose_cells(const WallList& list, bool true_is_wall,
                                    const ReadOptions& options) {
  PlaceGrid grid = arranged(list.places, {});
  ListedWalls walls = listed_walls(grid, true_is_wall);
  for (const Axes axes : {Axes{true, false}, Axes{false, true}, Axes{true, true}}) {
    PlaceGrid turned = arranged(list.places, axes);
    ListedWalls others = listed_walls(turned, true_is_wall);
    if (others.misfits() >= walls.misfits()) continue;
    grid = std::move(turned);
    walls = std::move(others);
  }
  Maze maze = walls.bits.to_maze();
  ReadAs as{.format = Format::wall_list, .wall = true_is_wall ? "1" : "0"};
  place_listed_ends(grid, maze, as);
  if (grid.axes.y_is_upward) as.notes.emplace_back("its rows are counted from the bottom");
  if (grid.axes.x_is_the_row) as.notes.emplace_back("its first coordinate is the row");

  Proposal proposal{{{std::move(maze)}, std::move(as)}};
  proposal.points = weight::closed_network *
                    static_cast<double>(walls.outer_sides - walls.openings) /
                    static_cast<double>(walls.outer_sides);
  if (walls.disagreements > 0) {
    proposal.unexplained =
        Message("neighbouring cells disagree about ", counted(walls.disagreements, "wall"));
  }
  const std::vector<Line> lines = split_lines(list.other_text);
  StatedNumbers stated = find_stated_numbers({.before = lines}, grid.size);
  stated.rows_count_upward = grid.axes.y_is_upward;
  if (grid.axes.x_is_the_row && stated.labelled_order)
    stated.labelled_order = AxisOrder::row_column;
  return with_stated_ends(std::move(proposal), stated, options);
}

Reading read_listed_cells(const WallList& list, const ReadOptions& options) {
  if (!options.wall.empty() && options.wall != "0" && options.wall != "1") {
    throw usage_error(Code::conflict, "for a list of cells, ", OptionName{"wall"},
                      " is 1 if a side that is true is a wall, and 0 if it is a passage");
  }
  std::vector<Proposal> proposals;
  for (const bool true_is_wall : {true, false}) {
    if (options.wall.empty() ? list.places[0].true_is_wall == !true_is_wall
                             : options.wall != (true_is_wall ? "1" : "0"))
      continue;
    std::ranges::move(propose_cells(list, true_is_wall, options), std::back_inserter(proposals));
  }
  return choose_reading(std::move(proposals), options, {list.places[0].line, 0});
}

Reading read_listed_tiles(const WallList& list, ReadOptions options) {
  if (const std::size_t at = options.wall.find("wall"); at != npos)
    options.wall.replace(at, 4, "#");
  const PlaceGrid grid = arranged(list.places, {});
  SymbolGrid symbols(grid.size.width, grid.size.height, [&](Point tile) {
    return TextPosition{grid.places[cell_at(grid.size, tile)]->line, 0};
  });
  for_each_point(grid.size, [&](Point tile) {
    const ListedPlace& place = *grid.places[cell_at(grid.size, tile)];
    symbols.set(tile, place.mark != 0 ? std::string(1, place.mark) : place.symbol);
  });
  const std::vector<Line> lines = split_lines(list.other_text);
  return read_symbols(symbols, Format::wall_list, options, {.before = lines});
}

Reading read_wall_list(const Input& input) {
  const WallList list = wall_list_in(input);
  if (list.places.empty()) {
    throw input_error(
        {}, Code::no_maze,
        "no wall list found; give each cell an x, a y and its sides, as in x=0 y=0 north=1 east=0");
  }
  if (input.options().index > 1 && input.json() == nullptr)
    throw no_such_maze(input.options().index, 1);
  const bool has_cells = std::popcount(list.places[0].listed_sides) >= 2;
  for (const ListedPlace& place : list.places) {
    if (!has_cells || place.listed_sides == list.places[0].listed_sides) continue;
    throw input_error({place.line, 0}, "cell ", place.position(),
                      " does not list the same sides as the first cell; list them for every cell");
  }
  return has_cells ? read_listed_cells(list, input.options())
                   : read_listed_tiles(list, input.options());
}

}  // namespace

extern const FormatRow wall_list_format{
    .name = "wall-list",
    .summary = "the walls of each cell or tile, as JSON objects, lines or matrices",
    .holds = FormatInfo::Holds::cells,
    .syntax = Syntax::json,
    .probe =
        [](const Input& input) {
          return !input.options().weights && !wall_list_in(input).places.empty();
        },
    .read = read_wall_list};

}  // namespace hedgerow
