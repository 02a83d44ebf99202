#include <leptonica/allheaders.h>
#include <nlohmann/json.hpp>

#include <array>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "support/photo.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using namespace std::string_literals;
using Json = nlohmann::json;
using PictureCommand = Program;

AssertionResult is_solved_rightly(const Photo& photo, const std::string& bytes,
                                  const ReadOptions& options = {}) {
  return AssertionResult(photo.cells_under(solve(read(bytes, options).puzzle).path) ==
                         photo.true_cells());
}

template <class Recolor>
std::string recolored(const Photo& photo, Recolor recolor) {
  Image image = decode_picture(photo.bytes());
  for (Cell pixel = 0; pixel < image.count(); ++pixel)
    image[pixel] = recolor(image[pixel], point_of(image.size, pixel));
  return encode_png(image);
}

/// PICTURE_TRIALS sets how many to run. PICTURE_FOLDER keeps the pictures that were not solved.
TEST(Pictures, TroubledPhotosAreRightOrRefusedButNeverWrong) {
  const char* asked = std::getenv("PICTURE_TRIALS");
  const char* seed = std::getenv("PICTURE_SEED");
  const int trials = asked != nullptr ? std::stoi(asked) : 8;
  Random random(seed != nullptr ? std::stoi(seed) : 1);
  int right = 0;
  int refused = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const PhotoPlan plan = random_photo_plan(random);
    const Photo photo(plan);
    bool is_right = false;
    const std::string refusal =
        error_from([&] { is_right = is_solved_rightly(photo, photo.bytes()); });
    right += is_right ? 1 : 0;
    if (is_right) continue;
    refused += refusal == "(no error)" ? 0 : 1;
    std::cout << trial << " (" << plan.describe()
              << "): " << (refusal == "(no error)" ? "WRONG" : refusal.substr(0, 70)) << '\n';
    if (const char* folder = std::getenv("PICTURE_FOLDER"))
      std::ofstream(concat(folder, "/trial-", trial)) << photo.bytes();
  }
  std::cout << right << " right, " << refused << " refused, " << trials - right - refused
            << " wrong\n";
  EXPECT_EQ(right + refused, trials);
  EXPECT_GE(right * 100, trials * 95);
}

