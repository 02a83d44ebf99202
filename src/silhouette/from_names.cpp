// Makes the silhouettes that need no file: those of emoji and of built-in outlines.

#include <cmath>

#include "draw/cairo/render.hpp"
#include "outline/field.hpp"
#include "outline/path_data.hpp"
#include "silhouette/masks.hpp"
#include "silhouette/silhouette.hpp"

namespace hedgerow {

Silhouette silhouette_of_emoji(std::string_view emoji, std::string_view font) {
  const BitRows bits = text_silhouette(emoji, font);
  Mask whole(bits.size());
  for_each_in(whole.size, [&](Point p) { whole[p] = bits.at(p) ? 1 : 0; });
  const Mask shape = without_small_pieces(whole, speck_share);

  // The picture is drawn at another scale than the silhouette, so their boxes are matched.
  const Pixels picture = text_picture(emoji, font);
  const Mask opaque = opaque_part(picture);
  const Rect from = box_around(opaque);
  const Rect to = box_around(whole);
  const Vec zoom{1.0 * to.width() / from.width(), 1.0 * to.height() / from.height()};
  // They do not match if several emoji were wrapped onto more than one line.
  constexpr double max_distortion = 0.08;
  if (bits.count() == 0 || std::abs(zoom.x / zoom.y - 1) > max_distortion) return {to_bits(shape)};
  return {to_bits(shape), cut_out(picture, [&](Point p) {
            const Vec at{(p.x - from.low.x + 0.5) * zoom.x, (p.y - from.low.y + 0.5) * zoom.y};
            return opaque[p] != 0 && shape.at(to.low + to_pixel(at - Vec{0.5, 0.5})) != 0;
          })};
}

BitRows silhouette_of_outline(std::string_view outline) {
  constexpr int side = 600;
  const Field inside = filled({side + 2, side + 2}, scaled(loops_of(outline), side * pixel_side));
  return to_bits(mask_where(inside, [](int value) { return value > 0; }));
}

}  // namespace hedgerow
