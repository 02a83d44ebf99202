// Decodes the base64 and the compression of tile layers, with GLib, zlib and zstd.

#include <glib.h>
#include <zlib.h>
#include <zstd.h>

#include <new>

#include "formats/tiled/map.hpp"
#include "platform/late_function.hpp"

namespace hedgerow::tiled {

#include <late_glib.inc>

std::string from_base64(std::string_view text) {
  if (text.empty()) return {};
  std::string bytes(text.size() / 4 * 3 + 3, '\0');
  gint state = 0;
  guint saved = 0;
  bytes.resize(g_base64_decode_step(text.data(), text.size(),
                                    reinterpret_cast<guchar*>(bytes.data()), &state, &saved));
  return bytes;
}

std::string to_base64(std::string_view bytes) {
  std::string text(bytes.size() / 3 * 4 + 8, '\0');
  gint state = 0;
  gint saved = 0;
  const gsize length = g_base64_encode_step(reinterpret_cast<const guchar*>(bytes.data()),
                                            bytes.size(), FALSE, text.data(), &state, &saved);
  text.resize(length + g_base64_encode_close(FALSE, &text[length], &state, &saved));
  return text;
}

bool inflate_zlib_or_gzip(std::string_view packed, std::string& bytes) {
  constexpr int either_header = 32;
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
  const int result = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  return result == Z_STREAM_END && stream.total_out == bytes.size();
}

bool inflate_zstd(std::string_view packed, std::string& bytes) {
  return ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) == bytes.size();
}

}  // namespace hedgerow::tiled
