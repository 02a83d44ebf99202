#include <vector>

#include "check.hpp"
#include "jobs/check.hpp"

namespace {

using namespace hedgerow;

struct Trial {
  Puzzle puzzle;
  SolveOptions rules{};
};

std::vector<Trial> trials() {
  const Grid digits = Grid::from_rows({"#######", "#S2 45#", "#9#~#2#", "#2  5E#", "#######"});
  return {{{digits}},
          {{digits}, {.diagonal = true}},
          {{Grid::from_rows({"S ", "#E"})}, {.turn_cost = 2}},
          {{generate({.size = {4, 3}, .seed = 1, .mud = 0.2})}},
          {{generate({.size = {2, 2}, .openings = true, .corridor_tiles = 2})}},
          {{generate({.size = {2, 2}, .unsolvable = true})}},
          {{generate({.shape = Shape::hex, .size = {2, 2}})}}};
}

}  // namespace

/// An accepted answer must be a legal path, and must not be cheaper than the cheapest path.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::vector<Trial> all = trials();
  std::string answer;
  fuzz::may_refuse([&] { answer = answer_text(fuzz::as_text(data, size)); });
  for (const auto& [puzzle, rules] : all) {
    const CheckResult result = check_answer(puzzle, answer, {rules});
    fuzz::require(check_path(puzzle, result.path, rules).valid());
    if (result.reached) fuzz::require(result.cost >= result.best_cost.value_or(-1) - 1e-9);
  }
  return 0;
}
