#include <algorithm>
#include <cmath>

#include "arrays.hpp"
#include "formats/json/json_text.hpp"
#include "formats/summary.hpp"

namespace hedgerow::python {
namespace {

/// The fields of the package's Solution.
nb::dict solve_puzzle(const Puzzle& puzzle, std::string_view algorithm, bool diagonal) {
  const Solution solution =
      unlocked([&] { return solve(puzzle, {solver_named(algorithm), diagonal}); });
  const bool solved = solution.solved();
  nb::dict fields;
  fields["solved"] = solved;
  fields["algorithm"] = info(solution.algorithm).name;
  fields["path"] =
      positions_array(solution.path, solved ? solution.path.steps() + 1 : 0, Units(puzzle).plane);
  fields["steps"] = solved ? std::optional(solution.path.steps()) : std::nullopt;
  fields["cost"] = solved ? std::optional(solution.cost) : std::nullopt;
  fields["explored"] = solution.explored;
  fields["cheapest"] = solution.cheapest;
  fields["gave_up"] = solution.outcome == Solution::Outcome::gave_up;
  std::string summary = summary_line(puzzle, solution, diagonal);
  summary.pop_back();
  fields["summary"] = summary;
  return fields;
}

/// The reverse, for writing.
Solution solution_from(const Packed<std::uint32_t>& cells, std::string_view algorithm, double cost,
                       std::uint64_t explored, bool gave_up) {
  using Outcome = Solution::Outcome;
  Solution solution{.outcome = cells.size() > 0 ? Outcome::solved
                               : gave_up        ? Outcome::gave_up
                                                : Outcome::no_way,
                    .algorithm = solver_named(algorithm),
                    .cost = cost,
                    .explored = explored};
  for (const Cell cell : std::span(cells.data(), cells.size())) solution.path.append(cell);
  return solution;
}

nb::object distances_in(const Puzzle& puzzle, bool diagonal) {
  const std::vector<double> by_id = unlocked([&] { return distances(puzzle, {diagonal}); });
  const auto plane = Units(puzzle).plane;
  const NewArray<double> all(
      plane ? nb::make_tuple(plane->height, plane->width) : nb::make_tuple(by_id.size()),
      "float64");
  std::ranges::transform(by_id, all.values.begin(),
                         [](double distance) { return distance < 0 ? INFINITY : distance; });
  return all.array;
}

std::string analysis_of(const Puzzle& puzzle) {
  return json_object([&](BlockWriter& out) { write_analysis_keys(puzzle, analyze(puzzle), out); });
}

}  // namespace

void bind_solving(nb::module_& module) {
  nb::class_<Solution>(module, "Solution").def_static("of", solution_from);
  module.def("solve", solve_puzzle);
  module.def("distances", distances_in);
  module.def("analyze", analysis_of, nb::call_guard<nb::gil_scoped_release>());
}

}  // namespace hedgerow::python
