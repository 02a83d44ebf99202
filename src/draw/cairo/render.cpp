#include "draw/cairo/render.hpp"

#include <algorithm>
#include <cstring>
#include <exception>

#include "base/errors.hpp"
#include "draw/cairo/painter.hpp"
#include "encoding/unicode.hpp"

namespace hedgerow {
namespace {

/// Keeps an exception in writing from passing through Cairo.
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

/// Cairo's pixels are words with the colours multiplied by alpha.
void to_rgba(std::uint32_t pixel, std::uint8_t* rgba) {
  const std::uint32_t alpha = pixel >> 24;
  for (int channel = 0; channel < 3; ++channel) {
    const std::uint32_t value = (pixel >> (16 - 8 * channel)) & 255;
    rgba[channel] = alpha == 255 || alpha == 0 ? value : (value * 255 + alpha / 2) / alpha;
  }
  rgba[3] = alpha;
}

}  // namespace

void check_status(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status == CAIRO_STATUS_SUCCESS) return;
  throw Error(Error::Kind::output,
              concat("the drawing could not be made: ", cairo_status_to_string(status)));
}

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
      // As whole words, this becomes vector code.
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

void render_rows(const Scene& scene, double pixels_per_point, Size pixels,
                 const std::function<void(const std::uint8_t* row)>& take) {
  const Surface surface(cairo_image_surface_create(
      scene.background ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, pixels.width, pixels.height));
  const Context context(cairo_create(surface.get()));
  check_status(cairo_status(context.get()));
  cairo_scale(context.get(), pixels_per_point, pixels_per_point);
  Painter({}, true).paint(context.get(), scene);
  for_each_row(context.get(), take);
}

void check_pdf_page(const Scene& scene) {
  constexpr int longest_side_inches = 200;
  if (std::max(scene.size.x, scene.size.y) <= 72 * longest_side_inches) return;
  throw limit_error("this drawing is over ", longest_side_inches,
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
    // A context that has failed draws nothing more, and its surface need not know.
    sink.check(cairo_status(context.get()));
  }
  cairo_surface_finish(surface.get());
  sink.check(cairo_surface_status(surface.get()));
}

}  // namespace hedgerow
