#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "encoding/decode.hpp"
#include "encoding/lines.hpp"
#include "formats/images/decode.hpp"
#include "hedgerow/io.hpp"
#include "io/source.hpp"
#include "model/compass.hpp"
#include "read/text/characters.hpp"
#include "silhouette/foreground.hpp"

namespace hedgerow {
namespace {

BitRows to_bits(const Mask& mask) {
  BitRows bits(mask.size);
  for_each_in(mask.size, [&](Point p) { bits.set(p, mask[p] != 0); });
  return bits;
}

/// What is dark, unless the picture is of a shape on plain paper, and much of that is light.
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
    // The soft edge of a dark shape is light too.
    const bool is_well_inside = std::ranges::all_of(std::span(compass).first<4>(), [&](Point way) {
      return shape.mask.at({p.x + fringe_pixels * way.x, p.y + fringe_pixels * way.y}) != 0;
    });
    if (shape.mask[p] != 0)
      lightness += dark[p] != 0 ? -1 : is_well_inside ? dark_to_light_ratio : 0;
  });
  const bool is_light = lightness > 0 || std::ranges::count(dark.values, 1) == 0;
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
    throw input_error({},
                      "the stencil is empty; draw the shape with # on a ground of spaces or dots");
  const auto length = [](const std::u32string& row) { return row.size(); };
  BitRows stencil(checked_grid_size(std::ranges::max(rows, {}, length).size(), rows.size()));
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      stencil.set({static_cast<int>(x), static_cast<int>(y)}, !is_among(rows[y][x], U" \t.0·⬜"));
    }
  }
  return stencil;
}

}  // namespace

BitRows load_stencil(const std::filesystem::path& file) {
  const std::string bytes = file_bytes(file.string());
  return with_file_context(file.string(), [&] {
    return is_picture(bytes) ? read_dark_area(bytes) : read_text_stencil(bytes);
  });
}

BitRows load_silhouette(const std::filesystem::path& file) {
  const std::string bytes = file_bytes(file.string());
  return with_file_context(file.string(), [&] {
    BitRows shape = is_picture(bytes)
                        ? to_bits(silhouette_of(Foreground(decode_artwork(bytes)).mask))
                        : read_text_stencil(bytes);
    if (shape.count() > 0) return shape;
    throw input_error({},
                      "this picture is blank; use one with a shape on a plain or clear background");
  });
}

}  // namespace hedgerow
