#include "support/mazes.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <queue>
#include <sstream>

#include "base/names.hpp"

namespace hedgerow::testing {
namespace {

using ::testing::AssertionFailure;
using ::testing::AssertionSuccess;
using Steps = std::vector<std::pair<Cell, double>>;
using StepsFrom = std::function<Steps(Cell)>;

StepsFrom steps_in(const Grid& grid, bool diagonal) {
  return [&grid, diagonal](Cell cell) {
    Steps steps;
    const Point p = grid.point(cell);
    for (int dy = -1; dy <= 1; ++dy) {
      for (int dx = -1; dx <= 1; ++dx) {
        const Point q{p.x + dx, p.y + dy};
        const bool slants = dx != 0 && dy != 0;
        if (q == p || (slants && !diagonal) || !grid.is_floor(q) || !grid.is_floor({p.x, q.y}) ||
            !grid.is_floor({q.x, p.y}))
          continue;
        steps.emplace_back(grid.cell(q),
                           grid.costs.at(grid.cell(q)) * (slants ? std::numbers::sqrt2 : 1));
      }
    }
    return steps;
  };
}

StepsFrom steps_in(const Maze& maze) {
  return [&maze](Cell cell) {
    Steps steps;
    for (int side = 0; side < maze.sides(cell); ++side) {
      if (maze.is_open(cell, side))
        steps.emplace_back(maze.across(cell, side), maze.costs.at(maze.across(cell, side)));
    }
    return steps;
  };
}

std::optional<double> cheapest(std::size_t size, const Ends& ends, const StepsFrom& steps_from) {
  std::vector<bool> settled(size);
  std::priority_queue<std::pair<double, Cell>> queue;
  for (queue.emplace(0, ends.start.value_or(0)); !queue.empty();) {
    const auto [minus_cost, cell] = queue.top();
    queue.pop();
    if (settled[cell]) continue;
    settled[cell] = true;
    if (std::ranges::count(ends.goals, cell) != 0) return -minus_cost;
    for (const auto& [next, cost] : steps_from(cell)) {
      if (!settled[next]) queue.emplace(minus_cost - cost, next);
    }
  }
  return std::nullopt;
}

AssertionResult check_path(const Ends& ends, const Solution& solution,
                           const StepsFrom& steps_from) {
  if (!solution.solved()) return AssertionFailure() << "not solved";
  if (solution.path.front() != ends.start) return AssertionFailure() << "it misses the start";
  Cell from = no_cell;
  double cost = 0;
  for (const Cell cell : solution.path) {
    if (from != no_cell) {
      const Steps steps = steps_from(from);
      const auto step = std::ranges::find(steps, cell, &Steps::value_type::first);
      if (step == steps.end())
        return AssertionFailure() << "no step from " << from << " to " << cell;
      cost += step->second;
    }
    from = cell;
  }
  if (from != solution.path.back() || std::ranges::count(ends.goals, from) == 0)
    return AssertionFailure() << "it misses the goal";
  if (std::abs(cost - solution.cost) > 1e-6)
    return AssertionFailure() << "it costs " << cost << ", not " << solution.cost;
  return AssertionSuccess();
}

}  // namespace

int between(Random& random, int min_value, int max_value) {
  return min_value + static_cast<int>(random.below(max_value - min_value + 1));
}

Grid random_grid(Random& random, Size size, int wall_percent, int goals) {
  Grid grid(size);
  for (Cell tile = 0; tile < size.area(); ++tile)
    grid.floor.set(grid.point(tile), between(random, 0, 99) >= wall_percent);
  const auto floor_tile = [&] {
    const Cell tile = random.below(static_cast<Cell>(size.area()));
    grid.floor.set(grid.point(tile), true);
    return tile;
  };
  grid.ends.start = floor_tile();
  while (std::ssize(grid.ends.goals) < goals) grid.ends.goals.push_back(floor_tile());
  return grid;
}

void scatter_costs(Grid& grid, Random& random) {
  for (Cell tile = 0; tile < grid.size().area(); ++tile) {
    const bool is_end = tile == grid.ends.start || std::ranges::count(grid.ends.goals, tile) != 0;
    if (is_end || !grid.floor.at(grid.point(tile)) || random.below(3) != 0) continue;
    random.below(2) == 0 ? grid.costs.set_mud(tile) : grid.costs.set(tile, between(random, 2, 9));
  }
}

Recipe random_recipe(Random& random) {
  Recipe recipe{.shape = shapes()[random.below(static_cast<Cell>(shapes().size()))].id,
                .size = {between(random, 5, 14), between(random, 5, 14)},
                .seed = random.next()};
  if (recipe.shape == Shape::circle) recipe.size.height = recipe.size.width /= 2;
  const auto fitting = names_in(generators(), std::mem_fn(&GeneratorInfo::any_layout));
  recipe.algorithm = generator_named(fitting[random.below(static_cast<Cell>(fitting.size()))]);
  recipe.floors = random.below(4) == 0 ? between(random, 2, 3) : 1;
  recipe.weave = recipe.shape == Shape::square && random.below(2) == 0 ? 0.7 : 0;
  recipe.braid = random.below(2) == 0 ? 0.6 : 0;
  recipe.mud = random.below(2) == 0 ? 0.3 : 0;
  recipe.ends = static_cast<EndPlacement>(random.below(5));
  if (random.below(3) == 0 && recipe.size.width > 2) {
    recipe = with_mask(recipe, random_grid(random, {5, 5}, 25).floor);
  }
  return recipe;
}

std::string describe(const Recipe& recipe) {
  std::string text;
  for (const auto& [name, value] : to_options(recipe)) text += concat(" --", name, ' ', value);
  return text;
}

std::optional<double> reference_cost(const Grid& grid, bool diagonal) {
  return cheapest(grid.size().area(), grid.ends, steps_in(grid, diagonal));
}

std::optional<double> reference_cost(const Maze& maze) {
  return cheapest(maze.id_count(), maze.ends, steps_in(maze));
}

AssertionResult is_true_path(const Grid& grid, const Solution& solution, bool diagonal) {
  return check_path(grid.ends, solution, steps_in(grid, diagonal));
}

AssertionResult is_true_path(const Maze& maze, const Solution& solution) {
  return check_path(maze.ends, solution, steps_in(maze));
}

AssertionResult is_spanning_tree(const Maze& maze) {
  std::vector<Cell> parent(maze.id_count(), no_cell);
  std::vector<Cell> reached{maze.ends.start.value_or(0)};
  parent[reached[0]] = reached[0];
  for (std::size_t i = 0; i < reached.size(); ++i) {
    const Cell cell = reached[i];
    for (int side = 0; side < maze.sides(cell); ++side) {
      if (!maze.is_open(cell, side)) continue;
      const Cell next = maze.across(cell, side);
      if (next == no_cell)
        return AssertionFailure() << "cell " << cell << " is open to the outside";
      if (next == parent[cell]) continue;
      if (parent[next] != no_cell) return AssertionFailure() << "a loop at cell " << cell;
      parent[next] = cell;
      reached.push_back(next);
    }
  }
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (maze.contains(cell) && parent[cell] == no_cell)
      return AssertionFailure() << "cell " << cell << " is cut off";
  }
  return AssertionSuccess();
}

std::string written(const Puzzle& puzzle, Format format, const Solution* solution) {
  std::ostringstream out;
  write(puzzle, out, {.format = format, .solution = solution});
  return out.str();
}

Grid grid_from(std::string_view text, const ReadOptions& options) {
  return std::get<Grid>(read(text, options).puzzle.board);
}

int steps_through(const Puzzle& puzzle) {
  const Solution solution = solve(puzzle);
  return solution.solved() ? static_cast<int>(solution.path.steps()) : -1;
}

AssertionResult contains(const std::string& text, std::string_view part) {
  if (text.find(part) != std::string::npos) return AssertionSuccess();
  return AssertionFailure() << "no \"" << part << "\" in:\n" << text.substr(0, 3000);
}

}  // namespace hedgerow::testing
