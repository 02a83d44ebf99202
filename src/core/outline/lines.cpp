#include "outline/lines.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace hedgerow {

void Bounds::include(std::span<const FixedPoint> points) {
  for (const FixedPoint point : points) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
}

Bounds bounds_of(const Loops& loops) {
  Bounds bounds;
  for (const Polyline& loop : loops) bounds.include(loop);
  return bounds;
}

Loops scaled(Loops loops, std::int64_t longer_side) {
  const Bounds bounds = bounds_of(loops);
  const auto own = std::max<std::int64_t>({bounds.extent().x, bounds.extent().y, 1});
  for (Polyline& loop : loops) {
    for (FixedPoint& point : loop) point = (point - bounds.low) * longer_side / own;
  }
  return loops;
}

FixedPoint with_length(FixedPoint direction, std::int64_t length) {
  constexpr std::int64_t precision = 16;
  return direction * (length * precision) /
         std::max<std::int64_t>(distance(direction * precision, {}), 1);
}

std::int64_t cosine_percent(FixedPoint a, FixedPoint b) {
  return with_length(a, 1000).dot(with_length(b, 1000)) / 10'000;
}

std::int64_t distance_to_segment(FixedPoint point, FixedPoint from, FixedPoint to) {
  if ((point - from).dot(to - from) <= 0) return distance(point, from);
  if ((point - to).dot(from - to) <= 0) return distance(point, to);
  return std::abs((to - from).cross(point - from)) / distance(from, to);
}

std::int64_t distance_to_line(FixedPoint point, std::span<const FixedPoint> line) {
  std::int64_t nearest = INT64_MAX;
  for (std::size_t i = 1; i < line.size(); ++i)
    nearest = std::min(nearest, distance_to_segment(point, line[i - 1], line[i]));
  return nearest;
}

Polyline simplified(std::span<const FixedPoint> line, std::int64_t tolerance) {
  Polyline kept{line.front()};
  std::size_t from = 0;
  for (std::vector<std::size_t> waiting{line.size() - 1}; !waiting.empty();) {
    const std::size_t to = waiting.back();
    std::pair<std::int64_t, std::size_t> farthest{};
    for (std::size_t i = from + 1; i < to; ++i)
      farthest = std::max(farthest, {distance_to_segment(line[i], line[from], line[to]), i});
    if (farthest.first > tolerance) {
      waiting.push_back(farthest.second);
    } else {
      kept.push_back(line[to]);
      from = to;
      waiting.pop_back();
    }
  }
  return kept;
}

}  // namespace hedgerow
