#include <algorithm>

#include "base/errors.hpp"
#include "formats/images/pixels.hpp"
#include "formats/palette.hpp"
#include "read/text/evidence.hpp"
#include "read/text/tile_ends.hpp"
#include "read/text/verdict.hpp"

namespace hedgerow {
namespace {

constexpr int min_light_luma_thousandths = 128'000;
/// More red pixels than this are a path, not goals.
constexpr std::size_t max_goal_pixels = 4;

constexpr int always_tiles_side_pixels = 24;
constexpr int max_floor_to_narrow_ratio = 40;
constexpr int min_narrow_to_soft_edge_ratio = 4;
/// The look at a picture stops at any of these.
constexpr std::uint64_t max_soft_edge_pixels = 100'000;
constexpr std::uint64_t max_probe_pixels = 20'000'000;
constexpr std::uint64_t convincing_narrow_pixels = 5000;

struct Channels {
  explicit Channels(std::uint32_t rgb)
      : red(static_cast<int>(rgb >> 16)),
        green(static_cast<int>((rgb >> 8) & 255)),
        blue(static_cast<int>(rgb & 255)) {}
  [[nodiscard]] bool is_dark() const {
    return 299 * red + 587 * green + 114 * blue < min_light_luma_thousandths;
  }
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
  constexpr int min_vivid_lead_levels = 96;
  if (c.green > std::max(c.red, c.blue) + min_vivid_lead_levels) return start_ink;
  if (c.red > std::max(c.green, c.blue) + min_vivid_lead_levels) return goal_ink;
  if (std::max(c.red, c.blue) > c.green + min_vivid_lead_levels) return path_ink;
  return c.is_dark() ? wall_ink : floor_ink;
}

/// The tiles, with the red pixels as goals.
struct Colored {
  Grid grid;
  std::vector<Cell> green{};  ///< The first few.
};

Colored read_colors(Size size, const PixelRuns& runs, bool walls_are_light) {
  Colored found{Grid(size)};
  Grid& grid = found.grid;
  runs([&](Point tile, int step, std::span<const std::uint32_t> colors) {
    for (const std::uint32_t rgb : colors) {
      const int seen = ink_of(rgb);
      const int ink = walls_are_light && seen <= floor_ink ? floor_ink - seen : seen;
      lay_terrain(grid, tile, ink);
      if (ink == goal_ink) grid.ends.goals.push_back(grid.cell(tile));
      if (ink == start_ink && found.green.size() <= 2) found.green.push_back(grid.cell(tile));
      tile.x += step;
    }
    return true;
  });
  std::ranges::sort(grid.ends.goals);
  return found;
}

Proposal with_ends(Colored tiles, bool walls_are_light, const ReadOptions& options) {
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

/// `decode(walls_are_light)` gives the tiles. Dark walls need no weighing where they close the
/// maze in, or Hedgerow wrote the file.
template <class Decode>
Reading read_shades(Decode decode, bool is_own, const ReadOptions& options) {
  const auto propose = [&](const ReadOptions& how) {
    std::vector<Proposal> proposals;
    for (const bool walls_are_light : {false, true}) {
      if (lower_case(how.wall) == (walls_are_light ? "dark" : "light")) continue;
      Colored tiles = decode(walls_are_light);
      const bool is_clear = !how.wall.empty() || is_own ||
                            (!walls_are_light && is_closed(border_wall_share(tiles.grid.floor)));
      const double floor_points = is_clear ? 0 : weigh_floor(tiles.grid.floor);
      Proposal& proposal =
          proposals.emplace_back(with_ends(std::move(tiles), walls_are_light, how));
      if (is_clear) break;
      proposal.points +=
          floor_points + (walls_are_light ? 0 : weight::dark_walls) +
          weigh_ends(std::get<Grid>(proposal.reading.puzzle.board), proposal.reading.read_as);
    }
    return proposals;
  };
  Reading reading = choose_reading(propose, options, {});
  if (options.wall.empty() && reading.read_as.wall == "light")
    reading.read_as.notes.emplace_back("the light pixels look more like walls than the dark ones");
  return reading;
}

}  // namespace

bool looks_like_tiles(Size size, const PixelRuns& runs) {
  if (std::max(size.width, size.height) <= always_tiles_side_pixels) return true;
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
    return soft_edges < max_soft_edge_pixels && pixels < max_probe_pixels &&
           (narrow < convincing_narrow_pixels || !is_tiles());
  });
  return is_tiles();
}

bool is_dark(std::uint32_t rgb) { return Channels(rgb).is_dark(); }

Reading read_pixels(Size size, const PixelRuns& runs, const ReadOptions& options, bool is_own) {
  return read_shades([&](bool walls_are_light) { return read_colors(size, runs, walls_are_light); },
                     is_own, options);
}

Reading read_two_colors(const std::function<BitRows(bool walls_are_light)>& floor,
                        const ReadOptions& options, bool is_own) {
  return read_shades([&](bool walls_are_light) { return Colored{Grid(floor(walls_are_light))}; },
                     is_own, options);
}

}  // namespace hedgerow
