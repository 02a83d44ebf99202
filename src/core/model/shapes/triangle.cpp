// Rows of triangles. In a single column they would touch only at their points, so a single column
// is laid out as a row turned upright.

#include <algorithm>
#include <array>

#include "model/shapes.hpp"

namespace hedgerow {
namespace {

// A side of 1.5 makes the corridors about as wide as a square maze's.
constexpr std::int64_t half_side = FixedPoint::unit * 3 / 4;
constexpr std::int64_t third_of_height = 443;  // half_side / sqrt(3)

struct Rows {
  explicit Rows(Size cells)
      : on_end(cells.width == 1), size(on_end ? Size{cells.height, 1} : cells) {}

  [[nodiscard]] FixedPoint place(int half_sides, int thirds) const {
    const FixedPoint point{half_sides * half_side, thirds * third_of_height};
    return on_end ? FixedPoint{point.y, point.x} : point;
  }

  bool on_end;
  Size size;
};

FloorSize measure_triangles(Size size) {
  const Rows rows(size);
  return {size.area(), rows.place(rows.size.width + 1, 3 * rows.size.height)};
}

Polygons tile_triangles(Size size) {
  const Rows rows(size);
  const Size lines{rows.size.width + 2, rows.size.height + 1};
  Polygons floor{.longest_step = 2 * third_of_height + 2};
  floor.reserve(lines.area(), size.area(), 3);
  for_each_point(lines, [&](Point p) { floor.add_vertex(rows.place(p.x, 3 * p.y)); });
  for_each_point(rows.size, [&](Point p) {
    const bool points_up = (p.x + p.y) % 2 == 0;
    const Vertex top = cell_at(lines, p);
    const Vertex bottom = top + lines.width;
    auto corners =
        points_up ? std::array{top + 1, bottom + 2, bottom} : std::array{top, top + 2, bottom + 1};
    if (rows.on_end) std::ranges::reverse(corners);
    floor.add_cell(rows.place(p.x + 1, 3 * p.y + (points_up ? 2 : 1)), corners);
  });
  return floor;
}

}  // namespace

extern const ShapeRow triangle_shape{.name = "triangle",
                                     .summary = "triangles that point up and down alternately",
                                     .measure = measure_triangles,
                                     .tile = tile_triangles,
                                     .fills_outlines = true};

}  // namespace hedgerow
