#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "hedgerow/hedgerow.hpp"
#include "race.hpp"
#include "textbook/textbook.hpp"

namespace bench {
namespace {

using namespace hedgerow;

Runner textbook_runner(int side) {
  return {"textbook backtracker", [side, seed = 0U]() mutable {
            benchmark::DoNotOptimize(textbook::carve(side, ++seed));
            return Answers{};
          }};
}

Runner generator_runner(std::string name, Recipe recipe, double target = 0,
                        double memory_target = 0) {
  const auto run = [recipe = std::move(recipe)]() mutable {
    ++recipe.seed;
    benchmark::DoNotOptimize(generate(recipe));
    return Answers{};
  };
  return {std::move(name), run, target, memory_target};
}

/// The larger job is the baseline, so the ratio shows how the time grows with the size.
template <class MakeRunner>
Race growth_race(std::string_view name, MakeRunner runner_for) {
  return {fmt::format("growth with ten times the cells: {}", name),
          {runner_for("2000x2000", 2000), runner_for("632x632", 632)},
          3};
}

template <class Work>
Race growth_on_a_maze(std::string_view name, Work work) {
  return growth_race(name, [work](const char* label, int side) {
    // With loops, a search covers the same fraction of the maze at any size.
    const Lazy<Grid> grid(
        [side] { return to_grid(generate({.size = {side, side}, .braid = 0.1})); });
    const auto run = [grid, work] {
      benchmark::DoNotOptimize(work(*grid));
      return Answers{};
    };
    return Runner{.name = label, .run = run, .prepare = grid};
  });
}

}  // namespace

std::vector<Race> generation_races(const Settings& settings) {
  using enum Generator;
  std::vector<Race> races;
  for (const int side : {1000, 4000}) {
    Race race{fmt::format("generate {0}x{0} cells", side),
              {textbook_runner(side)},
              side > 1000 && settings.quick ? 3 : 9,
              static_cast<double>(side) * side,
              "cell"};
    for (const auto& [algorithm, target, memory] : {std::tuple{backtracker, 4.5, 1.3},
                                                    {kruskal, 2, 16},
                                                    {prim, 2, 0},
                                                    {wilson, 1.5, 0},
                                                    {eller, 5, 0},
                                                    {sidewinder, 25, 0},
                                                    {binary_tree, 200, 0}}) {
      race.runners.push_back(generator_runner(std::string(info(algorithm).name),
                                              {.size = {side, side}, .algorithm = algorithm},
                                              target, memory));
    }
    races.push_back(std::move(race));
  }
  const auto hex = [] {
    benchmark::DoNotOptimize(solve(generate({.shape = Shape::hex, .size = {1000, 1000}})));
    return Answers{};
  };
  races.push_back({"generate and solve a million hex cells",
                   {textbook_runner(1000), {"hex", hex, 1.0 / 12}},
                   5,
                   1e6,
                   "cell"});
  return races;
}

std::vector<Race> growth_races(const Settings& /*settings*/) {
  std::vector<Race> races;
  for (const GeneratorInfo& generator : generators()) {
    if (generator.id == Generator::wilson || generator.id == Generator::aldous_broder) continue;
    races.push_back(growth_race(generator.name, [&](const char* label, int side) {
      return generator_runner(label, {.size = {side, side}, .algorithm = generator.id});
    }));
  }
  for (const SolverInfo& solver : solvers()) {
    races.push_back(growth_on_a_maze(solver.name, [id = solver.id](const Grid& grid) {
      return solve(grid, {.algorithm = id});
    }));
  }
  races.push_back(growth_on_a_maze("analyze", [](const Grid& grid) { return analyze(grid); }));
  return races;
}

}  // namespace bench
