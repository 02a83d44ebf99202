#include "model/tiling.hpp"

namespace hedgerow {
namespace {

constexpr std::int64_t pitch = 1280;
constexpr std::int64_t inset = 265;  // pitch * (sqrt(2) - 1) / 2, which makes the octagons regular

/// A chessboard whose black squares grow into octagons while the white ones shrink. Each post of
/// the board becomes two corners: one of the small square above it, and one of the one below.
class OctagonTiling final : public RowTiling {
 public:
  using RowTiling::RowTiling;

  [[nodiscard]] Vertex vertex_count() const override {
    return static_cast<Vertex>(2 * posts().area());
  }

  void add_corners(Cell cell, std::vector<Vertex>& corners) const override {
    const Point p = point_of(size(), cell);
    const Vertex nw = 2 * cell_at(posts(), p);
    const Vertex ne = nw + 2;
    const Vertex sw = nw + 2 * posts().width;
    const Vertex se = sw + 2;
    if ((p.x + p.y) % 2 == 0) {
      corners.insert(corners.end(), {nw, ne, ne + 1, se, se + 1, sw + 1, sw, nw + 1});
    } else {
      corners.insert(corners.end(), {nw + 1, ne + 1, se, sw});
    }
  }

  [[nodiscard]] Spot center(Cell cell) const override {
    const Point p = point_of(size(), cell);
    return {inset + p.x * pitch + pitch / 2, inset + p.y * pitch + pitch / 2};
  }

  [[nodiscard]] Spot position(Vertex vertex) const override {
    const Point post = point_of(posts(), vertex / 2);
    const int down = vertex % 2 == 0 ? -1 : 1;
    const int right = (post.x + post.y) % 2 == 0 ? -down : down;
    return {post.x * pitch + (1 + right) * inset, post.y * pitch + (1 + down) * inset};
  }

  [[nodiscard]] Spot extent() const override {
    return {size().width * pitch + 2 * inset, size().height * pitch + 2 * inset};
  }

  [[nodiscard]] std::int64_t longest_step() const override { return 1811; }  // pitch * sqrt(2)

 private:
  [[nodiscard]] Size posts() const { return {size().width + 1, size().height + 1}; }
};

}  // namespace

std::unique_ptr<Tiling> octagon_tiling(Size size) { return std::make_unique<OctagonTiling>(size); }

}  // namespace hedgerow
