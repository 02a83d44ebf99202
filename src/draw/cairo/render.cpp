#include "draw/cairo/render.hpp"

#include <cairo-pdf.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <exception>
#include <ostream>
#include <utility>

#include "draw/cairo/handles.hpp"
#include "model/errors.hpp"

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
  Vec from;
  int steps = 0;
  for (const Figure::Step& step : mark.figure.steps()) {
    // Rasterising one huge stroke takes far longer than its pieces do.
    if (in_pieces && !mark.filled && ++steps > 2000 && step.kind == Figure::Step::Kind::move) {
      cairo_stroke(context);
      steps = 0;
    }
    add_step(context, std::exchange(from, step.to), step);
  }
  if (mark.filled) cairo_fill_preserve(context);
  if (mark.stroke_width > 0) cairo_stroke_preserve(context);
  cairo_new_path(context);
}

void paint_label(cairo_t* context, const Label& label) {
  const TextLayout layout = lay_out(context, label);
  int width = 0;
  int height = 0;
  pango_layout_get_size(layout.get(), &width, &height);
  const Vec size{label.box ? label.box->x : pango_units_to_double(width),
                 pango_units_to_double(height)};
  set_color(context, label.color);
  cairo_move_to(context, label.at.x - size.x * static_cast<int>(label.align) / 2,
                label.at.y + (label.box.value_or(size).y - size.y) / 2);
  pango_cairo_show_layout(context, layout.get());
  cairo_new_path(context);
}

void paint(cairo_t* context, const Scene& scene, bool is_raster) {
  if (scene.background) {
    set_color(context, *scene.background);
    cairo_paint(context);
  }
  for (const Group& group : scene.groups) {
    for (const Mark& mark : group.marks) paint_mark(context, mark, is_raster);
    for (const Label& label : group.labels) paint_label(context, label);
  }
}

/// Keeps a stream's exception from passing through Cairo.
class Sink {
 public:
  explicit Sink(std::ostream& out) : out_(&out) {}

  static cairo_status_t write(void* sink, const unsigned char* bytes, unsigned length) {
    auto* self = static_cast<Sink*>(sink);
    try {
      self->pending_.append(bytes, bytes + length);
      if (self->pending_.size() > 65'536) self->flush();
      return CAIRO_STATUS_SUCCESS;
    } catch (...) {
      self->failure_ = std::current_exception();
      return CAIRO_STATUS_WRITE_ERROR;
    }
  }

  void finish(cairo_status_t status) {
    if (failure_) std::rethrow_exception(failure_);
    if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
    flush();
    if (status != CAIRO_STATUS_SUCCESS || !*out_) {
      throw Error(Error::Kind::output,
                  concat("the drawing could not be written: ", cairo_status_to_string(status)));
    }
  }

 private:
  void flush() { *out_ << std::exchange(pending_, {}); }

  std::ostream* out_;
  std::string pending_;
  std::exception_ptr failure_;
};

}  // namespace

void write_png(const Scene& scene, std::optional<double> dpi, std::ostream& out) {
  constexpr double usual_longest = 5000;
  constexpr double fewest_per_cell = 5;
  const double longest = std::max(scene.size.x, scene.size.y);
  const double scale = dpi ? *dpi / 72
                           : std::max(std::min(150.0 / 72, usual_longest / longest),
                                      fewest_per_cell / (100 * scene.grain));
  const Vec pixels{std::ceil(scene.size.x * scale), std::ceil(scene.size.y * scale)};
  const bool fits =
      scale > 0 && std::max(pixels.x, pixels.y) <= 32'767 && pixels.x * pixels.y <= 400e6;
  if (!fits) {
    throw limit_error("a PNG of ", std::llround(pixels.x), 'x', std::llround(pixels.y),
                      " pixels is past the limit of 32767 on a side ",
                      "and 400 million in all; use a lower --dpi, or svg, pdf or pixels");
  }
  const Surface surface(
      cairo_image_surface_create(scene.background ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                 static_cast<int>(pixels.x), static_cast<int>(pixels.y)));
  const Context context(cairo_create(surface.get()));
  cairo_scale(context.get(), scale, scale);
  paint(context.get(), scene, true);
  Sink sink(out);
  sink.finish(cairo_surface_write_to_png_stream(surface.get(), Sink::write, &sink));
}

void write_pdf(int pages, const std::function<Scene(int)>& page, const std::string& title,
               std::ostream& out) {
  Sink sink(out);
  const Surface surface(cairo_pdf_surface_create_for_stream(Sink::write, &sink, 1, 1));
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Hedgerow");
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE,
                                 "2000-01-01T00:00:00Z");
  if (!title.empty())
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
  for (int number = 1; number <= pages; ++number) {
    const Scene scene = page(number);
    if (std::max(scene.size.x, scene.size.y) > 14'400) {
      throw limit_error(
          "this drawing is over 200 inches across, the most that a PDF page can be; use a smaller "
          "--cell-size, or --page");
    }
    cairo_pdf_surface_set_size(surface.get(), scene.size.x, scene.size.y);
    const Context context(cairo_create(surface.get()));
    paint(context.get(), scene, false);
    cairo_show_page(context.get());
  }
  cairo_surface_finish(surface.get());
  sink.finish(cairo_surface_status(surface.get()));
}

}  // namespace hedgerow
