#include "options/samples.hpp"

#include "hedgerow/generate.hpp"
#include "hedgerow/solve.hpp"

namespace hedgerow {

Grid SampleMazes::example() {
  return Grid::from_rows({
      "###############",
      "#S    #       #",
      "# ### # ##### #",
      "#   #   #   # #",
      "# # ##### # # #",
      "# # #     #   #",
      "# ### ####### #",
      "#            E#",
      "###############",
  });
}

Grid SampleMazes::perfect(Size cells) {
  return to_grid(generate({.size = cells, .seed = random_.next()}));
}

Grid SampleMazes::with_loops(int rooms) {
  Grid grid = perfect({rooms, rooms});
  const auto inner = [&] { return 1 + static_cast<int>(random_.below(2 * rooms - 1)); };
  for (int i = 0; i < rooms; ++i) {
    const Point tile{inner(), inner()};
    if ((tile.x + tile.y) % 2 == 1) grid.floor.set(tile, true);
  }
  return grid;
}

Grid SampleMazes::with_mud(int rooms) {
  constexpr int max_attempts = 2000;
  const auto loops = static_cast<std::uint32_t>(rooms * rooms / 4);
  for (int attempt = 0;; ++attempt) {
    Grid grid = to_grid(
        generate({.size = {rooms, rooms}, .seed = random_.next(), .loops = loops, .mud = 0.35}));
    const Solution direct = solve(grid, {.algorithm = Solver::bfs});
    const Solution cheap = solve(grid);
    // A tiny maze seldom has room for a detour that pays, so in the end any saving will do.
    if (cheap.cost < direct.cost &&
        (cheap.path.steps() > direct.path.steps() || attempt > max_attempts))
      return grid;
  }
}

}  // namespace hedgerow
