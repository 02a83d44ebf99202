#include <set>
#include <system_error>
#include <thread>

#include "base/errors.hpp"
#include "draw/cairo/render.hpp"
#include "draw/cairo/typefaces.hpp"
#include "encoding/unicode.hpp"

namespace hedgerow {

void check_room_for_fonts() {
  [[maybe_unused]] static const bool has_room = [] {
    constexpr std::size_t needed_bytes = std::size_t{100} << 20;
    void* volatile untouched = ::operator new(needed_bytes);
    ::operator delete(untouched);
    try {
      std::thread([] {}).join();
    } catch (const std::system_error&) {
      throw limit_error(
          "a thread for setting text could not start; raise the limit on processes or memory");
    }
    return true;
  }();
}

Context blank_context(Size size) {
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_A8, size.width, size.height));
  return Context(cairo_create(surface.get()));
}

BitRows inked_pixels(cairo_t* context, const Message& role) {
  cairo_surface_t* surface = cairo_get_target(context);
  cairo_surface_flush(surface);
  if (cairo_status(context) != CAIRO_STATUS_SUCCESS)
    throw limit_error(role, " is too long to draw; use fewer words");
  BitRows inked({cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)});
  for (int y = 0; y < inked.size().height; ++y) {
    const unsigned char* row =
        cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface);
    for (int x = 0; x < inked.size().width; ++x) inked.set({x, y}, row[x] >= 128);
  }
  return inked;
}

std::string missing_characters(std::string_view text, const Fonts& fonts) {
  const Typefaces faces(fonts);
  std::string missing;
  std::set<char32_t> tried;
  for (const char32_t c : to_code_points(text)) {
    if (c <= ' ' || !tried.insert(c).second) continue;
    const TextLayout layout =
        faces.lay_out({.text = to_utf8(c), .at = {}, .font = Label::Font::bold});
    if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0) append_utf8(missing, c);
  }
  return missing;
}

BitRows text_stencil(std::string_view words) {
  constexpr std::size_t max_bytes = 120;
  const Message role =
      Message::if_offered("mask-text", Message(OptionName{"mask-text"}), Message("the text"));
  check_plain_text(role, words, max_bytes);
  if (const std::string missing = missing_characters(words); !missing.empty()) {
    throw usage_error(Code::missing_font, "no font has ", quote(missing),
                      "; install one that does, or change ", role);
  }
  // The letters are fattened, so that each stroke is several cells wide.
  constexpr int fattening = 3;
  const Label label{.text = std::string(words), .at = {}, .size = 150, .font = Label::Font::bold};
  const TextLayout layout = Typefaces().lay_out(label);
  PangoRectangle ink{};
  pango_layout_get_pixel_extents(layout.get(), &ink, nullptr);
  if (ink.width == 0 || ink.height == 0) throw usage_error(role, " needs at least one letter");

  const Context context = blank_context({ink.width + 2 * fattening, ink.height + 2 * fattening});
  cairo_move_to(context.get(), fattening - ink.x, fattening - ink.y);
  pango_cairo_layout_path(context.get(), layout.get());
  cairo_set_line_width(context.get(), 2 * fattening);
  cairo_stroke_preserve(context.get());
  cairo_fill(context.get());
  return inked_pixels(context.get(), role);
}

}  // namespace hedgerow
