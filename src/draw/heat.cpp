#include "draw/heat.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace hedgerow {

/// The colours come from viridis (Smith and van der Walt, 2015). It darkens steadily, so
/// colour-blind people can read it. Its darkest end is left out to keep the walls visible.
Color heat_color(int step) {
  constexpr std::array<Color, 5> stops{0xFDE725, 0x90D743, 0x35B779, 0x21918C, 0x31688E};
  constexpr int steps_per_stop = heat_steps / 4;
  Color blend = 0;
  for (const int shift : {0, 8, 16}) {
    const int from = (stops[step / steps_per_stop] >> shift) & 255;
    const int to = (stops[step / steps_per_stop + 1] >> shift) & 255;
    blend |= (from + (to - from) * (step % steps_per_stop) / steps_per_stop) << shift;
  }
  return blend;
}

Heat heat_of_distances(std::vector<double> distances, std::string_view origin) {
  const double farthest = std::ranges::max(distances);
  return {std::move(distances), std::max(farthest, 1.0), "0",
          concat(std::lround(farthest), " from ", origin)};
}

Group heat_group(const Heat& heat, const CellPainter& paint, const Mark& style) {
  Group group{"distances", std::vector<Mark>(heat_steps, style)};
  for (int step = 0; step < heat_steps; ++step) group.marks[step].color = heat_color(step);
  for (Cell cell = 0; cell < heat.values.size(); ++cell) {
    if (heat.values[cell] >= 0)
      paint(cell,
            group.marks[std::lround(heat.values[cell] / heat.max_value * (heat_steps - 1))].figure);
  }
  return group;
}

void add_heat_legend(const Heat& heat, Color ink, Scene& scene) {
  if (heat.last_label.empty()) return;
  const double height = std::min(scene.size.x, 1.3 * scene.size.y + scene.size.x / 10) / 40;
  const double step_width = scene.size.x / 2 / heat_steps;
  const Vec corner{scene.size.x / 4, scene.size.y};
  Group legend{"legend"};
  for (int step = 0; step < heat_steps; ++step) {
    // Each swatch extends to the right end, under the later ones, so that no seam shows.
    Mark swatch{.figure = {}, .color = heat_color(step), .filled = true};
    swatch.figure.add_rectangle(corner + Vec{step * step_width, 0},
                                corner + Vec{heat_steps * step_width, height});
    legend.marks.push_back(std::move(swatch));
  }
  legend.labels = {{.text = heat.first_label,
                    .at = corner - Vec{height / 2, 0},
                    .size = 0.85 * height,
                    .align = Label::Align::right,
                    .color = ink},
                   {.text = heat.last_label,
                    .at = corner + Vec{(scene.size.x + height) / 2, 0},
                    .size = 0.85 * height,
                    .align = Label::Align::left,
                    .color = ink}};
  scene.groups.push_back(std::move(legend));
  scene.size.y += 2 * height;
}

}  // namespace hedgerow
