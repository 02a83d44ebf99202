#include <nlohmann/json.hpp>

#include "read/picture/filters.hpp"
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
                      {"its ends are unclear", "3 openings", "number 3 is at", "--start "}));
  // The numbers stand on orange labels, which are larger than the three orange dots.
  const Image seen = decode_picture(get("seen.png"));
  const Blobs orange(mask_where(seen, [](Rgb c) { return c.packed() == 0xFF9800; }), true);
  EXPECT_EQ(std::ranges::count_if(orange.list, [](const Blob& spot) { return spot.height() > 28; }),
            3);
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
  const Outcome sealed = sh("hedgerow solve in.png");
  EXPECT_EQ(sealed.exit_code, 1);
  EXPECT_TRUE(sealed.out.starts_with("There is no way from the start to the goal"));

  // The third opening may lead into a part of the maze that was not seen.
  maze.ends.goals.push_back(9);
  put("in.png", written({maze}, Format::png));
  EXPECT_TRUE(
      refuses("hedgerow solve in.png --start 0,0 --goal 400,400", {"may have been missed"}));
}

/// Draws a line across the true path, between the cell after `steps` steps and the next.
std::string with_line_across_the_path(const Photo& photo, int steps, double width, Rgb color) {
  const Path path = solve(photo.maze()).path;
  const Vec a = to_vec(photo.pixel_of(*std::next(path.begin(), steps)));
  const Vec b = to_vec(photo.pixel_of(*std::next(path.begin(), steps + 1)));
  return recolored(photo, [&, along = (b - a).with_length(1)](Rgb c, Point p) {
    const Vec off = to_vec(p) - midway(a, b) + Vec{0.1, 0.1};
    const bool is_on_line =
        std::abs(off.dot(along)) < width / 2 && std::abs(off.cross(along)) < (b - a).length() / 2;
    return is_on_line && c.luma() > color.luma() ? color : c;
  });
}

TEST(Pictures, NoPathCrossesAHairlineOrAFaintWall) {
  const Photo photo({.recipe = {.size = {6, 6}, .seed = 3}, .corridor = 90});
  ASSERT_TRUE(is_solved_rightly(photo, photo.bytes()));
  for (const auto& [width, level] :
       {std::pair{1.0, 0}, {1.0, 130}, {10.0, 130}, {10.0, 204}, {1.0, 187}}) {
    const std::string bytes =
        with_line_across_the_path(photo, 3, width, Rgb::of(level, level, level));
    bool is_solved = false;
    std::ignore = error_from([&] { is_solved = solve(read(bytes).puzzle).solved(); });
    EXPECT_FALSE(is_solved) << width << " pixels of level " << level;
    // A clean copy has the wall, or is refused.
    bool is_copied_open = false;
    std::ignore = error_from(
        [&] { is_copied_open = has_passages_of(to_cells(read(bytes).puzzle), photo.maze()); });
    EXPECT_FALSE(is_copied_open) << width << " pixels of level " << level;
  }
}

TEST(Pictures, TheGivenShadeOfWallIsObeyed) {
  const Photo photo({.recipe = {.size = {8, 7}, .seed = 2}, .corridor = 16});
  const std::string negative =
      recolored(photo, [](Rgb c, Point) { return Rgb::from(0xFFFFFF - c.packed()); });
  EXPECT_TRUE(is_solved_rightly(photo, photo.bytes(), {.wall = "dark"}));
  EXPECT_TRUE(is_solved_rightly(photo, negative, {.wall = "light"}));
  // With the other shade, the corridors are walls, so a path between their middles cannot exist.
  const auto is_solved_with = [&](const std::string& bytes, const std::string& wall) {
    const ReadOptions options{
        .wall = wall, .start = photo.pixel_of(0), .goals = {photo.pixel_of(55)}};
    bool is_solved = false;
    std::ignore = error_from([&] { is_solved = solve(read(bytes, options).puzzle).solved(); });
    return is_solved;
  };
  EXPECT_TRUE(is_solved_with(photo.bytes(), "dark"));
  EXPECT_FALSE(is_solved_with(photo.bytes(), "light"));
  EXPECT_FALSE(is_solved_with(negative, "dark"));
}

TEST(Pictures, WallsThatAreWiderThanTheCorridorsAreNotTakenForCorridors) {
  const Photo photo({.recipe = {.size = {9, 9}, .seed = 5}, .corridor = 36, .caption = true});
  const Image thin = decode_picture(photo.bytes());
  const Grey thick = picture::eroded(mapped(thin, [](Rgb c) { return c.green; }), 11);
  const std::string bytes =
      recolored(photo, [&](Rgb, Point p) { return Rgb{thick[p], thick[p], thick[p]}; });
  EXPECT_TRUE(
      is_solved_rightly(photo, bytes, {.start = photo.pixel_of(0), .goals = {photo.pixel_of(80)}}));
}

