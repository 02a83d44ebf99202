#include "support/reference.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <tuple>

namespace hedgerow::testing {
namespace {

/// `before` is 0,0 for the first step.
double turn_charge(Point before, Point after, const SolveOptions& rules) {
  return before == Point{} ? 0 : rules.turn_cost * (1 - before.x * after.x - before.y * after.y);
}

}  // namespace

double step_cost(const Grid& grid, Point from, Point to, const SolveOptions& rules) {
  const int dx = std::abs(to.x - from.x);
  const int dy = std::abs(to.y - from.y);
  if (!grid.is_floor(to) || std::max(dx, dy) != 1) return -1;
  const int cost = grid.costs.at(grid.cell(to));
  if (dx + dy == 1) return cost;
  const int walls =
      (grid.is_floor({from.x, to.y}) ? 0 : 1) + (grid.is_floor({to.x, from.y}) ? 0 : 1);
  return rules.diagonal && walls <= static_cast<int>(rules.cut_corners) ? cost * std::hypot(1, 1)
                                                                        : -1;
}

std::vector<double> reference_distances(const Grid& grid, const std::vector<Cell>& sources,
                                        const SolveOptions& rules) {
  using State = std::tuple<Cell, int, int>;
  std::map<State, double> best;
  std::deque<State> changed;
  for (const Cell source : sources) best[changed.emplace_back(source, 0, 0)] = 0;
  for (; !changed.empty(); changed.pop_front()) {
    const auto [tile, x, y] = changed.front();
    for (int way = 0; way < 9; ++way) {
      const Point step{way % 3 - 1, way / 3 - 1};
      const Point to{grid.point(tile).x + step.x, grid.point(tile).y + step.y};
      const double cost = step_cost(grid, grid.point(tile), to, rules);
      if (cost < 0) continue;
      const double total = best[changed.front()] + cost + turn_charge({x, y}, step, rules);
      const State next =
          rules.turn_cost == 0 ? State{grid.cell(to), 0, 0} : State{grid.cell(to), step.x, step.y};
      if (!best.contains(next) || total < best[next] - 1e-7)
        best[changed.emplace_back(next)] = total;
    }
  }
  std::vector<double> min_costs(grid.size().area(), -1);
  for (const auto& [state, total] : best) {
    double& own = min_costs[std::get<0>(state)];
    own = own < 0 ? total : std::min(own, total);
  }
  return min_costs;
}

Grid places_for_unit(const Grid& grid, int unit_size) {
  Grid places(grid.size());
  places.ends = grid.ends;
  for (Cell tile = 0; tile < grid.size().area(); ++tile) {
    bool fits = true;
    int cost = 1;
    for (int i = 0; i < unit_size * unit_size && fits; ++i) {
      const Point under{grid.point(tile).x + i % unit_size, grid.point(tile).y + i / unit_size};
      fits = grid.is_floor(under);
      if (fits) cost = std::max(cost, grid.costs.at(grid.cell(under)));
    }
    places.set_floor(grid.point(tile), fits);
    places.costs.set(tile, fits ? cost : 1);
  }
  return places;
}

double walk_cost(const Grid& grid, const std::vector<Cell>& tiles, const SolveOptions& rules) {
  double total = 0;
  Point before;
  for (std::size_t i = 1; i < tiles.size(); ++i) {
    const Point from = grid.point(tiles[i - 1]);
    const Point to = grid.point(tiles[i]);
    const double cost = step_cost(grid, from, to, rules);
    if (cost < 0) return -1;
    total += cost + turn_charge(before, {to.x - from.x, to.y - from.y}, rules);
    before = {to.x - from.x, to.y - from.y};
  }
  return total;
}

}  // namespace hedgerow::testing
