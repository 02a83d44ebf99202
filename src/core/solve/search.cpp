#include "solve/search.hpp"

#include <array>
#include <optional>
#include <string_view>

#include "base/errors.hpp"
#include "base/names.hpp"
#include "model/contents.hpp"
#include "solve/turns.hpp"

namespace hedgerow {
namespace {

/// The option `nearest` measures the distance from every reachable cell to every goal.
constexpr std::size_t max_goals_for_nearest = 1000;

Message why_not_turns(const SolveOptions& options, bool has_points) {
  const OptionName name{"turn-cost"};
  const bool in_range = options.turn_cost >= 0 && options.turn_cost <= max_turn_cost;
  if (!in_range)
    return Message(name, " cannot be ", options.turn_cost, "; use 0 to ",
                   static_cast<int>(max_turn_cost));
  if (options.turn_cost == 0) return {};
  if (!has_points || options.diagonal) {
    return Message(Code::conflict, name,
                   " is for one floor of squares, with no diagonal moves; leave it out");
  }
  if (options.algorithm == Solver::automatic || options.algorithm == Solver::dijkstra) return {};
  return Message(Code::conflict, info(options.algorithm).name, " does not count turns; with ", name,
                 " use dijkstra or auto");
}

Message why_not(const SolveOptions& options, bool is_grid, bool has_points, const Costs& costs,
                const Ends& ends) {
  const SolverInfo& solver = info(options.algorithm);
  if (options.diagonal && !is_grid) {
    return Message(Code::conflict, OptionName{"diagonal"},
                   " is for grids of tiles, and this maze is made of cells; leave it out, or "
                   "convert the maze to tiles first");
  }
  if (options.diagonal && !solver.diagonal) {
    return Message(Code::conflict, solver.name, " cannot move diagonally; leave out ",
                   OptionName{"diagonal"}, ", or use ",
                   listed(names_in(solvers(), [](const SolverInfo& row) { return row.diagonal; })));
  }
  if (solver.plain_tiles_only && (!is_grid || costs.any())) {
    return Message(Code::conflict, solver.name,
                   " needs a grid of tiles that all cost the same; use astar or auto");
  }
  if (options.cut_corners > CutCorners::always)
    return Message(OptionName{"cut-corners"}, " is out of range; use never, one or always");
  if (options.cut_corners != CutCorners::never && !options.diagonal) {
    return Message(Code::conflict, OptionName{"cut-corners"}, " needs ", OptionName{"diagonal"},
                   "; add it");
  }
  if (options.cut_corners != CutCorners::never && solver.id == Solver::jps)
    return Message(Code::conflict, "jps cuts no corners; use astar or auto");
  if (options.nearest && ends.goals.size() > max_goals_for_nearest) {
    return Message(Code::conflict, OptionName{"nearest"}, " is for up to ", max_goals_for_nearest,
                   " goals; use fewer");
  }
  return why_not_turns(options, has_points);
}

Message or_give(std::string_view option) {
  return Message::if_offered(option, Message(", or give ", OptionName{option}));
}

template <class Check>
void check_each_end(const Ends& ends, bool with_goals, Check check) {
  if (!ends.start)
    throw input_error({}, Code::no_ends, "the maze has no start; mark one with S",
                      or_give("start"));
  check("start", *ends.start);
  if (!with_goals) return;
  if (ends.goals.empty()) {
    throw input_error({}, Code::no_ends, "the maze has a start but no goal; mark one with E",
                      or_give("goal"));
  }
  for (const Cell goal : ends.goals) check("goal", goal);
}

/// Returns the direction of a step between two squares, which may be the two ends of a tunnel.
Side heading_of(Point from, Point to) {
  if (from.y == to.y) return to.x > from.x ? east : west;
  return to.y > from.y ? south : north;
}

/// Counts the quarter turns on a path through rows of `width` squares. Turning back counts as two.
std::uint64_t quarter_turns(const Path& path, int width) {
  std::uint64_t turns = 0;
  std::optional<Side> heading;
  Cell from = no_cell;
  for (const Cell cell : path) {
    if (from != no_cell) {
      const Side next = heading_of(point_of({width, 1}, from), point_of({width, 1}, cell));
      if (heading && *heading != next) turns += *heading == opposite(next) ? 2 : 1;
      heading = next;
    }
    from = cell;
  }
  return turns;
}

}  // namespace

Message why_not_applicable(const Grid& grid, const SolveOptions& options) {
  return why_not(options, true, true, grid.costs, grid.ends);
}

Message why_not_applicable(const Maze& maze, const SolveOptions& options) {
  return why_not(options, false, maze.layout().has_points(), maze.costs, maze.ends);
}

void check_ends(const Grid& grid, bool with_goals) {
  check_contents(grid);
  check_each_end(grid.ends, with_goals, [&](std::string_view role, Cell tile) {
    if (TileGraph(grid).contains(tile)) return;
    throw usage_error(Code::bad_position, "the ", role, ' ', Place{grid.point(tile)},
                      " is not a floor tile of this ", grid.size(), " grid; move it");
  });
}

void check_ends(const Maze& maze, bool with_goals) {
  check_each_end(maze.ends, with_goals, [&](std::string_view role, Cell cell) {
    if (maze.contains(cell)) return;
    throw usage_error(Code::bad_position, "the ", role, ", cell ", cell,
                      ", is not in this maze; move it");
  });
  check_contents(maze);
}

double cost_of(const Path& path, const Costs& costs, int width, const SolveOptions& options) {
  std::array<std::uint64_t, 2> total{path.steps(), 0};
  if (costs.any() || options.diagonal) {
    total = {};
    Cell from = no_cell;
    for (const Cell cell : path) {
      const bool is_diagonal =
          options.diagonal && cell % width != from % width && cell / width != from / width;
      if (from != no_cell) total[is_diagonal ? 1 : 0] += costs.at(cell);
      from = cell;
    }
  }
  if (options.turn_cost == 0)
    return static_cast<double>(total[0]) + static_cast<double>(total[1]) * std::numbers::sqrt2;
  const Weight turning = quarter_turns(path, width) * turn_weight(options.turn_cost);
  return static_cast<double>(total[0] * turn_cost_parts + turning) / turn_cost_parts;
}

}  // namespace hedgerow
