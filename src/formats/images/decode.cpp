#include "formats/images/decode.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/images/netpbm.hpp"
#include "formats/images/vips.hpp"
#include "formats/tiled/map.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t opening_bytes = 4096;
constexpr double finer_pixels = 9e6;
constexpr double max_zoom = 16;

/// A transparent picture is put on black if almost nothing in it would be visible on white.
constexpr int max_clear_alpha = 127;
constexpr int min_light_luma = 190;
constexpr int max_solid_to_dark_ratio = 50;

PictureDecoder& front_end_decoder() {
  static PictureDecoder decoder;
  return decoder;
}

/// Returns null for a file that is left to libvips.
auto decoder_for(std::string_view bytes) -> decltype(PictureDecoder::decode) {
  if (is_netpbm(bytes)) return decode_netpbm;
  const PictureDecoder& decoder = front_end_decoder();
  return decoder.knows != nullptr && decoder.knows(bytes) ? decoder.decode : nullptr;
}

/// Tells a picture from other binary files if libvips is not there to ask.
bool has_raster_signature(std::string_view bytes) {
  const auto opens_with = [&](std::string_view signature) { return bytes.starts_with(signature); };
  return std::ranges::any_of(std::array{"\x89PNG", "\xFF\xD8\xFF", "GIF8", "RIFF", "BM"},
                             opens_with) ||
         bytes.substr(0, 8).find("ftyp") == 4;
}

PicturePage page_of(const Pixels& pixels, int page) {
  if (page < pixels.pages) return {opaque(pixels), pixels.pages};
  throw input_error({}, Code::bad_value, "there is no page ", page + 1, ": the file has ",
                    pixels.pages, "; use a lower ", OptionName{"index"});
}

bool is_vector_kind(vips::Kind kind) { return kind == vips::Kind::pdf || kind == vips::Kind::svg; }

vips::Kind kind_for_vips(std::string_view bytes) {
  if (const auto kind = vips::kind_of(bytes)) return *kind;
  throw damaged_picture();
}

}  // namespace

Image opaque(const Pixels& pixels) {
  Image image(pixels.size);
  const std::size_t step = pixels.has_alpha ? 4 : 3;
  const std::uint8_t* sample = pixels.samples.data();
  for (Rgb& pixel : image.values) {
    pixel = {sample[0], sample[1], sample[2]};
    sample += step;
  }
  if (!pixels.has_alpha) return image;

  const auto alpha = [&](Cell pixel) { return pixels.samples[step * pixel + 3]; };
  std::uint64_t solid = 0;
  std::uint64_t dark = 0;
  for (Cell pixel = 0; pixel < image.count(); ++pixel) {
    solid += alpha(pixel) > max_clear_alpha ? 1 : 0;
    dark += alpha(pixel) > max_clear_alpha && image[pixel].luma() < min_light_luma ? 1 : 0;
  }
  const Rgb background = Rgb::from(max_solid_to_dark_ratio * dark < solid ? 0 : 0xFFFFFF);
  for (Cell pixel = 0; pixel < image.count(); ++pixel)
    image[pixel] = blend(background, image[pixel], alpha(pixel));
  return image;
}

void set_picture_decoder(PictureDecoder decoder) { front_end_decoder() = decoder; }

bool is_picture(std::string_view bytes) {
  if (is_netpbm(bytes)) return true;
  const std::string_view opening = bytes.substr(0, opening_bytes);
  const auto has = [&](std::string_view part) { return opening.find(part) != opening.npos; };
  const bool is_vector = has("%PDF-") || (has("<svg") && !tiled::is_xml(opening));
  const bool is_wide_text = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  if (is_wide_text || (!is_vector && !has({"\0", 1}))) return false;
  if (decoder_for(bytes) != nullptr) return true;
  // The directory of a TIFF may come last, so libvips does not recognise a file that is cut off.
  if (bytes.starts_with({"II*\0", 4}) || bytes.starts_with({"MM\0*", 4})) return true;
  return vips::is_installed() ? vips::kind_of(bytes).has_value()
                              : is_vector || has_raster_signature(bytes);
}

PicturePage decode_page(std::string_view bytes, std::size_t index) {
  const auto number = static_cast<int>(std::clamp<std::size_t>(index, 1, INT32_MAX) - 1);
  if (const auto decode = decoder_for(bytes)) return page_of(decode(bytes, number), number);
  const vips::Kind kind = kind_for_vips(bytes);
  PicturePage page = page_of(vips::decode(bytes, kind, number), number);
  page.is_vector = is_vector_kind(kind);
  const auto zoom =
      static_cast<int>(std::min(std::sqrt(finer_pixels / page.image.count()), max_zoom));
  if (page.is_vector && zoom > 1) page.finer = opaque(vips::decode(bytes, kind, number, zoom));
  return page;
}

Pixels decode_artwork(std::string_view bytes) {
  constexpr double wanted_pixels = 1.5e6;
  constexpr double max_artwork_zoom = 100;
  if (const auto decode = decoder_for(bytes)) return decode(bytes, 0);
  const vips::Kind kind = kind_for_vips(bytes);
  Pixels pixels = vips::decode(bytes, kind, 0);
  const auto zoom = static_cast<int>(std::min(
      std::sqrt(wanted_pixels / static_cast<double>(pixels.size.area())), max_artwork_zoom));
  return is_vector_kind(kind) && zoom > 1 ? vips::decode(bytes, kind, 0, zoom) : pixels;
}

Pixels decode_to_cover(std::string_view bytes, Size wanted) {
  constexpr double max_drawn_pixels = 40e6;
  if (const auto decode = decoder_for(bytes)) return decode(bytes, 0);
  const vips::Kind kind = kind_for_vips(bytes);
  Pixels pixels = vips::decode(bytes, kind, 0);
  // One more pixel each way allows for the rounding of the picture's own size.
  const double zoom =
      std::min(std::max((wanted.width + 1.0) / (pixels.size.width - 0.5),
                        (wanted.height + 1.0) / (pixels.size.height - 0.5)),
               std::sqrt(max_drawn_pixels / static_cast<double>(pixels.size.area())));
  return is_vector_kind(kind) && zoom > 1 ? vips::decode(bytes, kind, 0, zoom) : pixels;
}

Image decode_picture(std::string_view bytes) {
  const auto decode = decoder_for(bytes);
  return opaque(decode != nullptr ? decode(bytes, 0)
                                  : vips::decode(bytes, kind_for_vips(bytes), 0));
}

}  // namespace hedgerow
