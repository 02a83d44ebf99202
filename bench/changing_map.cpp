// Times what a game does: many short searches on a map that changes between them.

#include <fmt/format.h>

#include <algorithm>

#include "base/random.hpp"
#include "hedgerow/hedgerow.hpp"
#include "maps.hpp"
#include "race.hpp"
#include "textbook/textbook.hpp"

namespace bench {
namespace {

using namespace hedgerow;

/// A tile changes, a search runs, and the tile changes back.
struct Turn {
  Cell changed;
  Cell start;
  Cell goal;
};

struct Game {
  explicit Game(int side) : grid(open_field(side, 20, 1)), tiles{side, side, {}} {
    for (Cell tile = 0; tile < grid.size().area(); ++tile) {
      const Point p = grid.point(tile);
      if (std::min(p.x, p.y) == 0 || std::max(p.x, p.y) == side - 1) grid.floor.set(p, false);
      tiles.at.push_back(grid.floor.at(p) ? ' ' : '#');
    }
    Random random(1);
    const auto between = [&](int low, int high) {
      return low + static_cast<int>(random.below(high - low + 1));
    };
    const auto near = [&](Point p) {
      return grid.cell({p.x + between(-6, 6), p.y + between(-6, 6)});
    };
    while (turns.size() < 20'000) {
      const Point start{between(7, side - 8), between(7, side - 8)};
      const Turn turn{near(start), grid.cell(start), near(start)};
      // A search for a goal that is walled in would flood the map, and take most of the time.
      toggle(turn.changed);
      if (grid.floor.at(start) && grid.floor.at(grid.point(turn.goal)) &&
          solve_between(grid, {turn.start, {turn.goal}}, {.diagonal = true, .max_cost = 100})
              .solved())
        turns.push_back(turn);
      toggle(turn.changed);
    }
  }

  void toggle(Cell tile) { grid.set_floor(grid.point(tile), !grid.is_floor(grid.point(tile))); }

  Answers play_by_textbook() {
    Answers lengths;
    for (const auto [changed, start, goal] : turns) {
      tiles.at[changed] ^= ' ' ^ '#';
      lengths.push_back(textbook.search(tiles, static_cast<int>(start), static_cast<int>(goal)));
      tiles.at[changed] ^= ' ' ^ '#';
    }
    return lengths;
  }

  Answers play(Solver algorithm) {
    Answers lengths;
    for (const auto [changed, start, goal] : turns) {
      toggle(changed);
      grid.ends.start = start;
      grid.ends.goals.assign(1, goal);
      lengths.push_back(solve(grid, {.algorithm = algorithm, .diagonal = true}).cost);
      toggle(changed);
    }
    return lengths;
  }

  Grid grid;
  textbook::Tiles tiles;
  textbook::AStar textbook;
  std::vector<Turn> turns;
};

Race turns_race(int side) {
  const Lazy<Game> game([side] { return Game(side); });
  return {
      fmt::format("changing map: 20,000 short searches on {0}x{0}", side),
      {{.name = "textbook A*", .run = [game] { return game->play_by_textbook(); }, .prepare = game},
       {"auto", [game] { return game->play(Solver::automatic); }, 1.5},
       {"astar", [game] { return game->play(Solver::astar); }, 1.5}},
      9};
}

/// Returns a field whose goals cannot be reached, because each has two rings of wall around it.
Grid with_sealed_goals(int count) {
  Grid grid = open_field(1000, 20, 1);
  grid.ends.goals.clear();
  for (int i = 0; i < count; ++i) {
    const Point goal{20 + i % 32 * 30, 20 + i / 32 * 30};
    for (int tile = 0; tile < 25; ++tile)
      grid.floor.set({goal.x + tile % 5 - 2, goal.y + tile / 5 - 2}, tile == 12);
    grid.ends.goals.push_back(grid.cell(goal));
  }
  return grid;
}

/// The answer is the number of tiles that can be reached.
Race nearest_race() {
  const auto runner = [](std::string name, int goals, const SolveOptions& options) {
    const Lazy<Grid> grid([] { return with_sealed_goals(1000); });
    const auto run = [=] {
      const auto first = grid->ends.goals.begin();
      const Ends ends{grid->ends.start, {first, first + goals}};
      return Answers{static_cast<double>(solve_between(*grid, ends, options).explored)};
    };
    return Runner{.name = std::move(name), .run = run, .prepare = grid};
  };
  return {"nearest: 1000x1000 with diagonals, and no way to a goal",
          {runner("one flood", 1, {.algorithm = Solver::dijkstra, .diagonal = true}),
           runner("nearest, 1 goal", 1,
                  {.algorithm = Solver::dijkstra, .diagonal = true, .nearest = true}),
           runner("nearest, 1,000 goals", 1000, {.diagonal = true, .nearest = true})}};
}

}  // namespace

std::vector<Race> changing_map_races(const Settings& /*settings*/) {
  return {turns_race(81), turns_race(1001), turns_race(2001), nearest_race()};
}

}  // namespace bench
