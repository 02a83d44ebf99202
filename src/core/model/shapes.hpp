#pragma once

// The table of shapes, and the size and geometry of a layout.

#include <memory>
#include <string>
#include <string_view>

#include "model/compass.hpp"
#include "model/geometry.hpp"

namespace hedgerow {

/// The size of a floor, which is known without building its geometry.
struct FloorSize {
  std::uint64_t cells;
  FixedPoint extent;
};

struct Region;
struct ShapeRow;
struct Sites;

/// What a Size means for a shape, and how to choose one.
struct Sizing {
  /// Whether a size is one number, the rings, which `Size` holds twice.
  bool counts_rings;
  /// Returns a size as a user types it.
  std::string (*text)(Size size);
  /// Returns the smallest size that has `cells` cells, in these proportions if the shape allows.
  Size (*for_cells)(const ShapeRow& shape, Size proportions, std::uint64_t cells);
  /// Returns the largest size that fits in a bounding box, or else the smallest that is a puzzle.
  Size (*within)(const ShapeRow& shape, FixedPoint extent);
  /// Returns a size that covers about the same area as a rectangle of square cells.
  Size (*like_squares)(Size squares);
};

/// A size is columns and rows.
extern const Sizing sized_in_rows;
/// A size is the number of rings, including the centre.
extern const Sizing sized_in_rings;

/// A shape is one way to make a Geometry. Each file in shapes/ defines a row of this table, and so
/// do the two shapes in outline/.
struct ShapeRow {
  std::string_view name;
  std::string_view summary;
  FloorSize (*measure)(Size size);
  /// Lays out the cells. It is null for a shape that only fills outlines. The size of such a shape
  /// is that of a rectangle to fill, and `measure` can only estimate its number of cells.
  Polygons (*tile)(Size size) = nullptr;
  /// A shape without `tile` has these two instead. One fills a rectangle, and the other places the
  /// cells inside an outline.
  std::shared_ptr<const Geometry> (*fit_rectangle)(Shape shape, Size size) = nullptr;
  Sites (*place_sites)(const Region& region) = nullptr;
  bool fills_outlines = false;
  const Sizing* sizing = &sized_in_rows;
  /// The pixels of a stencil of letters for each cell. At 24, a letter's strokes are about seven
  /// cells wide.
  int lettering_pixels_per_cell = 24;
  /// Whether a book puts the goal in the middle by default.
  bool leads_to_center = false;
  /// The area of a cell in an outline, relative to a square cell.
  int cell_area_percent = 100;
  /// The share of the sides leading inward from the outline that are sealed. Sealing some makes
  /// corridors follow the outline.
  int sealed_inward_percent = 0;
  /// Whether walls are drawn as curves with rounded corners.
  bool has_flowing_walls = false;
};

[[nodiscard]] FloorSize measure_squares(Size size);

/// Returns the size in square cells of the smallest rectangle that covers `extent`.
[[nodiscard]] inline Size squares_covering(FixedPoint extent) {
  constexpr std::int64_t unit = FixedPoint::unit;
  const FixedPoint span = (extent + FixedPoint{unit - 1, unit - 1}) / unit;
  return {static_cast<int>(span.x), static_cast<int>(span.y)};
}

[[nodiscard]] const ShapeRow& shape_row(Shape shape);

/// Throws if the size does not suit the shape, or if a side is too long.
[[nodiscard]] FloorSize measure_floor(Shape shape, Size size);
[[nodiscard]] FloorSize measure_floor(const Layout& layout);

/// Returns the number of cells on one floor. Throws if there is no floor, if there are too many
/// cells in all, or if the mask is not the size of a floor.
std::uint64_t checked_floor_cells(const Layout& layout);

/// Returns the layout's own geometry, or builds one from its shape. Throws if it is too large.
[[nodiscard]] std::shared_ptr<const Geometry> geometry_for(const Layout& layout);

/// Returns whether the cells were cut to fill an outline or a rectangle, and so are not regular.
[[nodiscard]] inline bool has_fitted_cells(const Layout& layout) {
  return layout.geometry.pointer || shape_row(layout.shape).tile == nullptr;
}

/// Returns whether the cells lie in rows and columns, with sides north, east, south and west.
[[nodiscard]] inline bool has_square_cells(const Layout& layout) {
  return layout.shape == Shape::square && !layout.geometry.pointer;
}

}  // namespace hedgerow
