#include <libtcod/path.h>

#include <numbers>

#include "peers.hpp"

namespace bench {

using hedgerow::Grid;
using hedgerow::Point;

struct TcodSearch::State {
  explicit State(Grid map)
      : grid(std::move(map)),
        path(TCOD_path_new_using_function(grid.size().width, grid.size().height, step_cost, &grid,
                                          std::numbers::sqrt2_v<float>)) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() { TCOD_path_delete(path); }

  static float step_cost(int from_x, int from_y, int x, int y, void* map) {
    const auto& floor = static_cast<const Grid*>(map)->floor;
    return floor.at({x, y}) && floor.at({from_x, y}) && floor.at({x, from_y}) ? 1 : 0;
  }

  Grid grid;
  TCOD_path_t path;
};

TcodSearch::TcodSearch(const Grid& grid) : state_(std::make_shared<State>(grid)) {}

double TcodSearch::astar(Point from, Point to) {
  if (!TCOD_path_compute(state_->path, from.x, from.y, to.x, to.y)) return -1;
  double length = 0;
  for (Point next; TCOD_path_walk(state_->path, &next.x, &next.y, false); from = next) {
    length += next.x != from.x && next.y != from.y ? std::numbers::sqrt2 : 1;
  }
  return length;
}

}  // namespace bench
