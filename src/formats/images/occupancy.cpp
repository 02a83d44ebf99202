#include "formats/images/occupancy.hpp"

#include "read/picture/image.hpp"
#include "read/text/ends.hpp"

namespace hedgerow {
namespace {

constexpr std::uint32_t unknown_grey = 0xCDCDCD;
/// Some other programs save unknown space in this grey.
constexpr std::uint32_t middle_grey = 0x808080;
constexpr std::uint32_t free_grey = 0xFEFEFE;
/// A large picture is judged by its first pixels. It takes more of them to show that it is a map.
constexpr std::uint64_t pixels_to_rule_out = 200'000;
constexpr std::uint64_t pixels_to_confirm = 20'000'000;

struct GreyCounts {
  std::uint64_t black = 0;  ///< This includes the middle grey.
  std::uint64_t unknown = 0;
  std::uint64_t free = 0;
  std::uint64_t white = 0;
  std::uint64_t others = 0;

  /// Soft edges give a scan or a drawing about as many other pixels as black ones.
  [[nodiscard]] bool is_sharp() const { return black > 4 * others; }
};

GreyCounts count_greys(const PixelRuns& runs) {
  GreyCounts counts;
  std::uint64_t pixels = 0;
  runs([&](Point, int, std::span<const std::uint32_t> row) {
    for (const std::uint32_t rgb : row) {
      ++(rgb == 0              ? counts.black
         : rgb == unknown_grey ? counts.unknown
         : rgb == middle_grey  ? counts.black
         : rgb == free_grey    ? counts.free
         : rgb == 0xFFFFFF     ? counts.white
                               : counts.others);
    }
    pixels += row.size();
    return pixels <
           (counts.unknown + counts.free > counts.others ? pixels_to_confirm : pixels_to_rule_out);
  });
  return counts;
}

}  // namespace

bool is_occupancy_grid(const PixelRuns& runs) {
  const GreyCounts counts = count_greys(runs);
  return (counts.unknown > counts.others && counts.free + counts.white > counts.others) ||
         (counts.free > counts.others && counts.is_sharp());
}

bool is_black_and_white(const PixelRuns& runs) { return count_greys(runs).is_sharp(); }

Reading read_occupancy_grid(Size size, const PixelRuns& runs) {
  Grid grid(size);
  ReadAs as{.format = Format::pixels, .wall = "dark", .floor = "light"};
  runs([&](Point tile, int step, std::span<const std::uint32_t> colors) {
    for (const std::uint32_t rgb : colors) {
      grid.floor.set(tile, Rgb::from(rgb).luma() > Rgb::from(unknown_grey).luma());
      if (rgb == unknown_grey && as.notes.empty())
        as.notes.emplace_back("grey 205 is a robot's unknown space, which is not floor");
      tile.x += step;
    }
    return true;
  });
  add_missing_ends(grid, as);
  if (as.start == EndSource::guess) {
    grid.ends = {};
    as.start = as.goal = EndSource::none;
  }
  return {{std::move(grid)}, std::move(as)};
}

}  // namespace hedgerow
