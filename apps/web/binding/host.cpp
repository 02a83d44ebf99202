// The page has no Cairo, Pango or libvips. These functions ask the browser to do their work: to
// decode pictures, draw letters and write pages.

#include "host.hpp"

#include <array>
#include <cstdlib>
#include <cstring>
#include <tuple>

#include "draw/cairo/render.hpp"
#include "io/source.hpp"
#include "json.hpp"
#include "read/picture/network.hpp"

/// The request and the answer are JSON. The caller frees the answer.
extern "C" char* hedgerow_ask_host(const char* request);

namespace hedgerow {
namespace {

/// This is followed by the width and the height as 16-bit numbers, and four bytes for each pixel.
constexpr std::string_view raw_signature{"RGBA\0\0\0\0", 8};

bool is_raw(std::string_view bytes) { return bytes.starts_with(raw_signature); }

Pixels decode_raw(std::string_view bytes, int /*page*/) {
  std::array<std::uint16_t, 2> sides{};
  bytes.remove_prefix(raw_signature.size());
  if (bytes.size() < sizeof sides) throw damaged_picture();
  std::memcpy(sides.data(), bytes.data(), sizeof sides);
  bytes.remove_prefix(sizeof sides);
  const Size size{sides[0], sides[1]};
  if (bytes.empty() || bytes.size() != 4 * size.area()) throw damaged_picture();
  return {size, true, {bytes.begin(), bytes.end()}};
}

web::Json ask(const web::Json& request) {
  const std::unique_ptr<char, void (*)(void*)> reply(
      hedgerow_ask_host(web::text_of(request).c_str()), std::free);
  return web::Json::parse(reply.get());
}

/// Draws text on a transparent background. A `silhouette` is made bolder, and is wrapped to suit a
/// landscape page.
Pixels draw_text(std::string_view words, bool silhouette) {
  const std::size_t max_bytes = silhouette ? 120 : 240;
  check_plain_text(Message("the text"), words, max_bytes);
  if (const std::string missing = missing_characters(words); !missing.empty()) {
    throw usage_error(Code::missing_font, "no font on this device has ", Typed{missing},
                      "; use other letters");
  }
  const std::string file = ask({{"ask", silhouette ? "silhouette" : "picture"}, {"text", words}});
  return decode_raw(file_bytes(file), 0);
}

}  // namespace

PictureDecoder web::raw_pixel_decoder() { return {is_raw, decode_raw}; }

void web::report_progress(std::uint64_t done, std::uint64_t total) {
  ask({{"ask", "progress"}, {"done", done}, {"total", total}});
}

/// The page sends this file with each picture.
std::span<const std::uint16_t> picture::network_weights() {
  static const std::vector<std::uint16_t> words = [] {
    const std::string bytes = file_bytes("network weights");
    std::vector<std::uint16_t> copy(bytes.size() / 2);
    std::memcpy(copy.data(), bytes.data(), 2 * copy.size());
    return copy;
  }();
  return words;
}

std::string missing_characters(std::string_view text, const Fonts& fonts) {
  if (fonts.plain.empty() && fonts.bold.empty()) return ask({{"ask", "missing"}, {"text", text}});
  throw usage_error(Code::missing_font,
                    "this page has only its own fonts; leave the font out, or use the command");
}

BitRows text_silhouette(std::string_view words, std::string_view font) {
  constexpr int min_ink_alpha = 128;
  std::ignore = missing_characters("", {.bold = std::string(font)});
  const Pixels pixels = draw_text(words, true);
  BitRows inked(pixels.size);
  for (Cell pixel = 0; pixel < pixels.size.area(); ++pixel)
    inked.set(point_of(pixels.size, pixel), pixels.samples[4 * pixel + 3] >= min_ink_alpha);
  if (inked.count() == 0) throw usage_error("the text needs at least one letter");
  return inked;
}

BitRows text_stencil(std::string_view words) { return text_silhouette(words); }

Pixels text_picture(std::string_view text, std::string_view font) {
  std::ignore = missing_characters("", {.bold = std::string(font)});
  return draw_text(text, false);
}

void render_pdf(int pages, const std::function<Scene(int)>& page, const std::string& title,
                const Fonts& /*fonts*/, const std::function<void(std::string_view)>& /*take*/) {
  for (int number = 1; number <= pages; ++number)
    ask({{"ask", "page"},
         {"page", web::object_of(page(number))},
         {"number", number},
         {"total", pages},
         {"text", title}});
}

}  // namespace hedgerow
