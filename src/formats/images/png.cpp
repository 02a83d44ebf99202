#include "formats/images/png.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <tuple>

#include "base/pixels.hpp"
#include "draw/cairo/render.hpp"
#include "draw/page.hpp"
#include "formats/format.hpp"
#include "formats/images/png_codec.hpp"
#include "formats/tiled/map.hpp"
#include "model/picture.hpp"
#include "read/picture/overlay.hpp"

namespace hedgerow {
namespace {

constexpr double default_dpi = 150;
constexpr double default_max_side_pixels = 5000;
constexpr double min_pixels_per_cell = 5;
constexpr int max_side_pixels = 32'767;
constexpr int max_megapixels = 400;

struct Resolution {
  double pixels_per_point;
  Size pixels;
};

Resolution resolution_for(const Scene& scene, std::optional<double> dpi) {
  const double longest = std::max(scene.size.x, scene.size.y);
  const double scale =
      dpi ? *dpi / points_per_inch
          : std::max(std::min(default_dpi / points_per_inch, default_max_side_pixels / longest),
                     min_pixels_per_cell / (grains_per_cell * scene.grain));
  // A length that is whole but for a rounding error must not gain a pixel.
  const auto whole = [&](double points) { return std::ceil(points * scale * (1 - 1e-9)); };
  const Vec pixels{whole(scene.size.x), whole(scene.size.y)};
  if (scale > 0 && std::max(pixels.x, pixels.y) <= max_side_pixels &&
      pixels.x * pixels.y <= max_megapixels * 1e6)
    return {scale, {static_cast<int>(pixels.x), static_cast<int>(pixels.y)}};
  throw limit_error("a PNG of ", std::llround(pixels.x), 'x', std::llround(pixels.y),
                    " pixels is past the limit of ", max_side_pixels, " on a side and ",
                    max_megapixels, " million in all; use a lower ", OptionName{"dpi"},
                    ", or svg, pdf or pixels");
}

void write_drawing(const Puzzle& puzzle, const Solution* solution, const WriteOptions& options,
                   BlockWriter& out) {
  if (!puzzle.picture) return write_png(scene_of(puzzle, solution, options), options.draw.dpi, out);
  out.put(encode_png(with_path(*puzzle.picture->scan, solution != nullptr ? solution->path : Path{},
                               options.draw.path_color)));
}

void check_png(const Layout& layout, const WriteOptions& options) {
  std::ignore = resolution_for(blank_scene(layout, options), options.draw.dpi);
}

}  // namespace

void write_png(const Scene& scene, std::optional<double> dpi, BlockWriter& out,
               const Fonts& fonts) {
  const auto [pixels_per_point, size] = resolution_for(scene, dpi);
  PngWriter png(size, out);
  png.begin_true_color(!scene.background, pixels_per_point * points_per_mm * 1000);
  render_rows(scene, fonts, pixels_per_point, size,
              [&](const std::uint8_t* rgba) { png.add_row(rgba); });
  png.finish();
}

std::string encode_png(const Image& image) {
  static_assert(sizeof(Rgb) == 3);
  std::ostringstream bytes;
  BlockWriter out(bytes);
  PngWriter png(image.size, out);
  png.begin_photo();
  for (int y = 0; y < image.size.height; ++y)
    png.add_row(reinterpret_cast<const std::uint8_t*>(&image[Point{0, y}]));
  png.finish();
  out.flush();
  return std::move(bytes).str();
}

std::string data_url(const Pixels& pixels) {
  std::ostringstream bytes;
  BlockWriter out(bytes);
  PngWriter png(pixels.size, out);
  pixels.has_alpha ? png.begin_true_color(true, default_dpi / 0.0254) : png.begin_photo();
  const std::size_t row_bytes = pixels.samples.size() / pixels.size.height;
  for (int y = 0; y < pixels.size.height; ++y) png.add_row(&pixels.samples[y * row_bytes]);
  png.finish();
  out.flush();
  return "data:image/png;base64," + tiled::to_base64(bytes.view());
}

extern const FormatRow png_format{
    .name = "png",
    .summary = "a drawing as pixels",
    .holds = FormatInfo::Holds::anything,
    .syntax = Syntax::binary,
    .write = write_drawing,
    .write_scene = [](const Scene& scene, const DrawOptions& options,
                      BlockWriter& out) { write_png(scene, options.dpi, out); },
    .check = check_png,
    .is_drawing = true,
    .shows_picture = true};

}  // namespace hedgerow
