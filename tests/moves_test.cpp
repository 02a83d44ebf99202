// Tests large costs, corner rules, turn costs, the nearest reachable tile, multiple sources, and
// the checking of answers.

#include <algorithm>
#include <cmath>

#include "model/compass.hpp"
#include "solve/search.hpp"
#include "support/mazes.hpp"
#include "support/reference.hpp"

namespace hedgerow::testing {
namespace {

struct Trial {
  Grid grid;
  SolveOptions rules;
};

Trial random_trial(Random& random) {
  Trial trial{random_grid(random, {between(random, 2, 9), between(random, 2, 9)},
                          between(random, 0, 45), between(random, 1, 2)),
              {}};
  const int highest = std::array{1, 9, Costs::limit}[random.below(3)];
  for (Cell tile = 0; tile < trial.grid.size().area(); ++tile) {
    if (trial.grid.floor.at(trial.grid.point(tile)))
      trial.grid.costs.set(tile, between(random, 1, highest));
  }
  const int kind = between(random, 0, 5);
  if (kind < 3) trial.rules = {.diagonal = true, .cut_corners = static_cast<CutCorners>(kind)};
  if (kind > 3) trial.rules.turn_cost = between(random, 1, 40) / 8.0;
  return trial;
}

std::vector<double> from_start(const Trial& trial) {
  return reference_distances(trial.grid, {trial.grid.ends.start.value_or(0)}, trial.rules);
}

double best_of(const Trial& trial) {
  const std::vector<double> all = from_start(trial);
  double best = -1;
  for (const Cell goal : trial.grid.ends.goals)
    best = all[goal] >= 0 && (best < 0 || all[goal] < best) ? all[goal] : best;
  return best;
}

std::vector<Cell> tiles_of(const Path& path) { return {path.begin(), path.end()}; }

TEST(Moves, EverySolverThatPromisesTheCheapestFindsIt) {
  Random random(1);
  for (int round = 0; round < 250; ++round) {
    Trial trial = random_trial(random);
    const double best = best_of(trial);
    for (const SolverInfo& solver : solvers()) {
      trial.rules.algorithm = solver.id;
      if (solver.promise != Promise::cheapest || !applies(trial.grid, trial.rules)) continue;
      const Solution solution = solve(trial.grid, trial.rules);
      ASSERT_EQ(solution.solved(), best >= 0) << round << solver.name;
      if (best < 0) continue;
      EXPECT_NEAR(solution.cost, best, 1e-4) << round << solver.name;
      EXPECT_NEAR(walk_cost(trial.grid, tiles_of(solution.path), trial.rules), best, 1e-4) << round;
    }
  }
}

TEST(Moves, TheNearestPlaceIsTheClosestThatCanBeReached) {
  Random random(2);
  int cut_off = 0;
  for (int round = 0; round < 400; ++round) {
    Trial trial = random_trial(random);
    const Grid& grid = trial.grid;
    trial.rules.nearest = true;
    const Solution solution = solve(grid, trial.rules);
    ASSERT_EQ(solution.outcome == Solution::Outcome::nearest, best_of(trial) < 0);
    if (solution.solved()) continue;
    ++cut_off;
    const auto gap = [&](Cell tile) {
      int min_squared = INT32_MAX;
      for (const Cell goal : grid.ends.goals) {
        const Point by = grid.point(goal) - grid.point(tile);
        min_squared = std::min(min_squared, by.x * by.x + by.y * by.y);
      }
      return min_squared;
    };
    const std::vector<double> all = from_start(trial);
    for (Cell tile = 0; tile < all.size(); ++tile)
      EXPECT_TRUE(all[tile] < 0 || gap(tile) >= gap(solution.path.back())) << round;
    EXPECT_NEAR(walk_cost(grid, tiles_of(solution.path), trial.rules), all[solution.path.back()],
                1e-4);
  }
  EXPECT_GT(cut_off, 20);
}

TEST(Moves, ManySourcesFloodAtOnce) {
  Random random(3);
  for (int round = 0; round < 150; ++round) {
    auto [grid, rules] = random_trial(random);
    rules.turn_cost = 0;
    std::vector<Cell> sources = grid.ends.goals;
    sources.push_back(grid.ends.start.value_or(0));
    grid.ends = {};
    const std::vector<double> found =
        distances_from(grid, sources, {rules.diagonal, rules.cut_corners});
    const std::vector<double> expected = reference_distances(grid, sources, rules);
    for (Cell tile = 0; tile < found.size(); ++tile)
      ASSERT_NEAR(found[tile], expected[tile], 1e-4) << round;
  }
  EXPECT_TRUE(
      contains(error_from([] { return distances_from(Grid({2, 2}), std::vector<Cell>{9}); }),
               "not on the floor"));
}

TEST(Moves, AHeuristicOfOnesOwnGuidesAStar) {
  const Grid grid = grid_from(example);
  const Solution blind = solve_with(grid, [](Cell, Cell) { return 0.0; });
  const Solution guided = solve_with(grid, [&](Cell from, Cell goal) {
    const Point by = grid.point(goal) - grid.point(from);
    return std::abs(by.x) + std::abs(by.y) + 0.0;
  });
  EXPECT_EQ(blind.cost, 18);
  EXPECT_EQ(guided.explored, solve(grid, {Solver::astar}).explored);
  EXPECT_LT(guided.explored, blind.explored);
  EXPECT_TRUE(contains(
      error_from([&] { return solve_with(grid, [](Cell, Cell) { return -1.0; }); }), "0 or more"));
}

TEST(Check, AgreesWithAPlainWalk) {
  constexpr std::array<std::string_view, 8> words{"U",  "east", "↓",        "left",
                                                  "NE", "↘",    "downleft", "UL"};
  Random random(4);
  int reached = 0;
  for (int round = 0; round < 600; ++round) {
    const Trial trial = random_trial(random);
    const auto& [grid, rules] = trial;
    std::vector<Cell> tiles{grid.ends.start.value_or(0)};
    std::string moves;
    std::string places = concat(grid.point(tiles[0]));
    bool is_legal = true;
    // The random walk usually takes legal steps, and usually stops at a goal.
    for (int tries = 0; tries < 60 && is_legal; ++tries) {
      if (std::ranges::count(grid.ends.goals, tiles.back()) != 0 && random.below(4) != 0) break;
      const int way = between(random, 0, rules.diagonal ? 7 : 3);
      const Point to = grid.point(tiles.back()) + compass[way];
      const bool is_allowed = step_cost(grid, grid.point(tiles.back()), to, rules) >= 0;
      if (!is_allowed && random.below(30) != 0) continue;
      moves += concat(words[way], ", ");
      places += concat(" -> (", to, ')');
      is_legal = is_allowed;
      if (is_legal) tiles.push_back(grid.cell(to));
    }
    const double best = best_of(trial);
    const double cost = walk_cost(grid, tiles, rules);
    for (const std::string& answer : {moves, places}) {
      const CheckResult result = check_answer({grid}, answer, {rules});
      ASSERT_EQ(result.valid(), is_legal) << round << ": " << answer;
      EXPECT_EQ(result.fault.value_or(Fault{tiles.size()}).step, tiles.size());
      EXPECT_EQ(tiles_of(result.path), tiles);
      EXPECT_EQ(result.reached, is_legal && std::ranges::count(grid.ends.goals, tiles.back()) != 0);
      EXPECT_EQ(result.optimal, result.reached && cost < best + 1e-6) << round;
      EXPECT_NEAR(result.cost, cost, 1e-4);
      EXPECT_NEAR(result.best_cost.value_or(-1), best, 1e-4);
      reached += result.reached ? 1 : 0;
    }
  }
  EXPECT_GT(reached, 200);
}

TEST(Check, TakesEverySolutionAsItIsWritten) {
  Random random(5);
  for (int round = 0; round < 80; ++round) {
    const Recipe recipe = random_recipe(random);
    const Puzzle puzzle{generate(recipe)};
    const Layout& layout = std::get<Maze>(puzzle.board).layout();
    const Solution solution = solve(puzzle);
    std::vector<std::string> answers{written(puzzle, Format::json, &solution)};
    if (layout.has_points()) answers.push_back(moves_of(puzzle, solution.path));
    for (const Format format : {Format::text, Format::spaced, Format::csv, Format::blocks,
                                Format::ascii, Format::box, Format::adjacency}) {
      if (layout.is_flat()) answers.push_back(written(puzzle, format, &solution));
    }
    EXPECT_TRUE(check_path(puzzle, solution.path).optimal);
    for (const std::string& answer : answers) {
      const CheckResult result = check_answer(puzzle, answer);
      EXPECT_TRUE(result.optimal) << describe(recipe) << '\n' << answer;
      EXPECT_EQ(result.cost, solution.cost);
    }
  }
}

TEST(Check, ReadsAnswersAsPeopleWriteThem) {
  const Puzzle puzzle{grid_from("#####\n#S# #\n#  E#\n#####\n")};
  for (const char* answer :
       {"DRR",
        "d r r",
        "S D R R E",
        R"(Final answer: \boxed{DRR})",
        "1. down\n2. right\n3. right",
        "```json\n{\"answer\": null, \"moves\": \"DRR\"}\n```",
        "1.0 1.0\n1.0 2.0\n2.0e+00 2.0\n3.0 2.0",
        R"([{"y": 1, "x": 1}, {"y": 2, "x": 1}, {"y": 2, "x": 2}, {"y": 2, "x": 3}])",
        "SEE",
        "Down, then right and right.",
        "↓→→",
        "v>>",
        "⬇️➡️➡️",
        "D → R → R",
        "<|down|><|right|><|right|>",
        R"(["D", "R", "R"])",
        R"({"id": 7, "answer": "DRR"})",
        "[(1, 1), (1, 2), (2, 2), (3, 2)]",
        "row,col\n1,1\n2,1\n2,2\n2,3\n",
        "Here:\n```\n#####\n#S# #\n#**E#\n#####\n```",
        "1,1,1,1,1\n1,S,1,0,1\n1,2,2,E,1\n1,1,1,1,1"})
    EXPECT_TRUE(check_answer(puzzle, answer).optimal) << answer;

  using enum Fault::Reason;
  for (const auto& [answer, step, reason] :
       std::vector<std::tuple<std::string, std::size_t, Fault::Reason>>{
           {"DRU", 3, wall},
           {"DRX", 1, unreadable},
           {"D R 2", 3, unreadable},
           {"1,2 2,2", 1, start},
           {"1,1 3,2", 1, jump},
           {"1,1 -1,1", 1, edge},
           {"1,1 1", 1, unreadable},
           {"No way.", 1, solvable},
           {"There is no path.", 1, solvable},
           {"N/A", 2, unreadable},
           {R"({"answer": null})", 1, unreadable},
           {"+--+--+\n|S   E|\n+--+--+", 1, unreadable},
           {"#####\n#S..#\n#  E#\n#####\n", 1, wall}}) {
    const Fault fault = check_answer(puzzle, answer).fault.value_or(Fault{0});
    EXPECT_EQ(std::pair(fault.step, fault.reason), std::pair(step, reason)) << answer;
  }
  const CheckResult detour = check_answer({grid_from("#####\n#S  #\n#   #\n#  E#\n#####\n")},
                                          "#####\n#S..#\n#. .#\n#  E#\n#####\n");
  EXPECT_TRUE(detour.reached && !detour.optimal);
  EXPECT_FALSE(check_answer(puzzle, "#####\n#S# #\n#. E#\n#####\n").reached);
  EXPECT_TRUE(check_answer({grid_from("#####\n#S#E#\n#####\n")}, "unsolvable").correct());
}

}  // namespace
}  // namespace hedgerow::testing
