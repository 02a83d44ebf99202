#include "picture/stripes.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace hedgerow {
namespace {

using Widths = std::array<std::vector<double>, 2>;

/// Follows a line of pixels from peak to trough, ignoring swings smaller than `swing`, and adds the
/// distances between the places where it is half way.
void measure_line(const std::vector<int>& line, int swing, Widths& widths) {
  std::size_t turn = 0;
  std::size_t extreme = 0;
  int direction = 1;
  double last_edge = -1;
  const auto add_edge = [&] {
    const double half = (line[turn] + line[extreme]) / 2.0;
    std::size_t at = turn;
    while (direction * (line[at + 1] - half) < 0) ++at;
    const double edge = static_cast<double>(at) + (half - line[at]) / (line[at + 1] - line[at]);
    if (last_edge >= 0) widths[direction > 0 ? 0 : 1].push_back(edge - last_edge);
    last_edge = edge;
  };
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (direction * (line[at] - line[extreme]) > 0) extreme = at;
    if (direction * (line[extreme] - line[at]) < swing) continue;
    if (std::abs(line[extreme] - line[turn]) >= swing) add_edge();
    turn = std::exchange(extreme, at);
    direction = -direction;
  }
  if (std::abs(line[extreme] - line[turn]) >= swing) add_edge();
}

}  // namespace

Grey with_dark_walls(const Image& image, Walls walls) {
  Grey grey(image.size);
  std::ranges::transform(image.values, grey.values.begin(), [walls](Rgb c) {
    return walls == Walls::dark ? (c.luma() + std::min({c.red, c.green, c.blue})) / 2
                                : 255 - (c.luma() + std::max({c.red, c.green, c.blue})) / 2;
  });
  return grey;
}

Stripes::Stripes(const Grey& grey) {
  std::vector<std::uint8_t> sample;
  for (Cell pixel = 0; pixel < grey.count(); pixel += 2 * (grey.count() / 400'000) + 1)
    sample.push_back(grey[pixel]);
  const int swing = std::max(20, (quantile(sample, 0.995) - quantile(sample, 0.005)) / 5);

  Widths widths;
  std::vector<int> line;
  for (const bool across : {true, false}) {
    const int length = across ? grey.size.width : grey.size.height;
    const int lines = across ? grey.size.height : grey.size.width;
    for (int i = 0; i < lines; i += lines / 200 + 1) {
      line.clear();
      for (int j = 0; j < length; ++j) line.push_back(grey[across ? Point{j, i} : Point{i, j}]);
      measure_line(line, swing, widths);
    }
  }
  if (widths[1].size() < 20) return;
  // A line that runs along a stripe finds it too wide, so the narrow end is nearer the truth.
  dark = quantile(widths[0], 0.35);
  light = quantile(widths[1], 0.35);
  broad_dark = quantile(widths[0], 0.8);
  broad_light = quantile(widths[1], 0.65);
}

}  // namespace hedgerow
