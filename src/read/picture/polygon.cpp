#include "read/picture/polygon.hpp"

namespace hedgerow::picture {

void fill_convex(Mask& mask, std::span<const Vec> corners) {
  if (corners.empty()) return;
  constexpr double slack = 1e-6;
  const auto first_after = [](double at, int length) {
    return static_cast<int>(std::ceil(std::clamp<double>(at, 0, length)));
  };
  const double top = std::ranges::min_element(corners, {}, &Vec::y)->y;
  const double bottom = std::ranges::max_element(corners, {}, &Vec::y)->y;
  for (int y = first_after(top - slack, mask.size.height);
       y < first_after(bottom + slack, mask.size.height); ++y) {
    double left = mask.size.width;
    double right = -1;
    Vec a = corners.back();
    for (const Vec b : corners) {
      if (a.y != b.y && (a.y - y) * (b.y - y) <= slack) {
        const double x = a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
        left = std::min(left, x);
        right = std::max(right, x);
      }
      a = b;
    }
    const int from = first_after(left - slack, mask.size.width);
    std::fill_n(&mask[Point{0, y}] + from,
                std::max(first_after(right + slack, mask.size.width) - from, 0), 1);
  }
}

/// Andrew's monotone chain (1979), on the first and last pixel of each row.
std::vector<Vec> convex_hull(const Mask& mask) {
  std::vector<Vec> lefts;
  std::vector<Vec> rights;
  const auto extend = [](std::vector<Vec>& chain, Point p, int turn) {
    const Vec next = to_vec(p);
    while (chain.size() >= 2 &&
           turn * (chain.back() - chain[chain.size() - 2]).cross(next - chain.back()) <= 0)
      chain.pop_back();
    chain.push_back(next);
  };
  for (int y = 0; y < mask.size.height; ++y) {
    const std::span row(&mask[Point{0, y}], mask.size.width);
    const auto first = std::ranges::find(row, 1);
    if (first == row.end()) continue;
    extend(lefts, {static_cast<int>(first - row.begin()), y}, -1);
    extend(rights, {static_cast<int>(row.rend() - std::find(row.rbegin(), row.rend(), 1)) - 1, y},
           1);
  }
  rights.insert(rights.end(), lefts.rbegin(), lefts.rend());
  return rights;
}

Mask within_hull(const Mask& mask) {
  Mask inside = mask;
  fill_convex(inside, convex_hull(mask));
  return inside;
}

}  // namespace hedgerow::picture
