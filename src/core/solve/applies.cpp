#include "solve/applies.hpp"

#include "base/names.hpp"

namespace hedgerow {
namespace {

/// Each place that the start can reach is measured against each of them.
constexpr std::size_t max_goals_to_approach = 1000;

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
  if (options.nearest && ends.goals.size() > max_goals_to_approach) {
    return Message(Code::conflict, OptionName{"nearest"}, " is for up to ", max_goals_to_approach,
                   " goals; use fewer");
  }
  return why_not_turns(options, has_points);
}

}  // namespace

Message why_not_applicable(const Grid& grid, const SolveOptions& options) {
  return why_not(options, true, true, grid.costs, grid.ends);
}

Message why_not_applicable(const Maze& maze, const SolveOptions& options) {
  return why_not(options, false, maze.layout().has_points(), maze.costs, maze.ends);
}

}  // namespace hedgerow
