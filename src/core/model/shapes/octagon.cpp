// A chessboard whose black squares grow into octagons while the white ones shrink. Each post of the
// board becomes two vertices: a corner of the small square above it, and a corner of the small
// square below it.

#include "model/shapes.hpp"

namespace hedgerow {
namespace {

constexpr std::int64_t pitch = 1280;
constexpr std::int64_t inset = 265;  // pitch * (sqrt(2) - 1) / 2, which makes the octagons regular
constexpr std::int64_t diagonal = 1811;  // pitch * sqrt(2)

FloorSize measure_octagons(Size size) {
  return {size.area(), {size.width * pitch + 2 * inset, size.height * pitch + 2 * inset}};
}

Polygons tile_octagons(Size size) {
  const Size posts{size.width + 1, size.height + 1};
  Polygons floor{.longest_step = diagonal};
  floor.reserve(2 * posts.area(), size.area() + 1, 6);
  for_each_point(posts, [&](Point post) {
    for (const int down : {-1, 1}) {
      const int right = (post.x + post.y) % 2 == 0 ? -down : down;
      floor.add_vertex({post.x * pitch + (1 + right) * inset, post.y * pitch + (1 + down) * inset});
    }
  });
  for_each_point(size, [&](Point p) {
    const FixedPoint center{inset + p.x * pitch + pitch / 2, inset + p.y * pitch + pitch / 2};
    const Vertex nw = 2 * cell_at(posts, p);
    const Vertex ne = nw + 2;
    const Vertex sw = nw + 2 * posts.width;
    const Vertex se = sw + 2;
    if ((p.x + p.y) % 2 == 0) {
      floor.add_cell(center, {nw, ne, ne + 1, se, se + 1, sw + 1, sw, nw + 1});
    } else {
      floor.add_cell(center, {nw + 1, ne + 1, se, sw});
    }
  });
  return floor;
}

}  // namespace

extern const ShapeRow octagon_shape{"octagon", "octagons and squares, like a chessboard",
                                    measure_octagons, tile_octagons};

}  // namespace hedgerow
