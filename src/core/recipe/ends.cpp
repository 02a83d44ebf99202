// Places the start and the goal of a generated maze.

#include <algorithm>
#include <array>
#include <cstdlib>

#include "analyze/flood.hpp"
#include "base/errors.hpp"
#include "base/names.hpp"
#include "base/random.hpp"
#include "model/compass.hpp"
#include "model/mesh.hpp"
#include "model/shapes.hpp"
#include "outline/fit.hpp"
#include "recipe/recipe.hpp"

namespace hedgerow {
namespace {

/// Returns the first cell of a floor that has the lowest `score`, other than `taken`.
template <class Score>
Cell lowest_on_floor(const Maze& maze, int floor, Cell taken, Score score) {
  const Cell per_floor = maze.id_count() / maze.layout().floors;
  Cell best = no_cell;
  std::int64_t lowest = INT64_MAX;
  for (Cell cell = floor * per_floor; cell < (floor + 1) * per_floor; ++cell) {
    if (cell == taken || !maze.contains(cell)) continue;
    if (const std::int64_t value = score(cell, center_of(maze, cell)); value < lowest) {
      lowest = value;
      best = cell;
    }
  }
  return best;
}

Cell top_left(const Maze& maze) {
  if (maze.layout().is_plain()) return 0;
  return lowest_on_floor(maze, 0, no_cell,
                         [](Cell, FixedPoint point) { return point.x + point.y; });
}

Cell bottom_right(const Maze& maze, Cell start) {
  if (maze.layout().is_plain()) return maze.id_count() - 1;
  return lowest_on_floor(maze, maze.layout().floors - 1, start,
                         [](Cell, FixedPoint point) { return -point.x - point.y; });
}

FixedPoint extent_of(const Maze& maze) {
  const Size size = maze.layout().size;
  return maze.layout().is_plain() ? measure_squares(size).extent
                                  : Access::mesh(maze)->geometry()->extent();
}

Cell nearest_to(const Maze& maze, int floor, Cell taken, FixedPoint place) {
  return lowest_on_floor(maze, floor, taken,
                         [&](Cell, FixedPoint point) { return squared_distance(point, place); });
}

Cell middle(const Maze& maze, int floor, Cell taken) {
  const Size size = maze.layout().size;
  if (maze.layout().is_plain()) return cell_at(size, {size.width / 2, size.height / 2});
  return nearest_to(maze, floor, taken, extent_of(maze) / 2);
}

/// Works like lowest_on_floor(), but prefers the cells that can open to the outside.
template <class Score>
Cell lowest_on_border(const Maze& maze, int floor, Cell taken, Score score) {
  const Boundary boundary(maze);
  return lowest_on_floor(maze, floor, taken, [&](Cell cell, FixedPoint point) {
    return score(point) + (boundary.touches(cell) ? 0 : INT64_MAX / 2);
  });
}

Cell at_anchor(const Maze& maze, int floor, Anchor anchor) {
  constexpr std::array<FixedPoint, 8> directions{
      {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
  if (anchor == Anchor::center) return middle(maze, floor, no_cell);
  const FixedPoint direction = row_of(directions, anchor);
  const FixedPoint center = extent_of(maze) / 2;
  // Go as far as possible in that direction. On a side, also prefer cells near its middle.
  constexpr std::int64_t far_weight = 4;
  return lowest_on_border(maze, floor, no_cell, [&](FixedPoint point) {
    const bool is_corner = direction.x != 0 && direction.y != 0;
    return (is_corner ? 0 : std::abs((point - center).cross(direction))) -
           far_weight * point.dot(direction);
  });
}

Cell at_point(const Maze& maze, int floor, OptionName option, Point point) {
  constexpr std::int64_t unit = FixedPoint::unit;
  const Size size = squares_covering(extent_of(maze));
  if (!size.contains(point)) {
    throw usage_error(Code::bad_position, option, ' ', Place{point}, " is off the maze, which is ",
                      size, " cells; use ", Term::position_form, " from ", Place{}, " to ",
                      Place{{size.width - 1, size.height - 1}});
  }
  const FixedPoint place{point.x * unit + unit / 2, point.y * unit + unit / 2};
  const Cell cell = nearest_to(maze, floor, no_cell, place);
  const FixedPoint found = center_of(maze, cell);
  if (distance(found, place) <= (has_square_cells(maze.layout()) ? 0 : unit * 3 / 2)) return cell;
  throw usage_error(Code::bad_position, option, ' ', Place{point},
                    " is outside the maze's shape; the nearest place inside is ",
                    Place{{static_cast<int>(found.x / unit), static_cast<int>(found.y / unit)}});
}

Ends at_given_positions(const Maze& maze, const Recipe& recipe) {
  const int last_floor = maze.layout().floors - 1;
  const auto find = [&](const std::optional<EndPosition>& position, int floor, OptionName option) {
    if (!position) return no_cell;
    const Point* point = std::get_if<Point>(&*position);
    return point != nullptr ? at_point(maze, floor, option, *point)
                            : at_anchor(maze, floor, std::get<Anchor>(*position));
  };
  const auto far_from = [&](Cell other, int floor) {
    const FixedPoint place = center_of(maze, other);
    return lowest_on_border(maze, floor, other,
                            [&](FixedPoint point) { return -squared_distance(point, place); });
  };
  Cell start = find(recipe.start, 0, OptionName{"start"});
  Cell goal = find(recipe.goal, last_floor, OptionName{"goal"});
  if (start == no_cell) start = far_from(goal, 0);
  if (goal == no_cell) goal = far_from(start, last_floor);
  if (start != goal) return {start, {goal}};
  throw usage_error(Code::conflict, OptionName{"start"}, " and ", OptionName{"goal"},
                    " are the same cell; move one of them");
}

template <class Keep>
std::vector<Cell> cells_where(const Maze& maze, Keep keep) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (maze.contains(cell) && keep(cell)) cells.push_back(cell);
  }
  return cells;
}

Ends farthest_apart(const Maze& maze, const Recipe& recipe, const std::vector<Cell>& cells) {
  const MazeGraph graph(maze);
  Flood flood(graph);
  const bool is_tree = option_with_loops(recipe).empty() && !places_ends_first(recipe);
  const FarthestPair pair = farthest_pair(flood, cells, is_tree, max_floods(graph.size()));
  return {std::min(pair.a, pair.b), {std::max(pair.a, pair.b)}};
}

Ends at_random(const Maze& maze, Random random) {
  const auto draw = [&](Cell taken) {
    for (;;) {
      const Cell cell = random.below(maze.id_count());
      if (cell != taken && maze.contains(cell)) return cell;
    }
  };
  const Cell start = draw(no_cell);
  return {start, {draw(start)}};
}

/// Returns ends on opposite walls, as close as possible to the recipe's hidden picture.
Ends ends_beside_picture(const Recipe& recipe) {
  const Size size = recipe.size;
  struct Approach {
    int steps = INT32_MAX / 2;  ///< From the wall to the picture.
    int off_middle = 0;         ///< The distance from the middle of the wall, which breaks ties.
    Point on_wall{};
  };
  std::array<Approach, 4> nearest{};
  for_each_point(size, [&](Point p) {
    if (!recipe.hidden[cell_at(size, p)]) return;
    const auto offer = [&](int side, Point on_wall, int off_middle) {
      const int steps = std::abs(on_wall.x - p.x) + std::abs(on_wall.y - p.y);
      if (std::pair(steps, off_middle) < std::pair(nearest[side].steps, nearest[side].off_middle))
        nearest[side] = {steps, off_middle, on_wall};
    };
    offer(north, {p.x, 0}, std::abs(2 * p.x - size.width));
    offer(south, {p.x, size.height - 1}, std::abs(2 * p.x - size.width));
    offer(west, {0, p.y}, std::abs(2 * p.y - size.height));
    offer(east, {size.width - 1, p.y}, std::abs(2 * p.y - size.height));
  });
  const auto across = [&](int side) { return nearest[side].steps + nearest[opposite(side)].steps; };
  // Go from left to right, as words are read, unless that is much farther.
  const int in = across(west) <= across(north) + 4 ? west : north;
  return {cell_at(size, nearest[in].on_wall), {cell_at(size, nearest[opposite(in)].on_wall)}};
}

}  // namespace

Ends place_ends(const Maze& maze, const Recipe& recipe) {
  if (recipe.start || recipe.goal) return at_given_positions(maze, recipe);
  switch (recipe.ends) {
    case EndPlacement::farthest:
      return farthest_apart(maze, recipe, cells_where(maze, [](Cell) { return true; }));
    case EndPlacement::border: {
      const Boundary boundary(maze);
      return farthest_apart(maze, recipe,
                            cells_where(maze, [&](Cell cell) { return boundary.touches(cell); }));
    }
    case EndPlacement::random: return at_random(maze, Random(recipe.seed, Stream::ends));
    case EndPlacement::corners:
    case EndPlacement::center: break;
  }
  const bool central = recipe.ends == EndPlacement::center;
  if (!central && !recipe.hidden.empty()) return ends_beside_picture(recipe);
  const bool has_tips = !recipe.outline.empty();
  if (!central && has_tips) return ends_at_tips(maze);
  const Cell start = has_tips ? ends_at_tips(maze).start.value_or(0) : top_left(maze);
  return {start,
          {central ? middle(maze, maze.layout().floors - 1, start) : bottom_right(maze, start)}};
}

}  // namespace hedgerow
