#include "draw/symbols.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "model/errors.hpp"

namespace hedgerow {
namespace {

constexpr int heat_steps = 64;

/// From viridis (Smith and van der Walt, 2015), which darkens steadily and so reads in any colour
/// vision. Its darkest end is left out, to keep walls visible.
Color heat_color(int step) {
  constexpr std::array<Color, 5> stops{0xFDE725, 0x90D743, 0x35B779, 0x21918C, 0x31688E};
  const int scaled = step * 4 * 256 / heat_steps;
  Color blend = 0;
  for (const int shift : {0, 8, 16}) {
    const auto channel = [&](int stop) { return static_cast<int>((stops[stop] >> shift) & 255); };
    blend |= static_cast<Color>(channel(scaled / 256) +
                                (channel(scaled / 256 + 1) - channel(scaled / 256)) *
                                    (scaled % 256) / 256)
             << shift;
  }
  return blend;
}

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

void add_star(Vec center, double radius, Figure& figure) {
  std::vector<Vec> corners(10);
  for (int i = 0; i < 10; ++i)
    corners[i] = center + on_circle(i / 10.0) * (i % 2 == 0 ? radius : radius * 0.45);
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
  Mark wash{.figure = {}, .color = 0xE3CFA8, .filled = true};
  Mark dots{.figure = {}, .color = dark_brown, .stroke_width = 0.11 * width};
  Group group{"mud"};
  for (Cell cell = 0; cell < costs.bound(); ++cell) {
    if (costs.at(cell) == 1) continue;
    if (tint) tint(cell, wash.figure);
    if (!costs.is_mud(cell)) {
      group.labels.push_back({.text = concat(costs.at(cell)),
                              .at = center(cell) - Vec{0, 0.35 * width},
                              .size = 0.6 * width,
                              .color = dark_brown});
      continue;
    }
    for (int i = 0; i < 5; ++i) {
      const Vec dot = center(cell) + on_circle(i / 5.0 + 0.05) * (0.27 * width);
      dots.figure.move_to(dot);
      dots.figure.line_to(dot + Vec{0.02, 0});
    }
  }
  group.marks = {std::move(wash), std::move(dots)};
  return group;
}

Group heat_group(std::span<const double> distances, const CellPainter& paint, const Mark& style) {
  Group group{"distances", std::vector<Mark>(heat_steps, style)};
  for (int step = 0; step < heat_steps; ++step) group.marks[step].color = heat_color(step);
  const double farthest = std::max(std::ranges::max(distances), 1.0);
  for (Cell cell = 0; cell < distances.size(); ++cell) {
    if (distances[cell] >= 0)
      paint(cell, group.marks[std::lround(distances[cell] / farthest * (heat_steps - 1))].figure);
  }
  return group;
}

void add_heat_legend(std::span<const double> distances, Color ink, Scene& scene) {
  const double height = scene.size.x / 40;
  const double step_width = scene.size.x / 2 / heat_steps;
  const Vec corner{scene.size.x / 4, scene.size.y};
  Group legend{"legend"};
  for (int step = 0; step < heat_steps; ++step) {
    // Each swatch runs to the end, under the later ones, so that no seam shows.
    Figure swatch;
    const double right = heat_steps * step_width;
    swatch.add_polygon({corner + Vec{step * step_width, 0}, corner + Vec{right, 0},
                        corner + Vec{right, height}, corner + Vec{step * step_width, height}});
    legend.marks.push_back(
        {.figure = std::move(swatch), .color = heat_color(step), .filled = true});
  }
  legend.labels = {{.text = "0",
                    .at = corner - Vec{height / 2, 0},
                    .size = 0.85 * height,
                    .align = Label::Align::right,
                    .color = ink},
                   {.text = concat(std::lround(std::ranges::max(distances)), " from the start"),
                    .at = corner + Vec{(scene.size.x + height) / 2, 0},
                    .size = 0.85 * height,
                    .align = Label::Align::left,
                    .color = ink}};
  scene.groups.push_back(std::move(legend));
  scene.size.y += 2 * height;
}

}  // namespace hedgerow
