// The class behind Python's Maze: its properties, and its conversion to and from arrays.

#include "hedgerow/puzzle.hpp"

#include <algorithm>

#include "arrays.hpp"
#include "base/random.hpp"
#include "formats/json/graph.hpp"
#include "formats/json/json_text.hpp"
#include "formats/sets.hpp"
#include "jobs/boards.hpp"
#include "model/compass.hpp"
#include "model/shapes.hpp"
#include "options/generate.hpp"
#include "options/input.hpp"
#include "read/text/ends.hpp"
#include "vocabulary.hpp"

namespace hedgerow::python {
namespace {

using Pair = std::pair<int, int>;

std::uint64_t id_count(const Puzzle& puzzle) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  return maze != nullptr ? maze->id_count() : std::get<Grid>(puzzle.board).size().area();
}

bool is_flat(const Puzzle& puzzle) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  return !puzzle.picture && (maze == nullptr || maze->layout().is_flat());
}

/// Returns the recipe as keyword arguments, each with its proper type.
nb::dict recipe_of(const Puzzle& puzzle) {
  nb::dict recipe;
  if (!puzzle.recipe) return recipe;
  const OptionList table = generate_table();
  for (const auto& [name, text] : to_options(*puzzle.recipe)) {
    const OptionValue value{&*std::ranges::find(table, name, &OptionInfo::name), text};
    const auto& type = value.option->type;
    recipe[PythonVocabulary::keyword(name).c_str()] =
        std::holds_alternative<OptionInfo::Whole>(type)     ? nb::cast(value.whole())
        : std::holds_alternative<OptionInfo::Decimal>(type) ? nb::cast(value.decimal())
        : std::holds_alternative<OptionInfo::Flag>(type)    ? nb::cast(true)
                                                            : nb::cast(text);
  }
  return recipe;
}

/// Returns the nodes, each with its id and its attributes, and the edges.
template <class Board>
nb::tuple nodes_and_edges(const Board& board, bool has_floors) {
  const auto number = [&](double value) {
    return has_whole_positions(board) ? nb::cast(static_cast<int>(value)) : nb::cast(value);
  };
  nb::list nodes;
  for_each_node(board, [&](Cell id, Location at) {
    nb::dict node;
    node["x"] = number(at.x);
    node["y"] = number(at.y);
    if (has_floors) node["floor"] = at.floor;
    node["cost"] = board.costs.at(id);
    const std::vector<Location> polygon = node_polygon(board, id);
    nb::list corners;
    for (const Location corner : polygon) corners.append(nb::cast(std::vector{corner.x, corner.y}));
    if (!polygon.empty()) node["polygon"] = corners;
    nodes.append(nb::make_tuple(id, node));
  });
  nb::list edges;
  for_each_edge(board, [&](Cell from, Cell to) { edges.append(nb::make_tuple(from, to)); });
  return nb::make_tuple(nodes, edges);
}

nb::tuple to_graph(const Puzzle& puzzle) {
  const bool has_floors = layout_of(puzzle).floors > 1;
  return std::visit([&](const auto& board) { return nodes_and_edges(board, has_floors); },
                    puzzle.board);
}

/// Equal boards have equal hashes.
std::uint64_t hash_of(const Puzzle& puzzle) {
  if (const Maze* maze = std::get_if<Maze>(&puzzle.board)) return fingerprint(*maze)[0];
  const Grid& grid = std::get<Grid>(puzzle.board);
  std::uint64_t hash = grid.ends.start.value_or(no_cell);
  for (int y = 0; y < grid.size().height; ++y) {
    for (const std::uint64_t word : grid.floor.row(y)) hash = scramble(hash + word);
  }
  return hash;
}

Puzzle as_tiles(const Puzzle& puzzle) {
  if (!is_flat(puzzle)) {
    throw usage_error(
        Code::cannot_hold,
        puzzle.picture
            ? "a maze in a picture has no tiles; use to_cells() first"
            : "tiles can show only one floor of square cells with no weave; use to_networkx()");
  }
  return {.board = to_tiles(puzzle), .inputs = puzzle.inputs};
}

Puzzle from_array(const Matrix& matrix, const std::optional<Packed<std::uint16_t>>& costs) {
  return unlocked([&] {
    Differences floor = differing(matrix, 1);
    if (!floor.only_zeros_and_ones) {
      throw input_error(
          {}, Code::ambiguous,
          "the array holds values other than 0 and 1; say which one is wall, as in "
          "Maze(array, wall=0), or pass a comparison such as array > 127; for costs, use "
          "Maze(array, weights=True)");
    }
    Grid grid(std::move(floor.bits));
    // Going backwards means that the costs are allocated once.
    for (auto tile = static_cast<Cell>(costs ? costs->size() : 0); tile-- > 0;)
      grid.costs.set(tile, costs->data()[tile]);
    return Puzzle{std::move(grid)};
  });
}

