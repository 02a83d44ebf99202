#include "draw/cairo/render.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <exception>
#include <map>
#include <numbers>
#include <optional>
#include <span>
#include <utility>

#include "base/errors.hpp"
#include "base/pixels.hpp"
#include "draw/artwork.hpp"
#include "draw/cairo/wrappers.hpp"
#include "draw/page.hpp"
#include "draw/svg.hpp"
#include "draw/symbols.hpp"
#include "encoding/unicode.hpp"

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
      // One cubic curve approximates an arc of up to a quarter turn. It uses the exact endpoints,
      // so that the joins are clean.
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
  cairo_set_line_cap(context, caps[static_cast<std::size_t>(mark.cap)]);
  cairo_set_line_join(context,
                      mark.cap == Mark::Cap::round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
  constexpr int steps_per_piece = 2000;
  Vec from;
  int steps = 0;
  for (const Figure::Step& step : mark.figure.steps()) {
    // Rasterising one huge stroke takes far longer than rasterising it in pieces.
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

/// Saves the context, then moves and rotates its origin. The caller must call cairo_restore().
void move_origin(cairo_t* context, Vec to, int turns) {
  cairo_save(context);
  cairo_translate(context, to.x, to.y);
  if (turns != 0) cairo_rotate(context, turns * std::numbers::pi / 2);
}

/// Returns an opaque copy of a picture, blended over the colour `ground`.
Surface flattened(const Pixels& pixels, Color ground) {
  Surface surface(
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels.size.width, pixels.size.height));
  check_status(cairo_surface_status(surface.get()));
  // Each pixel is a 32-bit word, so the rows have no padding.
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

bool has_color(PangoFont* font) {
  FcBool is_color = FcFalse;
  FcPatternGetBool(pango_fc_font_get_pattern(reinterpret_cast<PangoFcFont*>(font)), FC_COLOR, 0,
                   &is_color);
  return is_color != FcFalse;
}

/// Paints scenes with Cairo. It caches fonts and bitmaps, so that a PDF contains each only once.
class Painter {
 public:
  Painter(Fonts fonts, bool is_raster) : fonts_(std::move(fonts)), is_raster_(is_raster) {}

  void paint(cairo_t* context, const Scene& scene);

 private:
  void paint(cairo_t* context, const Label& label);
  void paint(cairo_t* context, const Bitmap& bitmap);
  void paint_text(cairo_t* context, PangoLayout* layout, Color color);
  void paint_emoji(cairo_t* context, PangoFont* font, PangoGlyphInfo glyph, Vec pen);

  Fonts fonts_;
  bool is_raster_;
  std::optional<Typefaces> faces_;  ///< Loaded when the first label is painted.
  std::map<std::pair<std::shared_ptr<const Pixels>, Color>, Surface> bitmaps_;
  std::map<std::pair<const PangoFontFace*, PangoGlyph>, Artwork> emoji_;
};

void Painter::paint(cairo_t* context, const Label& label) {
  if (!faces_) faces_.emplace(fonts_);
  const TextLayout layout = faces_->lay_out(label);
  if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0) {
    throw usage_error(Code::missing_font, "no font has all of ", quote(label.text),
                      "; install one that does, or write svg, which leaves the font to its viewer");
  }
  const PangoRectangle extent = extent_of(layout.get(), label);
  const double spare = label.box ? label.box->y - pango_units_to_double(extent.height) : 0;
  if (label.is_measured_by_ink && spare < 0) return;
  // A label with no box has the same baseline as in SVG, whatever its font.
  const double top = !label.box ? baseline(label) - label.at.y -
                                      pango_units_to_double(pango_layout_get_baseline(layout.get()))
                     : label.align == Label::Align::center
                         ? spare / 2 - pango_units_to_double(extent.y)
                         : 0;
  const double across = label.box ? label.box->x : pango_units_to_double(extent.width);
  move_origin(context, label.at, label.turns);
  cairo_translate(context, -across * static_cast<int>(label.align) / 2, top);
  paint_text(context, layout.get(), label.color);
  cairo_restore(context);
}

void Painter::paint_text(cairo_t* context, PangoLayout* layout, Color color) {
  const std::unique_ptr<PangoLayoutIter, Release> place(pango_layout_get_iter(layout));
  for (bool has_more = true; has_more; has_more = pango_layout_iter_next_run(place.get()) != 0) {
    PangoGlyphItem* const run = pango_layout_iter_get_run_readonly(place.get());
    if (run == nullptr) continue;
    PangoRectangle box{};
    pango_layout_iter_get_run_extents(place.get(), nullptr, &box);
    Vec pen{pango_units_to_double(box.x),
            pango_units_to_double(pango_layout_iter_get_baseline(place.get()))};
    if (has_color(run->item->analysis.font)) {
      for (const PangoGlyphInfo& glyph : std::span(run->glyphs->glyphs, run->glyphs->num_glyphs)) {
        paint_emoji(context, run->item->analysis.font, glyph, pen);
        pen.x += pango_units_to_double(glyph.geometry.width);
      }
    } else {
      set_color(context, color);
      cairo_move_to(context, pen.x, pen.y);
      pango_cairo_show_glyph_item(context, pango_layout_get_text(layout), run);
      cairo_new_path(context);
    }
  }
}

/// Cairo would put a colour emoji in a PDF as a coarse, transparent picture, so it is traced.
void Painter::paint_emoji(cairo_t* context, PangoFont* font, PangoGlyphInfo glyph, Vec pen) {
  PangoRectangle ink{};
  pango_font_get_glyph_extents(font, glyph.glyph, &ink, nullptr);
  if (ink.width <= 0 || ink.height <= 0) return;
  const Vec corner{pango_units_to_double(ink.x), pango_units_to_double(ink.y)};
  const Vec room{pango_units_to_double(ink.width), pango_units_to_double(ink.height)};
  const auto [found, is_new] = emoji_.try_emplace({pango_font_get_face(font), glyph.glyph});
  if (is_new) {
    const double zoom = text_picture_em / room.y;
    found->second = trace_artwork(
        picture_of({static_cast<int>(room.x * zoom), text_picture_em}, [&](cairo_t* large) {
          PangoGlyphString alone{};
          alone.num_glyphs = 1;
          alone.glyphs = &glyph;
          cairo_scale(large, zoom, zoom);
          cairo_move_to(large, -corner.x, -corner.y);
          pango_cairo_show_glyph_string(large, font, &alone);
        }));
  }
  const Artwork& art = found->second;
  const double scale = 0.9 * scale_to_fit(art.size, room);
  for (const Mark& mark : marks_of(art, scale, pen + corner + (room - art.size * scale) * 0.5))
    paint_mark(context, mark, false);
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
    // In a PDF, erasing would make Cairo rasterise the page.
    cairo_set_operator(context,
                       group.erases && is_raster_ ? CAIRO_OPERATOR_CLEAR : CAIRO_OPERATOR_OVER);
    for (const Mark& mark : group.marks) paint_mark(context, mark, is_raster_);
    for (const Bitmap& bitmap : group.bitmaps) paint(context, bitmap);
    for (const Label& label : group.labels) paint(context, label);
  }
}

