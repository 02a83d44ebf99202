#include "solve/search.hpp"

#include <array>
#include <optional>
#include <ranges>
#include <string_view>

#include "base/errors.hpp"
#include "base/names.hpp"
#include "model/contents.hpp"
#include "model/leg.hpp"
#include "solve/turns.hpp"

namespace hedgerow {
namespace {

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

Message why_not_limits(const SolveOptions& options) {
  if (options.unit_size < 1 || options.unit_size > max_unit_size) {
    return Message(OptionName{"unit-size"}, " cannot be ", options.unit_size, "; use 1 to ",
                   max_unit_size);
  }
  if (options.unit_size > 1 && options.algorithm == Solver::jps)
    return Message(Code::conflict, "jps is for a traveller of one tile; use astar or auto");
  if (!options.max_cost) return {};
  const OptionName name{"max-cost"};
  if (std::isnan(*options.max_cost) || *options.max_cost < 0)
    return Message(name, " cannot be ", *options.max_cost, "; use 0 or more");
  constexpr std::array able{Solver::automatic, Solver::dijkstra, Solver::astar};
  if (std::ranges::count(able, options.algorithm) != 0) return {};
  return Message(Code::conflict, info(options.algorithm).name, " cannot stop at a cost; with ",
                 name, " use dijkstra, astar or auto");
}

Message why_not(const SolveOptions& options, bool is_grid, bool has_points, const Costs& costs) {
  const SolverInfo& solver = info(options.algorithm);
  if (!is_grid && (options.diagonal || options.smooth || options.unit_size > 1)) {
    const OptionName name{options.diagonal ? "diagonal" : options.smooth ? "smooth" : "unit-size"};
    return Message(Code::conflict, name,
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
  if (Message reason = why_not_limits(options); !reason.empty()) return reason;
  return why_not_turns(options, has_points);
}

Message or_give(std::string_view option) {
  return Message::if_offered(option, Message(", or give ", OptionName{option}));
}

void require_goal(const Ends& ends) {
  if (!ends.goals.empty()) return;
  throw input_error({}, Code::no_ends, "the maze has a start but no goal; mark one with E",
                    or_give("goal"));
}

Error cannot_stand(const Grid& grid, std::string_view role, Cell tile, int unit_size) {
  if (tile >= grid.size().area()) {
    return usage_error(Code::bad_position, "the ", role, ", id ", tile,
                       ", is not on the floor of this ", grid.size(), " grid; move it");
  }
  const Place place{grid.point(tile)};
  const Message remedy = role == "goal" ? or_solve_with_nearest() : Message();
  if (unit_size == 1) {
    return usage_error(Code::bad_position, "the ", role, ' ', place,
                       " is not a floor tile of this ", grid.size(), " grid; move it", remedy);
  }
  Message hint;
  const TileGraph graph(grid, {.unit_size = unit_size});
  for (int i = 0; i < unit_size * unit_size && hint.empty(); ++i) {
    const Point covering = grid.point(tile) - point_of({unit_size, unit_size}, i);
    if (graph.can_stand_at(covering)) hint = Message(" to ", Place{covering});
  }
  if (hint.empty()) hint = Message(", or use a smaller ", OptionName{"unit-size"});
  return usage_error(Code::bad_position, "a traveller of ", Size{unit_size, unit_size},
                     " tiles does not fit with its top left tile on the ", role, ' ', place,
                     "; move the ", role, hint, remedy);
}

/// Counts the quarter turns on a path through rows of `width` squares. Turning back counts as two.
std::uint64_t quarter_turns(const Path& path, int width) {
  std::uint64_t turns = 0;
  std::optional<int> heading;
  Point from = point_of({width, 1}, path.front());
  for (const Cell cell : path | std::views::drop(1)) {
    const Point to = point_of({width, 1}, cell);
    const int next = direction_of(to - from);
    if (heading && *heading != next) turns += *heading == opposite(next) ? 2 : 1;
    heading = next;
    from = to;
  }
  return turns;
}

template <class Board>
double path_cost(const Path& path, const Board& board, const SolveOptions& options) {
  const auto graph = graph_of(board, options);
  const int width = graph.width();
  std::array<std::uint64_t, 2> total{path.steps(), 0};
  if (board.costs.any() || options.diagonal) {
    total = {};
    Point from = point_of({width, 1}, path.front());
    for (const Cell cell : path | std::views::drop(1)) {
      const Point to = point_of({width, 1}, cell);
      const bool is_diagonal =
          options.diagonal && std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) > 0;
      total[is_diagonal ? 1 : 0] += graph.cost(cell);
      from = to;
    }
  }
  if (options.turn_cost == 0)
    return static_cast<double>(total[0]) + static_cast<double>(total[1]) * std::numbers::sqrt2;
  const Weight turning = quarter_turns(path, width) * turn_weight(options.turn_cost);
  return static_cast<double>(total[0] * turn_cost_parts + turning) / turn_cost_parts;
}

}  // namespace

Message why_not_applicable(const Grid& grid, const SolveOptions& options) {
  return why_not(options, true, true, grid.costs);
}

Message why_not_applicable(const Maze& maze, const SolveOptions& options) {
  return why_not(options, false, maze.layout().has_points(), maze.costs);
}

Message or_solve_with_nearest() {
  return Message::if_offered("nearest", Message(", or solve with ", OptionName{"nearest"}));
}

Cell required_start(const Ends& ends) {
  if (ends.start) return *ends.start;
  throw input_error({}, Code::no_ends, "the maze has no start; mark one with S", or_give("start"));
}

void check_place(const Grid& grid, std::string_view role, Cell tile, int unit_size) {
  if (!TileGraph(grid, {.unit_size = unit_size}).contains(tile))
    throw cannot_stand(grid, role, tile, unit_size);
}

void check_place(const Maze& maze, std::string_view role, Cell cell, int /*unit_size*/) {
  if (maze.contains(cell)) return;
  throw usage_error(Code::bad_position, "the ", role, ", cell ", cell,
                    ", is not in this maze; move it");
}

void check_ends(const Grid& grid, const Ends& ends, const SolveOptions& options) {
  check_contents(grid);
  check_place(grid, "start", required_start(ends), options.unit_size);
  require_goal(ends);
  for (const Cell goal : ends.goals) {
    if (!options.nearest || goal >= grid.size().area()) check_place(grid, "goal", goal);
  }
  // A large traveller may fit through some exits and not others, so one goal is enough.
  if (options.nearest || options.unit_size == 1) return;
  const TileGraph graph(grid, options);
  const auto fits = [&](Cell goal) { return graph.contains(goal); };
  if (std::ranges::none_of(ends.goals, fits))
    throw cannot_stand(grid, "goal", ends.goals.front(), options.unit_size);
}

void check_ends(const Maze& maze, const Ends& ends, const SolveOptions& /*options*/) {
  check_place(maze, "start", required_start(ends));
  require_goal(ends);
  for (const Cell goal : ends.goals) check_place(maze, "goal", goal);
  check_contents(maze);
}

double cost_of(const Path& path, const Grid& grid, const SolveOptions& options) {
  return path_cost(path, grid, options);
}

double cost_of(const Path& path, const Maze& maze, const SolveOptions& options) {
  return path_cost(path, maze, options);
}

}  // namespace hedgerow
