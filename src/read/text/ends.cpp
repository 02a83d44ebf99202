#include "read/text/ends.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "base/bits.hpp"
#include "base/errors.hpp"
#include "model/compass.hpp"
#include "model/leg.hpp"
#include "read/text/characters.hpp"
#include "read/text/floor_shape.hpp"
#include "solve/search.hpp"

namespace hedgerow {
namespace {

/// A marked end belongs to an opening if it is at most this far from it.
constexpr int max_approach_steps = 2;
constexpr int max_inside_mark_steps = 1;
constexpr int max_outside_mark_steps = 3;
constexpr int min_side_in_blanks_tiles = 5;
constexpr int min_side_in_a_margin_tiles = 7;

void seal_outside(Grid& grid, const Enclosure& enclosure, ReadAs& as) {
  if (enclosure.seal(grid)) as.notes.emplace_back("the space outside the outer wall is not floor");
}

/// If both ends are marked outside the wall, and each is nearest to a different one of two
/// openings, the marks are labels for those openings. Returns whether it moved them.
bool move_labels_to_openings(Grid& grid, const Enclosure& enclosure, ReadAs& as) {
  const std::vector<Cell> ends = all_ends(grid.ends);
  const auto is_inside = [&](Cell end) { return enclosure.holds(grid.point(end)); };
  if (enclosure.openings().size() != 2 || ends.size() != 2 || !grid.ends.start ||
      std::ranges::any_of(ends, is_inside))
    return false;
  const auto opening_for = [&](Cell end) {
    return enclosure.nearest_opening(grid.point(end)).value_or(Point{});
  };
  const Opening& first = enclosure.openings()[0];
  if (std::ranges::count(first, opening_for(ends[0])) ==
      std::ranges::count(first, opening_for(ends[1])))
    return false;
  grid.ends = {grid.cell(opening_for(ends[1])), {grid.cell(opening_for(ends[0]))}};
  as.notes.emplace_back("the marks outside stand for the openings nearest them");
  return true;
}

/// With two openings a path could go around the outside, so this walls the outside off. An end just
/// outside an opening keeps its route to that opening. An end that is farther away shows that the
/// outside is meant to be floor.
void confine_marked_ends(Grid& grid, const Enclosure& enclosure, ReadAs& as) {
  if (enclosure.openings().size() < 2) return;
  std::vector<Point> approaches;
  for (const Cell end : all_ends(grid.ends)) {
    Point tile = grid.point(end);
    if (enclosure.holds(tile)) continue;
    const Point opening = enclosure.nearest_opening(tile).value_or(tile);
    if (std::abs(opening.x - tile.x) + std::abs(opening.y - tile.y) > max_approach_steps) {
      if (move_labels_to_openings(grid, enclosure, as)) seal_outside(grid, enclosure, as);
      return;
    }
    for (const auto [step, count] : Leg(tile, opening, false).runs) {
      for (int i = 0; i < count; ++i, tile = tile + step) {
        if (!grid.floor.at(tile)) return;
        approaches.push_back(tile);
      }
    }
  }
  seal_outside(grid, enclosure, as);
  for (const Point tile : approaches) grid.floor.set(tile, true);
}

/// If only one end is marked, the other end is the one opening that the mark is not in.
void complete_from_opening(Grid& grid, const Enclosure& enclosure, ReadAs& as) {
  const Point marked = grid.point(all_ends(grid.ends).front());
  std::vector<Opening> others = enclosure.openings();
  if (others.size() == 2) {
    const Point opening = enclosure.nearest_opening(marked).value_or(marked);
    if (std::abs(opening.x - marked.x) + std::abs(opening.y - marked.y) >
        (enclosure.holds(marked) ? max_inside_mark_steps : max_outside_mark_steps))
      return;
    std::erase_if(others,
                  [&](const Opening& run) { return std::ranges::count(run, opening) != 0; });
  }
  if (others.size() != 1 || std::ranges::count(others[0], marked) != 0) return;
  if (grid.ends.start) {
    grid.ends.goals = {grid.cell(others[0].back())};
    as.goal = EndSource::openings;
  } else {
    grid.ends.start = grid.cell(others[0].front());
    as.start = EndSource::openings;
  }
}

/// Returns the grid's enclosure, unless it is probably a few obstacles that form a box by chance. A
/// margin around the maze is less likely if the floor has a visible symbol.
std::optional<Enclosure> outer_wall(const Grid& grid, bool floor_is_blank) {
  std::optional<Enclosure> enclosure = Enclosure::of(grid);
  if (!enclosure || enclosure->size() == grid.size()) return enclosure;
  const Size box = enclosure->size();
  const int side = std::min(box.width, box.height);
  const bool is_a_maze_with_a_margin =
      floor_is_blank ? side >= min_side_in_blanks_tiles
                     : side >= min_side_in_a_margin_tiles && 2 * box.area() > grid.size().area();
  return is_a_maze_with_a_margin ? enclosure : std::nullopt;
}

void take_any_exit(Grid& grid, ReadAs& as, bool floor_is_blank) {
  const auto enclosure = outer_wall(grid, floor_is_blank);
  if (!enclosure || !grid.ends.start) return;
  for (const Opening& opening : enclosure->openings()) {
    if (std::ranges::count(opening, grid.point(*grid.ends.start)) != 0) continue;
    for (const Point tile : opening) grid.ends.goals.push_back(grid.cell(tile));
    as.goal = EndSource::openings;
  }
}

/// Returns the first floor tile in reading order, or the last one if `last` is set.
std::optional<Cell> extreme_floor_tile(const Grid& grid, bool last) {
  const int height = grid.size().height;
  for (int y = last ? height - 1 : 0; y >= 0 && y < height; y += last ? -1 : 1) {
    std::optional<Cell> found;
    for_each_bit(grid.floor.row(y), [&](int x) {
      if (last || !found) found = grid.cell({x, y});
    });
    if (found) return found;
  }
  return std::nullopt;
}

Point point_within(Size size, std::string_view unit, OptionName option, const Position& position) {
  const Point* point = std::get_if<Point>(&position);
  if (point == nullptr) {
    throw usage_error(Code::bad_position, option, " needs ", Term::position_axes, " here, as in ",
                      Place{{1, 1}});
  }
  if (!size.contains(*point)) {
    throw usage_error(Code::bad_position, option, ' ', Place{*point}, " is off the grid, which is ",
                      size, ' ', unit, "; use ", Term::position_form, " from ", Place{}, " to ",
                      Place{{size.width - 1, size.height - 1}});
  }
  return *point;
}

Message nearby_floor_hint(const Grid& grid, Point wall) {
  for (const Point step : compass) {
    if (grid.is_floor(wall + step)) return Message(", such as ", Place{wall + step});
  }
  return {};
}

}  // namespace

std::vector<Cell> all_ends(const Ends& ends) {
  std::vector<Cell> tiles = ends.goals;
  if (ends.start) tiles.push_back(*ends.start);
  return tiles;
}

void settle_tile_ends(Grid& grid, ReadAs& as, bool floor_is_blank) {
  if (!extreme_floor_tile(grid, false)) {
    throw input_error({}, "the maze has no floor: every tile is wall; open some");
  }
  const auto enclosure = outer_wall(grid, floor_is_blank);
  const bool has_start = grid.ends.start.has_value();
  if (has_start || !grid.ends.goals.empty()) {
    if (enclosure && has_start == grid.ends.goals.empty())
      complete_from_opening(grid, *enclosure, as);
    if (enclosure && floor_is_blank) confine_marked_ends(grid, *enclosure, as);
    return;
  }
  if (enclosure && enclosure->openings().size() == 2) {
    seal_outside(grid, *enclosure, as);
    grid.ends = {grid.cell(enclosure->openings()[0].front()),
                 {grid.cell(enclosure->openings()[1].back())}};
    as.start = as.goal = EndSource::openings;
    return;
  }
  if (enclosure && floor_is_blank) seal_outside(grid, *enclosure, as);
  if (!extreme_floor_tile(grid, false))
    throw input_error({}, "the maze has no floor inside its outer wall; open some");
  guess_missing_end(grid, as);
}

void complete_tile_ends(Grid& grid, ReadAs& as) {
  const bool floor_is_blank = as.floor == " ";
  settle_tile_ends(grid, as, floor_is_blank);
  if (grid.ends.goals.empty()) take_any_exit(grid, as, floor_is_blank);
  if (!grid.ends.start && !floor_is_blank && grid.floor.at({0, 0}) && grid.ends.goals[0] != 0) {
    grid.ends.start = 0;
    as.start = EndSource::guess;
  }
}

void add_missing_ends(Grid& grid, ReadAs& as) {
  if (has_both_ends(grid.ends)) return;
  Grid sealed = grid;
  const std::size_t notes = as.notes.size();
  complete_tile_ends(sealed, as);
  grid.ends = std::move(sealed.ends);
  as.notes.resize(notes);
}

void record_own_marks(const Ends& ends, ReadAs& as) {
  if (ends.start) as.start = EndSource::marks;
  if (!ends.goals.empty()) as.goal = EndSource::marks;
  if (has_both_ends(ends)) {
    as.marks = own_marks;
  } else if (ends != Ends{}) {
    as.marks += ends.start ? 'S' : 'E';
  }
}

void guess_missing_end(Grid& grid, ReadAs& as) {
  if (!grid.ends.start) {
    grid.ends.start = extreme_floor_tile(grid, false);
    as.start = EndSource::guess;
  }
  if (!grid.ends.goals.empty()) return;
  grid.ends.goals = {extreme_floor_tile(grid, true).value_or(0)};
  as.goal = EndSource::guess;
}

bool has_floor_outside(const Grid& grid) {
  Grid settled(grid.floor);
  settled.ends = grid.ends;
  ReadAs unused;
  try {
    settle_tile_ends(settled, unused, true);
  } catch (const Error&) {
    return true;
  }
  return settled.floor != grid.floor;
}

void move_arrows_to_openings(Grid& grid) {
  const auto enclosure = Enclosure::of(grid);
  if (!enclosure || !grid.ends.start) return;
  for (Cell* end : {&*grid.ends.start, grid.ends.goals.data()}) {
    const Point arrow = grid.point(*end);
    if (!enclosure->holds(arrow))
      *end = grid.cell(enclosure->nearest_opening(arrow).value_or(arrow));
  }
}

void place_micromouse_ends(Maze& maze, ReadAs& as) {
  const Size size = maze.layout().size;
  if (!maze.ends.start) {
    maze.ends.start = cell_at(size, {0, size.height - 1});
    as.start = EndSource::format;
  }
  if (!maze.ends.goals.empty()) return;
  for (int y = (size.height - 1) / 2; y <= size.height / 2; ++y) {
    for (int x = (size.width - 1) / 2; x <= size.width / 2; ++x)
      maze.ends.goals.push_back(cell_at(size, {x, y}));
  }
  as.goal = EndSource::format;
}

Grid trail_between(BitRows path, const Ends& ends) {
  Grid trail(std::move(path));
  trail.ends = ends;
  for (const Cell end : all_ends(ends)) trail.floor.set(trail.point(end), true);
  return trail;
}

Cell given_place(const Grid& grid, OptionName option, const Position& position, bool may_be_wall) {
  const Point tile = point_within(grid.size(), "tiles", option, position);
  if (may_be_wall || grid.floor.at(tile)) return grid.cell(tile);
  throw usage_error(Code::bad_position, option, ' ', Place{tile},
                    " is in a wall; choose a floor tile", nearby_floor_hint(grid, tile), " (",
                    Term::position_rule, ')',
                    option.name == "goal" ? or_solve_with_nearest() : Message());
}

Cell given_place(const Maze& maze, OptionName option, const Position& position,
                 bool /*may_be_wall*/) {
  const Size size = maze.layout().size;
  if (maze.layout().has_points()) {
    const Point point = point_within(size, "cells", option, position);
    if (maze.contains(cell_at(size, point))) return cell_at(size, point);
    throw usage_error(Code::bad_position, option, ' ', Place{point},
                      " is outside the maze's mask; choose a cell inside it");
  }
  const Cell* cell = std::get_if<Cell>(&position);
  if (cell != nullptr && maze.contains(*cell)) return *cell;
  throw usage_error(Code::bad_position, option,
                    " needs the id of one of this maze's cells, from 0 to ", maze.id_count() - 1,
                    "; ", Setting{"format", "graph"}, " lists them");
}

Ends given_ends(const Puzzle& puzzle, const ReadOptions& options) {
  Ends ends{puzzle.ends().start, options.goals.empty() ? puzzle.ends().goals : std::vector<Cell>{}};
  const auto apply = [&](const auto& board) {
    if (options.start) ends.start = given_place(board, OptionName{"start"}, *options.start);
    for (const Position& goal : options.goals)
      ends.goals.push_back(given_place(board, OptionName{"goal"}, goal, options.goals_in_walls));
  };
  std::visit(apply, puzzle.board);
  return ends;
}

void apply_given_ends(Puzzle& puzzle, ReadAs& as, const ReadOptions& options) {
  std::visit([&](auto& board) { board.ends = given_ends(puzzle, options); }, puzzle.board);
  if (options.start) as.start = EndSource::options;
  if (!options.goals.empty()) as.goal = EndSource::options;
}

}  // namespace hedgerow
