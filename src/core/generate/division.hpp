#pragma once

#include <vector>

#include "base/bits.hpp"
#include "generate/carving_graph.hpp"
#include "model/access.hpp"

namespace hedgerow {

inline void open_every_passage(SquarePassages& passages) {
  const Size size = passages.north.size();
  for (int y = 0; y < size.height; ++y) {
    for (std::size_t i = 0; i < Access::stride(passages.north); ++i) {
      passages.north.row(y)[i] = y == 0 ? 0 : inside_row(size.width, i);
      passages.west.row(y)[i] = inside_row(size.width, i);
    }
    passages.west.set({0, y}, false);
  }
}

/// Recursive division starts with one open chamber. It cuts each chamber across its longer side
/// with a wall that has one gap.
template <class Observer>
void carve_division(SquarePassages& passages, Random random, Observer observe) {
  struct Chamber {
    Point corner;
    Size size;
  };
  const Size whole = passages.north.size();
  const auto below = [&](int count) { return static_cast<int>(random.below(count)); };
  const auto build_wall = [&](Point first, int side, int length) {
    const int gap = below(length);
    for (int i = 0; i < length; ++i) {
      if (i == gap) continue;
      const Point cell = first + (side == north ? Point{i, 0} : Point{0, i});
      set_open_at(passages, cell, side, false);
      observe(Event::Kind::wall, cell_at(whole, cell), cell_at(whole, cell + compass[side]));
    }
  };

  open_every_passage(passages);
  observe(Event::Kind::clear, no_cell);
  std::vector<Chamber> chambers{{{0, 0}, whole}};
  while (!chambers.empty()) {
    const auto [corner, size] = chambers.back();
    chambers.pop_back();
    if (size.width < 2 || size.height < 2) continue;
    if (size.height > size.width || (size.height == size.width && below(2) == 0)) {
      const int cut = 1 + below(size.height - 1);
      build_wall(corner + Point{0, cut}, north, size.width);
      chambers.push_back({corner + Point{0, cut}, {size.width, size.height - cut}});
      chambers.push_back({corner, {size.width, cut}});
    } else {
      const int cut = 1 + below(size.width - 1);
      build_wall(corner + Point{cut, 0}, west, size.height);
      chambers.push_back({corner + Point{cut, 0}, {size.width - cut, size.height}});
      chambers.push_back({corner, {cut, size.height}});
    }
  }
}

}  // namespace hedgerow
