#include <algorithm>

#include "arrays.hpp"
#include "io/options.hpp"
#include "io/source.hpp"
#include "model/compass.hpp"
#include "model/limits.hpp"
#include "recipe/batch.hpp"

namespace hedgerow::python {
namespace {

/// Beside 0 for floor and 1 for wall.
enum Mark : std::uint8_t { on_path = 2, start = 3, goal = 4 };

Order order_in(const Arguments& arguments, const std::optional<Matrix>& mask) {
  Order order(arguments, recipe_in(arguments, file_bytes),
              mask ? Stencil{differing(*mask, 0).bits} : stencil_in(arguments));
  if (!arguments.has("seed") && !arguments.has("recipe")) order.base.seed = random_seed();
  return order;
}

Puzzle generate_one(const nb::dict& options, const std::optional<Matrix>& mask) {
  const Arguments arguments = arguments_in(options);
  return unlocked([&] {
    const Recipe recipe = order_in(arguments, mask).recipe(arguments.whole("first", 1).value_or(1));
    return Puzzle{generate(recipe), recipe};
  });
}

std::vector<std::uint8_t> marked_tiles(const Grid& grid, bool with_solution) {
  std::vector<std::uint8_t> tiles(grid.size().area());
  write_walls(grid, tiles);
  if (!with_solution) return tiles;
  const Path path = solve(grid).path;
  for (const Cell tile : path) tiles[tile] = on_path;
  tiles.at(path.front()) = start;
  tiles.at(path.back()) = goal;
  return tiles;
}

nb::object generate_batch(const nb::dict& options, const std::optional<Matrix>& mask) {
  const Arguments arguments = arguments_in(options);
  const Order order = unlocked([&] { return order_in(arguments, mask); });
  const Recipe& kind = order.base;
  if (kind.shape != Shape::square || kind.floors != 1 || kind.weave != 0 || kind.mud != 0) {
    throw usage_error(
        "an array of walls holds one floor of square cells with no weave or mud; call "
        "generate(first=i) for each maze instead");
  }
  if (arguments.has("unique") && !arguments.has("solution") && kind.ends == EndPlacement::random) {
    throw usage_error(
        "mazes that differ only in their random ends would be the same array; add solution=True, "
        "or leave out ends");
  }
  const Size cells = checked_maze_size(kind.size.width, kind.size.height);
  const Size size = kind.tiles.value_or(tiles_of(cells));
  Batch batch(order, arguments);
  if (batch.count() > PTRDIFF_MAX / size.area()) throw std::bad_alloc();
  const NewArray<std::uint8_t> all(nb::make_tuple(batch.count(), size.height, size.width), "uint8");

  Interrupts interrupts;
  const auto render = [&, with_solution = arguments.has("solution")](const Maze& maze,
                                                                     const Recipe&) {
    interrupts.check();
    return marked_tiles(to_grid(maze, size), with_solution);
  };
  const auto keep = [&](std::uint64_t number, const std::vector<std::uint8_t>& tiles) {
    std::ranges::copy(tiles, &all.values[(number - batch.first()) * tiles.size()]);
  };
  unlocked([&] { batch.run(render, keep); });
  if (!batch.is_complete()) throw batch.shortfall("none is returned");
  return all.array;
}

}  // namespace

void bind_generating(nb::module_& module) {
  module.def("generate", generate_one, nb::arg(), nb::arg().none());
  module.def("generate_batch", generate_batch, nb::arg(), nb::arg().none());
}

}  // namespace hedgerow::python
