// Finds the separate pieces of wall, by comparing the segments that share a square of a grid.

#include <algorithm>

#include "base/disjoint_sets.hpp"
#include "base/raster.hpp"
#include "solid/polygons.hpp"

namespace hedgerow::solid {
namespace {

struct WallSegment {
  Vec from;
  Vec to;
  std::uint32_t line;

  [[nodiscard]] Vec low() const { return {std::min(from.x, to.x), std::min(from.y, to.y)}; }
  [[nodiscard]] Vec high() const { return {std::max(from.x, to.x), std::max(from.y, to.y)}; }

  [[nodiscard]] double distance_to(Vec point) const {
    const Vec along = to - from;
    const double share =
        std::clamp((point - from).dot(along) / (along.dot(along) + 1e-18), 0.0, 1.0);
    return (from + along * share - point).length();
  }
  [[nodiscard]] bool separates(const WallSegment& other) const {
    return (to - from).cross(other.from - from) * (to - from).cross(other.to - from) < 0;
  }
};

bool are_within(const WallSegment& a, const WallSegment& b, double reach, Tip tip) {
  const Vec gap = a.low() - b.high();
  const Vec other_gap = b.low() - a.high();
  if (std::max({gap.x, gap.y, other_gap.x, other_gap.y}) > reach) return false;
  return tip == Tip::square || (a.separates(b) && b.separates(a)) ||
         std::min({a.distance_to(b.from), a.distance_to(b.to), b.distance_to(a.from),
                   b.distance_to(a.to)}) <= reach;
}

}  // namespace

std::vector<LineStrings> separate_pieces(const LineStrings& lines, double width, Tip tip) {
  const double reach = width + 4 / units_per_mm;
  std::vector<WallSegment> segments;
  Vec extent{1, 1};
  for (std::uint32_t line = 0; line < lines.size(); ++line) {
    for (std::size_t i = 1; i < lines[line].size(); ++i) {
      const Vec high =
          segments.emplace_back(WallSegment{lines[line][i - 1], lines[line][i], line}).high();
      extent = {std::max(extent.x, high.x), std::max(extent.y, high.y)};
    }
  }
  constexpr double segments_per_square = 4;
  const double side = std::sqrt(segments_per_square * extent.x * extent.y /
                                static_cast<double>(segments.size() + 1));
  const auto square_at = [&](Vec p) {
    return Point{static_cast<int>(std::clamp(p.x, 0.0, extent.x) / side),
                 static_cast<int>(std::clamp(p.y, 0.0, extent.y) / side)};
  };

  Raster<std::vector<const WallSegment*>> squares(
      {square_at(extent).x + 1, square_at(extent).y + 1});
  DisjointSets joined(static_cast<std::uint32_t>(lines.size()));
  for (const WallSegment& segment : segments) {
    const Point first = square_at(segment.low() - Vec{reach, reach} * 0.5);
    const Point last = square_at(segment.high() + Vec{reach, reach} * 0.5);
    for (Point p = first; p.y <= last.y;
         p = p.x < last.x ? Point{p.x + 1, p.y} : Point{first.x, p.y + 1}) {
      for (const WallSegment* other : squares[p]) {
        if (other->line != segment.line && are_within(segment, *other, reach, tip))
          joined.unite(segment.line, other->line);
      }
      squares[p].push_back(&segment);
    }
  }
  std::vector<LineStrings> pieces(lines.size());
  for (std::uint32_t i = 0; i < lines.size(); ++i) pieces[joined.find(i)].push_back(lines[i]);
  std::erase_if(pieces, [](const LineStrings& piece) { return piece.empty(); });
  return pieces;
}

}  // namespace hedgerow::solid
