// Turns a picture with one pixel for each tile into a grid with a start and goals.

#include <algorithm>

#include "base/errors.hpp"
#include "formats/images/occupancy.hpp"
#include "formats/images/pixels.hpp"
#include "formats/palette.hpp"
#include "read/picture/image.hpp"
#include "read/text/ends.hpp"
#include "read/text/floor_shape.hpp"
#include "read/text/interpret/evidence.hpp"
#include "read/text/interpret/verdict.hpp"

namespace hedgerow {
namespace {

constexpr int min_light_luma_thousandths = 128'000;
/// More red pixels than this are a path, not goals.
constexpr std::size_t max_goal_pixels = 4;

constexpr int always_tiles_side_pixels = 24;
constexpr int max_floor_to_narrow_ratio = 40;
constexpr int min_narrow_to_soft_edge_ratio = 4;
/// looks_like_tiles() stops reading when it reaches any of these counts.
constexpr std::uint64_t max_soft_edge_pixels = 100'000;
constexpr std::uint64_t max_probe_pixels = 20'000'000;
constexpr std::uint64_t convincing_narrow_pixels = 5000;

/// Returns the index of the palette entry that a colour stands for.
int classify_color(std::uint32_t rgb) {
  if (rgb == palette[palette_floor].rgb) return palette_floor;
  if (const auto* entry = std::ranges::find(palette, rgb, &PaletteEntry::rgb);
      entry != palette.end())
    return static_cast<int>(entry - palette.begin());
  const Rgb c = Rgb::from(rgb);
  constexpr int min_channel_lead = 96;
  if (c.green > std::max(c.red, c.blue) + min_channel_lead) return palette_start;
  if (c.red > std::max(c.green, c.blue) + min_channel_lead) return palette_goal;
  if (std::max(c.red, c.blue) > c.green + min_channel_lead) return palette_path;
  return is_dark(rgb) ? palette_wall : palette_floor;
}

/// The tiles, with the red pixels as goals.
struct ColoredTiles {
  Grid grid;
  std::vector<Cell> green{};  ///< The first three green pixels.
};

ColoredTiles read_colors(Size size, const PixelRuns& runs, bool walls_are_light) {
  ColoredTiles found{Grid(size)};
  Grid& grid = found.grid;
  runs([&](Point tile, int step, std::span<const std::uint32_t> colors) {
    for (const std::uint32_t rgb : colors) {
      const int seen = classify_color(rgb);
      const int index = walls_are_light && seen <= palette_floor ? palette_floor - seen : seen;
      apply_palette_entry(grid, tile, index);
      if (index == palette_goal) grid.ends.goals.push_back(grid.cell(tile));
      if (index == palette_start && found.green.size() <= 2) found.green.push_back(grid.cell(tile));
      tile.x += step;
    }
    return true;
  });
  std::ranges::sort(grid.ends.goals);
  return found;
}

Proposal with_ends(ColoredTiles tiles, bool walls_are_light, const ReadOptions& options) {
  Proposal proposal{{{std::move(tiles.grid)}, {.format = Format::pixels}}};
  Grid& grid = std::get<Grid>(proposal.reading.puzzle.board);
  ReadAs& as = proposal.reading.read_as;
  as.wall = walls_are_light ? "light" : "dark";
  as.floor = walls_are_light ? "dark" : "light";
  const std::vector<Cell>& green = tiles.green;
  if (green.size() == 2 && grid.ends.goals.empty()) {
    grid.ends.goals = {green[1]};
    as.notes.emplace_back("the two green pixels are the ends");
  } else if (green.size() > 1 && !options.start) {
    throw input_error({}, Code::ambiguous, "the pixels at ", Place{grid.point(green[0])}, " and ",
                      Place{grid.point(green[1])},
                      " are both green, and green is the start; keep only one, or choose with ",
                      OptionName{"start"});
  }
  if (!green.empty()) grid.ends.start = green[0];
  // Other solvers draw their path in red.
  if (!grid.ends.start && grid.ends.goals.size() > max_goal_pixels) {
    grid.ends.goals.clear();
    as.notes.emplace_back("red is a drawn path");
  }
  if (grid.ends.start) as.start = EndSource::marks;
  if (!grid.ends.goals.empty()) as.goal = EndSource::marks;
  try {
    settle_tile_ends(grid, as, true);
  } catch (const Error& error) {
    proposal.fault = error;
    proposal.points = weight::not_a_maze;
  }
  if (options.explain)
    as.notes.emplace_back("each pixel is a tile, so there is nothing to explain");
  return proposal;
}

/// `decode(walls_are_light)` returns the tiles. Both shades are scored as walls, unless dark pixels
/// enclose the maze or Hedgerow wrote the file.
template <class Decode>
Reading read_shades(Decode decode, bool is_own, const ReadOptions& options) {
  std::vector<Proposal> proposals;
  for (const bool walls_are_light : {false, true}) {
    if (lower_case(options.wall) == (walls_are_light ? "dark" : "light")) continue;
    ColoredTiles tiles = decode(walls_are_light);
    const bool is_clear = !options.wall.empty() || is_own ||
                          (!walls_are_light && is_closed(border_wall_share(tiles.grid.floor)));
    const double floor_points = is_clear ? 0 : floor_evidence(tiles.grid.floor).points;
    Proposal& proposal =
        proposals.emplace_back(with_ends(std::move(tiles), walls_are_light, options));
    if (is_clear) break;
    proposal.points +=
        floor_points + (walls_are_light ? 0 : weight::dark_walls) +
        weigh_ends(std::get<Grid>(proposal.reading.puzzle.board), proposal.reading.read_as);
  }
  Reading reading = choose_reading(std::move(proposals), options, {});
  if (options.wall.empty() && reading.read_as.wall == "light")
    reading.read_as.notes.emplace_back("the light pixels look more like walls than the dark ones");
  return reading;
}

}  // namespace

bool looks_like_tiles(Size size, const PixelRuns& runs) {
  if (std::max(size.width, size.height) <= always_tiles_side_pixels || is_occupancy_grid(runs))
    return true;
  std::uint64_t pixels = 0;
  std::uint64_t floor = 0;
  std::uint64_t narrow = 0;
  std::uint64_t soft_edges = 0;
  const auto is_tiles = [&] {
    return narrow > 0 && max_floor_to_narrow_ratio * narrow >= floor &&
           min_narrow_to_soft_edge_ratio * soft_edges < narrow;
  };
  runs([&](Point, int step, std::span<const std::uint32_t> row) {
    for (std::size_t x = 1; x + 1 < row.size() && step == 1; ++x) {
      const bool is_floor = !is_dark(row[x]);
      floor += is_floor ? 1 : 0;
      narrow += is_floor && is_dark(row[x - 1]) && is_dark(row[x + 1]) ? 1 : 0;
      soft_edges += row[x] != row[x - 1] && classify_color(row[x]) == classify_color(row[x - 1]) &&
                            classify_color(row[x]) <= palette_floor
                        ? 1
                        : 0;
    }
    pixels += step == 1 ? row.size() : 0;
    return soft_edges < max_soft_edge_pixels && pixels < max_probe_pixels &&
           (narrow < convincing_narrow_pixels || !is_tiles());
  });
  return is_tiles();
}

bool is_dark(std::uint32_t rgb) {
  const Rgb c = Rgb::from(rgb);
  return 299 * c.red + 587 * c.green + 114 * c.blue < min_light_luma_thousandths;
}

Reading read_pixels(Size size, const PixelRuns& runs, const ReadOptions& options, bool is_own) {
  if (!is_own && lower_case(options.wall) != "light" && is_occupancy_grid(runs))
    return read_occupancy_grid(size, runs);
  return read_shades([&](bool walls_are_light) { return read_colors(size, runs, walls_are_light); },
                     is_own, options);
}

Reading read_two_colors(const std::function<BitRows(bool walls_are_light)>& floor,
                        const ReadOptions& options, bool is_own) {
  return read_shades(
      [&](bool walls_are_light) { return ColoredTiles{Grid(floor(walls_are_light))}; }, is_own,
      options);
}

}  // namespace hedgerow
