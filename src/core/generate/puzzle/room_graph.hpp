#pragma once

#include <span>
#include <vector>

#include "hedgerow/maze.hpp"

namespace hedgerow {

/// A maze that is still to be carved, and has its ends. A room is a cell, or all the cells that
/// the passages of crossings have joined already.
class RoomGraph {
 public:
  explicit RoomGraph(const Maze& maze);

  /// A wall that could be opened, as seen from one room.
  struct Wall {
    Cell from;
    Cell to;
    Cell cell;  ///< In the maze, with `side`.
    int side;
  };

  [[nodiscard]] Cell size() const { return static_cast<Cell>(rooms_.size()); }
  [[nodiscard]] Cell start() const { return start_; }
  [[nodiscard]] Cell goal() const { return goal_; }
  [[nodiscard]] std::span<const Wall> walls(Cell room) const {
    return std::span(walls_).subspan(first_wall_[room], first_wall_[room + 1] - first_wall_[room]);
  }
  [[nodiscard]] bool is_on_border(Cell room) const { return rooms_[room].is_on_border; }
  /// Whether the step through a wall looks to be toward the start, or the goal.
  [[nodiscard]] bool nears_start(Cell from, Cell to) const {
    return rooms_[to].from_start < rooms_[from].from_start;
  }
  [[nodiscard]] bool nears_goal(Cell from, Cell to) const {
    return rooms_[to].from_goal < rooms_[from].from_goal;
  }

 private:
  struct Room {
    std::int64_t from_start;  ///< Squared, as the crow flies.
    std::int64_t from_goal;
    bool is_on_border;
  };

  std::vector<Room> rooms_;
  std::vector<Wall> walls_;
  std::vector<std::size_t> first_wall_;
  Cell start_ = 0;
  Cell goal_ = 0;
};

/// Walls to open, in order. Each leads from a room that is reached already to one that is not.
using Carving = std::vector<const RoomGraph::Wall*>;

}  // namespace hedgerow
