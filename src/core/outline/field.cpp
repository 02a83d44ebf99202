#include "outline/field.hpp"

#include <algorithm>
#include <functional>

#include "base/disjoint_sets.hpp"
#include "base/errors.hpp"

namespace hedgerow {

Bounds bounds_of(const BitRows& silhouette) {
  Bounds bounds;
  for_each_point(silhouette.size(), [&](Point p) {
    if (silhouette.at(p))
      bounds.include(std::array<FixedPoint, 2>{{{p.x, p.y}, {p.x + 1, p.y + 1}}});
  });
  if (bounds.low.x > bounds.high.x)
    throw usage_error("the silhouette is blank; use one that has a shape on it");
  return bounds;
}

Field filled(Size size, const Loops& loops) {
  Field field(size, 1);
  // Where a segment crosses a row, all the pixels to its right change sign.
  for_each_segment(loops, [&](FixedPoint a, FixedPoint b) {
    if (a.y > b.y) std::swap(a, b);
    const FixedPoint half{pixel_side / 2 - 1, pixel_side / 2 - 1};
    for (int row = pixel_at(a + half).y; row < pixel_at(b + half).y; ++row) {
      const std::int64_t x = a.x + (b.x - a.x) * (pixel_center({0, row}).y - a.y) / (b.y - a.y);
      field[Point{pixel_at({x + half.x, 0}).x, row}] *= -1;
    }
  });
  for_each_point(size, [&](Point p) { field[p] *= p.x == 0 ? -1 : field[Point{p.x - 1, p.y}]; });
  return field;
}

LabelMap nearest_points(Size size, std::span<const FixedPoint> points, std::int64_t side) {
  LabelMap nearest(size, no_cell);
  // Most of the time of a fit is spent here, and most offers are of the point that a pixel has.
  const auto offer = [&](std::uint32_t& best, Point pixel, std::uint32_t index) {
    if (index == best || index == no_cell) return;
    const FixedPoint center = pixel_center(pixel, side);
    if (best == no_cell ||
        squared_distance(center, points[index]) < squared_distance(center, points[best]))
      best = index;
  };
  for (std::uint32_t index = 0; index < points.size(); ++index) {
    for_each_point({3, 3}, [&](Point step) {
      const Point pixel = pixel_at(points[index], side) + step + Point{-1, -1};
      if (size.contains(pixel)) offer(nearest[pixel], pixel, index);
    });
  }
  const std::vector<std::uint32_t> beyond(size.width, no_cell);
  const auto sweep_row = [&](int y, int from_y) {
    std::uint32_t* row = &nearest[Point{0, y}];
    const std::uint32_t* from =
        size.contains({0, from_y}) ? &nearest[Point{0, from_y}] : beyond.data();
    for (int x = 0; x < size.width; ++x) {
      if (x > 0) offer(row[x], {x, y}, row[x - 1]);
      if (x > 0) offer(row[x], {x, y}, from[x - 1]);
      offer(row[x], {x, y}, from[x]);
      if (x + 1 < size.width) offer(row[x], {x, y}, from[x + 1]);
    }
    for (int x = size.width - 2; x >= 0; --x) offer(row[x], {x, y}, row[x + 1]);
  };
  for (int y = 0; y < size.height; ++y) sweep_row(y, y - 1);
  for (int y = size.height - 1; y >= 0; --y) sweep_row(y, y + 1);
  return nearest;
}

Patches::Patches(const LabelMap& labels) : of(labels.size) {
  DisjointSets joined(labels.count());
  const auto width = static_cast<Cell>(labels.size.width);
  for_each_point(labels.size, [&](Point p) {
    const Cell pixel = cell_at(labels.size, p);
    if (p.x > 0 && labels[pixel - 1] == labels[pixel]) joined.unite(pixel - 1, pixel);
    if (p.y > 0 && labels[pixel - width] == labels[pixel]) joined.unite(pixel - width, pixel);
  });
  for (Cell pixel = 0; pixel < labels.count(); ++pixel) {
    const Cell first = joined.find(pixel);
    of[pixel] = first == pixel ? static_cast<std::uint32_t>(areas.size()) : of[first];
    if (first == pixel) areas.push_back(0);
    ++areas[of[pixel]];
  }
}

Patches patches_at(const Field& field, int level) {
  LabelMap above(field.size);
  std::ranges::transform(field.values, above.values.begin(),
                         [&](int value) { return value > level ? 1U : 0U; });
  return Patches(above);
}

FixedPoint zero_between(Point a, std::int64_t at_a, Point b, std::int64_t at_b) {
  const FixedPoint step = pixel_center(b) - pixel_center(a);
  const bool signs_differ = at_a != at_b && (at_a <= 0 || at_b <= 0) && (at_a >= 0 || at_b >= 0);
  return pixel_center(a) + (signs_differ ? step * at_a / (at_a - at_b) : step / 2);
}

Field blurred(Field field, int reach, int passes) {
  const auto [width, height] = field.size;
  // This divides exactly as integers would, and is several times as fast.
  const auto mean = [share = 1.0 / (2 * reach + 1)](int sum) {
    return static_cast<int>((sum + 0.5) * share);
  };
  Field across(field.size);
  for (int pass = 0; pass < passes; ++pass) {
    for (int y = 0; y < height; ++y) {
      const int* const row = &field[Point{0, y}];
      int* const means = &across[Point{0, y}];
      for (int x = -reach, sum = 0; x < width; ++x) {
        sum += (x + reach < width ? row[x + reach] : 0) - (x > reach ? row[x - reach - 1] : 0);
        if (x >= 0) means[x] = mean(sum);
      }
    }
    std::vector<int> sums(width);
    const auto add_row = [&](int y, auto operation) {
      if (y >= 0 && y < height)
        std::transform(sums.begin(), sums.end(), &across[Point{0, y}], sums.begin(), operation);
    };
    for (int y = -reach; y < height; ++y) {
      add_row(y + reach, std::plus{});
      add_row(y - reach - 1, std::minus{});
      if (y >= 0) std::ranges::transform(sums, &field[Point{0, y}], mean);
    }
  }
  return field;
}

Loops level_curves(const Field& field, int lowest, int spacing) {
  Loops curves;
  std::vector<bool> top_is_traced(field.count());
  for_each_point(field.size, [&](Point first) {
    if (field[first] < lowest || top_is_traced[cell_at(field.size, first)]) return;
    const int level = lowest + (field[first] - lowest) / spacing * spacing;
    const auto inside = [&](Point pixel) { return field[pixel] >= level; };
    Crack crack{first};
    if (inside(crack.left())) return;
    Polyline& curve = curves.emplace_back();
    for (; curve.empty() || crack != Crack{first}; crack = crack.next(inside)) {
      if (crack.heading == 0) top_is_traced[cell_at(field.size, crack.corner)] = true;
      curve.push_back(zero_between(crack.right(), field[crack.right()] - level, crack.left(),
                                   field[crack.left()] - level));
    }
  });
  return curves;
}

}  // namespace hedgerow
