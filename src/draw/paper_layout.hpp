#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "draw/scene.hpp"
#include "draw/strokes.hpp"
#include "model/access.hpp"
#include "model/geometry.hpp"

namespace hedgerow {

/// How far an arrow reaches from its opening, as a share of the margin.
inline constexpr double arrow_reach_share = 0.8;

/// Where everything of a maze lies on paper, with square cells 1 apart and floors side by side.
class PaperLayout {
 public:
  /// Unless the maze has openings of its own, each end on the outline gets one.
  /// `across` is the floors in a row, here and below; with 0 they make about a square.
  explicit PaperLayout(const Maze& maze, int across = 0);

  /// The size of a drawing of floors with that bounding box, margins included.
  [[nodiscard]] static Vec paper_size(FixedPoint extent, int floors, int across = 0);
  /// The reverse: the largest bounding box whose floors fit.
  [[nodiscard]] static FixedPoint extent_within(Vec paper, int floors, int across = 0);

  [[nodiscard]] const Maze& maze() const { return *maze_; }
  [[nodiscard]] Vec size() const {
    return paper_size(geometry_->extent(), maze_->layout().floors, across_);
  }
  [[nodiscard]] int floor_of(Cell cell) const { return static_cast<int>(cell / per_floor_); }
  /// The floor that a place is on, or in the margin of.
  [[nodiscard]] int floor_at(Vec place) const;
  /// The top left of a floor's bounding box, and the box's size.
  [[nodiscard]] Vec origin(int floor) const;
  [[nodiscard]] Vec extent() const;
  /// Round each floor. It has room for an arrow, which is longer beside a larger maze.
  [[nodiscard]] double margin() const { return margin_; }
  /// What a floor's arcs go round.
  [[nodiscard]] Vec pivot(int floor) const { return origin(floor) + extent() * 0.5; }
  /// The width of the narrowest side, or of the narrowest cell if that is less.
  [[nodiscard]] double narrowest() const { return narrowest_; }

  [[nodiscard]] Vec center(Cell cell) const;
  /// A cell's sides, stairs apart. Points are numbered across all floors.
  [[nodiscard]] int sides(Cell cell) const { return geometry_->sides(cell % per_floor_); }
  [[nodiscard]] Edge edge(Cell cell, int side) const;
  /// Whether a side has no cell beyond it, not even a masked one.
  [[nodiscard]] bool is_on_outline(Cell cell, int side) const {
    return geometry_->neighbor(cell % per_floor_, side) == no_cell;
  }
  /// Whether a side is also one of a lower cell of the maze.
  [[nodiscard]] bool is_second_face(Cell cell, int side) const;
  [[nodiscard]] Vec point(std::uint32_t id) const;
  [[nodiscard]] bool is_arc(Edge edge) const;
  /// A side from end to end, with any bends.
  [[nodiscard]] std::vector<Vec> line(Edge edge) const;
  /// The way that a side leaves its first point, for as far as it keeps about to that.
  [[nodiscard]] Vec heading(Edge edge) const;
  /// The middle of a side.
  [[nodiscard]] Vec port(Cell cell, int side) const;
  /// A unit step out of the cell through that side.
  [[nodiscard]] Vec outward(Cell cell, int side) const;
  /// Where a way in through that side meets the middle of the cell: its centre, unless the cell is
  /// part of a ring.
  [[nodiscard]] Vec hub(Cell cell, int side) const;
  [[nodiscard]] bool is_in_a_ring(Cell cell) const;

  [[nodiscard]] std::optional<int> opening(Cell cell) const;
  [[nodiscard]] const Openings& openings() const { return openings_; }
  /// These and no others, whatever the ends.
  void set_openings(Openings openings) { openings_ = std::move(openings); }
  /// Whether a cell is an end that has no opening.
  [[nodiscard]] bool is_marked_inside(Cell cell) const;
  [[nodiscard]] std::optional<Crossing> crossing(Cell cell) const;
  /// Whether a side leads into a tunnel.
  [[nodiscard]] bool is_mouth(Cell cell, int side) const;

  /// Draws a stroke of numbered points, with arcs and curves where sides have them.
  void trace(const Stroke& stroke, Figure& figure) const;
  void trace_outline(Cell cell, Figure& figure) const;

 private:
  void measure_narrowest();
  void add_openings();

  const Maze* maze_;
  std::shared_ptr<const Geometry> geometry_;
  Cell per_floor_;
  Openings openings_;
  int across_;
  double margin_;
  double narrowest_ = 1;
};

}  // namespace hedgerow
