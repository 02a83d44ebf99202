#include "jobs/summaries.hpp"

#include <cmath>

#include "base/errors.hpp"
#include "encoding/unicode.hpp"

namespace hedgerow {

std::string number_text(double value) {
  return with_decimals(value, value == std::floor(value) ? 0 : 3);
}

std::string summary_line(const Puzzle& puzzle, const Solution& solution,
                         const SolveOptions& options) {
  const bool has_costs = !puzzle.picture && (puzzle.costs().any() || options.turn_cost != 0);
  const bool with_cost = has_costs || (!puzzle.picture && options.diagonal);
  if (solution.outcome == Solution::Outcome::gave_up) {
    return concat("The wall follower gave up: it came back to where it began (", solution.explored,
                  " cells explored). Another algorithm may find a way.\n");
  }
  const std::string cost = with_cost ? " Cost: " + number_text(solution.cost) + "." : "";
  if (solution.outcome == Solution::Outcome::nearest) {
    return concat("There is no way from S to E. Path to the closest place: ",
                  counted(solution.path.steps(), "step"), '.', cost,
                  " Cells explored: ", solution.explored, ".\n");
  }
  if (!solution.solved())
    return concat("There is no way from S to E (", solution.explored, " cells explored).\n");
  return concat(!solution.cheapest ? "Path: "
                : has_costs        ? "Cheapest path: "
                                   : "Shortest path: ",
                counted(solution.path.steps(), "step"), '.', cost,
                " Cells explored: ", solution.explored, ".\n");
}

std::size_t length_of(std::string_view line) { return to_code_points(line).size(); }

}  // namespace hedgerow
