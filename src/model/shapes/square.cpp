#include "model/tiling.hpp"

namespace hedgerow {
namespace {

constexpr std::int64_t unit = Spot::unit;

class SquareTiling final : public RowTiling {
 public:
  using RowTiling::RowTiling;

  [[nodiscard]] Vertex vertex_count() const override { return static_cast<Vertex>(posts().area()); }

  void add_corners(Cell cell, std::vector<Vertex>& corners) const override {
    const Vertex top = cell_at(posts(), point_of(size(), cell));
    const Vertex bottom = top + posts().width;
    corners.insert(corners.end(), {top, top + 1, bottom + 1, bottom});
  }

  [[nodiscard]] Spot center(Cell cell) const override {
    const Point p = point_of(size(), cell);
    return {p.x * unit + unit / 2, p.y * unit + unit / 2};
  }

  [[nodiscard]] Spot position(Vertex vertex) const override {
    const Point p = point_of(posts(), vertex);
    return {p.x * unit, p.y * unit};
  }

  [[nodiscard]] Spot extent() const override { return {size().width * unit, size().height * unit}; }
  [[nodiscard]] std::int64_t longest_step() const override { return unit; }

 private:
  [[nodiscard]] Size posts() const { return {size().width + 1, size().height + 1}; }
};

}  // namespace

std::unique_ptr<Tiling> square_tiling(Size size) { return std::make_unique<SquareTiling>(size); }

}  // namespace hedgerow
