#include <algorithm>

#include "draw/cairo/handles.hpp"
#include "draw/cairo/render.hpp"
#include "model/errors.hpp"
#include "model/utf8.hpp"

namespace hedgerow {
namespace {

void set_font(PangoLayout* layout, Label::Font font, double size) {
  PangoFontDescription* description =
      pango_font_description_from_string(font == Label::Font::fixed  ? "DejaVu Sans Mono"
                                         : font == Label::Font::bold ? "DejaVu Sans Bold"
                                                                     : "DejaVu Sans");
  pango_font_description_set_absolute_size(description, size * PANGO_SCALE);
  pango_layout_set_font_description(layout, description);
  pango_font_description_free(description);
}

/// Hinting would make the layout depend on the device and the user's settings.
void turn_off_hinting(PangoLayout* layout) {
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(pango_layout_get_context(layout), options);
  pango_context_set_round_glyph_positions(pango_layout_get_context(layout), FALSE);
  cairo_font_options_destroy(options);
}

Context blank_context(Size size) {
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_A8, size.width, size.height));
  return Context(cairo_create(surface.get()));
}

}  // namespace

TextLayout lay_out(cairo_t* context, const Label& label) {
  TextLayout layout(pango_cairo_create_layout(context));
  turn_off_hinting(layout.get());
  pango_layout_set_text(layout.get(), label.text.data(), static_cast<int>(label.text.size()));
  pango_layout_set_alignment(layout.get(), PANGO_ALIGN_CENTER);
  set_font(layout.get(), label.font, label.size);
  if (!label.box) return layout;

  pango_layout_set_width(layout.get(), pango_units_from_double(label.box->x));
  pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
  for (double size = label.size; size > smallest_text;) {
    int height = 0;
    pango_layout_get_size(layout.get(), nullptr, &height);
    if (pango_units_to_double(height) <= label.box->y) break;
    size = std::max(0.9 * size, smallest_text);
    set_font(layout.get(), label.font, size);
  }
  pango_layout_set_height(layout.get(), pango_units_from_double(label.box->y));
  pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
  return layout;
}

std::string missing_characters(std::string_view text) {
  const Context context = blank_context({1, 1});
  std::string missing;
  for (const char32_t c : to_code_points(text)) {
    if (c <= ' ' || c == broken_utf8 || missing.find(to_utf8(c)) != std::string::npos) continue;
    const TextLayout layout =
        lay_out(context.get(), {.text = to_utf8(c), .at = {}, .font = Label::Font::bold});
    if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0) append_utf8(missing, c);
  }
  return missing;
}

BitRows text_stencil(std::string_view words) {
  check_plain_text("--mask-text", words, 120);
  if (const std::string missing = missing_characters(words); !missing.empty()) {
    throw usage_error("no font has ", quote(missing),
                      "; install one that does, or change --mask-text");
  }
  // The letters are fattened, so that each stroke is several cells wide.
  constexpr int fattening = 3;
  const Label label{.text = std::string(words), .at = {}, .size = 150, .font = Label::Font::bold};
  PangoRectangle ink{};
  pango_layout_get_pixel_extents(lay_out(blank_context({1, 1}).get(), label).get(), &ink, nullptr);
  if (ink.width == 0 || ink.height == 0) throw usage_error("--mask-text needs at least one letter");

  BitRows stencil({ink.width + 2 * fattening, ink.height + 2 * fattening});
  const Context context = blank_context(stencil.size());
  cairo_move_to(context.get(), fattening - ink.x, fattening - ink.y);
  pango_cairo_layout_path(context.get(), lay_out(context.get(), label).get());
  cairo_set_line_width(context.get(), 2 * fattening);
  cairo_stroke_preserve(context.get());
  cairo_fill(context.get());
  cairo_surface_t* surface = cairo_get_target(context.get());
  cairo_surface_flush(surface);
  if (cairo_status(context.get()) != CAIRO_STATUS_SUCCESS)
    throw limit_error("--mask-text is too long to draw; use fewer words");
  for (int y = 0; y < stencil.size().height; ++y) {
    const unsigned char* row =
        cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface);
    for (int x = 0; x < stencil.size().width; ++x) stencil.set({x, y}, row[x] >= 128);
  }
  return stencil;
}

}  // namespace hedgerow
