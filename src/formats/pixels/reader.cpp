#include <algorithm>

#include "formats/detect/tile_ends.hpp"
#include "formats/pixels/palette.hpp"
#include "formats/pixels/pixels.hpp"
#include "formats/pixels/png_rows.hpp"
#include "model/bits.hpp"

namespace hedgerow {
namespace {

struct Channels {
  explicit Channels(std::uint32_t rgb)
      : red(static_cast<int>(rgb >> 16)),
        green(static_cast<int>((rgb >> 8) & 255)),
        blue(static_cast<int>(rgb & 255)) {}
  [[nodiscard]] bool is_dark() const { return 299 * red + 587 * green + 114 * blue < 128'000; }
  int red;
  int green;
  int blue;
};

int ink_of(std::uint32_t rgb) {
  if (rgb == palette[floor_ink].rgb) return floor_ink;
  if (const auto* ink = std::ranges::find(palette, rgb, &Ink::rgb); ink != palette.end()) {
    return static_cast<int>(ink - palette.begin());
  }
  const Channels c(rgb);
  constexpr int vivid = 96;
  if (c.green > std::max(c.red, c.blue) + vivid) return start_ink;
  if (c.red > std::max(c.green, c.blue) + vivid) return goal_ink;
  if (std::max(c.red, c.blue) > c.green + vivid) return path_ink;
  return c.is_dark() ? wall_ink : floor_ink;
}

/// Reads rows of bits, and sets those whose colour passes `test`.
template <class Test>
BitRows bits_where(PngRows& png, Test test) {
  const Word if_zero = test(png.two_colours()[0]) ? ~Word{0} : 0;
  const Word if_one = test(png.two_colours()[1]) ? ~Word{0} : 0;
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

Grid read_colours(PngRows& png, const ReadOptions& options) {
  Grid grid(png.size());
  png.for_each_run([&](Point tile, int step, std::span<const std::uint32_t> colours) {
    for (const std::uint32_t rgb : colours) {
      const int ink = ink_of(rgb);
      lay_terrain(grid, tile, ink);
      if (ink == goal_ink) grid.ends.goals.push_back(grid.cell(tile));
      if (ink == start_ink && grid.ends.start && !options.start) {
        throw input_error(
            {}, "the pixels at ", grid.point(*grid.ends.start), " and ", tile,
            " are both green, and green is the start; keep only one, or choose with --start");
      }
      if (ink == start_ink) grid.ends.start = grid.cell(tile);
      tile.x += step;
    }
  });
  std::ranges::sort(grid.ends.goals);
  return grid;
}

}  // namespace

Reading read_pixels(std::string_view bytes, const ReadOptions& options) {
  PngRows png(bytes);
  const auto colours = png.two_colours();
  const auto is_light = [&](std::uint32_t rgb) { return !Channels(rgb).is_dark(); };
  Grid grid = colours.empty() ? read_colours(png, options) : Grid(bits_where(png, is_light));
  ReadAs as{.format = Format::pixels, .wall = "dark", .floor = "light"};
  // Other solvers draw their path in red.
  if (!grid.ends.start && grid.ends.goals.size() > 4) {
    grid.ends.goals.clear();
    as.notes.emplace_back("red is a drawn path");
  }
  if (grid.ends.start) as.start = EndSource::marks;
  if (!grid.ends.goals.empty()) as.goal = EndSource::marks;
  settle_tile_ends(grid, as, true);
  return {{std::move(grid)}, std::move(as)};
}

BitRows read_dark_pixels(std::string_view bytes) {
  PngRows png(bytes);
  const auto is_ink = [](std::uint32_t rgb) { return Channels(rgb).is_dark(); };
  if (!png.two_colours().empty()) return bits_where(png, is_ink);
  BitRows dark(png.size());
  png.for_each_run([&](Point pixel, int step, std::span<const std::uint32_t> colours) {
    for (const std::uint32_t rgb : colours) {
      dark.set(pixel, is_ink(rgb));
      pixel.x += step;
    }
  });
  return dark;
}

}  // namespace hedgerow
