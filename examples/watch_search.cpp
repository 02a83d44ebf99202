// Shows how much of the same maze two different searches explore.

#include <hedgerow/hedgerow.hpp>

#include <iostream>
#include <string>

int main() {
  const hedgerow::Grid grid =
      to_grid(hedgerow::generate({.size = {20, 5}, .seed = 3, .loops = 25}));

  for (const hedgerow::Solver solver : {hedgerow::Solver::bfs, hedgerow::Solver::astar}) {
    std::string tiles(grid.size().area(), ' ');
    const auto watcher = [&](const hedgerow::Event& event) {
      if (event.kind == hedgerow::Event::Kind::visit) tiles[event.cell] = '-';
    };
    const hedgerow::Solution solution = solve(grid, {.algorithm = solver}, watcher);
    for (const hedgerow::Cell tile : solution.path) tiles[tile] = '.';

    for (hedgerow::Cell tile = 0; tile < tiles.size(); ++tile) {
      const hedgerow::Point place = grid.point(tile);
      std::cout << (grid.is_floor(place) ? tiles[tile] : '#');
      if (place.x == grid.size().width - 1) std::cout << '\n';
    }
    std::cout << info(solver).name << ": " << solution.path.steps() << " steps, "
              << solution.explored << " tiles explored\n";
  }
}
