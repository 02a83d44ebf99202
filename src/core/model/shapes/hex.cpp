// Hexagons with a point on top. Their corners lie on zigzag lines that run between the rows.

#include "model/shapes.hpp"

namespace hedgerow {
namespace {

constexpr std::int64_t half_width = FixedPoint::unit / 2;
constexpr std::int64_t hex_half_side = 296;  // half_width / sqrt(3)

FloorSize measure_hexagons(Size size) {
  const int shift = size.height > 1 ? 1 : 0;
  return {size.area(),
          {(2 * size.width + shift) * half_width, (3 * size.height + 1) * hex_half_side}};
}

Polygons tile_hexagons(Size size) {
  const Size zigzags{2 * size.width + 2, size.height + 1};
  Polygons floor{.longest_step = FixedPoint::unit + 2};
  floor.reserve(zigzags.area(), size.area(), 6);
  for_each_point(zigzags, [&](Point p) {
    const int dip = (p.x + p.y + 1) % 2;
    floor.add_vertex({p.x * half_width, (3 * p.y + dip) * hex_half_side});
  });
  for_each_point(size, [&](Point p) {
    const int left = 2 * p.x + p.y % 2;
    const Vertex top = cell_at(zigzags, {left, p.y});
    const Vertex bottom = top + zigzags.width;
    floor.add_cell({(left + 1) * half_width, (3 * p.y + 2) * hex_half_side},
                   {top + 1, top + 2, bottom + 2, bottom + 1, bottom, top});
  });
  return floor;
}

}  // namespace

extern const ShapeRow hex_shape{.name = "hex",
                                .summary = "hexagons, every other row shifted",
                                .measure = measure_hexagons,
                                .tile = tile_hexagons,
                                .fills_outlines = true,
                                .cell_area_percent = 87};

}  // namespace hedgerow
