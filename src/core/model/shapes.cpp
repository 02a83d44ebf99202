#include "model/shapes.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"

namespace hedgerow {

extern const ShapeRow square_shape, hex_shape, triangle_shape, circle_shape, octagon_shape,
    organic_shape, contour_shape;

namespace {

const ShapeRow* find_row(Shape shape) {
  switch (shape) {
    case Shape::square: return &square_shape;
    case Shape::hex: return &hex_shape;
    case Shape::triangle: return &triangle_shape;
    case Shape::circle: return &circle_shape;
    case Shape::octagon: return &octagon_shape;
    case Shape::organic: return &organic_shape;
    case Shape::contour: return &contour_shape;
  }
  return nullptr;
}

void check_mesh_size(const Layout& layout, std::uint64_t cells) {
  if (cells <= max_mesh_cells / layout.floors) return;
  throw limit_error(counted(layout.floors, "floor"), " of ", layout.size,
                    " is too large with a shape, floors, a mask or weave: the limit is ",
                    max_mesh_cells, " cells; use a smaller size");
}

std::shared_ptr<const Geometry> fitted_cells(const Layout& layout) {
  return layout.geometry.pointer ? layout.geometry.pointer
                                 : shape_row(layout.shape).fit_rectangle(layout.shape, layout.size);
}

Size rows_for_cells(const ShapeRow& shape, Size proportions, std::uint64_t cells) {
  // A floor with these proportions has `wide / tall` columns for each row.
  const FixedPoint sample = shape.measure({64, 64}).extent;
  const auto wide = static_cast<std::uint64_t>(std::max(proportions.width, 1) * sample.y);
  const auto tall = static_cast<std::uint64_t>(std::max(proportions.height, 1) * sample.x);
  for (std::uint64_t shorter = 2;; ++shorter) {
    const std::uint64_t longer =
        (shorter * std::max(wide, tall) + std::min(wide, tall) / 2) / std::min(wide, tall);
    if (shorter * longer < cells) continue;
    const Size size{static_cast<int>(longer), static_cast<int>(shorter)};
    return wide >= tall ? size : Size{size.height, size.width};
  }
}

Size rows_within(const ShapeRow& shape, FixedPoint extent) {
  constexpr int min_across = 4;
  Size size{min_across, min_across};
  // Even the minimum may not fit in the shorter direction, so each direction is tested separately.
  while (shape.measure({size.width + 1, min_across}).extent.x <= extent.x) ++size.width;
  while (shape.measure({min_across, size.height + 1}).extent.y <= extent.y) ++size.height;
  return size;
}

Size rings_for_cells(const ShapeRow& shape, Size /*proportions*/, std::uint64_t cells) {
  int rings = 2;
  while (shape.measure({rings, rings}).cells < cells) ++rings;
  return {rings, rings};
}

Size rings_within(const ShapeRow& shape, FixedPoint extent) {
  constexpr int min_rings = 3;
  int rings = min_rings;
  while (shape.measure({rings + 1, rings + 1}).extent.x <= std::min(extent.x, extent.y)) ++rings;
  return {rings, rings};
}

/// Each ring adds two cells to the diameter.
Size rings_like_squares(Size squares) {
  const int rings = std::max(std::min(squares.width, squares.height) / 2, 2);
  return {rings, rings};
}

}  // namespace

constinit const Sizing sized_in_rows{.counts_rings = false,
                                     .text = [](Size size) { return concat(size); },
                                     .for_cells = rows_for_cells,
                                     .within = rows_within,
                                     .like_squares = [](Size squares) { return squares; }};

constinit const Sizing sized_in_rings{.counts_rings = true,
                                      .text = [](Size size) { return concat(size.width); },
                                      .for_cells = rings_for_cells,
                                      .within = rings_within,
                                      .like_squares = rings_like_squares};

std::span<const ShapeInfo> shapes() {
  static const auto table = table_of(
      find_row, [](Shape id, const ShapeRow& row) { return ShapeInfo{id, row.name, row.summary}; });
  return table;
}

const ShapeInfo& info(Shape shape) { return row_of(shapes(), shape); }

Shape shape_named(std::string_view name) { return id_named(shapes(), "shape", name); }

const ShapeRow& shape_row(Shape shape) { return *find_row(info(shape).id); }

FloorSize measure_floor(Shape shape, Size size) {
  if (size.width < 1 || size.height < 1) {
    throw usage_error("a size of ", size, " holds nothing; both sides must be 1 or more");
  }
  const ShapeRow& row = shape_row(shape);
  if (row.sizing->counts_rings && size.width != size.height) {
    throw usage_error("a ", row.name, "'s size is one number, the rings; try ",
                      Setting{"size", size.width});
  }
  if (static_cast<std::uint64_t>(std::max(size.width, size.height)) > max_mesh_side) {
    throw limit_error(size, " is too large for this layout: the limit is ", max_mesh_cells,
                      " cells and ", max_mesh_side, " on one side; use a smaller size");
  }
  return row.measure(size);
}

FloorSize measure_floor(const Layout& layout) {
  if (!has_fitted_cells(layout)) return measure_floor(layout.shape, layout.size);
  const auto fitted = fitted_cells(layout);
  return {fitted->cell_count(), fitted->extent()};
}

std::uint64_t checked_floor_cells(const Layout& layout) {
  if (layout.is_plain()) {
    return checked_maze_size(std::max(layout.size.width, 0), std::max(layout.size.height, 0))
        .area();
  }
  const std::uint64_t cells = measure_floor(layout).cells;
  if (layout.floors < 1) throw usage_error("a maze needs 1 floor or more, not ", layout.floors);
  check_mesh_size(layout, cells);
  if (!layout.mask.empty() && layout.mask.size() != cells) {
    throw usage_error(Code::conflict, "the mask covers ", layout.mask.size(),
                      " cells, but a floor of size ", layout.size, " has ", cells,
                      "; use the size that the mask was made for");
  }
  return cells;
}

std::shared_ptr<const Geometry> geometry_for(const Layout& layout) {
  checked_floor_cells(layout);
  if (has_fitted_cells(layout)) return fitted_cells(layout);
  const FloorSize floor = measure_floor(layout);
  check_mesh_size(layout, floor.cells);
  Polygons polygons = shape_row(layout.shape).tile(layout.size);
  polygons.extent = floor.extent;
  return std::make_shared<const Geometry>(std::move(polygons));
}

}  // namespace hedgerow
