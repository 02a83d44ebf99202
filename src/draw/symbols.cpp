#include "draw/symbols.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/errors.hpp"
#include "encoding/unicode.hpp"

namespace hedgerow {
namespace {

Vec on_circle(double turns) {
  return {std::sin(2 * std::numbers::pi * turns), -std::cos(2 * std::numbers::pi * turns)};
}

}  // namespace

void add_arrow(Vec tail, Vec tip, Figure& figure) {
  const Vec across = (tip - tail).turned();
  const Vec neck = tail + (tip - tail) * 0.45;
  figure.add_polygon({tip, neck + across * 0.36, neck + across * 0.1, tail + across * 0.1,
                      tail - across * 0.1, neck - across * 0.1, neck - across * 0.36});
}

void add_star(Vec center, double radius, Figure& figure, bool is_half) {
  std::vector<Vec> corners;
  for (int i = is_half ? 5 : 0; i < (is_half ? 11 : 10); ++i)
    corners.push_back(center + on_circle(i / 10.0) * (i % 2 == 0 ? radius : radius * 0.45));
  figure.add_polygon(corners);
}

void add_stair_sign(Vec center, double radius, bool up, Figure& figure) {
  const double reach = up ? radius : -radius;
  figure.add_polygon({center + on_circle(0) * reach, center + on_circle(1.0 / 3) * reach,
                      center + on_circle(2.0 / 3) * reach});
}

Group cost_group(const Costs& costs, const CellPainter& tint,
                 const std::function<Vec(Cell)>& center, double width) {
  constexpr Color dark_brown = 0x5C4322;
  Mark background{.figure = {}, .color = 0xE3CFA8, .filled = true};
  Mark ripples{.figure = {}, .color = mud_color, .stroke_width = 0.075 * width};
  Group group{"mud"};
  for (Cell cell = 0; cell < costs.bound(); ++cell) {
    if (costs.at(cell) == 1) continue;
    if (tint) tint(cell, background.figure);
    if (!costs.is_mud(cell)) {
      const std::string digits = concat(costs.at(cell));
      const double size = std::min(0.6, 0.92 / width_in_ems(digits)) * width;
      group.labels.push_back({.text = digits,
                              .at = center(cell) - Vec{0, size * 7 / 12},
                              .size = size,
                              .color = dark_brown});
      continue;
    }
    for (const double row : {-0.22, 0.0, 0.22}) {
      const double half = (row == 0 ? 0.36 : 0.26) * width;
      const Vec middle = center(cell) + Vec{0, row * width};
      const Vec crest{half / 2, 0.13 * width};
      ripples.figure.move_to(middle - Vec{half, 0});
      ripples.figure.curve_to(middle - crest, middle);
      ripples.figure.curve_to(middle + crest, middle + Vec{half, 0});
    }
  }
  group.marks = {std::move(background), std::move(ripples)};
  return group;
}

Color mixed(Color under, Color over, double share) {
  Color color = 0;
  for (const int shift : {0, 8, 16}) {
    const double channel = std::lerp((under >> shift) & 255, (over >> shift) & 255, share);
    color |= static_cast<Color>(std::lround(channel)) << shift;
  }
  return color;
}

double luma(Color color) {
  return (77 * (color >> 16) + 150 * ((color >> 8) & 255) + 29 * (color & 255)) / 256.0;
}

bool is_light(Color color) { return luma(color) > 160; }

double width_in_ems(std::string_view text) {
  constexpr double ems_per_column = 0.68;
  int columns = 0;
  for (const char32_t c : to_code_points(text)) columns += columns_of(c);
  return ems_per_column * columns;
}

}  // namespace hedgerow
