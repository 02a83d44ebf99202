// Holds the options for games to plain reference code: a large traveller, a limit on the cost,
// goals in walls, waypoints, and maps that change between searches.

#include <algorithm>
#include <cmath>
#include <map>
#include <thread>

#include "model/compass.hpp"
#include "solve/search.hpp"
#include "support/mazes.hpp"
#include "support/reference.hpp"

namespace hedgerow::testing {
namespace {

constexpr double cost_tolerance = 1e-6;

struct Journey {
  Grid grid;
  SolveOptions rules;
  Grid places;                ///< The positions where the traveller fits.
  std::vector<double> costs;  ///< The cost of reaching each of them within the limit, or -1.

  [[nodiscard]] double best_cost() const {
    double best = -1;
    for (const Cell goal : grid.ends.goals)
      best = costs[goal] >= 0 && (best < 0 || costs[goal] < best) ? costs[goal] : best;
    return best;
  }
  [[nodiscard]] double cost_of(const Path& path) const {
    return walk_cost(places, {path.begin(), path.end()}, rules);
  }
};

SolveOptions random_rules(Random& random) {
  SolveOptions rules{.unit_size = between(random, 1, 3)};
  const int kind = between(random, 0, 4);
  rules.diagonal = kind < 3;
  if (kind < 3) rules.cut_corners = static_cast<CutCorners>(kind);
  if (kind == 4) rules.turn_cost = between(random, 1, 16) / 8.0;
  return rules;
}

Cell any_floor_tile(const Grid& grid, Random& random) {
  for (;;) {
    const Cell tile = random.below(static_cast<Cell>(grid.size().area()));
    if (grid.is_floor(grid.point(tile))) return tile;
  }
}

/// The traveller fits at the start and at the goal.
Journey random_journey(Random& random, bool has_limit) {
  SolveOptions rules = random_rules(random);
  if (has_limit) rules.max_cost = between(random, 0, 60) / 4.0;
  for (;;) {
    const int wall_percent = between(random, 0, 40) / (rules.unit_size * rules.unit_size);
    Grid grid = random_grid(random, {between(random, 3, 13), between(random, 3, 11)}, wall_percent);
    for (int patch = between(random, -6, 12); patch > 0; --patch)
      grid.costs.set(any_floor_tile(grid, random), between(random, 2, 9));
    Grid places = places_for_unit(grid, rules.unit_size);
    if (places.floor.count() == 0) continue;
    grid.ends = {any_floor_tile(places, random), {any_floor_tile(places, random)}};
    std::vector<double> costs = reference_distances(places, {grid.ends.start.value_or(0)}, rules);
    for (double& cost : costs)
      cost = cost > rules.max_cost.value_or(HUGE_VAL) + cost_tolerance ? -1 : cost;
    return {std::move(grid), rules, std::move(places), std::move(costs)};
  }
}

TEST(Traveller, EverySolverMovesALargeOneLegallyAndWithinTheLimit) {
  Random random(1);
  int solved = 0;
  for (int round = 0; round < 300; ++round) {
    Journey journey = random_journey(random, round % 2 == 0);
    // The traveller need not fit at a second goal.
    journey.grid.ends.goals.push_back(any_floor_tile(journey.grid, random));
    const double best = journey.best_cost();
    for (const SolverInfo& solver : solvers()) {
      journey.rules.algorithm = solver.id;
      if (!applies(journey.grid, journey.rules)) continue;
      const Solution found = solve(journey.grid, journey.rules, [&](const Event& event) {
        EXPECT_TRUE(solver.id == Solver::dead_end_fill || solver.id == Solver::bidirectional ||
                    journey.costs[event.cell] >= 0)
            << round << solver.name;
      });
      if (solver.id == Solver::wall_follower && !found.solved()) continue;
      ASSERT_EQ(found.solved(), best >= 0) << round << solver.name;
      ASSERT_EQ(found.outcome == Solution::Outcome::gave_up, best < 0 && round % 2 == 0);
      ASSERT_NEAR(solve(journey.grid, journey.rules).cost, found.cost, cost_tolerance);
      if (best < 0) continue;
      ++solved;
      ASSERT_NEAR(journey.cost_of(found.path), found.cost, cost_tolerance) << round << solver.name;
      ASSERT_TRUE(!found.cheapest || found.cost < best + cost_tolerance) << round << solver.name;
    }
  }
  EXPECT_GT(solved, 800);
}

TEST(Traveller, APathsOwnCostIsEnoughAndAnyLessIsNot) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    auto [grid, rules, places, costs] = random_journey(random, false);
    const Solution free = solve(grid, rules);
    if (free.cost == 0) continue;
    rules.max_cost = free.cost;
    ASSERT_TRUE(solve(grid, rules).solved()) << round;
    rules.max_cost = free.cost - 1e-4;
    ASSERT_FALSE(solve(grid, rules).solved()) << round;
  }
}

