#pragma once

// C++ wrappers around Cairo and Pango, for the code that calls those libraries directly.

#include <cairo-pdf.h>
#include <cairo.h>
#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>

#include <functional>
#include <memory>

#include "base/message.hpp"
#include "draw/scene.hpp"
#include "platform/late_function.hpp"

// GLib wraps these in macros.
#undef g_free
#undef g_object_ref

namespace hedgerow {

#include <late_cairo.inc>

/// The deleter for Cairo and Pango objects.
struct Release {
  void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
  void operator()(cairo_t* context) const { cairo_destroy(context); }
  void operator()(PangoLayout* layout) const { g_object_unref(layout); }
  void operator()(PangoLayoutIter* place) const { pango_layout_iter_free(place); }
  void operator()(PangoContext* context) const { g_object_unref(context); }
  void operator()(PangoFontMap* fonts) const { g_object_unref(fonts); }
  void operator()(PangoFontDescription* font) const { pango_font_description_free(font); }
};

using Surface = std::unique_ptr<cairo_surface_t, Release>;
using Context = std::unique_ptr<cairo_t, Release>;
using FontDescription = std::unique_ptr<PangoFontDescription, Release>;
using TextLayout = std::unique_ptr<PangoLayout, Release>;

/// Returns a context on an empty surface that stores only alpha.
[[nodiscard]] Context blank_context(Size size);
/// Returns the pixels that were drawn on a blank_context(). `role` names the text in the error that
/// is thrown if the surface was too large.
[[nodiscard]] BitRows inked_pixels(cairo_t* context, const Message& role);

/// Throws unless the status is success.
void check_status(cairo_status_t status);
/// Returns what `draw` paints on a transparent background.
[[nodiscard]] Pixels picture_of(Size size, const std::function<void(cairo_t*)>& draw);

/// Returns the box of a label's lines, or of its ink if the label is measured by that.
[[nodiscard]] PangoRectangle extent_of(PangoLayout* layout, const Label& label);

/// The loaded fonts for labels. If they lack a character, another installed font supplies it.
class Typefaces {
 public:
  /// Throws if one of the fonts is neither an installed font nor a font file.
  explicit Typefaces(const Fonts& fonts = {});

  /// Returns a layout that has no text yet.
  [[nodiscard]] TextLayout new_layout(Label::Font font, double size) const;
  /// Lays out a label's text, wrapped and shrunk to fit its box. The text is never read as markup.
  [[nodiscard]] TextLayout lay_out(const Label& label) const;

 private:
  void set_font(PangoLayout* layout, Label::Font font, double size) const;

  std::unique_ptr<PangoFontMap, Release> map_;
  FontDescription plain_;
  FontDescription bold_;
};

}  // namespace hedgerow