TEST(Pictures, AGivenEndIsNotMovedAcrossAWall) {
  // The maze is closed, so a point in the margin has a wall between it and every corridor.
  const Photo photo(
      {.recipe = {.size = {8, 7}, .seed = 2}, .caption = true, .colored_marks = true});
  const Point inside = photo.pixel_of(3);
  const ReadOptions options{.start = Point{inside.x, inside.y - 20}, .goals = {photo.pixel_of(50)}};
  EXPECT_TRUE(
      contains(error_from([&] { return read(photo.bytes(), options); }), "is not in a corridor"));
}

TEST(Pictures, NoPathGoesAroundInTheMarginWithinAFrame) {
  const Photo photo({.recipe = {.size = {14, 14}, .seed = 4}, .corridor = 16});
  const Vec first = to_vec(photo.pixel_of(0));
  const Vec middle = midway(first, to_vec(photo.pixel_of(14 * 14 - 1)));
  const double reach = (middle.x - first.x) * (8.0 / 6.5);
  Image image = decode_picture(photo.bytes());
  for_each_in(image.size, [&](Point p) {
    const double distance = std::max(std::abs(p.x - middle.x), std::abs(p.y - middle.y));
    // The frame replaces the arrows.
    if (distance > reach * (7.2 / 8))
      image[p] = std::abs(distance - reach) < 1 ? Rgb{} : Rgb{255, 255, 255};
  });
  EXPECT_TRUE(is_solved_rightly(photo, encode_png(image)));
}

TEST(Pictures, TheGreenMarkIsTheStartWhicheverWayUp) {
  for (const double turns : {0.0, 0.5}) {
    const Photo photo(
        {.recipe = {.size = {8, 7}, .seed = 6}, .turns = turns, .colored_marks = true});
    const Grid grid = std::get<Grid>(read(photo.bytes()).puzzle.board);
    EXPECT_LT(apart(grid.point(grid.ends.start.value_or(0)), photo.pixel_of(0)), 10) << turns;
  }
}

TEST(Pictures, ArrowsGiveTheDirectionWhicheverWayUp) {
  for (const double turns : {0.0, 0.25, 0.5, 0.75}) {
    const Photo photo({.recipe = {.size = {6, 5}, .seed = 6}, .turns = turns});
    const Grid grid = std::get<Grid>(read(photo.bytes()).puzzle.board);
    EXPECT_LT(apart(grid.point(grid.ends.start.value_or(0)), photo.pixel_of(0)), 25) << turns;
  }
}

TEST(Pictures, WordsGiveTheDirection) {
  const auto starts_at_the_top = [](const std::string& top, const std::string& bottom) {
    const std::string svg = concat(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300" viewBox="0 0 750 750" )",
        R"(font-family="sans-serif" font-size="60" text-anchor="middle"><path fill="none" )",
        R"(stroke="#000" stroke-width="10" stroke-linecap="square" d="m125 125v500h400m100 0v-500)",
        R"(h-400v100h300m0 100h-200v100h-200m100-100v-100m200 100v200h100m0-100h100m-300 200v-100)",
        R"(h-100"/><text x="175" y="95">)", top, R"(</text><text x="575" y="700">)", bottom,
        "</text></svg>");
    const Grid grid = std::get<Grid>(read(svg).puzzle.board);
    return grid.point(grid.ends.start.value_or(0)).y < 150;
  };
  EXPECT_TRUE(starts_at_the_top("START", "FINISH"));
  EXPECT_FALSE(starts_at_the_top("FINISH", "START"));
  EXPECT_FALSE(starts_at_the_top("End", "Start"));
}

TEST(Pictures, AMirrorImageHasTheMirroredPath) {
  const Photo photo({.recipe = {.shape = Shape::hex, .seed = 9},
                     .corridor = 11,
                     .turns = 0.03,
                     .dims = true,
                     .jpeg_quality = 60});
  const Puzzle puzzle = read(encode_png(picture::mirrored(decode_picture(photo.bytes())))).puzzle;
  const Size size = photo.size();
  std::vector<Cell> path;
  for (const Solution solution = solve(puzzle); const Cell pixel : solution.path) {
    const Point p = point_of(size, pixel);
    path.push_back(cell_at(size, {size.width - 1 - p.x, p.y}));
  }
  EXPECT_EQ(photo.cells_under(path), photo.true_cells());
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