TEST(Traveller, DistancesGiveTheMovementRange) {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    const auto [grid, rules, places, costs] = random_journey(random, round % 4 != 0);
    if (rules.turn_cost != 0) continue;
    const std::vector<double> found =
        distances(grid, {rules.diagonal, rules.cut_corners, rules.unit_size, rules.max_cost});
    for (Cell tile = 0; tile < found.size(); ++tile)
      ASSERT_NEAR(found[tile], costs[tile], cost_tolerance) << round;
  }
}

TEST(Traveller, GoesAsCloseAsItCanToGoalsAnywhere) {
  Random random(4);
  int cut_off = 0;
  for (int round = 0; round < 400; ++round) {
    Journey journey = random_journey(random, round % 3 == 0);
    Grid& grid = journey.grid;
    const int side = journey.rules.unit_size;
    grid.ends.goals.clear();
    for (int i = between(random, 1, 20); i > 0; --i) {
      const Cell goal = random.below(static_cast<Cell>(grid.size().area()));
      if (journey.costs[goal] < 0 || grid.ends.goals.empty()) grid.ends.goals.push_back(goal);
    }
    journey.rules.nearest = true;
    const Solution found = solve(grid, journey.rules);
    ASSERT_EQ(found.solved(), journey.best_cost() >= 0) << round;
    if (found.solved()) continue;
    ++cut_off;
    ASSERT_EQ(found.outcome, Solution::Outcome::nearest);
    const auto gap_and_cost = [&](Cell place) {
      int gap = INT32_MAX;
      for (const Cell goal : grid.ends.goals) {
        for_each_point({side, side}, [&](Point part) {
          const Point by = grid.point(goal) - grid.point(place) - part;
          gap = std::min(gap, by.x * by.x + by.y * by.y);
        });
      }
      return std::pair{gap, std::round(journey.costs[place] / 1e-4)};
    };
    for (Cell place = 0; place < journey.costs.size(); ++place)
      ASSERT_TRUE(journey.costs[place] < 0 ||
                  gap_and_cost(place) >= gap_and_cost(found.path.back()))
          << round;
    ASSERT_NEAR(journey.cost_of(found.path), journey.costs[found.path.back()], cost_tolerance);
  }
  EXPECT_GT(cut_off, 100);
}

/// Moves the traveller along a line in small steps. Returns the cost, or -1 if it overlaps a wall.
double slide_cost(const Journey& journey, Point from, Point to, bool may_touch) {
  constexpr int parts = 2000;
  const Grid& places = journey.places;
  double total = 0;
  for (int i = 0; i < parts; ++i) {
    const double x = std::lerp(from.x, to.x, (i + 0.5) / parts);
    const double y = std::lerp(from.y, to.y, (i + 0.5) / parts);
    for (const double column : {std::floor(x), std::ceil(x)}) {
      for (const double row : {std::floor(y), std::ceil(y)}) {
        if (!may_touch && !places.is_floor({static_cast<int>(column), static_cast<int>(row)}))
          return -1;
      }
    }
    total += places.costs.at(
        places.cell({static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))}));
  }
  return total / parts * std::hypot(to.x - from.x, to.y - from.y);
}

double slide_cost(const Journey& journey, const std::vector<Cell>& tiles) {
  double total = 0;
  for (std::size_t i = 1; i < tiles.size(); ++i) {
    const Point from = journey.grid.point(tiles[i - 1]);
    const Point to = journey.grid.point(tiles[i]);
    const double cost =
        slide_cost(journey, from, to, step_cost(journey.places, from, to, journey.rules) >= 0);
    if (cost < 0) return -1;
    total += cost;
  }
  return total;
}

TEST(Traveller, WaypointsTouchNoWallAndCostNoMore) {
  Random random(5);
  std::size_t steps = 0;
  std::size_t lines = 0;
  for (int round = 0; round < 150; ++round) {
    Journey journey = random_journey(random, false);
    journey.rules.smooth = true;
    const Solution found = solve(journey.grid, journey.rules);
    ASSERT_EQ(found.waypoints.empty(), !found.solved());
    if (!found.solved()) continue;
    ASSERT_EQ(found.waypoints.front(), found.path.front());
    ASSERT_EQ(found.waypoints.back(), found.path.back());
    const double cost = slide_cost(journey, found.waypoints);
    ASSERT_GE(cost, 0) << round;
    ASSERT_LE(cost, 1.005 * slide_cost(journey, {found.path.begin(), found.path.end()})) << round;
    steps += found.path.steps();
    lines += found.waypoints.size() - 1;
  }
  EXPECT_LT(2 * lines, steps);
}

