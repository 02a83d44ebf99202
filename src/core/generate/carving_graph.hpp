#pragma once

// The graph that a generator carves. It is connected, and its cells are numbered from 0 with no
// gaps.

#include <concepts>
#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "hedgerow/maze.hpp"
#include "model/access.hpp"
#include "model/mesh.hpp"
#include "model/observer.hpp"
#include "model/passages.hpp"

namespace hedgerow {

template <class G>
concept CarvingGraph = requires(G graph, Cell cell, int side) {
  { graph.size() } -> std::same_as<Cell>;
  { graph.sides(cell) } -> std::same_as<int>;
  { graph.across(cell, side) } -> std::same_as<Cell>;            // `no_cell` on the outline
  { graph.wall_id(cell, side) } -> std::same_as<std::uint32_t>;  // `cell` has the higher id
  graph.carve(cell, side);
  graph.note(Event::Kind::visit, cell);
};

/// The CarvingGraph of a plain maze.
template <class Observer>
class SquareCarvingGraph {
 public:
  static constexpr bool watching = Observer::watching;

  SquareCarvingGraph(SquarePassages& passages, Observer observe)
      : passages_(&passages), size_(passages.north.size()), observe_(observe) {}

  [[nodiscard]] Cell size() const { return static_cast<Cell>(size_.area()); }
  [[nodiscard]] int sides(Cell /*cell*/) const { return 4; }
  [[nodiscard]] Cell across(Cell cell, int side) const { return square_across(size_, cell, side); }
  [[nodiscard]] std::uint32_t wall_id(Cell cell, int side) const { return 2 * cell + side % 2; }

  void carve(Cell cell, int side) {
    set_open_at(*passages_, point_of(size_, cell), side, true);
    observe_(Event::Kind::carve, across(cell, side), cell);
  }
  void note(Event::Kind kind, Cell cell) const { observe_(kind, cell); }

 private:
  SquarePassages* passages_;
  Size size_;
  Observer observe_;
};

/// Numbers the rooms of a maze that is not carved yet. A room is one cell, or all the cells that
/// the passages of crossings have already joined. Masked cells are in no room.
struct RoomNumbers {
  explicit RoomNumbers(const Maze& maze);

  std::vector<Cell> room_of;     ///< The room of each cell, or `no_cell`.
  std::vector<Cell> first_cell;  ///< The lowest cell of each room, in increasing order.
};

/// The rooms of a maze with a mesh, and the walls between them. Any spanning tree of the rooms
/// completes the maze.
struct RoomWalls {
  explicit RoomWalls(const Maze& maze);

  /// A wall that a generator may open.
  struct Wall {
    Cell to_room;
    std::uint32_t slot;  ///< The wall's slot in the maze's mesh.
  };

  std::vector<std::uint32_t> first_wall;
  std::vector<Wall> walls;
  std::vector<Cell> first_cell;
};

/// The CarvingGraph of any other maze. Its cells are the maze's rooms.
template <class Observer>
class MeshCarvingGraph {
 public:
  static constexpr bool watching = Observer::watching;

  MeshCarvingGraph(Maze& maze, Observer observe) : maze_(&maze), rooms_(maze), observe_(observe) {}

  [[nodiscard]] Cell size() const { return static_cast<Cell>(rooms_.first_cell.size()); }
  [[nodiscard]] int sides(Cell room) const {
    return static_cast<int>(rooms_.first_wall[room + 1] - rooms_.first_wall[room]);
  }
  [[nodiscard]] Cell across(Cell room, int side) const {
    return rooms_.walls[wall_id(room, side)].to_room;
  }
  [[nodiscard]] std::uint32_t wall_id(Cell room, int side) const {
    return rooms_.first_wall[room] + side;
  }

  void carve(Cell room, int side) {
    const Mesh& mesh = *Access::mesh(*maze_);
    const std::uint32_t slot = rooms_.walls[wall_id(room, side)].slot;
    const Cell cell = mesh.cell_of(slot, rooms_.first_cell[room]);
    const auto cell_side = static_cast<int>(slot - mesh.slot(cell, 0));
    maze_->set_open(cell, cell_side, true);
    if constexpr (watching) observe_(Event::Kind::carve, maze_->across(cell, cell_side), cell);
  }
  void note(Event::Kind kind, Cell room) const { observe_(kind, rooms_.first_cell[room]); }

 private:
  Maze* maze_;
  RoomWalls rooms_;
  Observer observe_;
};

inline constexpr int no_side = -1;

/// Chooses uniformly among the sides whose neighbour satisfies `wanted`. If there are none, it
/// returns `no_side` and draws no random number.
template <CarvingGraph G, class Wanted>
int random_side(const G& graph, Cell cell, Random& random, Wanted wanted) {
  const auto qualifies = [&](int side) {
    const Cell next = graph.across(cell, side);
    return next != no_cell && wanted(next);
  };
  std::uint32_t count = 0;
  for (int side = 0; side < graph.sides(cell); ++side) count += qualifies(side) ? 1 : 0;
  if (count == 0) return no_side;
  std::uint32_t skip = random.below(count);
  for (int side = 0;; ++side) {
    if (qualifies(side) && skip-- == 0) return side;
  }
}

/// Chooses the next step of a random walk, among the sides that have a neighbour.
template <CarvingGraph G>
int walk_side(const G& graph, Cell cell, Dice& dice) {
  for (;;) {
    const int side = dice.roll(graph.sides(cell));
    if (graph.across(cell, side) != no_cell) return side;
  }
}

}  // namespace hedgerow
