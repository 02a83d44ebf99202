#pragma once

// The Maze of cells and passages, its layout, and conversion to and from tiles.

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
/// Throws for an unknown name, and suggests the closest one.
[[nodiscard]] Shape shape_named(std::string_view name);

/// A square cell with a tunnel beneath it. The tunnel is one passage, and so one step, between
/// the two cells on either side.
struct Crossing {
  Cell cell = 0;
  bool tunnel_is_horizontal = false;
  bool operator==(const Crossing&) const = default;
};

struct Recipe;

// These types are storage. They are not part of the API.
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
/// reading order. A circle is numbered ring by ring from the centre, clockwise from the top.
struct Layout {
  Shape shape = Shape::square;
  /// Cells on a floor, 1 or more each way. For a circle, both numbers are the number of rings.
  Size size{10, 10};
  int floors = 1;                     ///< 1 or more.
  std::vector<bool> mask{};           ///< Which cells of a floor exist. Empty means all.
  std::vector<Cell> stairs{};         ///< Cells that neighbour the cell one floor up, ascending.
  std::vector<Crossing> crossings{};  ///< Ascending by cell; no two side by side.
  /// For the library's use. It is set when the cells were cut to fit an outline, and `size` is then
  /// their bounding box.
  detail::SharedGeometry geometry{};

  bool operator==(const Layout&) const = default;

  /// Returns whether this is one floor of square cells. Positions are then Points, and a cell's id
  /// is `y * width + x`.
  [[nodiscard]] bool has_points() const {
    return shape == Shape::square && floors == 1 && !geometry.pointer;
  }
  /// Returns whether this is one floor of square cells with no crossings. Tiles and text can show
  /// such a maze.
  [[nodiscard]] bool is_flat() const { return has_points() && crossings.empty(); }
  /// Returns whether the layout is flat and has no mask.
  [[nodiscard]] bool is_plain() const { return is_flat() && mask.empty(); }
};

/// A position on a floor, for drawing. Neighbouring square cells are 1 apart, and y points down.
struct Location {
  double x = 0;
  double y = 0;
  int floor = 0;
};

/// The cells of a layout, and which passages between them are open. Its functions throw if a cell
/// or a side is out of range.
class Maze {
 public:
  /// Makes a maze with every passage closed. Throws if the layout contradicts itself or is too
  /// large.
  explicit Maze(Layout layout);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  /// Returns the highest id plus one. A mask leaves gaps in the ids: see contains().
  [[nodiscard]] Cell id_count() const { return id_count_; }
  /// Returns false for a masked cell, and for an id that is out of range.
  [[nodiscard]] bool contains(Cell cell) const;
  [[nodiscard]] Location center(Cell cell) const;

  /// Returns the number of sides of a cell. They are numbered clockwise from 0, and stairs come
  /// last. A square has north, east, south and west. A masked cell has no sides.
  [[nodiscard]] int sides(Cell cell) const;
  /// Returns the neighbour beyond a side, whether or not it is open, or `no_cell` if there is none.
  [[nodiscard]] Cell across(Cell cell, int side) const;
  [[nodiscard]] bool is_open(Cell cell, int side) const;
  /// Opens or closes a passage, for both of its cells. Throws if the side has no neighbour.
  void set_open(Cell cell, int side, bool open);
  /// Returns the side of `cell` that faces `other`, if they are neighbours. It never throws.
  [[nodiscard]] std::optional<int> side_towards(Cell cell, Cell other) const;

  bool operator==(const Maze& other) const;

  Costs costs;
  Ends ends;
  /// Text to draw in a cell: 1 to 40 bytes of UTF-8. Only `json`, `jsonl` and drawings keep it.
  std::map<Cell, std::string> labels;
  /// The rooms as they were generated. `json` keeps them, and operator== ignores them.
  std::vector<Room> rooms;

 private:
  friend detail::Access;
  explicit Maze(detail::SquarePassages passages);
  Maze(Layout layout, std::shared_ptr<const detail::Geometry> geometry);

  Layout layout_;
  Cell id_count_ = 0;
  detail::SquarePassages square_;
  std::shared_ptr<const detail::Mesh> mesh_;
  std::vector<bool> open_slots_;
  // These two decide how the maze is shown. operator== ignores them.
  std::optional<std::map<Cell, int>> openings_;
  std::shared_ptr<const Recipe> tile_recipe_;
};

/// Converts W x H cells to 2W+1 x 2H+1 tiles, with their costs and ends. Masked cells become wall.
/// `tiles` may be one larger in either direction, which thickens the right or bottom wall. Throws
/// unless the layout is flat and the ends and costs lie within it.
[[nodiscard]] Grid to_grid(const Maze& maze, std::optional<Size> tiles = {});

/// Converts tiles to cells, if the grid is a regular maze. A regular maze has posts at even
/// positions and costs only on cells. Its ends are on cells, or in openings of the outer wall,
/// where they stand for the cell inside. A drawing of the result has the same openings as the grid.
/// Throws if an end or a cost lies outside the grid.
[[nodiscard]] std::optional<Maze> to_maze(const Grid& grid);

}  // namespace hedgerow
