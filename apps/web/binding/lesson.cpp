#include "lesson.hpp"

#include "base/errors.hpp"

namespace hedgerow::web {

Json lesson_search(const Json& request) {
  return search_result({Grid::from_rows(request.at("rows"))}, request);
}

Json lesson_carving(const Json& request) {
  const Grid cells = Grid::from_rows(request.at("rows"));
  Recipe recipe{.size = cells.size(), .seed = request.at("seed")};
  for (Cell cell = 0; cell < cells.size().area(); ++cell)
    recipe.mask.push_back(cells.floor.at(cells.point(cell)));
  if (std::ranges::count(recipe.mask, true) < 2)
    throw usage_error("a maze needs two cells or more, so that cell has to stay");
  Recording recording;
  const Maze maze = generate(recipe, recording.watcher());
  // The generator joins separate parts by taking some of the cells that were left out.
  for (Cell cell = 0; cell < recipe.mask.size(); ++cell) {
    if (maze.contains(cell) != recipe.mask[cell])
      throw usage_error("that would split the maze in two; choose another cell");
  }
  return recording.numbers();
}

}  // namespace hedgerow::web
