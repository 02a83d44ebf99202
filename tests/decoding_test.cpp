// Tests the decoding of picture files.

#include <nlohmann/json.hpp>

#include <array>

#include "support/photo.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using namespace std::string_literals;
using Json = nlohmann::json;
using DecodingCommand = Program;

TEST(Decoding, EveryFormatIsKnownByItsContent) {
  const Photo photo({.recipe = {.size = {7, 6}, .seed = 3}, .corridor = 12});
  for (const char* suffix :
       {".bmp", ".webp", ".tif", ".jpg", ".gif", ".heic", ".avif[effort=0]", ".png"}) {
    const std::string bytes = encoded(decode_picture(photo.bytes()), suffix);
    EXPECT_TRUE(is_solved_rightly(photo, bytes)) << suffix;
    EXPECT_TRUE(
        contains(error_from([&] { return read(bytes.substr(0, bytes.size() / 2)); }), "cut off"))
        << suffix;
  }
  const Grid tiles = to_grid(generate({.size = {20, 20}}));
  EXPECT_EQ(grid_from(encoded(decode_picture(written({tiles}, Format::pixels)), ".bmp")), tiles);
}

TEST_F(DecodingCommand, AGoodPhotoWithNoDecoderIsNotCalledDamaged) {
  put("photo.heic", encoded(Image({64, 64}, {255, 255, 255}), ".heic"));
  // With this setting libvips finds none of its modules, one of which reads HEIC.
  EXPECT_TRUE(refuses("VIPSHOME=$PWD hedgerow solve photo.heic", {"no decoder", "libheif-plugin"}));
}

TEST(Decoding, WhatFollowsAJpegIsIgnored) {
  const Photo photo({.recipe = {.size = {7, 6}, .seed = 3}, .corridor = 12, .jpeg_quality = 80});
  EXPECT_TRUE(is_solved_rightly(photo, photo.bytes() + "ftypmp42 \xFF\xDA and a phone's video"));
}

TEST(Decoding, ExifTurnsThePictureUpright) {
  Image image({32, 16}, {255, 255, 255});
  for (Cell pixel = 0; pixel < 64; ++pixel) image[point_of({8, 8}, pixel)] = {};
  const std::string jpeg = encoded(image, ".jpg[strip]");
  // These are where the stored top left corner appears, for orientations 1 to 8.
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

TEST(Decoding, PicturesPastTheLimitAreRefusedByTheirHeaders) {
  const Image small({16, 16});
  std::string jpeg = encoded(small, ".jpg[strip]");
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "NxNx");
  std::string bmp = encoded(small, ".bmp");
  bmp.replace(18, 8, "xN\0\0xN\0\0"s);
  const std::string svg =
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="20088" height="20088"/>)";
  for (const std::string& bytes : {jpeg, bmp, svg}) {
    EXPECT_TRUE(contains(error_from([&] { return read(bytes); }),
                         "20088x20088 pixels, and the limit is 64 million"));
  }
}

TEST_F(DecodingCommand, IndexPicksAPageOfAPdfAt150Dpi) {
  ok("hedgerow book --count 2 --size 9x7 --seed 1 --title Mazes --page a4 -o a.pdf");
  EXPECT_TRUE(contains(sh("hedgerow solve a.pdf").err, "page 1 of 4"));
  EXPECT_TRUE(refuses("hedgerow solve a.pdf --index 99", {"no page 99"}));
  const Json result = Json::parse(ok("hedgerow solve a.pdf --index 2 --json -o out.png"));
  EXPECT_EQ(result["read_as"]["cells"], Json({9, 7}));
  EXPECT_NEAR(decode_picture(get("out.png")).size.width, 210 / 25.4 * 150, 1);
}

TEST_F(DecodingCommand, AnSvgCountsItsOwnPixelsAndLoadsNothingElse) {
  ok("hedgerow generate --size 9x7 --seed 1 -o maze.png");
  ok("hedgerow generate --size 30x20 --seed 1 --wall-width 0.1 -o maze.svg");
  const std::string opening = R"(<svg xmlns="http://www.w3.org/2000/svg" width="120" height="80">)";
  const std::string drawing = get("maze.svg");
  const std::size_t view = drawing.find("viewBox");
  put("small.svg", opening + "<svg " + drawing.substr(view) + "</svg>");
  const Json result = Json::parse(ok("hedgerow solve small.svg --json"));
  EXPECT_EQ(result["read_as"]["cells"], Json({30, 20}));
  EXPECT_NEAR(result["goal"][0], 112, 7);

  for (const std::string& folder : {""s, "file://" + ok("printf %s \"$PWD/\"")}) {
    put("holder.svg", concat(opening, R"(<image width="120" height="80" href=")", folder,
                             R"(maze.png"/></svg>)"));
    EXPECT_TRUE(refuses("hedgerow solve holder.svg", {"no maze found"}));
  }
}

TEST_F(DecodingCommand, OnlyAPictureLoadsTheLibrary) {
  ok("hedgerow generate --size 9x7 --seed 1 -o maze.png && hedgerow generate --seed 1 -o maze.txt");
  ok("hedgerow generate --seed 1 --format pixels -o tiles.png");
  const auto loads = [&](const char* file) {
    return sh(concat("LD_DEBUG=files hedgerow solve ", file)).err.find("libvips") !=
           std::string::npos;
  };
  EXPECT_TRUE(loads("maze.png"));
  EXPECT_FALSE(loads("maze.txt"));
  EXPECT_FALSE(loads("tiles.png"));
}

}  // namespace
}  // namespace hedgerow::testing
