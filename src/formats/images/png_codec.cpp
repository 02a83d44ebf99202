#include "formats/images/png_codec.hpp"

#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <vector>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "formats/palette.hpp"

namespace hedgerow {
namespace {

std::uint32_t on_white(unsigned red, unsigned green, unsigned blue, unsigned alpha) {
  const auto blend = [&](unsigned value) {
    return alpha == 255 ? value : (value * alpha + 255 * (255 - alpha)) / 255;
  };
  return (blend(red) << 16) | (blend(green) << 8) | blend(blue);
}

}  // namespace

void PngReader::read_bytes(png_structp png, png_bytep to, std::size_t size) {
  std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
  if (size > unread.size()) png_error(png, "it is cut off");
  std::memcpy(to, unread.data(), size);
  unread.remove_prefix(size);
}

template <class Call>
void PngReader::call(Call call) {
  if (PngGuard::succeeds(handles_.png, call)) return;
  throw input_error({}, "this PNG cannot be read: ", guard_.message(),
                    "; download or export it again");
}

PngReader::PngReader(std::string_view bytes) : unread_(bytes) {
  png_structp png = handles_.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &guard_,
                                                          PngGuard::on_error, PngGuard::on_warning);
  png_infop info = handles_.info = png_create_info_struct(png);
  if (info == nullptr) throw std::bad_alloc();
  call([&] {
    png_set_read_fn(png, this, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                reinterpret_cast<png_const_bytep>("eXIf"), 1);
    png_read_info(png, info);
  });
  size_ = checked_grid_size(png_get_image_width(png, info), png_get_image_height(png, info));
  constexpr std::uint64_t max_deflate_ratio = 1032;
  if (std::uint64_t{png_get_rowbytes(png, info)} * size_.height >
      max_deflate_ratio * bytes.size()) {
    throw input_error({}, "this PNG claims ", size_, " pixels, more than its ", bytes.size(),
                      " bytes can hold; it is cut off or damaged, so download or export it again");
  }
  find_two_colors();
}

void PngReader::find_two_colors() {
  const auto& [png, info] = handles_;
  if (png_get_bit_depth(png, info) != 1 ||
      png_get_interlace_type(png, info) != PNG_INTERLACE_NONE ||
      png_get_valid(png, info, PNG_INFO_tRNS) != 0) {
    return;
  }
  two_colors_ = {0x000000, 0xFFFFFF};
  png_colorp colors = nullptr;
  int count = 0;
  png_get_PLTE(png, info, &colors, &count);
  for (int i = 0; i < std::min(count, 2); ++i) {
    two_colors_[i] = on_white(colors[i].red, colors[i].green, colors[i].blue, 255);
  }
}

void PngReader::read_bits(std::span<std::uint64_t> row) {
  call([&] { png_read_row(handles_.png, reinterpret_cast<png_bytep>(row.data()), nullptr); });
  // PNG puts the leftmost pixel in the highest bit of each byte.
  for (std::uint64_t& bits : row) {
    bits = ((bits >> 1) & 0x5555555555555555U) | ((bits & 0x5555555555555555U) << 1);
    bits = ((bits >> 2) & 0x3333333333333333U) | ((bits & 0x3333333333333333U) << 2);
    bits = ((bits >> 4) & 0x0F0F0F0F0F0F0F0FU) | ((bits & 0x0F0F0F0F0F0F0F0FU) << 4);
  }
}

bool PngReader::may_be_rotated() const {
  return png_get_valid(handles_.png, handles_.info, PNG_INFO_eXIf) != 0;
}

bool PngReader::has_own_palette() const {
  png_colorp colors = nullptr;
  int count = 0;
  png_get_PLTE(handles_.png, handles_.info, &colors, &count);
  bool same = count > palette_goal && count <= std::ssize(palette);
  for (int i = 0; same && i < count; ++i)
    same = on_white(colors[i].red, colors[i].green, colors[i].blue, 255) == palette[i].rgb;
  return same;
}