TEST(Traveller, CrossesOpenFloorInOneLineButGoesAroundASwamp) {
  Grid grid = Grid::from_rows({"S        ", "         ", "         ", "        E"});
  EXPECT_EQ(solve(grid, {.smooth = true}).waypoints, (std::vector<Cell>{0, 35}));
  for (const int y : {1, 2}) grid.costs.set(grid.cell({4, y}), 50);
  EXPECT_EQ(solve(grid, {.smooth = true}).waypoints.size(), 3U);
}

TEST(Traveller, RefusesWhatItCannotDo) {
  const Grid grid = Grid::from_rows({"S  ", "  E"});
  const auto error = [&](const SolveOptions& options) {
    return error_from([&] { return solve(grid, options); });
  };
  EXPECT_TRUE(
      contains(error({.unit_size = 2}), "on the goal 2,1; move the goal to 1,0, or solve with"));
  EXPECT_TRUE(
      contains(error({.unit_size = 3}), "on the start 0,0; move the start, or use a smaller"));
  EXPECT_TRUE(contains(error({.unit_size = 0}), "use 1 to 1000"));
  EXPECT_TRUE(contains(error({.max_cost = NAN}), "use 0 or more"));
  EXPECT_TRUE(contains(error({.algorithm = Solver::dfs, .max_cost = 3}), "cannot stop at a cost"));
  EXPECT_TRUE(contains(error({.algorithm = Solver::jps, .unit_size = 2}), "one tile"));
  EXPECT_TRUE(contains(error_from([] { return solve(generate({}), {.smooth = true}); }), "tiles"));
}

TEST(ChangingMap, CostsStayExactThroughManyEdits) {
  Random random(6);
  Costs costs;
  std::map<Cell, int> expected;
  for (int edit = 0; edit < 3000; ++edit) {
    const Cell cell = random.below(9) * 512 + random.below(2) * 511;
    const int cost = random.below(4) == 0 ? 7 : 1;
    costs.set(cell, cost);
    expected[cell] = cost;
    std::erase_if(expected, [](const auto& entry) { return entry.second == 1; });
    Costs fresh;
    for (const auto& [id, own] : expected) fresh.set(id, own);
    ASSERT_EQ(costs.bound(), expected.empty() ? 0 : expected.rbegin()->first + 1);
    ASSERT_EQ(costs, fresh);
  }
}

TEST(ChangingMap, NoSearchSeesWhatAnEarlierOneLeft) {
  Random random(7);
  // The maps differ in size, and they share the memory that searches keep.
  std::array maps{random_grid(random, {14, 9}, 10), random_grid(random, {70, 3}, 5)};
  for (int turn = 0; turn < 1200; ++turn) {
    Grid& grid = maps[random.below(2)];
    const Cell changed = random.below(static_cast<Cell>(grid.size().area()));
    grid.set_floor(grid.point(changed), random.below(10) != 0);
    grid.costs.set(changed, random.below(3) == 0 ? between(random, 2, 300) : 1);
    if (turn % 400 == 0) grid.costs = {};
    if (turn % 97 == 0) release_search_memory();

    SolveOptions rules = random_rules(random);
    rules.turn_cost = 0;
    rules.algorithm = std::array{Solver::automatic, Solver::astar, Solver::bidirectional}[turn % 3];
    const Grid places = places_for_unit(grid, rules.unit_size);
    if (places.floor.count() == 0) continue;
    const Ends ends{any_floor_tile(places, random), {any_floor_tile(places, random)}};
    const Solution found = solve_between(grid, ends, rules);
    ASSERT_NEAR(found.solved() ? found.cost : -1,
                reference_distances(places, {ends.start.value_or(0)}, rules)[ends.goals[0]],
                cost_tolerance)
        << turn;
  }
}

TEST(ChangingMapThreads, ShareOneMapAndItsKeptMemory) {
  Random seeds(8);
  const Grid grid = random_grid(seeds, {40, 40}, 20);
  const std::vector<double> expected = distances(grid);
  std::vector<std::thread> threads;
  threads.reserve(4);
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    threads.emplace_back([&, seed] {
      Random random(seed);
      for (int i = 0; i < 200; ++i) {
        const Cell goal = any_floor_tile(grid, random);
        const Solution found = solve_between(grid, {grid.ends.start, {goal}},
                                             {i % 2 == 0 ? Solver::astar : Solver::bidirectional});
        EXPECT_EQ(found.solved() ? found.cost : -1, expected[goal]);
        if (i % 50 == 0) release_search_memory();
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
}

}  // namespace
}  // namespace hedgerow::testing
