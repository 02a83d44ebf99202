#include "solve/path_cost.hpp"

#include <array>

#include "solve/turns.hpp"

namespace hedgerow {

double cost_of(const Path& path, const Costs& costs, int width, const SolveOptions& options) {
  std::array<std::uint64_t, 2> total{path.steps(), 0};
  if (costs.any() || options.diagonal) {
    total = {};
    Cell from = no_cell;
    for (const Cell cell : path) {
      const bool slants =
          options.diagonal && cell % width != from % width && cell / width != from / width;
      if (from != no_cell) total[slants ? 1 : 0] += costs.at(cell);
      from = cell;
    }
  }
  if (options.turn_cost == 0)
    return static_cast<double>(total[0]) + static_cast<double>(total[1]) * std::numbers::sqrt2;
  const Weight turning = quarter_turns(path, width) * turn_weight(options.turn_cost);
  return static_cast<double>(total[0] * turn_cost_parts + turning) / turn_cost_parts;
}

}  // namespace hedgerow
