#include "draw/book/page_layout.hpp"

#include <algorithm>
#include <array>

#include "model/names.hpp"

namespace hedgerow {
namespace {

constexpr double inch = 72;

constexpr std::array<PageSize, 7> table{{{"a4", 210 * points_per_mm, 297 * points_per_mm},
                                         {"a5", 148 * points_per_mm, 210 * points_per_mm},
                                         {"letter", 8.5 * inch, 11 * inch},
                                         {"6x9", 6 * inch, 9 * inch},
                                         {"7x10", 7 * inch, 10 * inch},
                                         {"8x10", 8 * inch, 10 * inch},
                                         {"8.5x11", 8.5 * inch, 11 * inch}}};

}  // namespace

std::span<const PageSize> page_sizes() { return table; }

PageSize page_named(std::string_view name) {
  const auto* found = std::ranges::find(table, name, &PageSize::name);
  if (found == table.end()) throw unknown_name("page size", name, names_in(table));
  return *found;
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
          {page.width - inner - outer, page.height - 2 * outer}};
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
