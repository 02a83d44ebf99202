// Tests the stages after the network on segmentations that are drawn by hand, so that the results
// do not depend on the weights.

#include <gtest/gtest.h>

#include "hedgerow/solve.hpp"
#include "read/picture/outline.hpp"
#include "read/picture/pixel_grid.hpp"

namespace hedgerow::picture {
namespace {

/// In a sketch, `#` is wall, `.` is outside, and `|` is floor with a thin line down its middle. `M`
/// is floor with a clear mark, `m` has a faint mark, and `O` has an opening.
class Sketch {
 public:
  static constexpr int tile = 8;

  explicit Sketch(std::vector<std::string> rows) : rows_(std::move(rows)) {
    seen.view.box = Rect::of(size());
    seen.view.size = size();
    seen.pitch = 2 * tile;
    seen.corridor = tile;
    seen.min_floor = seen.max_floor = seen.mean.floor = where(" |MmO", 255);
    seen.any_floor = where(" |MmO", 1);
    seen.mean.wall = where("#", 255);
    seen.mean.opening = where("O", 255);
    seen.mean.mark = combined(where("M", 255), where("m", 200), std::plus<std::uint8_t>{});
    const Mask lines = where("|", 1);
    check.strong_lines = check.faint_lines = mask_where(
        size(), [&](Cell p) { return lines[p] != 0 && point_of(size(), p).x % tile == tile / 2; });
    check.like_floor = where(". |MmO", 1);
  }

  [[nodiscard]] Size size() const {
    return {tile * static_cast<int>(rows_[0].size()), tile * static_cast<int>(rows_.size())};
  }
  [[nodiscard]] static Point middle_of(int x, int y) {
    return {tile * x + tile / 2, tile * y + tile / 2};
  }
  [[nodiscard]] Corridors corridors() const { return find_corridors(seen, check); }
  /// The two kinds of mark have different colours.
  [[nodiscard]] Image image() const {
    const Mask faint = where("m", 1);
    return combined(check.like_floor, faint, [](int is_light, int is_faint) {
      return Rgb::from(is_faint != 0 ? 0x808080 : is_light * 0xFFFFFF);
    });
  }

  Segmentation seen;
  WallCheck check;

 private:
  [[nodiscard]] Grey where(std::string_view symbols, std::uint8_t level) const {
    Grey levels(size());
    for_each_in(size(), [&](Point p) {
      if (symbols.find(rows_[p.y / tile][p.x / tile]) != std::string_view::npos) levels[p] = level;
    });
    return levels;
  }

  std::vector<std::string> rows_;
};

TEST(PictureStages, AnEnclosedRoomBecomesFloorButTheMarginDoesNot) {
  Sketch sketch({"...........",  //
                 ".#########.",  //
                 ".#   #..##.",  //
                 ".# #  ..##.",  //
                 ".# #######.",  //
                 "..........."});
  fill_pockets(sketch.check, sketch.seen);
  EXPECT_EQ(sketch.seen.mean.floor[Sketch::middle_of(7, 2)], 255);
  EXPECT_EQ(sketch.seen.mean.floor[Sketch::middle_of(2, 5)], 0);
}

TEST(PictureStages, AnEndLeavesAShortStrokeButNotALineBetweenTwoCorridors) {
  const auto snapped = [](const Sketch& sketch) {
    const Corridors corridors = sketch.corridors();
    return snap_to(corridors.sure, Sketch::middle_of(3, 2), sketch.seen, corridors);
  };
  const std::optional<Point> beside_stroke =
      snapped(Sketch({"#######", "#     #", "#  |  #", "#     #", "#######"}));
  ASSERT_TRUE(beside_stroke);
  EXPECT_LT(apart(beside_stroke.value_or(Point{}), Sketch::middle_of(3, 2)), 3);
  EXPECT_FALSE(snapped(Sketch({"#######", "#  |  #", "#  |  #", "#  |  #", "#######"})));
}

TEST(PictureStages, AMarkThatIsCutOffFromTheCorridorsStillMakesTheEndsUnclear) {
  const auto ends_with = [](char reached, char cut_off) {
    const Sketch sketch({"#O###############",                             //
                         "#               #",                             //
                         "# ############# #",                             //
                         std::string("# #") + reached + "            #",  //
                         "# ###############",                             //
                         "#               #",                             //
                         "# ###############",                             //
                         "# ###############",                             //
                         "# ###############",                             //
                         std::string("# #############") + cut_off + "#",  //
                         "#################"});
    return find_ends(sketch.image(), sketch.seen, sketch.corridors()).pair.size();
  };
  EXPECT_EQ(ends_with('m', '#'), 2U);
  EXPECT_EQ(ends_with('M', '#'), 2U);
  EXPECT_EQ(ends_with('m', 'M'), 0U);
  EXPECT_EQ(ends_with('M', 'm'), 0U);
}

TEST(PictureStages, APathIsKeptWhereTheCorridorsFallBetweenThePixels) {
  const Sketch sketch({"#########",  //
                       "#       #",  //
                       "####### #",  //
                       "####### #",  //
                       "#       #",  //
                       "#########"});
  const MazeReading reading{.seen = sketch.seen,
                            .corridors = sketch.corridors(),
                            .ends = {{Sketch::middle_of(1, 1)}, {Sketch::middle_of(1, 4)}}};
  // The pixels of this picture are wider than the corridors.
  const PictureScale scale{{7, 5}, 11, sketch.seen.view};
  EXPECT_FALSE(pixel_grid(reading, scale).floor.at({1, 1}));
  Grid grid = path_grid(reading, scale);
  grid.ends = {grid.cell({1, 1}), {grid.cell({1, 3})}};
  EXPECT_EQ(solve(grid).path.steps(), 10U);
}

}  // namespace
}  // namespace hedgerow::picture
