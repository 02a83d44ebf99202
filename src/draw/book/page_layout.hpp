#pragma once

#include <vector>

#include "draw/scene.hpp"

namespace hedgerow {

/// Throws unless each side is from `least` to 5,000 mm.
void check_page(PageSize page, double least);
[[nodiscard]] Vec in_points(PageSize page);

struct Box {
  Vec corner;
  Vec size;

  /// Takes a strip off the top or the bottom, and returns it.
  Box cut_top(double height);
  Box cut_bottom(double height);
};

/// The margin at the spine that print shops ask of a book that long, in points.
[[nodiscard]] double least_inner_margin(int pages);

/// The part of a page that may be printed on. Page 1 is a right-hand page.
[[nodiscard]] Box printable_area(PageSize page, int number, int pages);

/// `count` equal boxes in reading order, as near square as they can be.
[[nodiscard]] std::vector<Box> divide(Box area, int count);

/// The largest scale at which something of that size fits.
[[nodiscard]] double scale_to_fit(Vec size, Vec room);

}  // namespace hedgerow
