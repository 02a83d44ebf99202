#include <algorithm>
#include <cmath>

#include "arrays.hpp"
#include "formats/json/json_text.hpp"
#include "hedgerow/check.hpp"
#include "jobs/solve.hpp"
#include "jobs/summaries.hpp"
#include "read/text/ends.hpp"
#include "solve/search.hpp"
#include "watching.hpp"

namespace hedgerow::python {
namespace {

/// Returns the fields of the package's Solution. The options may have ends, unless the puzzle is a
/// picture.
nb::dict solve_puzzle(const Puzzle& puzzle, const nb::dict& options, nb::handle heuristic,
                      nb::handle watch) {
  const Arguments arguments = arguments_in(options);
  const SolveOptions request = parse_solve_options(arguments);
  ReadOptions given = parse_read_options(arguments);
  given.goals_in_walls = request.nearest;
  const Ends ends = given_ends(puzzle, given);
  const bool lists_visits = arguments.has("visits");
  std::vector<Cell> visited;
  Watcher watcher = watcher_of(watch, Units(puzzle).plane);
  if (lists_visits) {
    watcher = [&visited, own = std::move(watcher)](const Event& event) {
      if (event.kind == Event::Kind::visit) visited.push_back(event.cell);
      if (own) own(event);
    };
  }
  const auto estimate = [&](Cell from, Cell goal) {
    return nb::cast<double>(heuristic(from, goal));
  };
  const auto search = [&](const auto& board) {
    if (!heuristic.is_none()) return solve_between(board, ends, estimate, request, watcher);
    return unlocked([&] {
      return puzzle.picture ? solve(puzzle, request, watcher)
                            : solve_between(board, ends, request, watcher);
    });
  };
  const Solution solution = std::visit(search, puzzle.board);
  const bool has_path = !solution.path.empty();
  nb::dict fields;
  fields["solved"] = solution.solved();
  fields["algorithm"] = info(solution.algorithm).name;
  fields["path"] =
      positions_array(solution.path, has_path ? solution.path.steps() + 1 : 0, Units(puzzle).plane);
  fields["steps"] = has_path ? std::optional(solution.path.steps()) : std::nullopt;
  fields["cost"] = has_path ? std::optional(solution.cost) : std::nullopt;
  if (lists_visits)
    fields["visited"] = positions_array(visited, visited.size(), Units(puzzle).plane);
  if (request.smooth) {
    fields["waypoints"] =
        positions_array(solution.waypoints, solution.waypoints.size(), Units(puzzle).plane);
  }
  if (request.diagonal) fields["_diagonal"] = true;
  fields["explored"] = solution.explored;
  fields["cheapest"] = solution.cheapest;
  fields["gave_up"] = solution.outcome == Solution::Outcome::gave_up;
  fields["summary"] = summary_of(puzzle, solution, request);
  return fields;
}

/// Converts the package's Solution back, so that it can be written.
Solution solution_from(const Packed<std::uint32_t>& cells, std::vector<Cell> waypoints,
                       std::string_view algorithm, double cost, std::uint64_t explored, bool solved,
                       bool gave_up) {
  using Outcome = Solution::Outcome;
  Solution solution{.outcome = solved             ? Outcome::solved
                               : cells.size() > 0 ? Outcome::nearest
                               : gave_up          ? Outcome::gave_up
                                                  : Outcome::no_way,
                    .algorithm = solver_named(algorithm),
                    .cost = cost,
                    .explored = explored,
                    .waypoints = std::move(waypoints)};
  for (const Cell cell : std::span(cells.data(), cells.size())) solution.path.append(cell);
  return solution;
}

nb::object distances_in(const Puzzle& puzzle, const nb::dict& options) {
  const Arguments arguments = arguments_in(options);
  const std::vector<double> by_id = unlocked([&] {
    return measure_distances(puzzle, parse_solve_options(arguments), parse_sources(arguments));
  });
  const auto plane = Units(puzzle).plane;
  const NewArray<double> all(
      plane ? nb::make_tuple(plane->height, plane->width) : nb::make_tuple(by_id.size()),
      "float64");
  std::ranges::transform(by_id, all.values.begin(),
                         [](double distance) { return distance < 0 ? INFINITY : distance; });
  return all.array;
}

std::vector<std::string_view> solvers_that_apply(const Puzzle& puzzle, const nb::dict& options) {
  std::vector<std::string_view> names;
  for (const Solver solver : solvers_for(puzzle, parse_solve_options(arguments_in(options))))
    names.push_back(info(solver).name);
  return names;
}

/// Returns the fields of the package's Blockage, with a wall as two ids.
nb::dict blockage_fields(const Blockage& blockage, const Puzzle& puzzle) {
  nb::list walls;
  for (const auto [from, to] : blockage.walls_to_open) walls.append(nb::make_tuple(from, to));
  nb::dict fields;
  fields["unit"] = Units(puzzle).name;
  fields["start_region"] = blockage.start_region;
  fields["goal_region"] = blockage.goal_region;
  fields["walls_to_open"] = walls;
  return fields;
}

/// Returns the fields of the package's Analysis.
nb::dict analysis_of(const Puzzle& puzzle) {
  const Analysis analysis = unlocked([&] { return analyze(puzzle); });
  nb::dict fields;
  fields["unit"] = analysis.in_cells ? "cells" : "tiles";
  fields["cells"] = analysis.cells;
  fields["dead_ends"] = analysis.dead_ends;
  fields["junctions"] = analysis.junctions;
  fields["loops"] = analysis.loops;
  fields["regions"] = analysis.regions;
  fields["perfect"] = analysis.perfect;
  fields["solution_steps"] = analysis.solution_steps;
  fields["diameter"] = analysis.diameter;
  fields["diameter_exact"] = analysis.diameter_exact;
  fields["difficulty"] = analysis.difficulty;
  fields["decoys"] = analysis.decoys;
  fields["choices"] = analysis.choices;
  if (analysis.blockage) fields["blockage"] = blockage_fields(*analysis.blockage, puzzle);
  return fields;
}

}  // namespace

void bind_solving(nb::module_& module) {
  nb::class_<Solution>(module, "Solution").def_static("of", solution_from);
  module.def("solve", solve_puzzle, nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none());
  module.def("solvers_for", solvers_that_apply);
  module.def("moves", [](const Puzzle& puzzle, const Solution& solution, bool diagonal) {
    return moves_of(puzzle, solution.path, diagonal);
  });
  module.def("turn_by_turn", [](const Puzzle& puzzle, const Solution& solution) {
    return turn_by_turn(puzzle, solution.path);
  });
  module.def("release_search_memory", release_search_memory);
  module.def("distances", distances_in);
  module.def("analyze", analysis_of);
}

}  // namespace hedgerow::python
