#pragma once

// A site is what a generator carves: cells numbered from 0 with no gaps, all in one piece.

#include <concepts>
#include <cstdint>
#include <vector>

#include "hedgerow/maze.hpp"
#include "model/access.hpp"
#include "model/observer.hpp"
#include "model/random.hpp"
#include "model/square.hpp"

namespace hedgerow {

template <class S>
concept Site = requires(S site, Cell cell, int side) {
  { site.size() } -> std::same_as<Cell>;
  { site.sides(cell) } -> std::same_as<int>;
  { site.across(cell, side) } -> std::same_as<Cell>;            // `no_cell` on the outline
  { site.wall_id(cell, side) } -> std::same_as<std::uint32_t>;  // asked of the higher cell
  site.carve(cell, side);
  site.note(Event::Kind::visit, cell);
};

template <class Observer>
class SquareSite {
 public:
  static constexpr bool watching = Observer::watching;

  SquareSite(SquarePassages& passages, Observer observe)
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

/// The cells of any maze with masked ones dropped, and those already joined (by the two passages
/// of a crossing) merged into one room. Any spanning tree of the rooms then completes the maze.
struct Rooms {
  explicit Rooms(const Maze& maze);

  struct Door {
    Cell to_room;
    Cell from_cell;
    int side;
  };
  std::vector<std::uint32_t> first_door;
  std::vector<Door> doors;
  std::vector<Cell> first_cell;
};

template <class Observer>
class RoomSite {
 public:
  static constexpr bool watching = Observer::watching;

  RoomSite(Maze& maze, Observer observe) : maze_(&maze), rooms_(maze), observe_(observe) {}

  [[nodiscard]] Cell size() const { return static_cast<Cell>(rooms_.first_cell.size()); }
  [[nodiscard]] int sides(Cell room) const {
    return static_cast<int>(rooms_.first_door[room + 1] - rooms_.first_door[room]);
  }
  [[nodiscard]] Cell across(Cell room, int side) const {
    return rooms_.doors[wall_id(room, side)].to_room;
  }
  [[nodiscard]] std::uint32_t wall_id(Cell room, int side) const {
    return rooms_.first_door[room] + side;
  }

  void carve(Cell room, int side) {
    const Rooms::Door& door = rooms_.doors[wall_id(room, side)];
    maze_->set_open(door.from_cell, door.side, true);
    if constexpr (watching) {
      observe_(Event::Kind::carve, maze_->across(door.from_cell, door.side), door.from_cell);
    }
  }
  void note(Event::Kind kind, Cell room) const { observe_(kind, rooms_.first_cell[room]); }

 private:
  Maze* maze_;
  Rooms rooms_;
  Observer observe_;
};

inline constexpr int no_side = -1;

/// One of the sides whose neighbour passes `wanted`, all equally likely. With none it gives
/// `no_side` and draws nothing.
template <Site S, class Wanted>
int random_side(const S& site, Cell cell, Random& random, Wanted wanted) {
  const auto qualifies = [&](int side) {
    const Cell next = site.across(cell, side);
    return next != no_cell && wanted(next);
  };
  std::uint32_t count = 0;
  for (int side = 0; side < site.sides(cell); ++side) count += qualifies(side) ? 1 : 0;
  if (count == 0) return no_side;
  std::uint32_t skip = random.below(count);
  for (int side = 0;; ++side) {
    if (qualifies(side) && skip-- == 0) return side;
  }
}

/// One step of a random walk: any side that has a neighbour.
template <Site S>
int walk_side(const S& site, Cell cell, Dice& dice) {
  for (;;) {
    const int side = dice.roll(site.sides(cell));
    if (site.across(cell, side) != no_cell) return side;
  }
}

}  // namespace hedgerow
