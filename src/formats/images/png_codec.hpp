#pragma once

// Reads and writes PNG files with libpng.

#include <png.h>

#include <array>
#include <csetjmp>
#include <cstdint>
#include <cstring>
#include <exception>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "formats/block_writer.hpp"
#include "formats/images/pixels.hpp"
#include "formats/palette.hpp"

namespace hedgerow {

/// libpng reports errors with longjmp, which must not skip a destructor. So every call into libpng
/// goes through succeeds(), and `call` must not create an object that has a destructor.
class PngGuard {
 public:
  [[noreturn]] static void on_error(png_structp png, png_const_charp message) {
    auto& kept = static_cast<PngGuard*>(png_get_error_ptr(png))->message_;
    std::strncpy(kept.data(), message, kept.size() - 1);
    png_longjmp(png, 1);
  }
  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

  template <class Call>
  static bool succeeds(png_structp png, Call call) {
    // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp): libpng has no other way to fail
    if (setjmp(png_jmpbuf(png)) != 0) return false;
    call();
    return true;
  }

  [[nodiscard]] const char* message() const { return message_.data(); }

 private:
  std::array<char, 128> message_{};
};

/// Decodes a PNG one row at a time. Colours are 0xRRGGBB, blended onto white.
class PngReader {
 public:
  /// Reads the header. Throws if it is damaged, is past the limits, or claims more pixels than the
  /// file can hold.
  explicit PngReader(std::string_view bytes);
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() = default;

  [[nodiscard]] Size size() const { return size_; }

  /// Returns the colours of a 0 bit and a 1 bit. It is empty if the rows cannot be read as bits.
  [[nodiscard]] std::span<const std::uint32_t> two_colors() const { return two_colors_; }
  /// Reads the next row of a picture that has two_colors(). The lowest bit is the leftmost pixel.
  void read_bits(std::span<std::uint64_t> row);

  void for_each_run(const RunVisitor& visit);

  /// Returns whether the file has EXIF data, which may say that the picture is rotated.
  [[nodiscard]] bool may_be_rotated() const;

  /// Returns whether the palette is the one that Hedgerow writes for `pixels`.
  [[nodiscard]] bool has_own_palette() const;

 private:
  struct Handles {
    Handles() = default;
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles() { png_destroy_read_struct(&png, &info, nullptr); }
    png_structp png = nullptr;
    png_infop info = nullptr;
  };

  static void read_bytes(png_structp png, png_bytep to, std::size_t size);
  template <class Call>
  void call(Call call);
  void find_two_colors();

  std::string_view unread_;
  PngGuard guard_;
  Handles handles_;
  Size size_;
  std::vector<std::uint32_t> two_colors_;
};

/// Encodes a PNG one row at a time. Call one of the `begin` functions first.
class PngWriter {
 public:
  PngWriter(Size size, BlockWriter& out);
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

  /// A row has one byte for each pixel, which is an index into `entries`.
  void begin_indexed(std::span<const PaletteEntry> entries);
  /// A row has red, green, blue and alpha bytes for each pixel.
  void begin_true_color(bool keeps_alpha, double pixels_per_metre);
  /// A row has red, green and blue bytes for each pixel. The compression favours speed.
  void begin_photo();

  void add_row(const std::uint8_t* row);
  void finish();

 private:
  static void write_bytes(png_structp png, png_bytep bytes, std::size_t size);
  template <class Call>
  void call(Call call);
  void set_header(int depth, int color_type);

  BlockWriter* out_;
  PngGuard guard_;
  png_structp png_;
  png_infop info_;
  Size size_;
  std::exception_ptr failure_;
};

}  // namespace hedgerow