void PngReader::for_each_run(const RunVisitor& visit) {
  png_structp png = handles_.png;
  call([&] {
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    png_read_update_info(png, handles_.info);
  });
  std::vector<png_byte> bytes(std::size_t{4} * size_.width);
  std::vector<std::uint32_t> colors;
  const bool interlaced = png_get_interlace_type(png, handles_.info) != PNG_INTERLACE_NONE;
  for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); ++pass) {
    const Point first =
        interlaced ? Point{PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)} : Point{};
    const Point step =
        interlaced ? Point{PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)} : Point{1, 1};
    if (first.x >= size_.width) continue;
    colors.resize((size_.width - first.x + step.x - 1) / step.x);
    for (int y = first.y; y < size_.height; y += step.y) {
      call([&] { png_read_row(png, bytes.data(), nullptr); });
      for (std::size_t i = 0; i < colors.size(); ++i) {
        colors[i] = on_white(bytes[4 * i], bytes[4 * i + 1], bytes[4 * i + 2], bytes[4 * i + 3]);
      }
      if (!visit({first.x, y}, step.x, colors)) return;
    }
  }
}

PngWriter::PngWriter(Size size, BlockWriter& out)
    : out_(&out),
      png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, &guard_, PngGuard::on_error,
                                   PngGuard::on_warning)),
      info_(png_create_info_struct(png_)),
      size_(size) {}

/// An exception must not pass through libpng, so it is stored and thrown again when libpng returns.
void PngWriter::write_bytes(png_structp png, png_bytep bytes, std::size_t size) {
  auto* self = static_cast<PngWriter*>(png_get_io_ptr(png));
  try {
    if (!self->failure_)
      self->out_->put(std::string_view(reinterpret_cast<const char*>(bytes), size));
  } catch (...) {
    self->failure_ = std::current_exception();
  }
}

template <class Call>
void PngWriter::call(Call call) {
  if (info_ == nullptr) throw std::bad_alloc();
  const bool succeeded = PngGuard::succeeds(png_, call);
  if (failure_) std::rethrow_exception(failure_);
  if (!succeeded)
    throw Error(Error::Kind::output, concat("the PNG could not be made: ", guard_.message()));
}

void PngWriter::set_header(int depth, int color_type) {
  call([&] {
    png_set_write_fn(png_, this, write_bytes, [](png_structp) {});
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png_, info_, size_.width, size_.height, depth, color_type, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  });
}

void PngWriter::begin_indexed(std::span<const PaletteEntry> entries) {
  std::vector<png_color> colors;
  for (const PaletteEntry& entry : entries) {
    colors.push_back({static_cast<png_byte>(entry.rgb >> 16), static_cast<png_byte>(entry.rgb >> 8),
                      static_cast<png_byte>(entry.rgb)});
  }
  set_header(entries.size() <= 4 ? 2 : entries.size() <= 16 ? 4 : 8, PNG_COLOR_TYPE_PALETTE);
  call([&] {
    png_set_PLTE(png_, info_, colors.data(), static_cast<int>(colors.size()));
    png_set_compression_level(png_, 3);  // A maze looks random, so a higher level gains little.
    png_write_info(png_, info_);
    png_set_packing(png_);
  });
}

void PngWriter::begin_true_color(bool keeps_alpha, double pixels_per_metre) {
  const auto resolution = static_cast<png_uint_32>(
      std::clamp<double>(std::round(pixels_per_metre), 1, PNG_UINT_31_MAX));
  set_header(8, keeps_alpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB);
  call([&] {
    // A drawing has flat colours, and trying every filter on each row would take most of the time.
    png_set_filter(png_, 0, PNG_FILTER_UP);
    png_set_compression_level(png_, 3);
    png_set_pHYs(png_, info_, resolution, resolution, PNG_RESOLUTION_METER);
    png_write_info(png_, info_);
    if (!keeps_alpha) png_set_filler(png_, 0, PNG_FILLER_AFTER);
  });
}

void PngWriter::begin_photo() {
  set_header(8, PNG_COLOR_TYPE_RGB);
  call([&] {
    png_set_filter(png_, 0, PNG_FILTER_UP);
    png_set_compression_strategy(png_, Z_RLE);
    png_write_info(png_, info_);
  });
}

void PngWriter::add_row(const std::uint8_t* row) {
  call([&] { png_write_row(png_, row); });
}

void PngWriter::finish() {
  call([&] { png_write_end(png_, nullptr); });
}

}  // namespace hedgerow
