#include "formats/detect/tile_ends.hpp"

#include <algorithm>
#include <cstdlib>

#include "model/bits.hpp"
#include "model/compass.hpp"
#include "model/errors.hpp"
#include "model/leg.hpp"

namespace hedgerow {
namespace {

std::vector<Cell> all_ends(const Ends& ends) {
  std::vector<Cell> tiles = ends.goals;
  if (ends.start) tiles.push_back(*ends.start);
  return tiles;
}

void seal_outside(Grid& grid, const Enclosure& enclosure, ReadAs& as) {
  if (enclosure.seal(grid)) as.notes.emplace_back("the space outside the outer wall is not floor");
}

/// Where both ends are written outside, each nearer to its own one of two openings, they are
/// labels.
bool move_labels_to_openings(Grid& grid, const Enclosure& enclosure, ReadAs& as) {
  const std::vector<Cell> ends = all_ends(grid.ends);
  const auto is_inside = [&](Cell end) { return enclosure.holds(grid.point(end)); };
  if (enclosure.openings().size() != 2 || ends.size() != 2 || !grid.ends.start ||
      std::ranges::any_of(ends, is_inside))
    return false;
  const auto door_for = [&](Cell end) {
    return enclosure.nearest_opening(grid.point(end)).value_or(Point{});
  };
  const Opening& first = enclosure.openings()[0];
  if (std::ranges::count(first, door_for(ends[0])) == std::ranges::count(first, door_for(ends[1])))
    return false;
  grid.ends = {grid.cell(door_for(ends[1])), {grid.cell(door_for(ends[0]))}};
  as.notes.emplace_back("the marks outside stand for the openings nearest them");
  return true;
}

/// With two ways in, a path could go round the outside. An end that is written just outside an
/// opening keeps its way to it; an end farther off shows that the outside is meant to be walked.
void confine_marked_ends(Grid& grid, const Enclosure& enclosure, ReadAs& as) {
  if (enclosure.openings().size() < 2) return;
  std::vector<Point> approaches;
  for (const Cell end : all_ends(grid.ends)) {
    Point tile = grid.point(end);
    if (enclosure.holds(tile)) continue;
    const Point door = enclosure.nearest_opening(tile).value_or(tile);
    if (std::abs(door.x - tile.x) + std::abs(door.y - tile.y) > 2) {
      if (move_labels_to_openings(grid, enclosure, as)) seal_outside(grid, enclosure, as);
      return;
    }
    for (const auto [step, count] : Leg(tile, door, false).runs) {
      for (int i = 0; i < count; ++i, tile = tile + step) {
        if (!grid.floor.at(tile)) return;
        approaches.push_back(tile);
      }
    }
  }
  seal_outside(grid, enclosure, as);
  for (const Point tile : approaches) grid.floor.set(tile, true);
}

/// With one end marked, the one opening that it is not in is the other.
void complete_from_opening(Grid& grid, const Enclosure& enclosure, ReadAs& as) {
  const Point marked = grid.point(all_ends(grid.ends).front());
  std::vector<Opening> others = enclosure.openings();
  if (others.size() == 2) {
    const Point door = enclosure.nearest_opening(marked).value_or(marked);
    if (std::abs(door.x - marked.x) + std::abs(door.y - marked.y) >
        (enclosure.holds(marked) ? 1 : 3))
      return;
    std::erase_if(others, [&](const Opening& run) { return std::ranges::count(run, door) != 0; });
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

/// The first floor tile in reading order, or the last.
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

template <class ToCell>
void apply_ends(Ends& ends, ReadAs& as, const ReadOptions& options, ToCell to_cell) {
  if (options.start) {
    ends.start = to_cell("--start", *options.start);
    as.start = EndSource::options;
  }
  if (options.goals.empty()) return;
  ends.goals.clear();
  for (const Position& goal : options.goals) ends.goals.push_back(to_cell("--goal", goal));
  as.goal = EndSource::options;
}

Point point_within(Size size, std::string_view unit, std::string_view option,
                   const Position& position) {
  const Point* point = std::get_if<Point>(&position);
  if (point == nullptr) throw usage_error(option, " needs a column and a row here, as in 1,1");
  if (!size.contains(*point)) {
    throw usage_error(option, ' ', *point, " is off the grid, which is ", size, ' ', unit,
                      "; use X,Y from 0,0 to ", Point{size.width - 1, size.height - 1});
  }
  return *point;
}

std::string nearby_floor_hint(const Grid& grid, Point wall) {
  for (const Point step : compass) {
    if (grid.is_floor(wall + step)) return concat(", such as ", wall + step);
  }
  return {};
}

}  // namespace

void settle_tile_ends(Grid& grid, ReadAs& as, bool floor_is_blank) {
  if (!extreme_floor_tile(grid, false)) {
    throw input_error({}, "the maze has no floor: every tile is wall; open some, or name the wall ",
                      "symbol with --wall");
  }
  const auto enclosure = Enclosure::of(grid);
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
  const auto last = extreme_floor_tile(grid, true);
  if (!last) throw input_error({}, "the maze has no floor inside its outer wall; open some");
  grid.ends = {extreme_floor_tile(grid, false), {*last}};
  as.start = as.goal = EndSource::guess;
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

void apply_given_ends(Grid& grid, ReadAs& as, const ReadOptions& options) {
  apply_ends(grid.ends, as, options, [&](std::string_view option, const Position& position) {
    const Point tile = point_within(grid.size(), "tiles", option, position);
    if (!grid.floor.at(tile)) {
      throw usage_error(option, ' ', tile, " is in a wall; choose a floor tile",
                        nearby_floor_hint(grid, tile), " (X is the column and Y the row, from 0)");
    }
    return grid.cell(tile);
  });
}

void apply_given_ends(Maze& maze, ReadAs& as, const ReadOptions& options) {
  apply_ends(maze.ends, as, options, [&](std::string_view option, const Position& position) {
    const Size size = maze.layout().size;
    if (maze.layout().has_points()) {
      const Point point = point_within(size, "cells", option, position);
      if (maze.contains(cell_at(size, point))) return cell_at(size, point);
      throw usage_error(option, ' ', point, " is outside the maze's mask; choose a cell inside it");
    }
    const Cell* cell = std::get_if<Cell>(&position);
    if (cell != nullptr && maze.contains(*cell)) return *cell;
    throw usage_error(option, " needs the id of one of this maze's cells, from 0 to ",
                      maze.id_count() - 1, "; --format graph lists them");
  });
}

}  // namespace hedgerow
