#include <algorithm>

#include "model/tiling.hpp"

namespace hedgerow {
namespace {

// A side of 1.5 makes the corridors about as wide as a square maze's.
constexpr std::int64_t half_side = Spot::unit * 3 / 4;
constexpr std::int64_t third_of_height = 443;  // half_side / sqrt(3)

/// Rows of triangles. A single column would touch only at points, so it is a row stood on end.
class TriangleTiling final : public RowTiling {
 public:
  explicit TriangleTiling(Size cells)
      : RowTiling(cells.width == 1 ? Size{cells.height, 1} : cells), on_end_(cells.width == 1) {}

  [[nodiscard]] Vertex vertex_count() const override { return static_cast<Vertex>(lines().area()); }

  void add_corners(Cell cell, std::vector<Vertex>& corners) const override {
    const Point p = point_of(size(), cell);
    const Vertex top = cell_at(lines(), p);
    const Vertex bottom = top + lines().width;
    if (points_up(p)) {
      corners.insert(corners.end(), {top + 1, bottom + 2, bottom});
    } else {
      corners.insert(corners.end(), {top, top + 2, bottom + 1});
    }
    if (on_end_) std::reverse(corners.end() - 3, corners.end());
  }

  [[nodiscard]] Spot center(Cell cell) const override {
    const Point p = point_of(size(), cell);
    return place(p.x + 1, 3 * p.y + (points_up(p) ? 2 : 1));
  }

  [[nodiscard]] Spot position(Vertex vertex) const override {
    const Point p = point_of(lines(), vertex);
    return place(p.x, 3 * p.y);
  }

  [[nodiscard]] Spot extent() const override { return place(size().width + 1, 3 * size().height); }
  [[nodiscard]] std::int64_t longest_step() const override { return 2 * third_of_height + 2; }

 private:
  static bool points_up(Point p) { return (p.x + p.y) % 2 == 0; }
  [[nodiscard]] Size lines() const { return {size().width + 2, size().height + 1}; }
  [[nodiscard]] Spot place(int half_sides, int thirds) const {
    const Spot spot{half_sides * half_side, thirds * third_of_height};
    return on_end_ ? Spot{spot.y, spot.x} : spot;
  }

  bool on_end_;
};

}  // namespace

std::unique_ptr<Tiling> triangle_tiling(Size size) {
  return std::make_unique<TriangleTiling>(size);
}

}  // namespace hedgerow
