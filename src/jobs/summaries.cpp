#include "jobs/summaries.hpp"

#include <cmath>
#include <optional>

#include "formats/json/json_text.hpp"

namespace hedgerow {
namespace {

Message place_of(const Puzzle& board, Cell cell) {
  const std::optional<Size> plane = Units(board).plane;
  return plane ? Message(Place{point_of(*plane, cell)}) : Message("cell ", cell);
}

Message fault_text(const Puzzle& board, const Fault& fault, Cell from) {
  const Message step("Step ", fault.step, ", from ", place_of(board, from), ", ");
  switch (fault.reason) {
    case Fault::Reason::wall: return Message(step, "goes into a wall.");
    case Fault::Reason::edge: return Message(step, "leaves the maze.");
    case Fault::Reason::corner: return Message(step, "cuts a corner.");
    case Fault::Reason::jump:
      return Message(step, "goes to ", place_of(board, fault.toward),
                     ", which is not one step away.");
    case Fault::Reason::start:
      return Message("The path does not begin at the start, ", place_of(board, from), '.');
    case Fault::Reason::solvable: return Message("There is a way.");
    case Fault::Reason::unreadable: break;
  }
  return Message("Step ", fault.step, " cannot be read at ", quote(fault.text), '.');
}

}  // namespace

std::string number_text(double value) {
  return with_decimals(value, value == std::floor(value) ? 0 : 3);
}

std::string summary_of(const Puzzle& puzzle, const Solution& solution,
                       const SolveOptions& options) {
  const bool has_costs = !puzzle.picture && (puzzle.costs().any() || options.turn_cost != 0);
  const bool with_cost = has_costs || (!puzzle.picture && options.diagonal);
  if (solution.outcome == Solution::Outcome::gave_up && !options.max_cost) {
    return concat("The wall follower gave up: it came back to where it began (", solution.explored,
                  " cells explored). Another algorithm may find a way.");
  }
  std::string details = with_cost ? " Cost: " + number_text(solution.cost) + "." : "";
  if (options.smooth) details += concat(" Waypoints: ", solution.waypoints.size(), '.');
  const std::string no_way = concat(
      puzzle.picture ? "There is no way from the start to the goal" : "There is no way from S to E",
      options.max_cost ? concat(" that costs ", number_text(*options.max_cost), " or less") : "");
  if (solution.outcome == Solution::Outcome::nearest) {
    return concat(no_way, ". Path to the closest place: ", counted(solution.path.steps(), "step"),
                  '.', details, " Cells explored: ", solution.explored, ".");
  }
  if (!solution.solved()) return concat(no_way, " (", solution.explored, " cells explored).");
  return concat(!solution.cheapest ? "Path: "
                : has_costs        ? "Cheapest path: "
                                   : "Shortest path: ",
                counted(solution.path.steps(), "step"), '.', details,
                " Cells explored: ", solution.explored, ".");
}

Message summary_of(const Puzzle& board, const CheckResult& result) {
  if (result.fault) return Message("Wrong. ", fault_text(board, *result.fault, result.path.back()));
  if (result.optimal && !result.reached) return Message("Right: there is no way.");
  const double best = result.best_cost.value_or(0);
  const bool with_cost = result.cost != static_cast<double>(result.steps) || board.costs().any();
  const std::string length =
      counted(result.steps, "step") + (with_cost ? ", cost " + number_text(result.cost) : "");
  if (!result.reached) {
    return Message("Unfinished. It stops at ", place_of(board, result.path.back()), " after ",
                   length, result.best_cost ? "." : ", and there is no way.");
  }
  return Message("Right: ", length,
                 result.optimal ? ", and no path is better."
                                : concat("; the best ", with_cost ? "costs " : "has ",
                                         number_text(best), '.'));
}

}  // namespace hedgerow
