// Built in place of draw/cairo/ in the page, which sets text and writes PDF itself.

#include "draw/cairo/render.hpp"
#include "options/host.hpp"

namespace hedgerow {
namespace {

Pixels drawn(std::string_view words, bool silhouette) {
  constexpr std::size_t max_bytes = 120;
  check_plain_text(Message("the text"), words, max_bytes);
  if (const std::string missing = host::missing_characters(words); !missing.empty()) {
    throw usage_error(Code::missing_font, "no font on this device has ", Typed{missing},
                      "; use other letters");
  }
  return host::draw_text(words, silhouette);
}

}  // namespace

std::string missing_characters(std::string_view text, const Fonts& fonts) {
  if (fonts.plain.empty() && fonts.bold.empty()) return host::missing_characters(text);
  throw usage_error(Code::missing_font,
                    "this page has only its own fonts; leave the font out, or use the command");
}

BitRows text_silhouette(std::string_view words, std::string_view font) {
  constexpr int min_ink_alpha = 128;
  std::ignore = missing_characters("", {.bold = std::string(font)});
  const Pixels pixels = drawn(words, true);
  BitRows inked(pixels.size);
  for (Cell pixel = 0; pixel < pixels.size.area(); ++pixel)
    inked.set(point_of(pixels.size, pixel), pixels.samples[4 * pixel + 3] >= min_ink_alpha);
  if (inked.count() == 0) throw usage_error("the text needs at least one letter");
  return inked;
}

BitRows text_stencil(std::string_view words) { return text_silhouette(words); }

Pixels emoji_picture(std::string_view emoji) { return drawn(emoji, false); }

void render_pdf(int pages, const std::function<Scene(int)>& page, const std::string& title,
                const Fonts& /*fonts*/, const std::function<void(std::string_view)>& /*take*/) {
  for (int number = 1; number <= pages; ++number)
    host::add_page(display_list(page(number)), number, title);
}

}  // namespace hedgerow
