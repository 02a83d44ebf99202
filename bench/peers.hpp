#pragma once

#include <memory>

#include "hedgerow/grid.hpp"

namespace bench {

/// Runs Boost.Graph's searches on a compressed sparse row graph of the floor, built in advance.
class BoostSearch {
 public:
  BoostSearch(const hedgerow::Grid& grid, bool diagonal);

  // Each search stops at the goal and traces the path. It returns the length, or -1 for no path.
  double breadth_first(hedgerow::Point from, hedgerow::Point to);
  double astar(hedgerow::Point from, hedgerow::Point to);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

/// libtcod's A*, with eight directions and no corner cutting.
class TcodSearch {
 public:
  explicit TcodSearch(const hedgerow::Grid& grid);
  double astar(hedgerow::Point from, hedgerow::Point to);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace bench
