#include <nlohmann/json.hpp>

#include "support/photo.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using Json = nlohmann::json;
using PictureCommand = Program;

template <class Recolor>
std::string recolored(const Photo& photo, Recolor recolor) {
  Image image = decode_picture(photo.bytes());
  for (Cell pixel = 0; pixel < image.count(); ++pixel)
    image[pixel] = recolor(image[pixel], point_of(image.size, pixel));
  return encode_png(image);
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

TEST_F(PictureCommand, ASquareMazeConvertsToItsCells) {
  const Photo photo(
      {.recipe = {.size = {11, 8}, .seed = 7}, .turns = 0.04, .dims = true, .jpeg_quality = 70});
  put("photo.jpg", photo.bytes());
  EXPECT_EQ(Json::parse(ok("hedgerow solve photo.jpg --json"))["read_as"]["cells"], Json({11, 8}));
  ok("hedgerow convert photo.jpg -o maze.json && hedgerow convert photo.jpg -o maze.pdf");
  EXPECT_EQ(std::get<Maze>(read(get("maze.json")).puzzle.board), photo.maze());
  EXPECT_EQ(ok("hedgerow convert photo.jpg"), written({photo.maze()}, Format::text));
  EXPECT_EQ(ok("hedgerow analyze photo.jpg"), ok("hedgerow analyze maze.json"));
  ok("hedgerow solve photo.jpg -o solved.svg && hedgerow solve maze.json -o true.svg");
  EXPECT_EQ(get("solved.svg"), get("true.svg"));
}

TEST(Pictures, AHalfDrawnSideIsReportedAndNotGuessed) {
  const Photo photo({.recipe = {.size = {11, 8}, .seed = 7}, .corridor = 30});
  const Path path = solve(photo.maze()).path;
  const auto from = std::next(path.begin(), 5);
  const Vec a = to_vec(photo.pixel_of(*from));
  const Vec b = to_vec(photo.pixel_of(*std::next(from)));
  const std::string bytes = recolored(photo, [&, along = (b - a).with_length(1)](Rgb c, Point p) {
    const Vec off = to_vec(p) - (a + b) * 0.5;
    return std::abs(off.dot(along)) < 2 && off.cross(along) > 0 && off.cross(along) < 17 ? Rgb{}
                                                                                         : c;
  });
  EXPECT_TRUE(contains(error_from([&] { return to_cells(read(bytes).puzzle); }),
                       "1 side could be wall or open"));
}

TEST(Pictures, AWhiteBoardOnADarkTableKeepsItsWallsDark) {
  const Photo photo({.recipe = {.size = {5, 5}, .seed = 2}, .corridor = 40});
  const Image board = decode_picture(photo.bytes());
  Image table({2 * board.size.width, 2 * board.size.height}, {12, 12, 14});
  for_each_in(board.size, [&](Point p) { table[Point{p.x + 90, p.y + 70}] = board[p]; });
  EXPECT_TRUE(has_passages_of(to_cells(read(encode_png(table)).puzzle), photo.maze()));
}

TEST_F(PictureCommand, UnclearEndsAreListedAndOptionsSettleThem) {
  Maze maze = generate({.seed = 4});
  maze.ends.goals.push_back(9);
  put("in.png", written({maze}, Format::png));
  EXPECT_TRUE(refuses("hedgerow solve in.png --explain seen.png",
                      {"3 openings", "--start ", " or --goal "}));
  EXPECT_FALSE(get("seen.png").empty());
  const Json result = Json::parse(ok("hedgerow solve in.png --json --start 0,0 --goal 400,400"));
  EXPECT_TRUE(contains(result["read_as"]["notes"][0].get<std::string>(), "the start was moved"));
  EXPECT_LT(result["start"][0], 75);
  EXPECT_GT(result["goal"][1], 370);
}

TEST_F(PictureCommand, ASealedMazeHasNoPathEvenAroundTheOutside) {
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
  for (const std::string& bytes :
       {encode_png(Image({200, 100}, {250, 250, 250})), encoded(noise, ".jpg"), get("words.png")}) {
    EXPECT_TRUE(refuses("hedgerow solve -", {"no maze found"}, bytes));
  }
}

}  // namespace
}  // namespace hedgerow::testing
