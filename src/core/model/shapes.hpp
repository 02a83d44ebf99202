#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "model/geometry.hpp"
#include "model/sizing.hpp"

namespace hedgerow {

/// What is known of a floor without laying it out.
struct FloorSize {
  std::uint64_t cells;
  FixedPoint extent;
};

struct Region;
struct Sites;

/// A shape is one way to make a Geometry. Each file in shapes/ defines a row.
struct ShapeRow {
  std::string_view name;
  std::string_view summary;
  FloorSize (*measure)(Size size);
  /// Null for a shape that only fills outlines. Its size is then that of a rectangle to fill, and
  /// `measure` can only estimate its cells.
  Polygons (*tile)(Size size);
  /// How it shares out the inside of an outline. Null if it cannot.
  Sites (*sites)(const ShapeRow& shape, const Region& region) = nullptr;
  const Sizing* sizing = &sized_in_rows;
  /// Of a stencil of letters. At 24, a letter's strokes are about seven cells wide.
  int lettering_pixels_per_cell = 24;
  /// Whether a book puts the goal in the middle unless told otherwise.
  bool leads_to_center = false;
  /// Of a square cell's, in an outline.
  int cell_area_percent = 100;
  /// Of the sides that lead inward from the outline. Sealing some keeps corridors along it.
  int sealed_inward_percent = 0;
  /// Whether walls are drawn as curves that round off their corners.
  bool has_flowing_walls = false;
};

[[nodiscard]] FloorSize measure_squares(Size size);

/// In reading order.
template <class Visit>
void for_each_point(Size size, Visit visit) {
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) visit(Point{x, y});
  }
}

[[nodiscard]] const ShapeRow& shape_row(Shape shape);

/// Throws if the size does not suit the shape, or a side is past the limits.
[[nodiscard]] FloorSize measure_floor(Shape shape, Size size);
[[nodiscard]] FloorSize measure_floor(const Layout& layout);

/// The cells on one floor. Throws unless there is a floor or more, the cells of them all are within
/// the limits, and any mask is as large as a floor.
std::uint64_t checked_floor_cells(const Layout& layout);

/// The layout's own, or else a new one from its shape. Throws past the limits.
[[nodiscard]] std::shared_ptr<const Geometry> geometry_for(const Layout& layout);

/// The layout with cells of its own, and the size of their bounding box.
[[nodiscard]] Layout with_geometry(Layout layout, std::shared_ptr<const Geometry> geometry);

/// Whether the cells were cut to fill an outline or a rectangle, and so follow no lattice.
[[nodiscard]] inline bool has_fitted_cells(const Layout& layout) {
  return layout.geometry.pointer || shape_row(layout.shape).tile == nullptr;
}

/// Whether cells lie in rows and columns, with sides north, east, south and west.
[[nodiscard]] inline bool has_square_cells(const Layout& layout) {
  return layout.shape == Shape::square && !layout.geometry.pointer;
}

}  // namespace hedgerow
