#include "model/tiling.hpp"

namespace hedgerow {
namespace {

constexpr std::int64_t half_width = Spot::unit / 2;
constexpr std::int64_t half_side = 296;  // half_width / sqrt(3)

/// Hexagons with a point on top. Their corners lie on zigzag lines, one between each two rows.
class HexTiling final : public RowTiling {
 public:
  using RowTiling::RowTiling;

  [[nodiscard]] Vertex vertex_count() const override {
    return static_cast<Vertex>(zigzags().area());
  }

  void add_corners(Cell cell, std::vector<Vertex>& corners) const override {
    const Point p = point_of(size(), cell);
    const Vertex top = cell_at(zigzags(), {2 * p.x + p.y % 2, p.y});
    const Vertex bottom = top + zigzags().width;
    corners.insert(corners.end(), {top + 1, top + 2, bottom + 2, bottom + 1, bottom, top});
  }

  [[nodiscard]] Spot center(Cell cell) const override {
    const Point p = point_of(size(), cell);
    return {(2 * p.x + p.y % 2 + 1) * half_width, (3 * p.y + 2) * half_side};
  }

  [[nodiscard]] Spot position(Vertex vertex) const override {
    const Point p = point_of(zigzags(), vertex);
    const int dip = (p.x + p.y + 1) % 2;
    return {p.x * half_width, (3 * p.y + dip) * half_side};
  }

  [[nodiscard]] Spot extent() const override {
    const int shift = size().height > 1 ? 1 : 0;
    return {(2 * size().width + shift) * half_width, (3 * size().height + 1) * half_side};
  }

  [[nodiscard]] std::int64_t longest_step() const override { return Spot::unit + 2; }

 private:
  [[nodiscard]] Size zigzags() const { return {2 * size().width + 2, size().height + 1}; }
};

}  // namespace

std::unique_ptr<Tiling> hex_tiling(Size size) { return std::make_unique<HexTiling>(size); }

}  // namespace hedgerow
