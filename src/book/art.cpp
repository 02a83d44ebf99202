#include "book/art.hpp"

#include <algorithm>
#include <cmath>

#include "book/print_rules.hpp"
#include "formats/images/decode.hpp"
#include "silhouette/masks.hpp"

namespace hedgerow {
namespace {

Art part_of(const Art& art, const Rect& box) {
  const Pixels& whole = *art.pixels;
  const std::ptrdiff_t step = whole.has_alpha ? 4 : 3;
  Pixels part{{box.width(), box.height()}, whole.has_alpha};
  for (int y = box.low.y; y <= box.high.y; ++y) {
    const auto row = whole.samples.begin() + step * cell_at(whole.size, {box.low.x, y});
    part.samples.insert(part.samples.end(), row, row + step * box.width());
  }
  return {.pixels = std::make_shared<const Pixels>(std::move(part)), .name = art.name};
}

}  // namespace

Vec Art::size() const {
  return shapes ? shapes->size : Vec{1.0 * pixels->size.width, 1.0 * pixels->size.height};
}

Vec Art::printed_size(double side) const {
  const double longer = std::max(size().x, size().y);
  const double sharp_side = longer * points_per_inch / (min_art_dpi + 1);
  // The proportions are rounded up to eighths. Emoji differ by a pixel or two between devices, and
  // that should not move the maze.
  const auto share = [&](double length) {
    constexpr double tolerance = 0.1;
    return std::max(std::ceil(8 * length / longer - tolerance), 1.0) / 8;
  };
  return Vec{share(size().x), share(size().y)} *
         (shapes ? side : std::min(side, std::max(sharp_side, usual_art_points)));
}

Group Art::drawn_in(const Box& box, Color ground) const {
  if (is_empty()) return {};
  const double scale = scale_to_fit(size(), box.size);
  if (pixels) return {.name = "art", .bitmaps = {{pixels, box.center(), size() * scale, ground}}};
  return {"art", marks_of(*shapes, scale, Box::around(box.center(), size() * scale).corner)};
}

Art Art::cropped_to(Vec shape) const {
  const Vec wanted = shape * scale_to_fit(shape, size());
  const Size kept{std::max(static_cast<int>(std::lround(wanted.x)), 1),
                  std::max(static_cast<int>(std::lround(wanted.y)), 1)};
  const Point corner{(pixels->size.width - kept.width) / 2,
                     (pixels->size.height - kept.height) / 2};
  return part_of(*this, {corner, {corner.x + kept.width - 1, corner.y + kept.height - 1}});
}

Art Art::trimmed() const {
  constexpr int min_paper_luma = 245;
  const Mask ink =
      mask_where(opaque_part(*pixels), opaque(*pixels), [&](bool is_opaque, Rgb color) {
        return is_opaque && (pixels->has_alpha || color.luma() < min_paper_luma);
      });
  return area_of(ink) == 0 ? *this : part_of(*this, box_around(ink).grown(1).within(ink.size));
}

}  // namespace hedgerow
