#include "hedgerow/hedgerow.hpp"
#include "maps.hpp"
#include "peers.hpp"
#include "race.hpp"
#include "textbook/textbook.hpp"

namespace bench {
namespace {

using namespace hedgerow;

struct Problem {
  explicit Problem(Grid maze)
      : grid(std::move(maze)),
        tiles{grid.size().width, grid.size().height, {}},
        boost(grid, false) {
    for (Cell tile = 0; tile < grid.size().area(); ++tile)
      tiles.at.push_back(grid.floor.at(grid.point(tile)) ? ' ' : '#');
  }

  Grid grid;
  textbook::Tiles tiles;
  BoostSearch boost;
  Cell start = grid.ends.start.value_or(0);
  Cell goal = grid.ends.goals[0];
};

Race one_path_race(const std::string& kind, double target, int rounds,
                   const std::function<Grid(std::uint64_t)>& make) {
  const Lazy<std::vector<Problem>> problems([make] {
    std::vector<Problem> made;
    for (std::uint64_t seed = 1; made.size() < 5; ++seed) {
      if (Grid grid = make(seed); solve(grid).solved()) made.emplace_back(std::move(grid));
    }
    return made;
  });
  const auto on_each = [problems](auto steps_of) {
    return [problems, steps_of] {
      Answers answers;
      for (Problem& problem : *problems) answers.push_back(static_cast<double>(steps_of(problem)));
      return answers;
    };
  };
  const auto by = [&](Solver algorithm) {
    return on_each([algorithm](const Problem& p) {
      return solve(p.grid, {.algorithm = algorithm}).path.steps();
    });
  };
  const auto plain = [](const Problem& p) {
    return textbook::shortest_path(p.tiles, static_cast<int>(p.start), static_cast<int>(p.goal))
               .size() -
           1;
  };
  const auto boost = [](Problem& p) {
    return p.boost.breadth_first(p.grid.point(p.start), p.grid.point(p.goal));
  };
  return {"one path through each of five 4001x4001 grids: " + kind,
          {{.name = "textbook BFS", .run = on_each(plain), .prepare = problems},
           {"Boost BFS", on_each(boost)},
           {"bfs", by(Solver::bfs), 3},
           {"auto", by(Solver::automatic), target, 1}},
          rounds,
          4001.0 * 4001,
          "tile"};
}

}  // namespace

std::vector<Race> one_path_races(const Settings& settings) {
  const int rounds = settings.quick ? 3 : 5;
  const auto maze = [](double braid) {
    return [braid](std::uint64_t seed) {
      return to_grid(generate({.size = {2000, 2000}, .seed = seed, .braid = braid}));
    };
  };
  return {one_path_race("perfect", 10, rounds, maze(0)),
          one_path_race("10% of dead ends opened", 10, rounds, maze(0.1)),
          one_path_race("open field, 20% obstacles", 15, rounds,
                        [](std::uint64_t seed) { return open_field(4001, 20, seed); })};
}

}  // namespace bench