/// Catches an exception from writing, which must not pass through Cairo's C code, and throws it
/// again in check().
struct ByteSink {
  static cairo_status_t write(void* sink, const unsigned char* bytes, unsigned length) {
    auto* self = static_cast<ByteSink*>(sink);
    try {
      (*self->take)({reinterpret_cast<const char*>(bytes), length});
      return CAIRO_STATUS_SUCCESS;
    } catch (...) {
      self->failure = std::current_exception();
      return CAIRO_STATUS_WRITE_ERROR;
    }
  }

  void check(cairo_status_t status) const {
    if (failure) std::rethrow_exception(failure);
    check_status(status);
  }

  const std::function<void(std::string_view)>* take;
  std::exception_ptr failure{};
};

/// Converts from Cairo's format, in which the colours are premultiplied by alpha.
void to_rgba(std::uint32_t pixel, std::uint8_t* rgba) {
  const std::uint32_t alpha = pixel >> 24;
  for (int channel = 0; channel < 3; ++channel) {
    const std::uint32_t value = (pixel >> (16 - 8 * channel)) & 255;
    rgba[channel] = alpha == 255 || alpha == 0 ? value : (value * 255 + alpha / 2) / alpha;
  }
  rgba[3] = alpha;
}

/// Calls `take` for each row of a colour surface, in the same form as render_rows().
void for_each_row(cairo_t* context, const std::function<void(const std::uint8_t* row)>& take) {
  check_status(cairo_status(context));
  cairo_surface_t* surface = cairo_get_target(context);
  cairo_surface_flush(surface);
  const bool has_alpha = cairo_image_surface_get_format(surface) == CAIRO_FORMAT_ARGB32;
  const std::size_t width = cairo_image_surface_get_width(surface);
  std::vector<std::uint8_t> row(4 * width);
  const unsigned char* bytes = cairo_image_surface_get_data(surface);
  for (int y = 0; y < cairo_image_surface_get_height(surface); ++y) {
    const auto* words = reinterpret_cast<const std::uint32_t*>(bytes);
    std::uint8_t* const out = row.data();
    if (has_alpha) {
      for (std::size_t x = 0; x < width; ++x) to_rgba(words[x], out + 4 * x);
    } else {
      // Working on whole words lets the compiler vectorise this loop.
      for (std::size_t x = 0; x < width; ++x) {
        const std::uint32_t word = words[x];
        const std::uint32_t rgba =
            (word >> 16 & 0xFF) | (word & 0xFF00) | (word & 0xFF) << 16 | 0xFF000000;
        std::memcpy(out + 4 * x, &rgba, 4);
      }
    }
    take(row.data());
    bytes += cairo_image_surface_get_stride(surface);
  }
}

}  // namespace

