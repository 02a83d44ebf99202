// Reads stencils and silhouettes from pictures and text files.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <span>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/pixels.hpp"
#include "encoding/decode.hpp"
#include "encoding/lines.hpp"
#include "formats/images/decode.hpp"
#include "hedgerow/io.hpp"
#include "io/source.hpp"
#include "model/compass.hpp"
#include "read/picture/image.hpp"
#include "read/text/characters.hpp"
#include "silhouette/masks.hpp"
#include "silhouette/silhouette.hpp"

namespace hedgerow {
namespace {

/// A colour must differ from the background by more than this. It is more than the noise of a JPEG,
/// and less than the difference between white and the palest pink.
constexpr int min_difference = 32;

/// A picture is a line drawing if its lines cover less than the first share of the area that they
/// enclose, and are thinner than the second share of the square root of that area.
constexpr double line_cover_share = 0.5;
constexpr double line_width_share = 0.13;
/// A pen may stop this far short of closing a line, as a share of the drawing's size.
constexpr double gap_share = 0.012;
/// Dust and pinholes are smaller than these shares of the largest piece's area.
constexpr double dust_share = 0.004;
constexpr double pinhole_share = 0.002;

struct Sample {
  Rgb color;
  bool is_clear;

  [[nodiscard]] bool differs_from(const Sample& background) const {
    if (is_clear || background.is_clear) return is_clear != background.is_clear && !is_clear;
    return std::max({std::abs(color.red - background.color.red),
                     std::abs(color.green - background.color.green),
                     std::abs(color.blue - background.color.blue)}) > min_difference;
  }
};

Mask inverted(const Mask& mask) {
  return mask_where(mask, [](std::uint8_t value) { return value == 0; });
}

bool touches_edge(const Blob& blob, Size size) {
  return blob.low.x == 0 || blob.low.y == 0 || blob.high.x == size.width - 1 ||
         blob.high.y == size.height - 1;
}

/// Returns the lines and all that they enclose, even if they have gaps of up to twice `reach`.
Mask enclosed(const Mask& lines, double reach) {
  const Mask outside =
      blobs_where(Blobs(inverted(within(lines, reach)), false),
                  [&](const Blob& blob) { return touches_edge(blob, lines.size); });
  return mask_where(lines, within(outside, reach),
                    [](std::uint8_t line, std::uint8_t out) { return line != 0 || out == 0; });
}

/// Returns twice the area divided by the length of the edge.
double mean_width(const Mask& mask) {
  double edge = 0;
  for_each_in(mask.size, [&](Point p) {
    edge += mask[p] != mask.at(p + Point{1, 0}) || mask[p] != mask.at(p + Point{0, 1}) ? 1 : 0;
  });
  return 2 * area_of(mask) / std::max(edge, 1.0);
}

/// Crops a mask to its set pixels. It leaves a margin, so that the outside surrounds the shape.
/// `corner` is the position of the mask in its picture, and is updated.
Mask cropped(const Mask& mask, Point& corner) {
  Rect box = box_around(mask);
  box = box.grown(static_cast<int>(gap_share * box.longer_side()) + 2);
  corner = corner + box.low;
  Mask part({box.width(), box.height()});
  for_each_in(part.size, [&](Point p) { part[p] = mask.at(p + box.low); });
  return part;
}

/// Removes a frame that is drawn around the shape, as on a colouring page.
Mask unframed(const Mask& shape, Point& corner) {
  constexpr double frame_fill_share = 0.97;
  constexpr double frame_line_share = 0.2;
  const Blobs pieces(shape, true);
  const auto box_area = [](const Blob& blob) { return 1.0 * blob.width() * blob.height(); };
  const Blob& widest = *std::ranges::max_element(std::span(pieces.list).subspan(1), {}, box_area);
  if (pieces.list.size() < 3 || widest.area > frame_line_share * box_area(widest)) return shape;
  const Mask frame = blobs_where(pieces, [&](const Blob& blob) { return &blob == &widest; });
  const Mask rest = blobs_where(pieces, [&](const Blob& blob) { return &blob != &widest; });
  const bool is_frame =
      area_of(enclosed(frame, 0)) >= frame_fill_share * box_area(widest) &&
      area_of(enclosed(rest, gap_share * std::sqrt(shape.count()))) > area_of(frame);
  return is_frame ? cropped(rest, corner) : shape;
}

/// The pixels that differ from a picture's background. The background is transparent, or has the
/// colour of the corners.
struct Foreground {
  explicit Foreground(const Pixels& pixels);

