#include "picture/image.hpp"

#include <leptonica/allheaders.h>
#include <libexif/exif-data.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

#include "model/errors.hpp"

namespace hedgerow {
namespace {

using namespace std::string_view_literals;

struct Destroy {
  void operator()(PIX* pix) const { pixDestroy(&pix); }
};
using Handle = std::unique_ptr<PIX, Destroy>;

/// Leptonica reports failure by a null result, and would also print.
void hush() {
  [[maybe_unused]] static const bool once = [] {
    setMsgSeverity(L_SEVERITY_NONE);
    leptSetStderrHandler([](const char*) {});
    return true;
  }();
}

Handle made(PIX* pix) {
  if (pix == nullptr) throw std::bad_alloc();
  return Handle(pix);
}

l_uint32* row_of(const Handle& pix, int y) {
  return pixGetData(pix.get()) + std::ptrdiff_t{y} * pixGetWpl(pix.get());
}
Size size_of(const Handle& pix) { return {pixGetWidth(pix.get()), pixGetHeight(pix.get())}; }

/// Calls `visit(row, x, pixel)` for each pixel.
template <class Visit>
void for_each_pixel(const Handle& pix, Visit visit) {
  const Size size = size_of(pix);
  for (int y = 0; y < size.height; ++y) {
    l_uint32* const row = row_of(pix, y);
    for (int x = 0; x < size.width; ++x) visit(row, x, cell_at(size, {x, y}));
  }
}

Handle to_pix(const Image& image) {
  hush();
  Handle pix = made(pixCreate(image.size.width, image.size.height, 32));
  for_each_pixel(pix,
                 [&](l_uint32* row, int x, Cell pixel) { row[x] = image[pixel].packed() << 8; });
  return pix;
}

Handle to_pix(const Grey& grey) {
  hush();
  Handle pix = made(pixCreate(grey.size.width, grey.size.height, 8));
  for_each_pixel(pix,
                 [&](l_uint32* row, int x, Cell pixel) { SET_DATA_BYTE(row, x, grey[pixel]); });
  return pix;
}

Image to_image(const Handle& pix) {
  Image image(size_of(pix));
  for_each_pixel(
      pix, [&](const l_uint32* row, int x, Cell pixel) { image[pixel] = Rgb::from(row[x] >> 8); });
  return image;
}

Grey to_grey(const Handle& pix) {
  Grey grey(size_of(pix));
  for_each_pixel(
      pix, [&](const l_uint32* row, int x, Cell pixel) { grey[pixel] = GET_DATA_BYTE(row, x); });
  return grey;
}

Error damaged() {
  return input_error({}, "this picture is damaged or cut off; download or export it again");
}

void check_size(std::string_view bytes) {
  const auto* data = reinterpret_cast<const l_uint8*>(bytes.data());
  Size size;
  if (bytes.starts_with("GIF") && bytes.size() >= 10) {
    // Leptonica would decode a GIF to learn its size.
    size = {data[6] + 256 * data[7], data[8] + 256 * data[9]};
  } else if (bytes.starts_with("BM") && bytes.size() >= 26) {
    const auto number = [&](int at) {
      return static_cast<int>(std::min<std::int64_t>(
          std::abs(std::int64_t{data[at] + 256 * data[at + 1] + 65536 * data[at + 2]} +
                   16777216 * std::int64_t{static_cast<std::int8_t>(data[at + 3])}),
          INT32_MAX));
    };
    size = {number(18), number(22)};
  } else if (pixReadHeaderMem(data, bytes.size(), nullptr, &size.width, &size.height, nullptr,
                              nullptr, nullptr) != 0) {
    throw damaged();
  }
  if (size.width < 0 || size.height < 0 || size.area() > max_pixels) {
    throw limit_error("this picture is ", size, " pixels, and the limit is ",
                      max_pixels / 1'000'000, " million; scale it down");
  }
}

/// 1 to 8, as EXIF numbers them. Leptonica turns a TIFF itself.
int orientation(std::string_view bytes) {
  std::string block(bytes.substr(0, 1 << 18));
  if (!bytes.starts_with("\xFF\xD8")) {
    const bool is_webp = bytes.starts_with("RIFF");
    const std::size_t chunk = bytes.rfind(is_webp ? "EXIF" : "eXIf");
    if (chunk == std::string_view::npos) return 1;
    block = bytes.substr(std::min(chunk + (is_webp ? 8 : 4), bytes.size()), 65'000);
    if (!block.starts_with("Exif")) block.insert(0, "Exif\0\0"sv);
  }
  const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()), block.size()),
      exif_data_unref);
  const ExifEntry* entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  return entry != nullptr && entry->size >= 2
             ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get()))
             : 1;
}

