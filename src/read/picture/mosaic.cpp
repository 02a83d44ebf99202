#include "read/picture/mosaic.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

#include "read/picture/filters.hpp"
#include "read/picture/stripes.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

/// How much more edge each column has than those round it.
std::vector<double> edge_excess(const Grey& grey) {
  std::vector<double> edges(grey.size.width);
  for_each_in(grey.size, [&](Point p) {
    edges[p.x] +=
        p.x == 0 ? 0
                 : std::min(std::abs(grey[p] - grey[Point{p.x - 1, p.y}]), max_tile_edge_levels);
  });
  std::vector<double> excess(edges.size());
  for (int x = 0, reach = tile_edge_reach_pixels; x < grey.size.width; ++x) {
    const auto from = edges.begin() + std::max(x - reach, 0);
    const auto to = edges.begin() + std::min(x + reach + 1, grey.size.width);
    excess[x] = edges[x] - std::accumulate(from, to, 0.0) / static_cast<double>(to - from);
  }
  return excess;
}

/// The shortest strong repeat, by autocorrelation, and then to a fraction of a pixel by its
/// harmonics.
std::optional<double> tile_width(const Grey& grey) {
  const std::vector<double> excess = edge_excess(grey);
  const auto likeness = [&](int lag) {
    // With the next lag, since a width is seldom whole.
    const auto at = [&](int by) {
      return std::inner_product(excess.begin() + by, excess.end(), excess.begin(), 0.0);
    };
    return std::max(at(lag), (at(lag) + at(lag + 1)) * split_lag_share) / (at(0) + 1);
  };
  std::vector<double> by_lag;
  const int least = min_tile_pixels;
  for (int lag = least; lag < grey.size.width / min_tiles_across; ++lag)
    by_lag.push_back(likeness(lag));
  if (by_lag.empty() || std::ranges::max(by_lag) < min_tile_repeat_share) return std::nullopt;
  const auto first =
      std::ranges::find_if(by_lag, [strong = min_shorter_tile_share * std::ranges::max(by_lag)](
                                       double value) { return value >= strong; });

  std::pair<double, double> best{0, 0};
  const auto rough = static_cast<double>(least + (first - by_lag.begin()));
  for (int i = 0; i * tile_width_step_pixels < 3; ++i) {
    const double width = rough - 1 + i * tile_width_step_pixels;
    double power = 0;
    for (int harmonic = 1; harmonic <= tile_harmonics; ++harmonic) {
      const std::complex<double> step = std::polar(1.0, 2 * std::numbers::pi * harmonic / width);
      power += std::abs(std::accumulate(
          excess.begin(), excess.end(), std::complex<double>(),
          [&](std::complex<double> sum, double value) { return sum * step + value; }));
    }
    best = std::max(best, {power, width});
  }
  return best.second;
}

/// Where each column of tiles begins: so that neighbours differ most.
std::vector<int> tile_cuts(const Grey& grey, double width) {
  const auto band = static_cast<int>(width / 2);
  Raster<int> sums({grey.size.width + 1, grey.size.height / band + 1});
  for_each_in(grey.size, [&](Point p) { sums[Point{p.x + 1, p.y / band}] += grey[p]; });
  for_each_in(sums.size, [&](Point p) { sums[p] += sums.at({p.x - 1, p.y}); });

  std::pair<double, std::vector<int>> best;
  for (int phase = 0; phase < width; ++phase) {
    std::vector<int> cuts;
    for (int i = 0; phase + i * width < grey.size.width; ++i)
      cuts.push_back(static_cast<int>(phase + i * width));
    double contrast = 0;
    for_each_in(Size{static_cast<int>(cuts.size()) - 2, sums.size.height}, [&](Point p) {
      const auto mean = [&](int tile) {
        return 1.0 * (sums[Point{cuts[tile + 1], p.y}] - sums[Point{cuts[tile], p.y}]) /
               (cuts[tile + 1] - cuts[tile]);
      };
      contrast += std::pow(mean(p.x + 1) - mean(p.x), 2);
    });
    if (contrast >= best.first) best = {contrast, std::move(cuts)};
  }
  best.second.insert(best.second.begin(), 0);
  best.second.push_back(grey.size.width);
  return best.second;
}

}  // namespace

std::optional<Image> as_mosaic(const Image& image) {
  const Grey across = with_dark_walls(image, Walls::light);
  const Grey down = transposed(across);
  const std::optional<double> width = tile_width(across);
  const std::optional<double> height = width ? tile_width(down) : std::nullopt;
  if (!width || !height) return std::nullopt;
  const std::vector<int> columns = tile_cuts(across, *width);
  const std::vector<int> rows = tile_cuts(down, *height);

  Image mosaic(image.size);
  for_each_in(Size{static_cast<int>(columns.size()) - 1, static_cast<int>(rows.size()) - 1},
              [&](Point tile) {
                const Rect box{{columns[tile.x], rows[tile.y]},
                               {columns[tile.x + 1] - 1, rows[tile.y + 1] - 1}};
                std::array<int, 3> sum{};
                for_each_in(box, image.size, [&](Point p) {
                  sum = {sum[0] + image[p].red, sum[1] + image[p].green, sum[2] + image[p].blue};
                });
                const int area = box.width() * box.height();
                for_each_in(box, image.size, [&](Point p) {
                  mosaic[p] = Rgb::of(sum[0] / area, sum[1] / area, sum[2] / area);
                });
              });
  return mosaic;
}

}  // namespace hedgerow::picture
