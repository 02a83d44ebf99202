#include "formats/images/pixels.hpp"

#include <vector>

#include "base/bits.hpp"
#include "formats/format.hpp"
#include "formats/images/decode.hpp"
#include "formats/images/picture.hpp"
#include "formats/images/png_codec.hpp"
#include "formats/overlay.hpp"
#include "read/text/ends.hpp"

namespace hedgerow {
namespace {

void write_pixels(const Grid& grid, const Path& path, BlockWriter& out) {
  const int width = grid.size().width;
  const BitRows on_path = cells_on(path, grid.size());
  const EndLetters letters(grid.ends);
  const std::size_t color_count = grid.costs.any() ? palette.size()
                                  : path.empty()   ? palette_path
                                                   : palette_path + 1;
  PngWriter png(grid.size(), out);
  png.begin_indexed(std::span(palette).first(color_count));
  std::vector<std::uint8_t> row(64 * grid.floor.row(0).size());
  for (int y = 0; y < grid.size().height; ++y) {
    const Cell first = grid.cell({0, y});
    const auto floor = grid.floor.row(y);
    for (std::size_t i = 0; i < floor.size(); ++i)
      expand_word(floor[i], palette_wall, palette_floor, &row[64 * i]);
    for (int x = 0; x < width && first + x < grid.costs.bound(); ++x)
      row[x] = static_cast<std::uint8_t>(palette_index_of(grid, first + x));
    if (!path.empty()) {
      for_each_bit(on_path.row(y), [&](int x) {
        row[x] = static_cast<std::uint8_t>(row[x] < palette_mud ? palette_path
                                                                : row[x] + under_path_offset);
      });
    }
    letters.for_each(first, first + width, [&](Cell end, char letter) {
      row[end - first] = letter == 'S' ? palette_start : palette_goal;
    });
    png.add_row(row.data());
  }
  png.finish();
}

/// An upright PNG is read one row at a time, so only the limit on tiles applies to its size.
bool is_upright_png(const Input& input) {
  return input.bytes().starts_with("\x89PNG") && input.options().index <= 1 &&
         !PngReader(input.bytes()).may_be_rotated();
}

BitRows floor_bits(PngReader& png, bool walls_are_light) {
  const auto if_floor = [&](std::uint32_t rgb) {
    return is_dark(rgb) == walls_are_light ? ~Word{0} : 0;
  };
  const Word if_zero = if_floor(png.two_colors()[0]);
  const Word if_one = if_floor(png.two_colors()[1]);
  BitRows bits(png.size());
  for (int y = 0; y < png.size().height; ++y) {
    const auto row = bits.row(y);
    png.read_bits(row);
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = ((row[i] & if_one) | (~row[i] & if_zero)) & inside_row(png.size().width, i);
    }
  }
  return bits;
}

PixelRuns runs_of(std::string_view png) {
  return [png](const RunVisitor& visit) { PngReader(png).for_each_run(visit); };
}

Reading read_png(std::string_view bytes, const ReadOptions& options) {
  const PngReader header(bytes);
  if (header.two_colors().empty())
    return read_pixels(header.size(), runs_of(bytes), options, header.has_own_palette());
  const auto floor = [&](bool walls_are_light) {
    PngReader png(bytes);
    return floor_bits(png, walls_are_light);
  };
  return read_two_colors(floor, options, header.has_own_palette());
}

/// Other kinds of picture would have to be fully decoded for this test, so the format `picture`
/// handles them.
bool is_png_of_tiles(const Input& input) {
  if (!is_upright_png(input)) return false;
  const PngReader header(input.bytes());
  return header.has_own_palette() || looks_like_tiles(header.size(), runs_of(input.bytes()));
}

Reading read_tiles(const Input& input) {
  check_wall_shade(input.options());
  if (is_upright_png(input)) return read_png(input.bytes(), input.options());
  check_picture(input);
  const Image image = decode_page(input.bytes(), input.options().index).image;
  return read_pixels(image.size, rows_of(image), input.options());
}

}  // namespace

extern const FormatRow pixels_format{
    .name = "pixels",
    .summary = "PNG with one pixel for each tile",
    .holds = FormatInfo::Holds::tiles,
    .syntax = Syntax::binary,
    .probe = is_png_of_tiles,
    .read = read_tiles,
    .write = write_pixels,
    .reads_back = [](const Grid& grid, const BitRows&) { return !has_floor_outside(grid); },
    .keeps = {.costs = Capacity::Costs::digits},
    .is_image = true,
    .is_self_describing = true};

}  // namespace hedgerow
