// Draws words and emoji as silhouettes.

#include <algorithm>
#include <numbers>

#include "base/errors.hpp"
#include "base/pixels.hpp"
#include "draw/cairo/render.hpp"
#include "draw/cairo/wrappers.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t max_bytes = 120;
constexpr int em = text_picture_em;
/// Letters are thickened so that they hold more corridors, and spaced so that they do not touch.
constexpr int thickening = em / 40;
constexpr int letter_spacing = 2 * thickening + em / 100;
/// The ratio of width to height of a landscape page, inside its margins.
constexpr double page_proportion = 1.45;

TextLayout lay_out_words(std::string_view words, const std::string& font) {
  const Typefaces faces({.bold = font});
  TextLayout layout = faces.new_layout(Label::Font::bold, em);
  pango_layout_set_alignment(layout.get(), PANGO_ALIGN_CENTER);
  pango_layout_set_line_spacing(layout.get(), 0.97F);
  PangoAttrList* attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(letter_spacing * PANGO_SCALE));
  pango_layout_set_attributes(layout.get(), attributes);
  pango_attr_list_unref(attributes);
  pango_layout_set_text(layout.get(), words.data(), static_cast<int>(words.size()));
  if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0) {
    throw usage_error(Code::missing_font, "no installed font has all of ", Typed{words},
                      "; name one with ", OptionName{"font"},
                      ", or for emoji install fonts-noto-color-emoji");
  }
  return layout;
}

PangoRectangle ink_of(PangoLayout* layout) {
  PangoRectangle ink{};
  pango_layout_get_pixel_extents(layout, &ink, nullptr);
  return ink;
}

/// Chooses the line breaks that let the letters be largest on a page.
void wrap_to_page(PangoLayout* layout) {
  std::pair<double, int> best{HUGE_VAL, -1};
  for (int width = ink_of(layout).width + em; width > 0; width -= em / 2) {
    pango_layout_set_width(layout, width * PANGO_SCALE);
    const PangoRectangle ink = ink_of(layout);
    best = std::min(best, {std::max<double>(ink.width, ink.height * page_proportion), width});
  }
  pango_layout_set_width(layout, best.second * PANGO_SCALE);
}

}  // namespace

BitRows text_silhouette(std::string_view words, std::string_view font) {
  check_plain_text(Message("the text"), words, max_bytes);
  const TextLayout layout = lay_out_words(words, std::string(font));
  if (ink_of(layout.get()).width == 0) throw usage_error("the text needs at least one letter");
  wrap_to_page(layout.get());
  const PangoRectangle ink = ink_of(layout.get());
  // A single letter or emoji is thick enough already.
  const int extra = std::max(ink.width, ink.height) > 3 * em / 2 ? thickening : 0;
  const int margin = extra + 2;
  const int zoom = extra > 0 ? 1 : 3;
  const Context context =
      blank_context({zoom * (ink.width + 2 * margin), zoom * (ink.height + 2 * margin)});
  cairo_scale(context.get(), zoom, zoom);
  // An emoji is a picture and has no path to stroke, so the text is thickened by drawing it many
  // times around a circle.
  constexpr int stamps = 24;
  for (int i = 0; i < (extra > 0 ? stamps : 1); ++i) {
    const double angle = 2 * std::numbers::pi * i / stamps;
    cairo_move_to(context.get(), margin - ink.x + extra * std::cos(angle),
                  margin - ink.y + extra * std::sin(angle));
    pango_cairo_show_layout(context.get(), layout.get());
  }
  return inked_pixels(context.get(), Message("the text"));
}

Pixels text_picture(std::string_view text, std::string_view font) {
  check_plain_text(Message("the text"), text, 2 * max_bytes);
  const TextLayout layout = lay_out_words(text, std::string(font));
  // Spacing would break the joins of a cursive script.
  pango_layout_set_attributes(layout.get(), nullptr);
  const PangoRectangle ink = ink_of(layout.get());
  if (ink.width == 0) throw usage_error(Typed{text}, " shows nothing; use other text");
  return picture_of({ink.width, ink.height}, [&](cairo_t* context) {
    cairo_move_to(context, -ink.x, -ink.y);
    pango_cairo_show_layout(context, layout.get());
  });
}

}  // namespace hedgerow
