#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "draw/scene.hpp"
#include "draw/strokes.hpp"
#include "model/access.hpp"
#include "model/geometry.hpp"

namespace hedgerow {

/// The length from an opening to the far end of its arrow, as a fraction of the margin.
inline constexpr double arrow_reach_share = 0.8;

/// The position on paper of every part of a maze. The centres of square cells are 1 unit apart, and
/// floors lie side by side.
class PaperLayout {
 public:
  /// If the maze has no openings of its own, each start or goal on the outer wall gets one. In this
  /// class, `across` is the number of floors in a row, and 0 arranges them in about a square.
  explicit PaperLayout(const Maze& maze, int across = 0);

  /// Returns the size of a drawing, with its margins, whose floors each have that bounding box.
  [[nodiscard]] static Vec paper_size(FixedPoint extent, int floors, int across = 0);
  /// The inverse of paper_size(): returns the largest bounding box for which the floors fit.
  [[nodiscard]] static FixedPoint extent_within(Vec paper, int floors, int across = 0);

  [[nodiscard]] const Maze& maze() const { return *maze_; }
  [[nodiscard]] Vec size() const {
    return paper_size(geometry_->extent(), maze_->layout().floors, across_);
  }
  [[nodiscard]] int floor_of(Cell cell) const { return static_cast<int>(cell / per_floor_); }
  /// Returns the floor that contains a position. A floor includes its margin.
  [[nodiscard]] int floor_at(Vec place) const;
  /// The top left corner and the size of a floor's bounding box.
  [[nodiscard]] Vec origin(int floor) const;
  [[nodiscard]] Vec extent() const;
  /// The top left corner and the size of the outline that the floor was fitted to, if it is known.
  [[nodiscard]] std::pair<Vec, Vec> outline_box(int floor) const;
  /// The margin around each floor. It has room for an arrow, which is longer beside a larger maze.
  [[nodiscard]] double margin() const { return margin_; }
  /// The centre of all the arcs on a floor.
  [[nodiscard]] Vec pivot(int floor) const { return origin(floor) + extent() * 0.5; }
  /// The width of the narrowest side, or of the narrowest cell if that is less.
  [[nodiscard]] double narrowest() const { return narrowest_; }

  [[nodiscard]] Vec center(Cell cell) const;
  /// The number of sides of a cell, not counting stairs.
  [[nodiscard]] int sides(Cell cell) const { return geometry_->sides(cell % per_floor_); }
  /// The two corner points of a side. Points are numbered across all floors.
  [[nodiscard]] Edge edge(Cell cell, int side) const;
  /// Whether a side has no cell beyond it, not even a masked one.
  [[nodiscard]] bool is_on_outline(Cell cell, int side) const {
    return geometry_->neighbor(cell % per_floor_, side) == no_cell;
  }
  /// Whether the maze has a cell with a lower id on the other side.
  [[nodiscard]] bool is_shared_with_lower_cell(Cell cell, int side) const;
  [[nodiscard]] Vec point(std::uint32_t id) const;
  [[nodiscard]] bool is_arc(Edge edge) const;
  /// The points along a side, including any bends.
  [[nodiscard]] std::vector<Vec> line(Edge edge) const;
  /// The direction in which a side leaves its first point. The length of the result is how far the
  /// side stays close to that direction.
  [[nodiscard]] Vec heading(Edge edge) const;
  /// The middle of a side, where a passage crosses it.
  [[nodiscard]] Vec port(Cell cell, int side) const;
  /// The unit vector that points out of the cell through a side.
  [[nodiscard]] Vec outward(Cell cell, int side) const;
  /// The point where a passage through a side meets the cell's own corridor. This is the centre of
  /// the cell, unless the cell is part of a ring.
  [[nodiscard]] Vec hub(Cell cell, int side) const;
  [[nodiscard]] bool is_in_a_ring(Cell cell) const;

  /// The side on which a cell has a gap in the outer wall, if it has one.
  [[nodiscard]] std::optional<int> opening(Cell cell) const;
  [[nodiscard]] const Openings& openings() const { return openings_; }
  /// Replaces all the openings, wherever the start and the goals are.
  void set_openings(Openings openings) { openings_ = std::move(openings); }
  /// Whether a cell is a start or a goal that has no opening, and so needs a symbol inside it.
  [[nodiscard]] bool is_marked_inside(Cell cell) const;
  [[nodiscard]] std::optional<Crossing> crossing(Cell cell) const;
  [[nodiscard]] bool leads_into_tunnel(Cell cell, int side) const;

  /// Draws a stroke of numbered points, with arcs and curves where the sides have them.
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
  Vec pitch_;  ///< From one floor to the next.
  double narrowest_ = 1;
};

}  // namespace hedgerow
