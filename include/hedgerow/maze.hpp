#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hedgerow/grid.hpp"

namespace hedgerow {

enum class Shape : std::uint8_t { square, hex, triangle, circle, octagon, organic, contour };

struct ShapeInfo {
  Shape id;
  std::string_view name;
  std::string_view summary;
};

[[nodiscard]] std::span<const ShapeInfo> shapes();
[[nodiscard]] const ShapeInfo& info(Shape shape);
/// Throws for an unknown name, and suggests the nearest.
[[nodiscard]] Shape shape_named(std::string_view name);

/// A square cell with a tunnel beneath it. The tunnel is one passage, and so one step, between
/// the two cells on either side.
struct Crossing {
  Cell cell = 0;
  bool tunnel_is_horizontal = false;
  bool operator==(const Crossing&) const = default;
};

struct Recipe;

// Storage, and no part of the API.
namespace detail {

class Geometry;
class Mesh;

struct SharedGeometry {
  std::shared_ptr<const Geometry> pointer{};

  bool operator==(const SharedGeometry& other) const;
};

struct SquarePassages {
  BitRows north;
  BitRows west;

  bool operator==(const SquarePassages&) const = default;
};

}  // namespace detail

/// Which cells a maze has and which of them are neighbours. Cells are numbered floor by floor in
/// reading order; a circle goes ring by ring from the centre, clockwise from the top.
struct Layout {
  Shape shape = Shape::square;
  Size size{10, 10};  ///< Cells on a floor, 1 or more each way. For a circle both are the rings.
  int floors = 1;     ///< 1 or more.
  std::vector<bool> mask{};           ///< Which cells of a floor exist. Empty means all.
  std::vector<Cell> stairs{};         ///< Cells that neighbour the cell one floor up, ascending.
  std::vector<Crossing> crossings{};  ///< Ascending by cell; no two side by side.
  /// The library's own: set where cells were cut to an outline. `size` is then its bounding box.
  detail::SharedGeometry geometry{};

  bool operator==(const Layout&) const = default;

  /// One floor of square cells: positions are Points, and a cell's id is `y * width + x`.
  [[nodiscard]] bool has_points() const {
    return shape == Shape::square && floors == 1 && !geometry.pointer;
  }
  /// One floor of square cells with no crossings, which tiles and text can show.
  [[nodiscard]] bool is_flat() const { return has_points() && crossings.empty(); }
  /// Flat, and a full rectangle.
  [[nodiscard]] bool is_plain() const { return is_flat() && mask.empty(); }
};

/// A place on a floor, for drawing. Neighbouring square cells are 1 apart, and y grows downward.
struct Location {
  double x = 0;
  double y = 0;
  int floor = 0;
};

/// The cells of a layout, and which passages between them are open. A function that is given a cell
/// or a side out of range throws.
class Maze {
 public:
  /// Every passage closed. Throws if the layout contradicts itself or is past the limits.
  explicit Maze(Layout layout);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  /// One more than the highest id. A mask leaves gaps: see contains().
  [[nodiscard]] Cell id_count() const { return id_count_; }
  /// False for a masked cell, and for any id out of range.
  [[nodiscard]] bool contains(Cell cell) const;
  [[nodiscard]] Location center(Cell cell) const;

  /// A cell's sides are numbered clockwise from 0, stairs last. A square has north, east, south
  /// and west. A masked cell has none.
  [[nodiscard]] int sides(Cell cell) const;
  /// The neighbour beyond a side, open or not; `no_cell` where there is none.
  [[nodiscard]] Cell across(Cell cell, int side) const;
  [[nodiscard]] bool is_open(Cell cell, int side) const;
  /// Opens or closes a passage, from both its ends. Throws if the side has no neighbour.
  void set_open(Cell cell, int side, bool open);
  /// The side of `cell` that faces `other`, if they are neighbours. Never throws.
  [[nodiscard]] std::optional<int> side_towards(Cell cell, Cell other) const;

  bool operator==(const Maze& other) const;

  Costs costs;
  Ends ends;
  /// Text to draw in a cell: 1 to 40 bytes of UTF-8. Only `json`, `jsonl` and drawings keep it.
  std::map<Cell, std::string> labels;

 private:
  friend detail::Access;
  explicit Maze(detail::SquarePassages passages);
  Maze(Layout layout, std::shared_ptr<const detail::Geometry> geometry);

  Layout layout_;
  Cell id_count_ = 0;
  detail::SquarePassages square_;
  std::shared_ptr<const detail::Mesh> mesh_;
  std::vector<bool> open_slots_;
  // These two say how the maze is shown. They do not count in a comparison.
  std::optional<std::map<Cell, int>> openings_;
  std::shared_ptr<const Recipe> tile_recipe_;
};

/// W x H cells as 2W+1 x 2H+1 tiles, with their costs and ends; masked cells become wall.
/// `tiles` may be one more either way, which thickens the right or bottom wall.
/// Throws unless the layout is flat, and its ends and costs lie within it.
[[nodiscard]] Grid to_grid(const Maze& maze, std::optional<Size> tiles = {});

/// The reverse, if the grid is a regular maze: posts at even positions, costs only on cells, and
/// ends on cells or in openings of the outer wall, which stand for the cell inside. A drawing of
/// the result has the grid's own openings.
/// Throws if an end or a cost lies off the grid.
[[nodiscard]] std::optional<Maze> to_maze(const Grid& grid);

}  // namespace hedgerow
