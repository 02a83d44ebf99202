#include <array>
#include <exception>
#include <memory>

#include "formats/pixels/palette.hpp"
#include "formats/pixels/pixels.hpp"
#include "formats/pixels/png_guard.hpp"
#include "model/bits.hpp"

namespace hedgerow {
namespace {

class PngWriter {
 public:
  /// Uses the first `inks` of the palette.
  PngWriter(Size size, std::size_t inks, BlockWriter& out)
      : out_(&out),
        png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, &guard_, PngGuard::on_error,
                                     PngGuard::on_warning)),
        info_(png_create_info_struct(png_)),
        size_(size),
        inks_(static_cast<int>(inks)) {}
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

  /// `fill(y, row)` sets a byte for each pixel, and may scribble on 64 more.
  template <class Fill>
  void write(Fill fill) {
    if (info_ == nullptr) throw std::bad_alloc();
    std::array<png_color, palette.size()> colors{};
    for (std::size_t i = 0; i < palette.size(); ++i) {
      const std::uint32_t rgb = palette[i].rgb;
      colors[i] = {static_cast<png_byte>(rgb >> 16), static_cast<png_byte>(rgb >> 8),
                   static_cast<png_byte>(rgb)};
    }
    call([&] {
      png_set_write_fn(png_, this, gather, [](png_structp) {});
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      png_set_IHDR(png_, info_, size_.width, size_.height,
                   inks_ <= 4    ? 2
                   : inks_ <= 16 ? 4
                                 : 8,
                   PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                   PNG_FILTER_TYPE_DEFAULT);
      png_set_PLTE(png_, info_, colors.data(), inks_);
      png_set_compression_level(png_, 3);  // A maze is noise, so working harder gains little.
      png_write_info(png_, info_);
      png_set_packing(png_);
    });
    std::vector<png_byte> row(size_.width + 64);
    for (int y = 0; y < size_.height; ++y) {
      fill(y, row.data());
      call([&] { png_write_row(png_, row.data()); });
    }
    call([&] { png_write_end(png_, nullptr); });
  }

 private:
  /// An exception must not pass through libpng, so it waits until the call returns.
  static void gather(png_structp png, png_bytep bytes, std::size_t size) {
    auto* self = static_cast<PngWriter*>(png_get_io_ptr(png));
    try {
      if (!self->failure_)
        self->out_->put(std::string_view(reinterpret_cast<const char*>(bytes), size));
    } catch (...) {
      self->failure_ = std::current_exception();
    }
  }

  template <class Call>
  void call(Call call) {
    const bool succeeded = PngGuard::succeeds(png_, call);
    if (failure_) std::rethrow_exception(failure_);
    if (!succeeded)
      throw Error(Error::Kind::output, concat("the PNG could not be made: ", guard_.message()));
  }

  BlockWriter* out_;
  PngGuard guard_;
  png_structp png_;
  png_infop info_;
  Size size_;
  int inks_;
  std::exception_ptr failure_;
};

}  // namespace

void write_pixels(Sheet<Grid> sheet, BlockWriter& out) {
  const Grid& grid = sheet.board;
  const int width = grid.size().width;
  const BitRows on_path = cells_on(sheet.path, grid.size());
  const EndLetters letters(grid.ends);
  const std::size_t inks = grid.costs.any()     ? palette.size()
                           : sheet.path.empty() ? path_ink
                                                : path_ink + 1;
  PngWriter(grid.size(), inks, out).write([&](int y, png_bytep row) {
    const Cell first = grid.cell({0, y});
    const auto floor = grid.floor.row(y);
    for (std::size_t i = 0; i < floor.size(); ++i)
      expand_word(floor[i], wall_ink, floor_ink, row + 64 * i);
    for (int x = 0; x < width && first + x < grid.costs.bound(); ++x) {
      row[x] = static_cast<png_byte>(terrain_ink(grid, first + x));
    }
    if (!sheet.path.empty()) {
      for_each_bit(on_path.row(y), [&](int x) {
        row[x] = static_cast<png_byte>(row[x] < mud_ink ? path_ink : row[x] + under_path);
      });
    }
    letters.for_each(first, first + width, [&](Cell end, char letter) {
      row[end - first] = letter == 'S' ? start_ink : goal_ink;
    });
  });
}

void write_tileset_picture(BlockWriter& out) {
  constexpr int width = terrain_count * tile_pixels;
  PngWriter({width, tile_pixels}, terrain_count, out).write([](int, png_bytep row) {
    for (int x = 0; x < width; ++x) row[x] = static_cast<png_byte>(x / tile_pixels);
  });
}

}  // namespace hedgerow
