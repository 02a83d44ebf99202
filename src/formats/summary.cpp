#include "formats/summary.hpp"

#include <cmath>

#include "model/errors.hpp"

namespace hedgerow {

std::string number_text(double value) {
  const long long thousandths = std::llround(value * 1000);
  if (value == std::floor(value)) return concat(thousandths / 1000);
  return concat(thousandths / 1000, '.', concat(1000 + thousandths % 1000).substr(1));
}

std::string summary_line(const Solution& solution, bool with_cost) {
  if (solution.outcome == Solution::Outcome::gave_up) {
    return concat("The wall follower gave up: it came back to where it began (", solution.explored,
                  " cells explored). Another algorithm may find a way.\n");
  }
  if (!solution.solved())
    return concat("There is no way from S to E (", solution.explored, " cells explored).\n");
  return concat(
      solution.cheapest ? "Shortest path: " : "Path: ", counted(solution.path.steps(), "step"), '.',
      with_cost ? " Cost: " + number_text(solution.cost) + "." : "",
      " Cells explored: ", solution.explored, ".\n");
}

std::string summary_line(const Puzzle& puzzle, const Solution& solution, bool diagonal) {
  return summary_line(solution, (puzzle.costs().any() || diagonal) && !puzzle.picture);
}

}  // namespace hedgerow
