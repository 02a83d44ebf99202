#include "draw/artwork.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <utility>

#include "draw/symbols.hpp"
#include "outline/field.hpp"

namespace hedgerow {
namespace {

/// A picture is traced at about this many pixels across, whatever its own size.
constexpr double traced_side = 340;
/// The empty border around the samples, which leaves room for blurring.
constexpr int border = 5;
constexpr int clear = -1;

/// Each value is a Color, or `clear`.
using Samples = Raster<int>;

int squared_difference(int a, int b) {
  int sum = 0;
  for (const int shift : {0, 8, 16}) {
    const int difference = ((a >> shift) & 255) - ((b >> shift) & 255);
    sum += difference * difference;
  }
  return sum;
}

int color_at(const Pixels& pixels, Point p) {
  const std::uint8_t* at =
      &pixels.samples[std::size_t{cell_at(pixels.size, p)} * (pixels.has_alpha ? 4 : 3)];
  return pixels.has_alpha && at[3] < 128 ? clear : (at[0] << 16) | (at[1] << 8) | at[2];
}

/// Crops a picture to its opaque part, and scales it to the size for tracing.
Samples sampled(const Pixels& pixels) {
  Bounds bounds;
  for_each_point(pixels.size, [&](Point p) {
    if (color_at(pixels, p) != clear) bounds.include(std::array{FixedPoint{p.x, p.y}});
  });
  if (bounds.low.x > bounds.high.x) return {};
  const FixedPoint extent = bounds.extent() + FixedPoint{1, 1};
  const double step = std::sqrt(static_cast<double>(extent.x * extent.y)) / traced_side;
  const auto steps_in = [&](std::int64_t length) {
    return static_cast<int>(std::ceil(static_cast<double>(length) / step));
  };
  const Size size{steps_in(extent.x), steps_in(extent.y)};
  Samples samples({size.width + 2 * border, size.height + 2 * border}, clear);
  for_each_point(size, [&](Point p) {
    const FixedPoint at{(2 * p.x + 1) * extent.x / size.width / 2,
                        (2 * p.y + 1) * extent.y / size.height / 2};
    samples[p + Point{border, border}] = color_at(pixels, pixel_at(bounds.low + at, 1));
  });
  return samples;
}

/// Returns the pixels that are not on an edge between two colours. A pixel on an edge is a blend,
/// which would be traced as a halo.
std::vector<Cell> flat_pixels(const Samples& samples) {
  constexpr int max_squared_slope = 400;
  constexpr std::uint32_t min_patch_pixels = 5;
  const Cell width = samples.size.width;
  LabelMap is_level(samples.size);
  for (Cell pixel = 0; pixel < samples.count(); ++pixel) {
    if (samples[pixel] == clear) continue;
    const int slope = squared_difference(samples[pixel - 1], samples[pixel + 1]) +
                      squared_difference(samples[pixel - width], samples[pixel + width]);
    is_level[pixel] = slope <= max_squared_slope ? 1 : 0;
  }
  // A few level pixels on their own are noise along an edge.
  const Patches patches(is_level);
  std::vector<Cell> flat;
  for (Cell pixel = 0; pixel < samples.count(); ++pixel) {
    if (is_level[pixel] != 0 && patches.areas[patches.of[pixel]] >= min_patch_pixels)
      flat.push_back(pixel);
  }
  return flat;
}

/// Chooses the commonest colour, and then those that are both common and unlike the ones so far.
std::vector<int> palette_of(const Samples& samples, const std::vector<Cell>& flat) {
  constexpr std::size_t max_colors = 28;
  constexpr int similar_bits = 0xF8F8F8;
  constexpr double min_score = 2500;
  struct Bin {
    int color = 0;
    int count = 0;
    int distance = 1'000'000;  ///< The squared difference from the nearest chosen colour.

    [[nodiscard]] double score() const { return count < 4 ? 0 : distance * std::sqrt(count); }
  };
  std::map<int, Bin> bins;
  for (const Cell pixel : flat) {
    Bin& bin = bins[samples[pixel] & similar_bits];
    // A colour that fills an area is preferred to the blends around it.
    if (++bin.count == 1 || samples[pixel] == samples[pixel - 1]) bin.color = samples[pixel];
  }
  std::vector<int> palette;
  while (!bins.empty() && palette.size() < max_colors) {
    const Bin best = std::ranges::max_element(bins, {}, [](const auto& entry) {
                       return entry.second.score();
                     })->second;
    if (best.score() < min_score) break;
    palette.push_back(best.color);
    for (auto& [bits, bin] : bins)
      bin.distance = std::min(bin.distance, squared_difference(bin.color, best.color));
  }
  if (palette.empty()) palette.push_back(std::ranges::max(samples.values));
  return palette;
}

/// Replaces each pixel with a colour of the palette. The flat pixels take the nearest colour, and
/// then spread into the edges, first where they match best.
Samples posterized(const Samples& samples, const std::vector<Cell>& flat,
                   const std::vector<int>& palette) {
  Samples result(samples.size, clear);
  for (const Cell pixel : flat) {
    result[pixel] = std::ranges::min(
        palette, {}, [&](int color) { return squared_difference(color, samples[pixel]); });
  }
  std::multimap<int, std::pair<Cell, int>> waiting;
  const auto spread_from = [&, width = static_cast<Cell>(samples.size.width)](Cell pixel) {
    for (const Cell next : {pixel - 1, pixel + 1, pixel - width, pixel + width}) {
      if (samples[next] == clear || result[next] != clear) continue;
      waiting.emplace(squared_difference(samples[next], result[pixel]),
                      std::pair(next, result[pixel]));
    }
  };
  std::ranges::for_each(flat, spread_from);
  while (!waiting.empty()) {
    const auto [pixel, color] = waiting.extract(waiting.begin()).mapped();
    if (result[pixel] != clear) continue;
    result[pixel] = color;
    spread_from(pixel);
  }
  return result;
}

/// Adds a closed line whose corners are rounded. `corners` ends with its first point again.
void add_rounded_loop(const std::vector<Vec>& corners, Figure& figure) {
  constexpr double max_reach = 8;
  const auto toward = [&](Vec from, Vec to) {
    return from + (to - from) * std::min(0.5, max_reach / std::max((to - from).length(), 1.0));
  };
  figure.move_to(toward(corners[0], corners[1]));
  for (std::size_t i = 1; i < corners.size(); ++i) {
    figure.line_to(toward(corners[i], corners[i - 1]));
    figure.curve_to(corners[i], toward(corners[i], corners[i + 1 < corners.size() ? i + 1 : 1]));
  }
  figure.close();
}

/// Traces the pixels that have the colour `wanted`, or all the opaque ones if that is empty.
Artwork::Layer traced_layer(const Samples& samples, std::optional<int> wanted) {
  constexpr int solid = 4096;
  constexpr std::size_t min_loop_points = 12;
  Polyline pixels;
  for_each_point(samples.size, [&](Point p) {
    if (wanted ? samples[p] == *wanted : samples[p] != clear) pixels.push_back({p.x, p.y});
  });
  if (pixels.empty()) return {};
  // Most colours cover a small part of the picture, and only that part is blurred.
  Bounds bounds;
  bounds.include(pixels);
  const FixedPoint corner = bounds.low - FixedPoint{border, border};
  const Point last = pixel_at(bounds.high - corner, 1);
  Field field({last.x + border + 1, last.y + border + 1});
  for (const FixedPoint pixel : pixels) field[pixel_at(pixel - corner, 1)] = solid;
  Mark mark{.figure = {}, .color = static_cast<Color>(wanted.value_or(0)), .filled = true};
  mark.has_holes = true;
  double edge = 1;
  // The level is under a half, so that neighbouring colours overlap a little and leave no gap.
  for (Polyline& curve : level_curves(blurred(std::move(field), 1, 3), solid * 2 / 5)) {
    if (curve.size() < min_loop_points) continue;
    edge += static_cast<double>(curve.size());
    curve.push_back(curve.front());
    std::vector<Vec> corners;
    for (const FixedPoint point : simplified(curve, pixel_side / 3)) {
      const FixedPoint at = point + (corner - FixedPoint{border, border}) * pixel_side;
      corners.push_back(Vec{static_cast<double>(at.x), static_cast<double>(at.y)} *
                        (1.0 / pixel_side));
    }
    if (corners.size() > 3) add_rounded_loop(corners, mark.figure);
  }
  return {std::move(mark), 2 * static_cast<double>(pixels.size()) / edge, edge / 2};
}

}  // namespace

Artwork trace_artwork(const Pixels& pixels) {
  const Samples samples = sampled(pixels);
  if (samples.values.empty()) return {{1, 1}};
  const std::vector<Cell> flat = flat_pixels(samples);
  const std::vector<int> palette = palette_of(samples, flat);
  const Samples poster = posterized(samples, flat, palette);
  Artwork art{{samples.size.width - 2.0 * border, samples.size.height - 2.0 * border}};
  for (const int color : palette) art.layers.push_back(traced_layer(poster, color));
  // The widest colour lies under all the others, and fine details go on top.
  std::ranges::stable_sort(art.layers, std::greater{}, &Artwork::Layer::width);
  art.layers.front().mark.figure = traced_layer(samples, std::nullopt).mark.figure;
  std::erase_if(art.layers, [](const auto& layer) { return layer.mark.figure.steps().empty(); });
  return art;
}

std::vector<Mark> marks_of(const Artwork& art, double scale, Vec offset) {
  std::vector<Mark> marks;
  for (const Artwork::Layer& layer : art.layers)
    marks.emplace_back(layer.mark).figure.transform(scale, offset);
  return marks;
}

std::vector<Mark> faded_marks_of(const Artwork& art, double scale, Vec offset,
                                 const DrawOptions& look) {
  // In grey, the art differs from the background by at most this share of what the walls do. An
  // area that is as thin as a wall, or is a long stroke of a pen, adds less to the main colour.
  constexpr double max_area_contrast = 0.42;
  constexpr double max_line_contrast = 0.22;
  constexpr double max_line_width = 0.28;
  constexpr double strength = 0.8;
  const Color paper = look.background.value_or(0xFFFFFF);
  const auto contrast_of = [&](Color color) {
    return std::max(std::abs(luma(color) - luma(paper)), 1.0);
  };
  std::vector<Mark> marks = marks_of(art, scale, offset);
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const auto& [mark, width, length] = art.layers[i];
    const bool is_pen_stroke = width < 0.04 * art.size.length() && length > 1.5 * art.size.length();
    const bool is_line = is_pen_stroke || width * scale < max_line_width;
    const double walls = contrast_of(look.wall_color);
    const double beneath = i == 0 ? 0 : contrast_of(marks.front().color);
    const double limit =
        std::min(max_area_contrast * walls, is_line ? beneath + max_line_contrast * walls : walls);
    // A pale colour keeps most of its strength, and darker ones approach the limit in order.
    const double own = contrast_of(marks[i].color);
    const double faded = limit * (1 - std::exp(-strength * own / limit));
    marks[i].color = mixed(paper, marks[i].color, faded / own);
  }
  return marks;
}

}  // namespace hedgerow