Puzzle from_rows(const std::vector<nb::bytes>& encoded) {
  std::vector<std::string> rows;
  rows.reserve(encoded.size());
  for (const nb::bytes& row : encoded) rows.emplace_back(row.c_str(), row.size());
  return unlocked([&] { return Puzzle{Grid::from_rows(rows)}; });
}

template <class Value>
nb::object tile_array(const Puzzle& tiles, const char* dtype,
                      void (*write)(const Grid&, std::span<Value>)) {
  const Grid& grid = std::get<Grid>(tiles.board);
  const NewArray<Value> all(nb::make_tuple(grid.size().height, grid.size().width), dtype);
  unlocked([&] { write(grid, all.values); });
  return all.array;
}

void write_costs(const Grid& grid, std::span<std::uint16_t> tiles) {
  for (Cell tile = 0; tile < tiles.size(); ++tile) tiles[tile] = grid.costs.at(tile);
}

Puzzle with_ends(const Puzzle& puzzle, const nb::dict& options) {
  const Arguments arguments = arguments_in(options);
  ReadOptions ends = parse_read_options(arguments);
  ends.goals_in_walls = arguments.has("nearest");
  Puzzle moved{.board = puzzle.board, .inputs = puzzle.inputs};
  ReadAs unused;
  apply_given_ends(moved, unused, ends);
  return moved;
}

/// Returns the corner, the size and the doors of each room. A door is a list of positions.
nb::list rooms_of(const Puzzle& puzzle) {
  nb::list rooms;
  const auto list_rooms = [&](const auto& board) {
    for (const auto& [corner, size, doors] : board.rooms) {
      std::vector<std::vector<Pair>> places;
      for (const Room::Door& door : doors) {
        for_each_point(door.size, [&own = places.emplace_back(), &door](Point p) {
          own.emplace_back(door.corner.y + p.y, door.corner.x + p.x);
        });
      }
      rooms.append(nb::make_tuple(Pair(corner.y, corner.x), Pair(size.width, size.height), places));
    }
  };
  std::visit(list_rooms, puzzle.board);
  return rooms;
}

}  // namespace

void bind_puzzle(nb::module_& module) {
  const nb::call_guard<nb::gil_scoped_release> unlock;
  nb::class_<Puzzle>(module, "Puzzle")
      .def_prop_ro("unit", [](const Puzzle& p) { return Units(p).name; })
      .def_prop_ro("has_points", [](const Puzzle& p) { return Units(p).plane.has_value(); })
      .def_prop_ro("id_count", id_count)
      .def_prop_ro("is_flat", is_flat)
      .def_prop_ro("shape", [](const Puzzle& p) { return info(layout_of(p).shape).name; })
      .def_prop_ro(
          "size",
          [](const Puzzle& p) { return Pair(layout_of(p).size.width, layout_of(p).size.height); })
      .def_prop_ro(
          "counts_rings",
          [](const Puzzle& p) { return shape_row(layout_of(p).shape).sizing->counts_rings; })
      .def_prop_ro("floors", [](const Puzzle& p) { return layout_of(p).floors; })
      .def_prop_ro("start", [](const Puzzle& p) { return p.ends().start; })
      .def_prop_ro("goals", [](const Puzzle& p) { return p.ends().goals; })
      .def_prop_ro("recipe", recipe_of)
      .def(
          "equals", [](const Puzzle& p, const Puzzle& other) { return p.board == other.board; },
          unlock)
      .def("rooms", rooms_of)
      .def("graph", to_graph)
      .def("hash", hash_of, unlock)
      .def("with_ends", with_ends)
      .def("to_cells", to_cells, unlock)
      .def("to_tiles", as_tiles, unlock)
      .def("walls", [](const Puzzle& p) { return tile_array(p, "uint8", write_tile_values); })
      .def("costs", [](const Puzzle& p) { return tile_array(p, "uint16", write_costs); })
      .def("holds", can_stand_on)
      .def("cost", [](const Puzzle& p, Cell cell) { return p.costs().at(cell); })
      .def("neighbors", [](const Puzzle& p, Cell cell, bool diagonal) {
        return diagonal ? neighbors_with_diagonals(p, cell) : neighbors_of(p, cell, true);
      });
  module.def("from_array", from_array, nb::arg(), nb::arg().none());
  module.def("from_rows", from_rows);
}

}  // namespace hedgerow::python
