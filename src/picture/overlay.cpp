#include "picture/overlay.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/compass.hpp"

namespace hedgerow {
namespace {

using Seen = Picture::Seen;

Rgb blend(Rgb under, Rgb over, int share) {
  const auto mix = [&](int a, int b) {
    return static_cast<std::uint8_t>((a * (255 - share) + b * share) / 255);
  };
  return {mix(under.red, over.red), mix(under.green, over.green), mix(under.blue, over.blue)};
}

/// Calls `visit(pixel, cover)` for a disc with a soft edge; `cover` is up to 255.
template <class Visit>
void for_each_in_disc(Size size, double x, double y, double radius, Visit visit) {
  const int reach = static_cast<int>(radius) + 2;
  for (int row = static_cast<int>(y) - reach; row <= static_cast<int>(y) + reach; ++row) {
    for (int column = static_cast<int>(x) - reach; column <= static_cast<int>(x) + reach;
         ++column) {
      const double cover = std::min(
          radius + 0.5 - std::sqrt((column - x) * (column - x) + (row - y) * (row - y)), 1.0);
      if (cover > 0 && size.contains({column, row}))
        visit(Point{column, row}, static_cast<int>(255 * cover));
    }
  }
}

Rgb contrasting_color(const Picture& picture) {
  std::array<std::array<double, 4>, 3> sums{};
  for (Cell pixel = 0; pixel < picture.seen.count(); pixel += 7) {
    auto& [red, green, blue, count] = sums[static_cast<std::size_t>(picture.seen[pixel])];
    red += picture.image[pixel].red;
    green += picture.image[pixel].green;
    blue += picture.image[pixel].blue;
    ++count;
  }
  const auto distance = [&](Rgb c, Seen kind) {
    const auto& [red, green, blue, count] = sums[static_cast<std::size_t>(kind)];
    return std::hypot(c.red - red / (count + 1), c.green - green / (count + 1),
                      c.blue - blue / (count + 1));
  };
  const auto contrast = [&](Color c) {
    return std::min(
        {distance(Rgb::from(c), Seen::wall), distance(Rgb::from(c), Seen::floor), 140.0});
  };
  return Rgb::from(
      std::ranges::max(std::array<Color, 4>{0xE6142D, 0x1E90FF, 0xFFD500, 0x00C853}, {}, contrast));
}

}  // namespace

Image with_path(const Picture& picture, const Path& path, std::optional<Color> color) {
  const Size size = picture.image.size;
  std::vector<Point> points;
  for (const Cell pixel : path) points.push_back(point_of(size, pixel));
  const double radius = std::max(0.16 * picture.corridor, 0.8);
  const auto steps = static_cast<std::ptrdiff_t>(points.size());
  Grey cover(size);
  // A short running mean takes out the stair steps of the pixels.
  for (std::ptrdiff_t i = 0; i < steps; i += static_cast<std::ptrdiff_t>(radius / 4) + 1) {
    const std::ptrdiff_t reach =
        std::min({static_cast<std::ptrdiff_t>(0.35 * picture.corridor), i, steps - 1 - i});
    double x = 0;
    double y = 0;
    for (std::ptrdiff_t j = i - reach; j <= i + reach; ++j) {
      x += points[j].x / static_cast<double>(2 * reach + 1);
      y += points[j].y / static_cast<double>(2 * reach + 1);
    }
    for_each_in_disc(size, x, y, radius, [&](Point p, int share) {
      cover[p] = static_cast<std::uint8_t>(std::max<int>(cover[p], share));
    });
  }
  const Rgb paint = color ? Rgb::from(*color) : contrasting_color(picture);
  Image image = picture.image;
  for (Cell pixel = 0; pixel < image.count(); ++pixel) {
    if (cover[pixel] != 0) image[pixel] = blend(image[pixel], paint, cover[pixel]);
  }
  return image;
}

Image explained(const Picture& picture) {
  Image image = picture.image;
  const Size size = image.size;
  for (Rgb& pixel : image.values) pixel = blend(pixel, {255, 255, 255}, 170);
  const auto dot = [&](Point p, double radius, Color color) {
    for_each_in_disc(size, p.x, p.y, radius, [&](Point q, int share) {
      image[q] = blend(image[q], Rgb::from(color), share);
    });
  };
  for (Cell pixel = 0; pixel < picture.seen.count(); ++pixel) {
    if (picture.seen[pixel] == Seen::wall) image[pixel] = {};
  }
  for (Cell pixel = 0; pixel < picture.seen.count(); ++pixel) {
    const Point p = point_of(size, pixel);
    const auto is_outside = [&](int side) {
      return !size.contains(p + compass[side]) || picture.seen[p + compass[side]] == Seen::outside;
    };
    if (picture.seen[pixel] != Seen::outside && std::ranges::any_of(search_order, is_outside))
      dot(p, 0.05 * picture.corridor + 0.5, 0x1E90FF);
  }
  for (const Point p : picture.candidates) dot(p, 0.4 * picture.corridor, 0xFF9800);
  for (std::size_t i = 0; i < picture.ends.size(); ++i)
    dot(picture.ends[i], 0.45 * picture.corridor, i == 0 ? 0x00B040 : 0xE6142D);
  return image;
}

}  // namespace hedgerow
