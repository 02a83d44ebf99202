#include "formats/images/vips.hpp"

#include <array>
#include <cstring>
#include <memory>
#include <optional>

#include "platform/libraries.hpp"

namespace hedgerow::vips {
namespace {

std::optional<Library> open_library() {
  void* const handle = platform::open_library(platform::library_file("libvips", 42));
  if (handle == nullptr) return std::nullopt;
  const auto find = [&]<class Function>(Function*& function, const char* name) {
    function = reinterpret_cast<Function*>(platform::find_symbol(handle, name));
  };

  // GLib's functions are found through the same handle, because a Python wheel has its own copy of
  // GLib.
  using Log = void(const char*, int, const char*, void*);
  unsigned (*set_log_handler)(const char*, int, Log*, void*) = nullptr;
  int (*init)(const char*) = nullptr;
  void (*limit_cache)(int) = nullptr;
  find(set_log_handler, "g_log_set_handler");
  find(init, "vips_init");
  find(limit_cache, "vips_cache_set_max");
  constexpr int every_level = ~0;
  set_log_handler("VIPS", every_level, [](const char*, int, const char*, void*) {}, nullptr);
  if (init("hedgerow") != 0) return std::nullopt;
  // A cached load would outlive the bytes that it points to.
  limit_cache(0);

  Library found{};
  find(found.find_load_buffer, "vips_foreign_find_load_buffer");
  find(found.new_from_buffer, "vips_image_new_from_buffer");
  find(found.call, "vips_call");
  find(found.width, "vips_image_get_width");
  find(found.height, "vips_image_get_height");
  find(found.bands, "vips_image_get_bands");
  find(found.pages, "vips_image_get_n_pages");
  find(found.write_to_memory, "vips_image_write_to_memory");
  find(found.errors, "vips_error_buffer");
  find(found.clear_errors, "vips_error_clear");
  find(found.unref, "g_object_unref");
  find(found.free, "g_free");
  return found;
}

constexpr int pdf_dpi = 150;
// Values of VipsInterpretation and VipsBandFormat.
constexpr int srgb = 22;
constexpr int unsigned_bytes = 0;

using Handle = std::unique_ptr<VipsImage, void (*)(void*)>;

const Library& installed() {
  if (const Library* found = library()) return *found;
  throw input_error({}, Code::no_maze,
                    "this is a picture, and reading it needs libvips; install it, as with "
                    "apt-get install libvips42 or brew install vips. On Windows, add the bin "
                    "folder of libvips to the PATH");
}

Error no_heif_decoder() {
  return input_error(
      {}, Code::cannot_read,
      "this system has no decoder for this HEIC or AVIF picture; install one, as with "
      "apt-get install libheif-plugin-libde265 libheif-plugin-dav1d, or save the picture as JPEG");
}

/// Newer versions of libheif keep each decoder in a plugin, and only their words say that it is
/// missing.
Error last_failure() {
  const std::string words = lower_case(installed().errors());
  installed().clear_errors();
  const auto says = [&](std::string_view part) { return words.find(part) != npos; };
  return says("heif") && (says("codec") || says("plugin") || says("compression format"))
             ? no_heif_decoder()
             : damaged_picture();
}

Handle checked(VipsImage* image) {
  if (image == nullptr) throw last_failure();
  return {image, installed().unref};
}

template <class... Arguments>
Handle apply_operation(const char* operation, const Handle& image, Arguments... arguments) {
  VipsImage* result = nullptr;
  installed().call(operation, image.get(), &result, arguments..., nullptr);
  return checked(result);
}

/// Reads only the header, except for a BMP.
Handle open_image(std::string_view bytes, const std::string& options) {
  const std::string all = "memory=true,fail_on=truncated" + options;
  return checked(installed().new_from_buffer(bytes.data(), bytes.size(), all.c_str(), nullptr));
}

/// ImageMagick reads BMP files for libvips, and it would decode the whole file to find its size.
void check_bmp_size(std::string_view bytes) {
  constexpr std::size_t header_size_at_byte = 14;
  constexpr int os2_header_size = 12;
  std::array<std::int32_t, 3> header{};
  if (bytes.size() < header_size_at_byte + sizeof header) throw damaged_picture();
  std::memcpy(header.data(), &bytes[header_size_at_byte], sizeof header);
  const auto [size, width, height] = header;
  if (size == os2_header_size) return check_pixel_count(width & 0xFFFF, (width >> 16) & 0xFFFF);
  check_pixel_count(std::abs(std::int64_t{width}), std::abs(std::int64_t{height}));
}

std::string options_for(Kind kind, int page, double zoom) {
  switch (kind) {
    case Kind::tiff: return concat(",page=", page);
    case Kind::pdf: return concat(",page=", page, ",dpi=", pdf_dpi * zoom);
    case Kind::svg: return concat(",scale=", zoom);
    case Kind::raster:
    case Kind::bmp: break;
  }
  return {};
}

Handle first_page(std::string_view bytes, Kind kind, double zoom) {
  try {
    return open_image(bytes, options_for(kind, 0, zoom));
  } catch (const Error&) {
    if (kind != Kind::pdf) throw;
    throw input_error({},
                      "this PDF is locked with a password, damaged or cut off; save an unlocked "
                      "copy, or download it again");
  }
}

}  // namespace

const Library* library() {
  static const std::optional<Library> opened = open_library();
  return opened ? &*opened : nullptr;
}

bool is_installed() { return library() != nullptr; }

std::optional<Kind> kind_of(std::string_view bytes) {
  const char* const found = installed().find_load_buffer(bytes.data(), bytes.size());
  installed().clear_errors();
  const auto is = [loader = std::string_view(found != nullptr ? found : "")](const char* name) {
    return loader.starts_with(concat("VipsForeignLoad", name));
  };
  if (is("Pdf")) return Kind::pdf;
  if (is("Svg")) return Kind::svg;
  if (is("Tiff")) return Kind::tiff;
  // ImageMagick would also try to read scripts and documents.
  if (is("Magick") && bytes.starts_with("BM")) return Kind::bmp;
  if (is("Jpeg") || is("Png") || is("Nsgif") || is("Webp") || is("Heif")) return Kind::raster;
  // Some builds of libvips leave out the whole module for these formats.
  const std::string_view brand = bytes.substr(std::min<std::size_t>(bytes.size(), 4), 8);
  if (brand == "ftypheic" || brand == "ftypavif") throw no_heif_decoder();
  return std::nullopt;
}

Pixels decode(std::string_view bytes, Kind kind, int page, double zoom) {
  const Library& vips = installed();
  if (kind == Kind::bmp) check_bmp_size(bytes);
  Handle image = first_page(bytes, kind, zoom);
  Pixels pixels{.size = {},
                .pages = kind == Kind::pdf || kind == Kind::tiff ? vips.pages(image.get()) : 1};
  if (page >= pixels.pages) return pixels;
  if (page > 0) image = open_image(bytes, options_for(kind, page, zoom));
  check_pixel_count(vips.width(image.get()), vips.height(image.get()));

  image = apply_operation("cast",
                          apply_operation("colourspace", apply_operation("autorot", image), srgb),
                          unsigned_bytes);
  pixels.has_alpha = vips.bands(image.get()) > 3;
  image = apply_operation("extract_band", image, 0, "n", pixels.has_alpha ? 4 : 3);
  pixels.size = {vips.width(image.get()), vips.height(image.get())};
  std::size_t size = 0;
  const std::unique_ptr<std::uint8_t, void (*)(void*)> samples(
      static_cast<std::uint8_t*>(vips.write_to_memory(image.get(), &size)), vips.free);
  if (!samples) throw last_failure();
  vips.clear_errors();
  image.reset();
  pixels.samples.assign(samples.get(), samples.get() + size);
  return pixels;
}

}  // namespace hedgerow::vips
