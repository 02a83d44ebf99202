#include "draw/book/page_layout.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/errors.hpp"
#include "model/names.hpp"

namespace hedgerow {
namespace {

constexpr double inch = 72;

constexpr std::array<PageSize, 7> table{{{210, 297, "a4"},
                                         {148, 210, "a5"},
                                         {215.9, 279.4, "letter"},
                                         {152.4, 228.6, "6x9"},
                                         {177.8, 254, "7x10"},
                                         {203.2, 254, "8x10"},
                                         {215.9, 279.4, "8.5x11"}}};

}  // namespace

std::span<const PageSize> page_sizes() { return table; }

PageSize page_named(std::string_view name) {
  const auto* found = std::ranges::find(table, name, &PageSize::name);
  if (found == table.end()) throw unknown_name("page size", name, names_in(table));
  return *found;
}

void check_page(PageSize page, double least) {
  const auto fits = [&](double side) { return side >= least && side <= 5000; };
  if (fits(page.width) && fits(page.height)) return;
  throw usage_error("a page cannot be ", page.width, " by ", page.height, " mm; use ", least,
                    " to 5000 each way");
}

Vec in_points(PageSize page) {
  // So that a size in inches comes to a whole number of points.
  const auto points = [](double mm) { return std::round(mm * points_per_mm * 1e6) / 1e6; };
  return {points(page.width), points(page.height)};
}

Box Box::cut_top(double height) {
  const Box strip{corner, {size.x, height}};
  corner.y += height;
  size.y -= height;
  return strip;
}

Box Box::cut_bottom(double height) {
  size.y -= height;
  return {corner + Vec{0, size.y}, {size.x, height}};
}

double least_inner_margin(int pages) {
  return inch * (pages <= 150   ? 0.375
                 : pages <= 300 ? 0.5
                 : pages <= 500 ? 0.625
                 : pages <= 700 ? 0.75
                                : 0.875);
}

Box printable_area(PageSize page, int number, int pages) {
  constexpr double outer = 0.45 * inch;
  // The least is enough to print, but a pencil needs more room at the spine.
  const double inner = least_inner_margin(pages) + 0.25 * inch;
  return {{number % 2 == 1 ? inner : outer, outer},
          in_points(page) - Vec{inner + outer, 2 * outer}};
}

std::vector<Box> divide(Box area, int count) {
  constexpr double gap = 10;
  const int columns = count <= 2 ? 1 : count <= 6 ? 2 : 3;
  const int rows = count / columns;
  const Vec size{(area.size.x + gap) / columns - gap, (area.size.y + gap) / rows - gap};
  std::vector<Box> boxes;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      boxes.push_back({area.corner + Vec{column * (size.x + gap), row * (size.y + gap)}, size});
    }
  }
  return boxes;
}

double scale_to_fit(Vec size, Vec room) { return std::min(room.x / size.x, room.y / size.y); }

}  // namespace hedgerow
