#include "read/picture/overlay.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/compass.hpp"

namespace hedgerow {
namespace {

constexpr int color_sample_stride_pixels = 7;
constexpr double ample_contrast_levels = 140.0;
constexpr double path_radius_corridors = 0.16;
constexpr double min_path_radius_pixels = 0.8;
constexpr int discs_per_radius = 4;
constexpr double smoothing_reach_corridors = 0.35;

/// Of the white over an explained picture, out of 255.
constexpr int fade_opacity = 170;
constexpr double outline_radius_corridors = 0.05;
constexpr double candidate_radius_corridors = 0.4;
constexpr double end_radius_corridors = 0.45;

constexpr Color candidate_color = 0xFF9800;
constexpr int label_dots_per_picture_side = 200;

using Seen = Scan::Seen;

/// Calls `visit(pixel, cover)` for a disc with a soft edge; `cover` is up to 255.
template <class Visit>
void for_each_in_disc(Size size, Vec center, double radius, Visit visit) {
  const Point middle{static_cast<int>(center.x), static_cast<int>(center.y)};
  for_each_in(Rect{middle, middle}.grown(static_cast<int>(radius) + 2), size, [&](Point p) {
    const double cover = std::min(radius + 0.5 - (to_vec(p) - center).length(), 1.0);
    if (cover > 0) visit(p, static_cast<int>(255 * cover));
  });
}

Rgb contrasting_color(const Scan& scan) {
  std::array<std::array<double, 4>, 3> sums{};
  for (Cell pixel = 0; pixel < scan.seen.count(); pixel += color_sample_stride_pixels) {
    auto& [red, green, blue, count] = sums[static_cast<std::size_t>(scan.seen[pixel])];
    red += scan.image[pixel].red;
    green += scan.image[pixel].green;
    blue += scan.image[pixel].blue;
    ++count;
  }
  const auto distance = [&](Rgb c, Seen kind) {
    const auto& [red, green, blue, count] = sums[static_cast<std::size_t>(kind)];
    return std::hypot(c.red - red / (count + 1), c.green - green / (count + 1),
                      c.blue - blue / (count + 1));
  };
  const auto contrast = [&](Color c) {
    return std::min({distance(Rgb::from(c), Seen::wall), distance(Rgb::from(c), Seen::floor),
                     ample_contrast_levels});
  };
  return Rgb::from(
      std::ranges::max(std::array<Color, 4>{0xE6142D, 0x1E90FF, 0xFFD500, 0x00C853}, {}, contrast));
}

/// Writes a number in black on orange, above and to the right of `at`.
void draw_number(Image& image, Point at, std::size_t number, int dot_size) {
  // Each digit is three dots wide and five high. An octal figure holds one of its rows.
  constexpr std::array<int, 10> shapes{075557, 026227, 071747, 071717, 055711,
                                       074717, 074757, 071111, 075757, 075717};
  const std::string digits = std::to_string(number);
  const Size label{(4 * static_cast<int>(digits.size()) + 1) * dot_size, 7 * dot_size};
  const Point corner{std::min(at.x, image.size.width - label.width),
                     std::max(at.y - label.height, 0)};
  for_each_in(label, [&](Point p) {
    const int column = p.x / dot_size % 4;
    const int row = p.y / dot_size;
    const bool is_ink =
        column > 0 && row > 0 && row < 6 &&
        (shapes[digits[p.x / dot_size / 4] - '0'] >> (18 - 3 * row - column) & 1) != 0;
    if (image.size.contains(corner + p))
      image[corner + p] = is_ink ? Rgb{} : Rgb::from(candidate_color);
  });
}

}  // namespace

Image with_path(const Scan& scan, const Path& path, std::optional<Color> color) {
  const Size size = scan.image.size;
  std::vector<Point> points;
  for (const Cell pixel : path) points.push_back(point_of(size, pixel));
  const double radius = std::max(path_radius_corridors * scan.corridor, min_path_radius_pixels);
  const auto steps = static_cast<std::ptrdiff_t>(points.size());
  Grey cover(size);
  // A short running mean takes out the stair steps of the pixels.
  for (std::ptrdiff_t i = 0; i < steps;
       i += static_cast<std::ptrdiff_t>(radius / discs_per_radius) + 1) {
    const std::ptrdiff_t reach = std::min(
        {static_cast<std::ptrdiff_t>(smoothing_reach_corridors * scan.corridor), i, steps - 1 - i});
    double x = 0;
    double y = 0;
    for (std::ptrdiff_t j = i - reach; j <= i + reach; ++j) {
      x += points[j].x / static_cast<double>(2 * reach + 1);
      y += points[j].y / static_cast<double>(2 * reach + 1);
    }
    for_each_in_disc(size, {x, y}, radius, [&](Point p, int share) {
      cover[p] = static_cast<std::uint8_t>(std::max<int>(cover[p], share));
    });
  }
  const Rgb paint = color ? Rgb::from(*color) : contrasting_color(scan);
  Image image = scan.image;
  for (Cell pixel = 0; pixel < image.count(); ++pixel) {
    if (cover[pixel] != 0) image[pixel] = blend(image[pixel], paint, cover[pixel]);
  }
  return image;
}

Image explained(const Scan& scan) {
  Image image = scan.image;
  const Size size = image.size;
  for (Rgb& pixel : image.values) pixel = blend(pixel, {255, 255, 255}, fade_opacity);
  const auto dot = [&](Point p, double radius, Color color) {
    for_each_in_disc(size, to_vec(p), radius, [&](Point q, int share) {
      image[q] = blend(image[q], Rgb::from(color), share);
    });
  };
  for (Cell pixel = 0; pixel < scan.seen.count(); ++pixel) {
    if (scan.seen[pixel] == Seen::wall) image[pixel] = {};
  }
  for (Cell pixel = 0; pixel < scan.seen.count(); ++pixel) {
    const Point p = point_of(size, pixel);
    const auto is_outside = [&](int side) {
      return !size.contains(p + compass[side]) || scan.seen[p + compass[side]] == Seen::outside;
    };
    if (scan.seen[pixel] != Seen::outside && std::ranges::any_of(search_order, is_outside))
      dot(p, outline_radius_corridors * scan.corridor + 0.5, 0x1E90FF);
  }
  const double radius = candidate_radius_corridors * scan.corridor;
  for (const Point p : scan.candidates) dot(p, radius, candidate_color);
  const int dot_size = 2 + std::max(size.width, size.height) / label_dots_per_picture_side;
  for (std::size_t i = 0; scan.ends.empty() && i < scan.candidates.size(); ++i)
    draw_number(image, scan.candidates[i] + to_pixel({radius / 2, -radius / 2}), i + 1, dot_size);
  for (const Point p : scan.undecided) dot(p, radius, 0xD500F9);
  for (std::size_t i = 0; i < scan.ends.size(); ++i)
    dot(scan.ends[i], end_radius_corridors * scan.corridor, i == 0 ? 0x00B040 : 0xE6142D);
  return image;
}

}  // namespace hedgerow
