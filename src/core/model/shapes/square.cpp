// Squares in rows and columns.

#include "model/shapes.hpp"

namespace hedgerow {
namespace {

Polygons tile_squares(Size size) {
  const Size posts{size.width + 1, size.height + 1};
  Polygons floor{.longest_step = FixedPoint::unit};
  floor.reserve(posts.area(), size.area(), 4);
  for_each_point(
      posts, [&](Point p) { floor.add_vertex({p.x * FixedPoint::unit, p.y * FixedPoint::unit}); });
  for_each_point(size, [&](Point p) {
    const Vertex top = cell_at(posts, p);
    const Vertex bottom = top + posts.width;
    floor.add_cell({p.x * FixedPoint::unit + FixedPoint::unit / 2,
                    p.y * FixedPoint::unit + FixedPoint::unit / 2},
                   {top, top + 1, bottom + 1, bottom});
  });
  return floor;
}

}  // namespace

FloorSize measure_squares(Size size) {
  return {size.area(), {size.width * FixedPoint::unit, size.height * FixedPoint::unit}};
}

extern const ShapeRow square_shape{.name = "square",
                                   .summary = "square cells in rows and columns",
                                   .measure = measure_squares,
                                   .tile = tile_squares,
                                   .fills_outlines = true};

}  // namespace hedgerow
