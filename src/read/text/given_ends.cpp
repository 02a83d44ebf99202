#include "read/text/given_ends.hpp"

#include "base/errors.hpp"
#include "model/compass.hpp"

namespace hedgerow {
namespace {

template <class Board>
void apply_ends(Board& board, ReadAs& as, const ReadOptions& options) {
  Ends& ends = board.ends;
  if (options.start) {
    ends.start = given_place(board, OptionName{"start"}, *options.start);
    as.start = EndSource::options;
  }
  if (options.goals.empty()) return;
  ends.goals.clear();
  for (const Position& goal : options.goals)
    ends.goals.push_back(given_place(board, OptionName{"goal"}, goal));
  as.goal = EndSource::options;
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

Cell given_place(const Grid& grid, OptionName option, const Position& position) {
  const Point tile = point_within(grid.size(), "tiles", option, position);
  if (grid.floor.at(tile)) return grid.cell(tile);
  throw usage_error(Code::bad_position, option, ' ', Place{tile},
                    " is in a wall; choose a floor tile", nearby_floor_hint(grid, tile), " (",
                    Term::position_rule, ')');
}

Cell given_place(const Maze& maze, OptionName option, const Position& position) {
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

void apply_given_ends(Grid& grid, ReadAs& as, const ReadOptions& options) {
  apply_ends(grid, as, options);
}

void apply_given_ends(Maze& maze, ReadAs& as, const ReadOptions& options) {
  apply_ends(maze, as, options);
}

}  // namespace hedgerow
