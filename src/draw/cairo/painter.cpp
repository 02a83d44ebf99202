#include "draw/cairo/painter.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "base/errors.hpp"
#include "base/pixels.hpp"
#include "draw/svg.hpp"
#include "draw/symbols.hpp"

namespace hedgerow {
namespace {

void set_color(cairo_t* context, Color color) {
  cairo_set_source_rgb(context, (color >> 16) / 255.0, ((color >> 8) & 255) / 255.0,
                       (color & 255) / 255.0);
}

void add_step(cairo_t* context, Vec from, const Figure::Step& step) {
  const auto& [kind, to, by] = step;
  switch (kind) {
    case Figure::Step::Kind::move: return cairo_move_to(context, to.x, to.y);
    case Figure::Step::Kind::line: return cairo_line_to(context, to.x, to.y);
    case Figure::Step::Kind::close: return cairo_close_path(context);
    case Figure::Step::Kind::arc: {
      // One cubic for up to a quarter turn, from and to the very points, so that joins are clean.
      const Vec a = from - by;
      const Vec b = to - by;
      const double reach = 4.0 / 3 * std::tan(std::atan2(a.cross(b), a.dot(b)) / 4);
      const Vec first = from + a.turned() * reach;
      const Vec second = to - b.turned() * reach;
      return cairo_curve_to(context, first.x, first.y, second.x, second.y, to.x, to.y);
    }
    case Figure::Step::Kind::curve: {
      const Vec first = from + (by - from) * (2.0 / 3);
      const Vec second = to + (by - to) * (2.0 / 3);
      return cairo_curve_to(context, first.x, first.y, second.x, second.y, to.x, to.y);
    }
  }
}

void paint_mark(cairo_t* context, const Mark& mark, bool in_pieces) {
  constexpr std::array caps{CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE, CAIRO_LINE_CAP_BUTT};
  set_color(context, mark.color);
  cairo_set_line_width(context, mark.stroke_width);
  cairo_set_line_cap(context, caps[static_cast<std::size_t>(mark.ends)]);
  cairo_set_line_join(
      context, mark.ends == Mark::Ends::round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
  constexpr int steps_per_piece = 2000;
  Vec from;
  int steps = 0;
  for (const Figure::Step& step : mark.figure.steps()) {
    // Rasterising one huge stroke takes far longer than its pieces do.
    if (in_pieces && !mark.filled && ++steps > steps_per_piece &&
        step.kind == Figure::Step::Kind::move) {
      cairo_stroke(context);
      steps = 0;
    }
    add_step(context, std::exchange(from, step.to), step);
  }
  if (mark.filled) cairo_fill_preserve(context);
  if (mark.stroke_width > 0) cairo_stroke_preserve(context);
  cairo_new_path(context);
}

/// To be undone with cairo_restore().
void move_origin(cairo_t* context, Vec to, int turns) {
  cairo_save(context);
  cairo_translate(context, to.x, to.y);
  if (turns != 0) cairo_rotate(context, turns * std::numbers::pi / 2);
}

Surface flattened(const Pixels& pixels, Color ground) {
  Surface surface(
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels.size.width, pixels.size.height));
  check_status(cairo_surface_status(surface.get()));
  // Rows of whole words have no padding.
  auto* words = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  const std::size_t step = pixels.has_alpha ? 4 : 3;
  for (std::size_t pixel = 0; pixel < pixels.size.area(); ++pixel) {
    const std::uint8_t* sample = &pixels.samples[step * pixel];
    const Color color = (Color{sample[0]} << 16) | (Color{sample[1]} << 8) | sample[2];
    words[pixel] = pixels.has_alpha ? mixed(ground, color, sample[3] / 255.0) : color;
  }
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

}  // namespace

void Painter::paint(cairo_t* context, const Label& label) {
  if (!faces_) faces_.emplace(fonts_);
  const TextLayout layout = faces_->lay_out(label);
  if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0) {
    throw usage_error(Code::missing_font, "no font has all of ", quote(label.text),
                      "; install one that does, or write svg, which leaves the font to its viewer");
  }
  int width = 0;
  int height = 0;
  pango_layout_get_size(layout.get(), &width, &height);
  // A lone line stands where it does in SVG, whatever its font.
  const double top = !label.box ? baseline(label) - label.at.y -
                                      pango_units_to_double(pango_layout_get_baseline(layout.get()))
                     : label.align == Label::Align::center
                         ? (label.box->y - pango_units_to_double(height)) / 2
                         : 0;
  const double across = label.box ? label.box->x : pango_units_to_double(width);
  move_origin(context, label.at, label.turns);
  set_color(context, label.color);
  cairo_move_to(context, -across * static_cast<int>(label.align) / 2, top);
  pango_cairo_show_layout(context, layout.get());
  cairo_new_path(context);
  cairo_restore(context);
}

void Painter::paint(cairo_t* context, const Bitmap& bitmap) {
  Surface& surface = bitmaps_[{bitmap.pixels, bitmap.ground}];
  if (!surface) surface = flattened(*bitmap.pixels, bitmap.ground);
  const auto [width, height] = bitmap.pixels->size;
  move_origin(context, bitmap.center, bitmap.turns);
  cairo_scale(context, bitmap.size.x / width, bitmap.size.y / height);
  cairo_set_source_surface(context, surface.get(), -width / 2.0, -height / 2.0);
  cairo_paint(context);
  cairo_restore(context);
}

void Painter::paint(cairo_t* context, const Scene& scene) {
  if (scene.background) {
    set_color(context, *scene.background);
    cairo_paint(context);
  }
  for (const Group& group : scene.groups) {
    // In a PDF, erasing would turn the page into a picture.
    cairo_set_operator(context,
                       group.erases && is_raster_ ? CAIRO_OPERATOR_CLEAR : CAIRO_OPERATOR_OVER);
    for (const Mark& mark : group.marks) paint_mark(context, mark, is_raster_);
    for (const Bitmap& bitmap : group.bitmaps) paint(context, bitmap);
    for (const Label& label : group.labels) paint(context, label);
  }
}

}  // namespace hedgerow