void check_status(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status == CAIRO_STATUS_SUCCESS) return;
  throw Error(Error::Kind::output,
              concat("the drawing could not be made: ", cairo_status_to_string(status)));
}

Pixels picture_of(Size size, const std::function<void(cairo_t*)>& draw) {
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height));
  const Context context(cairo_create(surface.get()));
  draw(context.get());
  Pixels pixels{.size = size, .has_alpha = true};
  for_each_row(context.get(), [&](const std::uint8_t* row) {
    pixels.samples.insert(pixels.samples.end(), row, row + 4 * std::ptrdiff_t{size.width});
  });
  return pixels;
}

void render_rows(const Scene& scene, const Fonts& fonts, double pixels_per_point, Size pixels,
                 const std::function<void(const std::uint8_t* row)>& take) {
  const Surface surface(cairo_image_surface_create(
      scene.background ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, pixels.width, pixels.height));
  const Context context(cairo_create(surface.get()));
  check_status(cairo_status(context.get()));
  cairo_scale(context.get(), pixels_per_point, pixels_per_point);
  Painter(fonts, true).paint(context.get(), scene);
  for_each_row(context.get(), take);
}

void check_pdf_page(const Scene& scene) {
  constexpr int max_side_inches = 200;
  if (std::max(scene.size.x, scene.size.y) <= 72 * max_side_inches) return;
  throw limit_error("this drawing is over ", max_side_inches,
                    " inches across, the most that a PDF page can be; use a smaller ",
                    OptionName{"cell-size"}, ", or ", OptionName{"page"});
}

void render_pdf(int pages, const std::function<Scene(int)>& page, const std::string& title,
                const Fonts& fonts, const std::function<void(std::string_view bytes)>& take) {
  ByteSink sink{&take};
  const Surface surface(cairo_pdf_surface_create_for_stream(ByteSink::write, &sink, 1, 1));
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Hedgerow");
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE,
                                 "2000-01-01T00:00:00Z");
  if (!title.empty())
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE,
                                   without_noncharacters(title).c_str());
  Painter painter(fonts, false);
  for (int number = 1; number <= pages; ++number) {
    const Scene scene = page(number);
    check_pdf_page(scene);
    cairo_pdf_surface_set_size(surface.get(), scene.size.x, scene.size.y);
    const Context context(cairo_create(surface.get()));
    painter.paint(context.get(), scene);
    cairo_show_page(context.get());
    // A failed context draws nothing more, and its surface may not report the failure.
    sink.check(cairo_status(context.get()));
  }
  cairo_surface_finish(surface.get());
  sink.check(cairo_surface_status(surface.get()));
}

}  // namespace hedgerow
