#pragma once

// The cells of one floor as polygons, whatever their shape.

#include <cstdint>
#include <initializer_list>
#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "hedgerow/maze.hpp"
#include "model/fixed_point.hpp"

namespace hedgerow {

using Vertex = std::uint32_t;

/// Identifies a side from either of its cells. The lower vertex comes first.
using VertexPair = std::pair<Vertex, Vertex>;
[[nodiscard]] constexpr VertexPair ordered(Vertex a, Vertex b) {
  return a < b ? VertexPair{a, b} : VertexPair{b, a};
}

/// The cells of one floor, as input for a Geometry. Two cells are neighbours if one has a side from
/// vertex a to b and the other has a side from b to a.
struct Polygons {
  void reserve(std::size_t vertex_count, std::size_t cell_count, std::size_t sides_each);
  /// Vertices and cells are numbered in the order that they are added.
  void add_vertex(FixedPoint at) { vertices.push_back(packed(at)); }
  /// The corners go clockwise. Side i runs from corner i to the next.
  void add_cell(FixedPoint center, std::span<const Vertex> cell_corners) {
    centers.push_back(packed(center));
    for (const Vertex corner : cell_corners) corners.push_back(corner);
    first_corner.push_back(static_cast<std::uint32_t>(corners.size()));
  }
  void add_cell(FixedPoint center, std::initializer_list<Vertex> cell_corners) {
    add_cell(center, std::span(cell_corners));
  }

  bool operator==(const Polygons&) const = default;

  /// The bottom right of the bounding box, whose top left is 0,0.
  FixedPoint extent{};
  /// The largest distance between the centres of two neighbours. If it is 0, Geometry measures it.
  std::int64_t longest_step = 0;
  /// For each vertex, the number of the circle that it lies on, or empty. The circles are centred
  /// on the bounding box. A side between two vertices of one circle is an arc.
  std::vector<std::uint32_t> circles{};
  /// The points that a curved side passes through, from its lower vertex to its higher.
  std::map<VertexPair, Polyline> bends{};
  /// Sides that never open, to a neighbour or to the outside.
  std::set<VertexPair> sealed{};

  // These are Points because coordinates fit in 32 bits, which halves their memory.
  std::vector<Point> vertices{};
  std::vector<Point> centers{};
  std::vector<Vertex> corners{};
  std::vector<std::uint32_t> first_corner{0};  ///< One entry for each cell, and one more.

 private:
  static Point packed(FixedPoint at) { return {static_cast<int>(at.x), static_cast<int>(at.y)}; }
};

/// The bounding box of the outline that some cells were fitted to, in the cells' coordinates.
struct OutlineBox {
  FixedPoint corner{};
  FixedPoint extent{};
};

/// The vertices, cells and sides of one floor. It never changes, so mazes share it.
class detail::Geometry {
 public:
  explicit Geometry(Polygons polygons, OutlineBox outline = {});

  [[nodiscard]] Cell cell_count() const { return static_cast<Cell>(polygons_.centers.size()); }
  [[nodiscard]] Vertex vertex_count() const {
    return static_cast<Vertex>(polygons_.vertices.size());
  }
  [[nodiscard]] FixedPoint extent() const { return polygons_.extent; }
  [[nodiscard]] std::int64_t longest_step() const { return polygons_.longest_step; }

  [[nodiscard]] FixedPoint position(Vertex vertex) const {
    return {polygons_.vertices[vertex].x, polygons_.vertices[vertex].y};
  }
  [[nodiscard]] FixedPoint center(Cell cell) const {
    return {polygons_.centers[cell].x, polygons_.centers[cell].y};
  }
  [[nodiscard]] int sides(Cell cell) const {
    return static_cast<int>(polygons_.first_corner[cell + 1] - polygons_.first_corner[cell]);
  }
  /// Returns the vertex where a side begins. `side` may equal sides(cell), which means side 0.
  [[nodiscard]] Vertex corner(Cell cell, int side) const {
    return polygons_.corners[slot(cell, side == sides(cell) ? 0 : side)];
  }
  /// Returns the cell beyond a side, or `no_cell`.
  [[nodiscard]] Cell neighbor(Cell cell, int side) const { return neighbors_[slot(cell, side)]; }

  [[nodiscard]] bool is_arc(Vertex from, Vertex to) const {
    return !polygons_.circles.empty() && polygons_.circles[from] == polygons_.circles[to];
  }

  /// Returns the points of a side from end to end, with its bends.
  [[nodiscard]] Polyline line(Vertex from, Vertex to) const;
  /// Returns the points around a cell, clockwise, with the bends.
  [[nodiscard]] Polyline polygon(Cell cell) const;
  [[nodiscard]] bool is_sealed(Cell cell, int side) const {
    return polygons_.sealed.contains(ordered(corner(cell, side), corner(cell, side + 1)));
  }
  [[nodiscard]] const Polygons& polygons() const { return polygons_; }

  /// The box is empty unless the cells were fitted just now, because files do not store it.
  [[nodiscard]] const OutlineBox& outline() const { return outline_; }

  // A slot is one side of one cell.
  [[nodiscard]] std::uint32_t slot(Cell cell, int side) const {
    return polygons_.first_corner[cell] + side;
  }
  [[nodiscard]] std::span<const std::uint32_t> first_slots() const {
    return polygons_.first_corner;
  }
  [[nodiscard]] std::span<const Cell> neighbors() const { return neighbors_; }
  /// Returns the slots that can never open, in ascending order. They include the sealed sides.
  /// Also, two cells that share several sides have a passage only through the longest.
  [[nodiscard]] std::span<const std::uint32_t> fixed_walls() const { return fixed_walls_; }

  bool operator==(const Geometry& other) const { return polygons_ == other.polygons_; }

 private:
  void pair_sides();
  void find_fixed_walls();
  void fix_wall(Cell cell, int side);
  [[nodiscard]] std::int64_t measure_longest_step() const;

  Polygons polygons_;
  OutlineBox outline_;
  std::vector<Cell> neighbors_;
  std::vector<std::uint32_t> fixed_walls_;
};

using detail::Geometry;

}  // namespace hedgerow
