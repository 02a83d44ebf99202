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

BitRows light_bits(PngRows& png) {
  const Word if_zero = Channels(png.two_colors()[0]).is_dark() ? 0 : ~Word{0};
  const Word if_one = Channels(png.two_colors()[1]).is_dark() ? 0 : ~Word{0};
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

Grid read_colors(Size size, const PixelRuns& runs, const ReadOptions& options) {
  Grid grid(size);
  runs([&](Point tile, int step, std::span<const std::uint32_t> colors) {
    for (const std::uint32_t rgb : colors) {
      const int seen = ink_of(rgb);
      const int ink = options.wall == "light" && seen <= floor_ink ? floor_ink - seen : seen;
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
    return true;
  });
  std::ranges::sort(grid.ends.goals);
  return grid;
}

Reading with_ends(Grid grid) {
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

PixelRuns runs_of(PngRows& png) {
  return [&png](const RunVisitor& visit) { png.for_each_run(visit); };
}

}  // namespace

bool looks_like_tiles(Size size, const PixelRuns& runs) {
  if (std::max(size.width, size.height) <= 24) return true;
  std::uint64_t pixels = 0;
  std::uint64_t floor = 0;
  std::uint64_t narrow = 0;
  std::uint64_t soft_edges = 0;
  const auto is_tiles = [&] {
    return narrow > 0 && 40 * narrow >= floor && 4 * soft_edges < narrow;
  };
  runs([&](Point, int step, std::span<const std::uint32_t> row) {
    for (std::size_t x = 1; x + 1 < row.size() && step == 1; ++x) {
      const bool is_floor = !Channels(row[x]).is_dark();
      floor += is_floor ? 1 : 0;
      narrow +=
          is_floor && Channels(row[x - 1]).is_dark() && Channels(row[x + 1]).is_dark() ? 1 : 0;
      soft_edges += row[x] != row[x - 1] && ink_of(row[x]) == ink_of(row[x - 1]) &&
                            ink_of(row[x]) <= floor_ink
                        ? 1
                        : 0;
    }
    pixels += step == 1 ? row.size() : 0;
    return soft_edges < 100'000 && pixels < 20'000'000 && (narrow < 5000 || !is_tiles());
  });
  return is_tiles();
}

bool png_is_tiles(std::string_view bytes) {
  PngRows png(bytes);
  return png.has_own_palette() || looks_like_tiles(png.size(), runs_of(png));
}

Reading read_pixels(Size size, const PixelRuns& runs, const ReadOptions& options) {
  return with_ends(read_colors(size, runs, options));
}

Reading read_pixels(std::string_view bytes, const ReadOptions& options) {
  PngRows png(bytes);
  return png.two_colors().empty() || options.wall == "light"
             ? read_pixels(png.size(), runs_of(png), options)
             : with_ends(Grid(light_bits(png)));
}

}  // namespace hedgerow
