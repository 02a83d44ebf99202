#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "draw/scene.hpp"
#include "draw/strokes.hpp"
#include "model/tiling.hpp"

namespace hedgerow {

/// Where everything of a maze lies on paper, with square cells 1 apart and floors side by side.
class Plan {
 public:
  /// Sides of the outline to leave open, by cell.
  using Doors = std::map<Cell, int>;

  /// An end on the outline that has no door among `doors` gets one.
  explicit Plan(const Maze& maze, Doors doors = {});

  /// The size of the drawing of a layout, margins included.
  [[nodiscard]] static Vec paper_size(const Tiling& tiling, int floors);

  [[nodiscard]] const Maze& maze() const { return *maze_; }
  [[nodiscard]] Vec size() const { return paper_size(*tiling_, maze_->layout().floors); }
  [[nodiscard]] int floor_of(Cell cell) const { return static_cast<int>(cell / per_floor_); }
  /// The top left of a floor's bounding box, and the box's size.
  [[nodiscard]] Vec origin(int floor) const;
  [[nodiscard]] Vec extent() const;
  /// What a floor's arcs go round.
  [[nodiscard]] Vec pivot(int floor) const { return origin(floor) + extent() * 0.5; }
  /// The width of the narrowest side, or of the narrowest cell if that is less.
  [[nodiscard]] double narrowest() const { return narrowest_; }

  [[nodiscard]] Vec center(Cell cell) const;
  /// A cell's sides, stairs apart. Points are numbered across all floors.
  [[nodiscard]] std::vector<Edge> sides(Cell cell) const;
  [[nodiscard]] Vec point(std::uint32_t id) const;
  [[nodiscard]] bool is_arc(Edge edge) const;
  /// The middle of a side.
  [[nodiscard]] Vec port(Cell cell, int side) const;
  /// A unit step out of the cell through that side.
  [[nodiscard]] Vec outward(Cell cell, int side) const;
  /// Where a way in through that side meets the middle of the cell: its centre, unless the cell is
  /// part of a ring.
  [[nodiscard]] Vec hub(Cell cell, int side) const;
  [[nodiscard]] bool is_in_a_ring(Cell cell) const;

  [[nodiscard]] std::optional<int> door(Cell cell) const;
  [[nodiscard]] std::optional<Crossing> crossing(Cell cell) const;
  /// Whether a side leads into a tunnel.
  [[nodiscard]] bool is_mouth(Cell cell, int side) const;

  /// Draws a stroke of numbered points, with arcs where sides are arcs.
  void trace(const Stroke& stroke, Figure& figure) const;
  void trace_outline(Cell cell, Figure& figure) const;

 private:
  void add_doors();

  const Maze* maze_;
  std::unique_ptr<Tiling> tiling_;
  Cell per_floor_;
  Doors doors_;
  double narrowest_ = 1;
};

}  // namespace hedgerow
