#pragma once

#include <cairo.h>
#include <pango/pangocairo.h>

#include <memory>

#include "draw/scene.hpp"

namespace hedgerow {

struct Release {
  void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
  void operator()(cairo_t* context) const { cairo_destroy(context); }
  void operator()(PangoLayout* layout) const { g_object_unref(layout); }
};

using Surface = std::unique_ptr<cairo_surface_t, Release>;
using Context = std::unique_ptr<cairo_t, Release>;
using TextLayout = std::unique_ptr<PangoLayout, Release>;

/// A label's text, wrapped and shrunk to its box, as plain text and never as markup.
[[nodiscard]] TextLayout lay_out(cairo_t* context, const Label& label);

}  // namespace hedgerow