TEST(Pictures, WallsMayBeLightOrColored) {
  const Photo photo({.recipe = {.shape = Shape::hex, .seed = 1}, .corridor = 14});
  for (const auto& [wall, floor] : {std::pair{0xFFFFFF, 0x101018},
                                    {0xE03010, 0x000000},
                                    {0xF0D000, 0xFFFFFF},
                                    {0x1030C0, 0xFFF060}}) {
    const auto paint = [from = Rgb::from(wall), to = Rgb::from(floor)](Rgb c, Point) {
      const auto mix = [&](int a, int b) {
        return static_cast<std::uint8_t>(a + (b - a) * c.green / 255);
      };
      return Rgb{mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
    };
    EXPECT_TRUE(is_solved_rightly(photo, recolored(photo, paint))) << std::hex << wall;
  }
}

TEST(Pictures, OnePixelDiagonalWallsDoNotLeakAndAFaintPatternIsFloor) {
  const Photo photo({.recipe = {.shape = Shape::triangle, .size = {16, 9}, .seed = 2},
                     .corridor = 12,
                     .turns = 0.125});
  EXPECT_TRUE(is_solved_rightly(photo, recolored(photo, [](Rgb c, Point) {
                                  return c.green < 130 ? Rgb{} : Rgb{255, 255, 255};
                                })));
  EXPECT_TRUE(is_solved_rightly(photo, recolored(photo, [](Rgb c, Point p) {
                                  return c.green > 210 && (p.x % 17 < 2 || p.y % 17 < 2)
                                             ? Rgb{205, 215, 230}
                                             : c;
                                })));
}

TEST(Pictures, EveryFormatIsKnownByItsContent) {
  const Photo photo({.recipe = {.size = {7, 6}, .seed = 3}, .corridor = 12});
  const Grid tiles = to_grid(generate({.size = {20, 20}}));
  for (const int format : {IFF_BMP, IFF_GIF, IFF_WEBP, IFF_TIFF_LZW, IFF_JFIF_JPEG}) {
    const std::string bytes = encoded(decode_picture(photo.bytes()), format);
    EXPECT_TRUE(is_solved_rightly(photo, bytes)) << format;
    EXPECT_TRUE(
        contains(error_from([&] { return read(bytes.substr(0, bytes.size() / 2)); }), "cut off"))
        << format;
  }
  EXPECT_EQ(grid_from(encoded(decode_picture(written({tiles}, Format::pixels)), IFF_BMP)), tiles);
}

TEST(Pictures, ExifTurnsThePictureUpright) {
  Image image({32, 16}, {255, 255, 255});
  for (Cell pixel = 0; pixel < 64; ++pixel) image[point_of({8, 8}, pixel)] = {};
  const std::string jpeg = encoded(image, IFF_JFIF_JPEG);
  // Where the stored top left corner is seen, for orientations 1 to 8.
  const std::array<Point, 8> corners{
      {{0, 0}, {31, 0}, {31, 15}, {0, 15}, {0, 0}, {15, 0}, {15, 31}, {0, 31}}};
  for (char turn = 1; turn <= 8; ++turn) {
    const std::string exif =
        "\xFF\xE1\0\x22"
        "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s +
        turn + "\0\0\0\0\0\0\0"s;
    const Image upright = decode_picture(jpeg.substr(0, 2) + exif + jpeg.substr(2));
    ASSERT_EQ(upright.size.width, turn <= 4 ? 32 : 16);
    EXPECT_LT(upright[corners[turn - 1]].luma(), 60) << int{turn};
  }
}

TEST(Pictures, PastTheLimitAreRefusedBeforeDecoding) {
  EXPECT_TRUE(contains(error_from([] { return read("GIF89a\xFF\xFF\xFF\xFF\0\0\0"s); }),
                       "65535x65535 pixels, and the limit is 64 million"));
}

TEST_F(PictureCommand, SolvesInPixelsAndDrawsOnTheOriginal) {
  ok("hedgerow generate --seed 1 --shape circle --size 6 --ends center --mud 0.1 --dpi 90 "
     "--background none -o in.png");
  const Outcome plain = sh("hedgerow solve in.png");
  EXPECT_TRUE(plain.out.starts_with("Path: "));
  EXPECT_TRUE(contains(plain.err, "-o solved.png"));
  const Json result = Json::parse(ok("hedgerow solve in.png --json -o out.png --explain seen.png"));
  EXPECT_EQ(result["unit"], "pixels");
  const Image solved = decode_picture(get("out.png"));
  ASSERT_EQ(solved.size, decode_picture(get("in.png")).size);
  EXPECT_NEAR(result["goal"][0], solved.size.width / 2.0, 4);
  const Json& midway = result["path"][result["path"].size() / 2];
  EXPECT_EQ((solved[Point{midway[0], midway[1]}].packed()), 0xE6142DU);
  EXPECT_EQ(
      (decode_picture(get("seen.png"))[Point{result["start"][0], result["start"][1]}].packed()),
      0x00B040U);
  EXPECT_TRUE(refuses("hedgerow solve in.png -o out.svg", {"solved.png"}));
}

TEST_F(PictureCommand, UnclearEndsAreListedAndOptionsSettleThem) {
  Maze maze = generate({.seed = 4});
  maze.ends.goals.push_back(9);
  put("in.png", written({maze}, Format::png));
  EXPECT_TRUE(refuses("hedgerow solve in.png --explain seen.png",
                      {"3 openings", "--start ", " or --goal "}));
  EXPECT_FALSE(get("seen.png").empty());
  const Json result = Json::parse(ok("hedgerow solve in.png --json --start 0,0 --goal 400,400"));
  EXPECT_LT(result["start"][0], 75);
  EXPECT_GT(result["goal"][1], 370);
}

TEST_F(PictureCommand, ASealedMazeHasNoWayEvenRoundTheOutside) {
  Maze maze = generate({.seed = 5});
  const Path path = solve(maze).path;
  const auto middle = std::next(path.begin(), 9);
  maze.set_open(*middle, maze.side_towards(*middle, *std::next(middle)).value_or(0), false);
  put("in.png", written({maze}, Format::png));
  EXPECT_EQ(sh("hedgerow solve in.png").exit_code, 1);
}

TEST_F(PictureCommand, APictureWithNoMazeSaysSo) {
  Random random(6);
  Image noise({300, 200});
  for (Rgb& pixel : noise.values) pixel = Rgb::from(random.below(1 << 24));
  ok("hedgerow book --count 1 --title 'A page of words, and more words, in large type, one after "
     "another' -o a.pdf");
  ok("pdftoppm -r 60 -f 1 -l 1 -H 270 -png a.pdf words && mv words*.png words.png");
  for (const std::string& bytes : {encode_png(Image({200, 100}, {250, 250, 250})),
                                   encoded(noise, IFF_JFIF_JPEG), get("words.png")}) {
    EXPECT_TRUE(refuses("hedgerow solve -", {"no maze found"}, bytes));
  }
}

}  // namespace
}  // namespace hedgerow::testing
