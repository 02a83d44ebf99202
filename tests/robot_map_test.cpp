// Tests PBM and PGM pictures, and occupancy grids.

#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

using namespace std::string_literals;

/// A room that unknown space divides, except along its bottom wall.
std::string room_of(Size size, const std::array<std::string, 3>& wall_free_and_unknown,
                    std::string_view row_end) {
  std::string text;
  for (int y = 0; y < size.height; ++y, text += row_end) {
    for (int x = 0; x < size.width; ++x) {
      const bool is_wall = x == 0 || y == 0 || x == size.width - 1 || y == size.height - 1;
      text += wall_free_and_unknown[is_wall                                      ? 0
                                    : x == size.width / 2 && y < size.height - 2 ? 2
                                                                                 : 1];
    }
  }
  return text;
}

TEST(RobotMaps, HaveNoFloorInUnknownSpace) {
  for (const Size size : {Size{7, 6}, Size{61, 40}}) {
    const std::string header =
        concat("\n# CREATOR: map_saver.cpp 0.050 m/pix\n", size.width, ' ', size.height, '\n');
    for (const std::string& file :
         {concat("P5", header, "255\n", room_of(size, {"\0"s, "\xFE", "\xCD"}, "")),
          concat("P5", header, "65535\n", room_of(size, {"\0\0"s, "\xFE\xFE", "\xCD\xCD"}, "")),
          concat("P2", header, "255\n", room_of(size, {"0 ", "255 ", "205 "}, "\r\n")),
          room_of(size, {"0 ", "254 ", "205 "}, "\n"), room_of(size, {"100 ", "0 ", "-1 "}, "\n"),
          room_of(size, {"100 ", "0 ", "65 "}, "\n")}) {
      const Reading reading =
          read(file, {.start = Point{1, 1}, .goals = {Point{size.width - 2, 1}}});
      EXPECT_EQ(steps_through(reading.puzzle), size.width - 3 + 2 * (size.height - 3))
          << printable(file.substr(0, 80));
      EXPECT_TRUE(reading.read_as.alternatives.empty());
    }
  }
}

TEST(RobotMaps, MayHaveSmallPercentages) {
  const ReadOptions ends{.start = Point{0, 0}, .goals = {Point{4, 0}}};
  EXPECT_EQ(steps_through(read("0,0,-1,0,0\n0,100,100,100,0\n0,1,5,0,0\n", ends).puzzle), 8);
}

TEST(RobotMaps, HaveNoGuessedEndsAndMayBeBlackAndWhite) {
  EXPECT_EQ(grid_from("P5 61 40 255\n" + room_of({61, 40}, {"\0"s, "\xFE", "\xCD"}, "")).ends,
            Ends{});
  const Reading drawn = read("P1 61 40\n" + room_of({61, 40}, {"1", "0", "1"}, "\n"));
  EXPECT_EQ(drawn.read_as.format, Format::pixels);
}

TEST(Netpbm, GivesTheSameTilesInEveryForm) {
  const Grid expected = grid_from("##########\n          \n##########\n", {.from = Format::text});
  const std::string white(10, '\x0F');
  const std::string black(10, '\0');
  for (const std::string& file :
       {"P1\n10 3\n1111111111\n0000000000\n1 1 1 1 1 1 1 1 1 1\n"s,
        "P4 10 3\n\xFF\xC0\0\0\xFF\xC0"s, concat("P5 10 3 15\n", black, white, black),
        concat("P6 10 3 15\n", black, black, black, white, white, white, black, black, black)})
    EXPECT_EQ(grid_from(file).floor, expected.floor) << printable(file);
}

TEST(Netpbm, NamesItsFaults) {
  const auto refusal = [](const std::string& file) {
    return error_from([&] { return read(file); });
  };
  EXPECT_TRUE(contains(refusal("P5 100 100 255\nabc"), "cut off"));
  EXPECT_TRUE(contains(refusal("P2 3 1 9\n1 2      \n"), "cut off"));
  EXPECT_TRUE(contains(refusal("P5 90000 90000 255\nabc"), "the limit is"));
  EXPECT_TRUE(contains(refusal("P2 3 1 9\n1 x 3\n"), "line 2, column 3: a pixel"));
  EXPECT_TRUE(contains(refusal("P2 3 1 9\n1 2 3 4\n"), "more pixels than its size"));
}

}  // namespace
}  // namespace hedgerow::testing
