// Each block is divided on its own, so the time is linear and threads can share the work. Two
// blocks agree on their common border, because both are given every segment that comes near it.

#include "solid/areas.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/ordered_work.hpp"

namespace hedgerow::solid {
namespace {

/// This is well over the distance that rounding moves a point.
constexpr double slack_mm = 0.005;

struct Outline {
  LineString line;
  unsigned layer_bit;  ///< It is 0 for a cut, which is not closed and has no inside.
};

Vec corner_of(Point block, const Blocks& blocks) {
  const Vec at =
      (blocks.corner + Vec{block.x * blocks.pitch, block.y * blocks.pitch}) * units_per_mm;
  return {std::round(at.x) / units_per_mm, std::round(at.y) / units_per_mm};
}

/// Returns cuts that join each ring inside a block to the sides of that block. Otherwise the ring
/// would be a hole in an area.
std::vector<Outline> cuts_for(const std::vector<Outline>& rings, const Blocks& blocks) {
  constexpr double cut_height_share = 0.47;
  const auto block_at = [&](Vec p) {
    const Vec at = (p - blocks.corner) * (1 / blocks.pitch);
    return std::pair{static_cast<int>(at.x), static_cast<int>(at.y)};
  };
  std::map<std::pair<int, int>, std::vector<double>> heights;
  std::vector<Outline> cuts;
  for (const Outline& ring : rings) {
    const auto [left, right] = std::ranges::minmax(ring.line, {}, &Vec::x);
    const auto [top, bottom] = std::ranges::minmax(ring.line, {}, &Vec::y);
    const auto block = block_at({left.x + slack_mm, top.y + slack_mm});
    if (block != block_at({right.x - slack_mm, bottom.y - slack_mm})) continue;
    const double y = std::lerp(top.y, bottom.y, cut_height_share);
    const auto is_near = [&, leeway = (bottom.y - top.y) / 3](double other) {
      return std::abs(other - y) < leeway;
    };
    if (std::ranges::any_of(heights[block], is_near)) continue;
    heights[block].push_back(y);
    const auto border = [&](int column) { return Vec{corner_of({column, 0}, blocks).x, y}; };
    cuts.push_back({{border(block.first), border(block.first + 1)}, 0});
  }
  return cuts;
}

/// Keeps the segments that have an end for which `is_near` is true, which must be so in a half
/// plane. Straight lines outside it replace the others, so a point in it stays inside the same
/// rings.
template <class IsNear>
std::vector<Outline> near_parts(const std::vector<Outline>& outlines, IsNear is_near) {
  std::vector<Outline> kept;
  for (const auto& [line, layer_bit] : outlines) {
    if (std::ranges::none_of(line, is_near)) continue;
    LineString part;
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (i == 0 || i + 1 == line.size() || is_near(line[i]) || is_near(line[i - 1]) ||
          is_near(line[i + 1]))
        part.push_back(line[i]);
    }
    kept.push_back({std::move(part), layer_bit});
  }
  return kept;
}

struct Block {
  Vec low;
  Vec high;
  std::vector<Outline> outlines;
};

/// Halves a range of blocks again and again, and gives each block the outlines that matter to it.
void distribute(std::vector<Outline> outlines, Point first, Point end, const Blocks& blocks,
                std::vector<Block>& all) {
  const bool is_wide = end.x - first.x > end.y - first.y;
  if (!is_wide && end.y - first.y == 1)
    return all.push_back({corner_of(first, blocks), corner_of(end, blocks), std::move(outlines)});
  const Point middle{(first.x + end.x) / 2, (first.y + end.y) / 2};
  const double Vec::* const axis = is_wide ? &Vec::x : &Vec::y;
  const double border = corner_of(middle, blocks).*axis;
  distribute(near_parts(outlines, [&](Vec p) { return p.*axis < border + slack_mm; }), first,
             is_wide ? Point{middle.x, end.y} : Point{end.x, middle.y}, blocks, all);
  distribute(near_parts(outlines, [&](Vec p) { return p.*axis > border - slack_mm; }),
             is_wide ? Point{middle.x, first.y} : Point{first.x, middle.y}, end, blocks, all);
}

/// Returns the border of a block, and the segments that may touch it or lie in it.
LineStrings lines_in(const Block& block) {
  const auto [low, high] = std::pair{block.low, block.high};
  LineStrings lines{{low, {high.x, low.y}, high, {low.x, high.y}, low}};
  for (const Outline& outline : block.outlines) {
    bool continues = false;
    for (std::size_t i = 1; i < outline.line.size(); ++i) {
      const Vec a = outline.line[i - 1];
      const Vec b = outline.line[i];
      const bool is_near =
          std::max(a.x, b.x) > low.x - slack_mm && std::min(a.x, b.x) < high.x + slack_mm &&
          std::max(a.y, b.y) > low.y - slack_mm && std::min(a.y, b.y) < high.y + slack_mm;
      if (is_near && !continues) lines.push_back({a});
      if (is_near) lines.back().push_back(b);
      continues = is_near;
    }
  }
  return lines;
}

/// Counts the crossings of a ray, to find the layers that a point is in.
unsigned layers_at(Vec p, const std::vector<Outline>& outlines) {
  unsigned layers = 0;
  for (const auto& [line, layer_bit] : outlines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      const bool rises = line[i].y > p.y;
      if (rises != (line[i - 1].y > p.y) && rises == ((line[i] - p).cross(line[i - 1] - p) > 0))
        layers ^= layer_bit;
    }
  }
  return layers;
}

std::vector<Area> areas_in(const Block& block) {
  std::vector<Area> areas;
  for (Polygon& face : faces_between(lines_in(block))) {
    // Segments that stick out of the block may enclose faces of their own.
    const auto is_outside = [&](Vec p) {
      return std::max({block.low.x - p.x, block.low.y - p.y, p.x - block.high.x,
                       p.y - block.high.y}) > 0.5 / units_per_mm;
    };
    if (std::ranges::any_of(face[0], is_outside)) continue;
    Area& area = areas.emplace_back(Area{corners_of(std::move(face)), {}});
    area.triangles = triangulate(area.points);
    // The middle of the largest triangle is well away from the outlines.
    const auto& points = area.points;
    const auto [a, b, c] = std::ranges::max(area.triangles, {}, [&](const auto& corners) {
      return (points[corners[2]] - points[corners[0]])
          .cross(points[corners[1]] - points[corners[0]]);
    });
    area.layers = layers_at((points[a] + points[b] + points[c]) * (1.0 / 3), block.outlines);
  }
  return areas;
}

}  // namespace

void for_each_area(std::span<const Polygons> layers, const Blocks& blocks,
                   const std::function<void(Area&)>& use) {
  std::vector<Outline> outlines;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    for (const Polygon& polygon : layers[i]) {
      for (const LineString& ring : polygon) outlines.push_back({ring, 1U << i});
    }
  }
  for (Outline& cut : cuts_for(outlines, blocks)) outlines.push_back(std::move(cut));
  std::vector<Block> all;
  distribute(std::move(outlines), {}, {blocks.count.width, blocks.count.height}, blocks, all);

  const auto divide = [&](std::uint64_t index) { return areas_in(std::exchange(all[index], {})); };
  OrderedWork<std::vector<Area>>(all.size(), usable_threads())
      .run([&] { return divide; },
           [&](std::vector<Area> areas) {
             std::ranges::for_each(areas, use);
             return true;
           });
}

}  // namespace hedgerow::solid