  Mask mask;
  /// Whether the background is transparent or light, and is the same along nearly all of the edge.
  bool is_on_plain_paper = false;
};

Foreground::Foreground(const Pixels& pixels) {
  const Size size = pixels.size;
  // A few clear pixels are a flaw in a picture, and not its background.
  constexpr double max_opaque_share = 0.998;
  const Mask is_opaque = opaque_part(pixels);
  const bool has_clear_area = area_of(is_opaque) <= max_opaque_share * is_opaque.count();
  const auto sample = [&](std::size_t pixel) {
    const std::uint8_t* at = &pixels.samples[pixel * (pixels.has_alpha ? 4 : 3)];
    return Sample{{at[0], at[1], at[2]}, has_clear_area && is_opaque.values[pixel] == 0};
  };
  const Point last{size.width - 1, size.height - 1};
  std::vector<Sample> edge;
  for (int x = 0; x <= last.x; ++x)
    edge.insert(edge.end(), {sample(cell_at(size, {x, 0})), sample(cell_at(size, {x, last.y}))});
  for (int y = 0; y <= last.y; ++y)
    edge.insert(edge.end(), {sample(cell_at(size, {0, y})), sample(cell_at(size, {last.x, y}))});
  const auto share_like = [&](const Sample& background) {
    const auto differs = [&](const Sample& other) { return other.differs_from(background); };
    return 1 - static_cast<double>(std::ranges::count_if(edge, differs)) /
                   static_cast<double>(edge.size());
  };
  const Sample background = std::ranges::max(
      {sample(0), sample(last.x), sample(cell_at(size, {0, last.y})), sample(cell_at(size, last))},
      {}, [&](const Sample& corner) { return corner.is_clear ? 2 : share_like(corner); });
  mask =
      mask_where(size, [&](std::size_t pixel) { return sample(pixel).differs_from(background); });
  is_on_plain_paper =
      background.is_clear || (background.color.luma() >= 128 && share_like(background) >= 0.9);
}

/// Turns a foreground into one or more solid shapes. It fills a line drawing and removes dust.
/// The result is cropped, and `corner` receives its position.
Mask silhouette_of(const Mask& foreground, Point& corner) {
  if (area_of(foreground) == 0) return foreground;
  Mask shape = unframed(cropped(foreground, corner), corner);
  const Mask filled = enclosed(shape, gap_share * std::sqrt(shape.count()));
  if (area_of(shape) < line_cover_share * area_of(filled) &&
      mean_width(shape) < line_width_share * std::sqrt(area_of(filled)))
    shape = filled;

  const Blobs pieces(shape, true);
  const double largest = std::ranges::max(std::span(pieces.list).subspan(1), {}, &Blob::area).area;
  shape = without_small_pieces(shape, dust_share);
  return inverted(blobs_where(Blobs(inverted(shape), false), [&](const Blob& blob) {
    return blob.area >= pinhole_share * largest || touches_edge(blob, shape.size);
  }));
}

/// Returns the dark pixels. If the picture shows a shape on plain paper and much of that shape is
/// light, it returns the whole shape instead.
BitRows read_dark_area(std::string_view bytes) {
  constexpr int lightest_dark_luma = 127;
  constexpr int dark_to_light_ratio = 2;
  constexpr int fringe_pixels = 2;
  const Pixels pixels = decode_artwork(bytes);
  const Mask dark =
      mask_where(opaque(pixels), [](Rgb color) { return color.luma() <= lightest_dark_luma; });
  const Foreground shape(pixels);
  std::int64_t lightness = 0;
  for_each_in(dark.size, [&](Point p) {
    // Light pixels at the edge do not count, because the soft edge of a dark shape is light too.
    const bool is_well_inside = std::ranges::all_of(std::span(compass).first<4>(), [&](Point step) {
      return shape.mask.at({p.x + fringe_pixels * step.x, p.y + fringe_pixels * step.y}) != 0;
    });
    if (shape.mask[p] != 0)
      lightness += dark[p] != 0 ? -1 : is_well_inside ? dark_to_light_ratio : 0;
  });
  const bool is_light = lightness > 0 || area_of(dark) == 0;
  return to_bits(shape.is_on_plain_paper && is_light ? shape.mask : dark);
}

BitRows read_text_stencil(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  require_decoded(text, EncodingOption::not_offered);
  std::vector<std::u32string> rows;
  for (const Line& line : split_lines(text))
    rows.push_back(to_code_points(line.text.substr(0, line.text.find_last_not_of(" \t") + 1)));
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  rows.erase(rows.begin(),
             std::ranges::find_if(rows, [](const auto& row) { return !row.empty(); }));
  if (rows.empty())
    throw input_error(
        {}, "the stencil is empty; draw the shape with # on a background of spaces or dots");
  const auto length = [](const std::u32string& row) { return row.size(); };
  BitRows stencil(checked_grid_size(std::ranges::max(rows, {}, length).size(), rows.size()));
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      stencil.set({static_cast<int>(x), static_cast<int>(y)}, !is_among(rows[y][x], U" \t.0·⬜"));
    }
  }
  return stencil;
}

/// With `keeps_picture`, the result has the picture too, and has no specks.
Silhouette trace_silhouette(const Pixels& pixels, bool keeps_picture) {
  Point corner;
  const Mask whole = silhouette_of(Foreground(pixels).mask, corner);
  if (!keeps_picture) return {to_bits(whole)};
  const Mask shape = without_small_pieces(whole, speck_share);
  return {to_bits(shape), cut_out(pixels, [&](Point p) { return shape.at(p - corner) != 0; })};
}

Silhouette read_silhouette(const std::filesystem::path& file, bool keeps_picture) {
  const std::string bytes = file_bytes(file.string());
  return with_file_context(file.string(), [&] {
    Silhouette found = is_picture(bytes) ? trace_silhouette(decode_artwork(bytes), keeps_picture)
                                         : Silhouette{read_text_stencil(bytes)};
    if (found.shape.count() > 0) return found;
    throw input_error({},
                      "this picture is blank; use one with a shape on a plain or clear background");
  });
}

}  // namespace

BitRows load_stencil(const std::filesystem::path& file) {
  const std::string bytes = file_bytes(file.string());
  return with_file_context(file.string(), [&] {
    return is_picture(bytes) ? read_dark_area(bytes) : read_text_stencil(bytes);
  });
}

BitRows load_silhouette(const std::filesystem::path& file) {
  return read_silhouette(file, false).shape;
}

Silhouette silhouette_in_file(const std::filesystem::path& file) {
  return read_silhouette(file, true);
}

}  // namespace hedgerow
