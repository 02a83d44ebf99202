// A maze as Python holds it: what it is, and its way into and out of arrays.

#include "hedgerow/puzzle.hpp"

#include "arrays.hpp"
#include "formats/detect/tile_ends.hpp"
#include "formats/json/json_text.hpp"
#include "io/options.hpp"
#include "model/random.hpp"
#include "recipe/recipe.hpp"

namespace hedgerow::python {
namespace {

using Pair = std::pair<int, int>;

Layout layout_of(const Puzzle& puzzle) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  if (maze == nullptr) return {.size = std::get<Grid>(puzzle.board).size()};
  return {
      .shape = maze->layout().shape, .size = maze->layout().size, .floors = maze->layout().floors};
}

bool is_flat(const Puzzle& puzzle) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  return !puzzle.picture && (maze == nullptr || maze->layout().is_flat());
}

std::vector<std::pair<std::string, std::string>> recipe_of(const Puzzle& puzzle) {
  std::vector<std::pair<std::string, std::string>> options;
  if (!puzzle.recipe) return options;
  for (const auto& [name, value] : to_options(*puzzle.recipe)) options.emplace_back(name, value);
  return options;
}

std::uint64_t hash_of(const Puzzle& puzzle) {
  if (const Maze* maze = std::get_if<Maze>(&puzzle.board)) return fingerprint(*maze)[0];
  const Grid& grid = std::get<Grid>(puzzle.board);
  std::uint64_t hash = grid.ends.start.value_or(no_cell);
  for (int y = 0; y < grid.size().height; ++y) {
    for (const std::uint64_t word : grid.floor.row(y)) hash = scramble(hash + word);
  }
  return hash;
}

Puzzle to_tiles(const Puzzle& puzzle) {
  if (!is_flat(puzzle)) {
    throw usage_error(
        puzzle.picture
            ? "a maze in a picture has no tiles; solve() gives its path in pixels"
            : "tiles can show only one floor of square cells with no weave; use to_networkx()");
  }
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  return maze == nullptr ? puzzle : Puzzle{to_grid(*maze, tiles_for(*maze, puzzle.recipe))};
}

Puzzle from_array(const Matrix& matrix, const std::optional<Packed<std::uint8_t>>& costs) {
  return unlocked([&] {
    Differences floor = differing(matrix, 1);
    if (!floor.only_zeros_and_ones) {
      throw input_error({},
                        "the array holds values other than 0 and 1; say which one is wall, as in "
                        "Maze(array, wall=0), or pass a comparison such as array > 127");
    }
    Grid grid(std::move(floor.bits));
    // From the far end, so that the costs are allocated once.
    for (auto tile = static_cast<Cell>(costs ? costs->size() : 0); tile-- > 0;) {
      if (grid.is_floor(grid.point(tile))) grid.costs.set(tile, costs->data()[tile]);
    }
    return Puzzle{std::move(grid)};
  });
}

template <class Write>
nb::object tile_array(const Puzzle& tiles, Write write) {
  const Grid& grid = std::get<Grid>(tiles.board);
  const NewArray<std::uint8_t> bytes(nb::make_tuple(grid.size().height, grid.size().width),
                                     "uint8");
  unlocked([&] { write(grid, bytes.values); });
  return bytes.array;
}

void write_costs(const Grid& grid, std::span<std::uint8_t> tiles) {
  for (Cell tile = 0; tile < tiles.size(); ++tile) tiles[tile] = grid.costs.at(tile);
}

Puzzle with_ends(const Puzzle& puzzle, const nb::dict& options) {
  const ReadOptions ends = read_options_in(arguments_in(options));
  Puzzle moved{puzzle.board};
  ReadAs unused;
  std::visit([&](auto& board) { apply_given_ends(board, unused, ends); }, moved.board);
  return moved;
}

}  // namespace

void bind_puzzle(nb::module_& module) {
  const nb::call_guard<nb::gil_scoped_release> unlock;
  nb::class_<Puzzle>(module, "Puzzle")
      .def_prop_ro("unit", [](const Puzzle& p) { return Units(p).name; })
      .def_prop_ro("has_points", [](const Puzzle& p) { return Units(p).plane.has_value(); })
      .def_prop_ro("is_flat", is_flat)
      .def_prop_ro("shape", [](const Puzzle& p) { return info(layout_of(p).shape).name; })
      .def_prop_ro(
          "size",
          [](const Puzzle& p) { return Pair(layout_of(p).size.width, layout_of(p).size.height); })
      .def_prop_ro("floors", [](const Puzzle& p) { return layout_of(p).floors; })
      .def_prop_ro("start", [](const Puzzle& p) { return p.ends().start; })
      .def_prop_ro("goals", [](const Puzzle& p) { return p.ends().goals; })
      .def_prop_ro("recipe", recipe_of)
      .def(
          "equals", [](const Puzzle& p, const Puzzle& other) { return p.board == other.board; },
          unlock)
      .def("hash", hash_of, unlock)
      .def("with_ends", with_ends)
      .def("to_tiles", to_tiles, unlock)
      .def("walls", [](const Puzzle& p) { return tile_array(p, write_walls); })
      .def("costs", [](const Puzzle& p) { return tile_array(p, write_costs); });
  module.def("from_array", from_array, nb::arg(), nb::arg().none());
}

}  // namespace hedgerow::python
