#include "recipe/cut_off.hpp"

#include "analyze/flood.hpp"
#include "generate/features.hpp"
#include "model/passages.hpp"

namespace hedgerow {
namespace {

/// The cells that the goal reaches while it keeps more than some random distance from the start.
std::vector<bool> goal_side(const Maze& maze, Random& random) {
  const MazeGraph graph(maze);
  Flood flood(graph);
  flood.run(maze.ends.start.value_or(0));
  const Cell goal = maze.ends.goals.front();
  // In the middle half of the way, since a cut near an end is seen at a glance.
  const std::uint32_t steps = flood.steps(goal);
  const std::uint32_t cut = steps / 4 + random.below(steps - 2 * (steps / 4));
  std::vector<bool> is_beyond(maze.id_count());
  is_beyond[goal] = true;
  for (std::vector<Cell> waiting{goal}; !waiting.empty();) {
    const Cell cell = waiting.back();
    waiting.pop_back();
    graph.for_each_step(cell, [&](Cell next, Weight) {
      if (is_beyond[next] || flood.steps(next) <= cut) return;
      is_beyond[next] = true;
      waiting.push_back(next);
    });
  }
  return is_beyond;
}

}  // namespace

void cut_off_goal(Maze& maze, Random random, const Watcher& watcher) {
  const std::vector<bool> is_beyond = goal_side(maze, random);
  std::uint32_t closed = 0;
  std::uint32_t spare = 0;
  for_each_pair(maze, [&](Cell cell, int side, Cell next) {
    const bool is_open = maze.is_open(cell, side);
    if (is_beyond[cell] == is_beyond[next]) {
      spare += is_open ? 0 : 1;
    } else if (is_open) {
      maze.set_open(cell, side, false);
      if (watcher) watcher({Event::Kind::wall, next, cell});
      ++closed;
    }
  });
  Sampler sampler(random, std::min(closed, spare), spare);
  for_each_pair(maze, [&](Cell cell, int side, Cell next) {
    if (is_beyond[cell] == is_beyond[next] && !maze.is_open(cell, side) && sampler.take())
      open_passage(maze, cell, side, watcher);
  });
}

}  // namespace hedgerow