Handle upright(Handle pix, int turn) {
  if (turn < 2 || turn > 8) return pix;
  constexpr std::array quarter_turns{0, 0, 0, 2, 2, 1, 1, 3, 3};
  pix = made(pixRotateOrth(pix.get(), quarter_turns[turn]));
  if (turn == 2 || turn == 4 || turn == 5 || turn == 7) pixFlipLR(pix.get(), pix.get());
  return pix;
}

Handle opaque(Handle pix) {
  pix = made(pixGetColormap(pix.get()) != nullptr
                 ? pixRemoveColormap(pix.get(), REMOVE_CMAP_BASED_ON_SRC)
                 : pixClone(pix.get()));
  if (pixGetDepth(pix.get()) != 32) return made(pixConvertTo32(pix.get()));
  if (pixGetSpp(pix.get()) != 4) return pix;
  std::uint64_t solid = 0;
  std::uint64_t dark = 0;
  for_each_pixel(pix, [&](const l_uint32* row, int x, Cell) {
    solid += (row[x] & 255) > 127 ? 1 : 0;
    dark += (row[x] & 255) > 127 && Rgb::from(row[x] >> 8).luma() < 190 ? 1 : 0;
  });
  return made(pixAlphaBlendUniform(pix.get(), 50 * dark < solid ? 0 : 0xFFFFFF00));
}

}  // namespace

bool is_picture(std::string_view bytes) {
  const bool is_bmp =
      bytes.starts_with("BM") && bytes.size() > 26 && bytes.substr(15, 3) == "\0\0\0"sv;
  const bool is_webp =
      bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP";
  return is_bmp || is_webp ||
         std::ranges::any_of(std::array{"\x89PNG"sv, "\xFF\xD8\xFF"sv, "GIF87a"sv, "GIF89a"sv,
                                        "II*\0"sv, "MM\0*"sv},
                             [&](std::string_view magic) { return bytes.starts_with(magic); });
}

Image decode_picture(std::string_view bytes) {
  hush();
  if (bytes.size() < 12) throw damaged();
  check_size(bytes);
  // The JPEG decoder fills what is missing with grey, and carries on.
  if (bytes.starts_with("\xFF\xD8") &&
      bytes.find("\xFF\xD9", bytes.rfind("\xFF\xDA")) == std::string_view::npos)
    throw damaged();
  Handle pix(pixReadMem(reinterpret_cast<const l_uint8*>(bytes.data()), bytes.size()));
  if (!pix) throw damaged();
  return to_image(upright(opaque(std::move(pix)), orientation(bytes)));
}

std::string encode_png(const Image& image) {
  const Handle pix = to_pix(image);
  pixSetZlibCompression(pix.get(), image.size.area() > 2'000'000 ? 1 : 6);
  l_uint8* data = nullptr;
  std::size_t size = 0;
  if (pixWriteMemPng(&data, &size, pix.get(), 0) != 0) throw std::bad_alloc();
  const std::unique_ptr<l_uint8, void (*)(void*)> owned(data, lept_free);
  return {data, data + size};
}

Image resized(const Image& image, double scale) {
  const auto factor = static_cast<float>(scale);
  return to_image(
      made((scale < 1 ? pixScaleAreaMap : pixScaleColorLI)(to_pix(image).get(), factor, factor)));
}

Grey pooled(const Grey& grey, int block, bool lightest) {
  return block == 1 ? grey
                    : to_grey(made(pixScaleGrayMinMax(to_pix(grey).get(), block, block,
                                                      lightest ? L_CHOOSE_MAX : L_CHOOSE_MIN)));
}

Grey dilated(const Grey& grey, int side) {
  return to_grey(made(pixDilateGray(to_pix(grey).get(), side | 1, side | 1)));
}

Grey closed(const Grey& grey, int side) {
  return to_grey(made(pixCloseGray(to_pix(grey).get(), side | 1, side | 1)));
}

}  // namespace hedgerow
