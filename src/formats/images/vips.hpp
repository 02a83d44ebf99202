#pragma once

// Decodes pictures with libvips. The library takes 60 ms to load, so it is opened on first use.

#include <cstddef>
#include <optional>
#include <string_view>

#include "base/pixels.hpp"

namespace hedgerow::vips {

/// The kinds of file that Hedgerow allows libvips to read.
enum class Kind : std::uint8_t { raster, bmp, tiff, pdf, svg };

[[nodiscard]] bool is_installed();
/// Returns nothing for any other kind of file. Throws if libvips is not installed.
[[nodiscard]] std::optional<Kind> kind_of(std::string_view bytes);
/// Works like PictureDecoder::decode. A PDF or an SVG is enlarged by the factor `zoom`. Throws if
/// libvips is not installed.
[[nodiscard]] Pixels decode(std::string_view bytes, Kind kind, int page, double zoom = 1);

struct VipsImage;

/// The functions that Hedgerow uses, as libvips 8 declares them, so that the build does not need
/// its headers.
struct Library {
  const char* (*find_load_buffer)(const void* bytes, std::size_t size);
  VipsImage* (*new_from_buffer)(const void* bytes, std::size_t size, const char* options, ...);
  int (*call)(const char* operation, ...);
  int (*width)(const VipsImage*);
  int (*height)(const VipsImage*);
  int (*bands)(const VipsImage*);
  int (*pages)(VipsImage*);
  void* (*write_to_memory)(VipsImage*, std::size_t* size);
  const char* (*errors)();
  void (*clear_errors)();
  void (*unref)(void* object);
  void (*free)(void* memory);
};

/// Returns null if libvips is not installed.
[[nodiscard]] const Library* library();

}  // namespace hedgerow::vips
