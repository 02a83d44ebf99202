#include "read/picture/stripes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

using RunLengths = std::array<std::vector<double>, 2>;

/// Rows, and then columns.
template <class Visit>
void for_each_sampled_line(const Grey& grey, Visit visit) {
  std::vector<int> line;
  for (const bool across : {true, false}) {
    const int length = across ? grey.size.width : grey.size.height;
    const int lines = across ? grey.size.height : grey.size.width;
    for (int i = 0; i < lines; i += lines / max_sampled_lines + 1) {
      line.clear();
      for (int j = 0; j < length; ++j) line.push_back(grey[across ? Point{j, i} : Point{i, j}]);
      visit(line);
    }
  }
}

/// Follows a line of pixels from peak to trough, ignoring swings smaller than `swing`, and adds the
/// distances between the places where it is half way.
void measure_line(const std::vector<int>& line, int swing, RunLengths& widths) {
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

Stripes measure_stripes(const Grey& grey) {
  std::vector<std::uint8_t> sample;
  for (Cell pixel = 0; pixel < grey.count();
       pixel += sample_stride(grey.count(), contrast_sample_pixels))
    sample.push_back(grey[pixel]);
  const int swing = std::max(
      min_swing_levels, (quantile(sample, lightest_quantile) - quantile(sample, darkest_quantile)) /
                            contrast_to_swing_ratio);

  RunLengths widths;
  for_each_sampled_line(grey,
                        [&](const std::vector<int>& line) { measure_line(line, swing, widths); });
  if (std::ssize(widths[1]) < min_light_stripes) return {};
  // A line that runs along a stripe finds it too wide, so the narrow end is nearer the truth.
  return {quantile(widths[0], typical_width_quantile), quantile(widths[1], typical_width_quantile),
          quantile(widths[0], broad_dark_quantile), quantile(widths[1], broad_light_quantile)};
}

Thickness measure_thickness(const Mask& mask) {
  std::array<Histogram, 2> runs;
  for_each_sampled_line(mask, [&](const std::vector<int>& line) {
    // A run that reaches the picture's edge is margin.
    auto from = std::ranges::find(line, 1 - line.front());
    for (auto to = from;
         from != line.end() && (to = std::find(from, line.end(), 1 - *from)) != line.end();
         from = to) {
      const auto length = static_cast<int>(to - from);
      runs[*from].add(length, std::sqrt(length));
    }
  });
  return {runs[1].quantile(typical_run_quantile), runs[0].quantile(typical_run_quantile)};
}

}  // namespace hedgerow::picture
