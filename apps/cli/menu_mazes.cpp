#include "menu_mazes.hpp"

#include "model/errors.hpp"

namespace hedgerow::cli {

Grid example_maze() {
  constexpr std::string_view text =
      "###############\n"
      "#S    #       #\n"
      "# ### # ##### #\n"
      "#   #   #   # #\n"
      "# # ##### # # #\n"
      "# # #     #   #\n"
      "# ### ####### #\n"
      "#            E#\n"
      "###############\n";
  return std::get<Grid>(read(text).puzzle.board);
}

Grid random_maze(int rooms, Random& random) {
  Grid grid = to_grid(generate({.size = {rooms, rooms}, .seed = random.next()}));
  const auto inner = [&] { return 1 + static_cast<int>(random.below(2 * rooms - 1)); };
  for (int i = 0; i < rooms; ++i) {
    const Point tile{inner(), inner()};
    if ((tile.x + tile.y) % 2 == 1) grid.floor.set(tile, true);
  }
  return grid;
}

Grid muddy_maze(int rooms, Random& random) {
  const auto loops = static_cast<std::uint32_t>(rooms * rooms / 4);
  for (int attempt = 0;; ++attempt) {
    Grid grid = to_grid(
        generate({.size = {rooms, rooms}, .seed = random.next(), .loops = loops, .mud = 0.35}));
    const Solution direct = solve(grid, {.algorithm = Solver::bfs});
    const Solution cheap = solve(grid);
    // A tiny maze seldom has room for a detour that pays, so in the end any saving will do.
    if (cheap.cost < direct.cost && (cheap.path.steps() > direct.path.steps() || attempt > 2000))
      return grid;
  }
}

Reading typed_maze(std::string_view text) {
  if (text.empty()) throw input_error({}, "nothing was typed; type its rows before the empty line");
  Reading reading = read(text);
  const bool has_start = reading.read_as.start < EndSource::guess;
  const bool has_goal = reading.read_as.goal < EndSource::guess;
  if (!has_start || !has_goal) {
    throw input_error({}, "it has no ",
                      has_start  ? "E"
                      : has_goal ? "S"
                                 : "S and no E",
                      "; mark the start with S and the end with E");
  }
  if (const Maze* maze = std::get_if<Maze>(&reading.puzzle.board))
    reading.puzzle.board = to_grid(*maze);
  return reading;
}

}  // namespace hedgerow::cli
