// What the browser does for the core: pixels, letters and pages.

#include "host.hpp"

#include <array>
#include <cstdlib>
#include <cstring>

#include "io/pending_file.hpp"
#include "json.hpp"
#include "options/host.hpp"

/// JSON both ways. The caller frees the answer.
extern "C" char* hedgerow_ask_host(const char* request);

namespace hedgerow {
namespace {

/// Then the width and the height as 16-bit numbers, and four bytes for each pixel.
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

}  // namespace

PictureDecoder web::raw_pixel_decoder() { return {is_raw, decode_raw}; }

std::string host::missing_characters(std::string_view text) {
  return ask({{"ask", "missing"}, {"text", text}});
}

Pixels host::draw_text(std::string_view words, bool silhouette) {
  const std::string file = ask({{"ask", silhouette ? "silhouette" : "emoji"}, {"text", words}});
  return decode_raw(read_file(file), 0);
}

void host::add_page(const DisplayList& page, int number, const std::string& title) {
  ask({{"ask", "page"}, {"page", web::object_of(page)}, {"number", number}, {"text", title}});
}

}  // namespace hedgerow
