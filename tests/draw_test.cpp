#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include "draw/drawing.hpp"
#include "draw/maze_lines.hpp"
#include "draw/svg.hpp"
#include "formats/images/decode.hpp"
#include "model/shapes.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using Drawing = Program;

constexpr double cell_pixels = 40;

std::string drawn(const Puzzle& puzzle, Format format, Look look, bool solved = false) {
  std::ostringstream out;
  write(puzzle, out,
        {.format = format,
         .solve = solved,
         .draw = {.look = look, .cell_size = 25.4, .dpi = cell_pixels}});
  return out.str();
}

Rgb pixel_at(const Image& image, Vec place) {
  return image[Point{static_cast<int>(place.x * cell_pixels),
                     static_cast<int>(place.y * cell_pixels)}];
}
bool is_ink(Rgb c) { return c.red < 90 && c.luma() < 90; }
bool is_red(Rgb c) { return c.red > c.green + 110; }

/// Samples the image across each side of each cell, and expects ink only where the side is closed.
AssertionResult shows_the_passages(const Image& image, const PaperLayout& paper) {
  const Maze& maze = paper.maze();
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    for (int side = 0; maze.contains(cell) && side < paper.sides(cell); ++side) {
      bool inked = false;
      for (int i = 0; i <= 8; ++i)
        inked = inked || is_ink(pixel_at(image, paper.port(cell, side) -
                                                    paper.outward(cell, side) * (i / cell_pixels)));
      const bool open = maze.is_open(cell, side) || paper.opening(cell) == side;
      // Under a bridge, the rail may lie a little farther in.
      if (inked == open && (open || !paper.crossing(cell)))
        return ::testing::AssertionFailure() << "cell " << cell << ", side " << side;
    }
  }
  return ::testing::AssertionSuccess();
}

TEST_F(Drawing, AWallIsDrawnExactlyWhereNoPassageIsOpenAndTheSolutionCrossesNone) {
  Random random(1);
  for (int trial = 0; trial < 6 * std::ssize(shapes()); ++trial) {
    Recipe recipe = random_recipe(random);
    while (recipe.shape != shapes()[trial / 2 % shapes().size()].id) recipe = random_recipe(random);
    // Fitted cells may have bent sides, so outline_test.cpp tests them.
    if (has_fitted_cells({.shape = recipe.shape})) continue;
    recipe.mud = 0;
    recipe.floors = 1;
    recipe.ends = EndPlacement::border;
    const Maze maze = generate(recipe);
    const PaperLayout paper(maze);
    const Look look = trial % 2 == 0 ? Look::lines : Look::corridors;
    SCOPED_TRACE(describe(recipe) + (look == Look::lines ? "" : " --look corridors"));
    const Image plain = decode_picture(drawn({maze}, Format::png, look));
    ASSERT_TRUE(shows_the_passages(plain, paper));
    put("a.svg", drawn({maze}, Format::svg, look));
    ASSERT_TRUE(
        shows_the_passages(decode_picture(ok("rsvg-convert --dpi-x 40 --dpi-y 40 a.svg")), paper));

    const Image solved = decode_picture(drawn({maze}, Format::png, look, true));
    for (Cell pixel = 0; pixel < plain.count(); ++pixel)
      ASSERT_FALSE(is_red(solved[pixel]) && is_ink(plain[pixel]))
          << concat(point_of(plain.size, pixel));
    Cell from = no_cell;
    for (const Cell cell : solve(maze).path) {
      const auto side = maze.side_towards(cell, std::exchange(from, cell));
      ASSERT_TRUE(!side || is_red(pixel_at(solved, paper.port(cell, *side))));
    }
  }
}

double arc_length(Vec from, Vec to, Vec center) {
  const Vec a = from - center;
  const Vec b = to - center;
  return a.length() * std::abs(std::atan2(a.cross(b), a.dot(b)));
}

TEST_F(Drawing, WallsAreJoinedIntoLongStrokesAndNoneIsDrawnTwice) {
  for (const ShapeInfo& shape : shapes()) {
    if (has_fitted_cells({.shape = shape.id})) continue;
    SCOPED_TRACE(shape.name);
    const Maze maze = generate({.shape = shape.id, .size = {20, 20}});
    const PaperLayout paper(maze);
    std::set<Edge> walls;
    double expected = 0;
    for (Cell cell = 0; cell < maze.id_count(); ++cell) {
      for (int side = 0; side < maze.sides(cell); ++side) {
        const auto [a, b] = paper.edge(cell, side);
        if (!maze.is_open(cell, side) && paper.opening(cell) != side &&
            walls.insert(std::minmax(a, b)).second)
          expected += paper.is_arc({a, b})
                          ? arc_length(paper.point(a), paper.point(b), paper.pivot(0))
                          : (paper.point(a) - paper.point(b)).length();
      }
    }
    double length = 0;
    std::size_t strokes = 0;
    Vec pen;
    const Figure figure = wall_lines(paper, 0).inner;
    for (const Figure::Step& step : figure.steps()) {
      strokes += step.kind == Figure::Step::Kind::move ? 1 : 0;
      length += step.kind == Figure::Step::Kind::line ? (step.to - pen).length() : 0;
      length += step.kind == Figure::Step::Kind::arc ? arc_length(pen, step.to, step.by) : 0;
      pen = step.to;
    }
    EXPECT_NEAR(length, expected, 0.05);
    EXPECT_LT(3 * strokes, walls.size());
  }
}

TEST_F(Drawing, SvgIsPlainAndSmall) {
  for (const char* look : {"lines", "corridors"}) {
    const std::string svg = ok(concat(
        "hedgerow generate --size 100 --seed 1 --algorithm prim --solution --format svg --look ",
        look));
    EXPECT_LT(svg.size(), look == std::string("lines") ? 150'000U : 300'000U);
    for (const char* part :
         {"width=\"675mm\"", "<g id=\"walls\">", "<g id=\"ends\">", "<g id=\"solution\">"})
      EXPECT_TRUE(contains(svg, part));
    EXPECT_FALSE(contains(svg, "style") || contains(svg, "class"));
  }
  const std::string styled =
      ok("hedgerow generate --format svg --wall-color 1b5e20 --background none --wall-width 0.3");
  EXPECT_TRUE(contains(styled, R"(stroke="#1b5e20" stroke-width="5")"));
  EXPECT_FALSE(contains(styled, "<rect"));
  EXPECT_TRUE(refuses("hedgerow generate --format svg --wall-color '\"><x'", {"--wall-color"}));
  EXPECT_TRUE(refuses("hedgerow generate --format svg --wall-width 5", {"at most 3.6"}));
  EXPECT_TRUE(refuses("hedgerow generate --look corridors", {"svg, png, pdf or gif"}));
}

TEST_F(Drawing, ARegularGridIsDrawnAsCellsAndAnyOtherAsTiles) {
  const Maze maze = generate({.size = {6, 4}, .mud = 0.2});
  Grid opened = to_grid(maze);
  for (const Point gap : {Point{1, 0}, Point{11, 8}}) opened.set_floor(gap, true);
  EXPECT_EQ(drawn({opened}, Format::svg, Look::lines, true),
            drawn({maze}, Format::svg, Look::lines, true));
  Random random(2);
  const Grid grid = random_grid(random, {9, 7}, 40);
  for (const Look look : {Look::lines, Look::corridors}) {
    const Image image = decode_picture(drawn({grid}, Format::png, look));
    for (Cell tile = 0; tile < 63; ++tile) {
      const Point p = grid.point(tile);
      ASSERT_NE(is_ink(pixel_at(image, {p.x + 0.9, p.y + 1.35})), grid.is_floor(p));
    }
  }
}

/// Returns the sides of the outer wall that a drawing leaves open, for example "0N 5E ".
std::string gaps_drawn(const Puzzle& puzzle) {
  const Image image = decode_picture(drawn(puzzle, Format::png, Look::lines));
  const Grid* grid = std::get_if<Grid>(&puzzle.board);
  const auto cells = grid != nullptr ? to_maze(*grid) : std::get<Maze>(puzzle.board);
  if (!cells) return "not a regular maze";
  const Maze& maze = *cells;
  const PaperLayout paper(maze);
  std::string gaps;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    for (int side = 0; side < 4; ++side) {
      if (maze.across(cell, side) == no_cell && !is_ink(pixel_at(image, paper.port(cell, side))))
        gaps += concat(cell, std::string_view("NESW")[side], ' ');
    }
  }
  return gaps;
}

TEST_F(Drawing, HasTheOpeningsOfTheMazeThatWasRead) {
  const Maze maze = generate({.size = {3, 2}, .seed = 1});
  EXPECT_EQ(gaps_drawn({maze}), "0N 5S ");
  for (const Format format : {Format::text, Format::ascii, Format::box, Format::micromouse,
                              Format::hex_digits, Format::adjacency}) {
    const Puzzle closed = read(written({maze}, format)).puzzle;
    EXPECT_EQ(gaps_drawn(closed), "") << info(format).name;
    EXPECT_EQ(gaps_drawn(read(written(closed, Format::json)).puzzle), "") << info(format).name;
  }
  const Puzzle art = read("+--+--+--+\n   |     |\n+  +  +  +\n|     |   \n+--+--+--+\n").puzzle;
  EXPECT_EQ(gaps_drawn(art), "0W 5E ");
  EXPECT_EQ(gaps_drawn(read(written(art, Format::json)).puzzle), "0W 5E ");
}

TEST_F(Drawing, APicturesCleanCopyKeepsItsOpenings) {
  Grid grid = to_grid(generate({.size = {8, 6}, .seed = 2}));
  for (const Point gap : {Point{0, 1}, Point{16, 11}}) grid.set_floor(gap, true);
  const Puzzle picture = read(drawn({grid}, Format::png, Look::lines)).puzzle;
  EXPECT_EQ(gaps_drawn(to_cells(picture)), "0W 47E ");
  std::ostringstream text;
  EXPECT_TRUE(contains(write(picture, text).at(0), "openings in the outer wall are closed"));
}

TEST_F(Drawing, AClosedMazeIsCutWithNoDoor) {
  // With no door, the outer wall has an outline and a hole. A door would also cut a piece loose.
  EXPECT_TRUE(contains(sh("hedgerow generate --seed 1 --size 4 -o a.dxf").err, "openings"));
  EXPECT_EQ(sh("hedgerow generate --seed 1 --size 4 | hedgerow convert -o a.dxf").err, "");
}

TEST_F(Drawing, WallsOnAPageHaveTheWidthThatWasAskedFor) {
  const auto number_after = [](const std::string& svg, std::string_view text) {
    return std::stod(svg.substr(svg.find(text, svg.find("<svg")) + text.size()));
  };
  ok("hedgerow generate --size 30x40 --seed 1 -o big.json; hedgerow generate --size 3 -o "
     "small.json");
  for (const std::string command :
       {"convert big.json", "convert small.json", "solve big.json --explored",
        "solve big.json --distances --source 1,1", "check big.json --answer R"}) {
    const std::string svg =
        sh("hedgerow " + command + " --page a5 --wall-width 0.8 --format svg").out;
    const double mm_per_unit = number_after(svg, "width=\"") / number_after(svg, "viewBox=\"0 0 ");
    const std::string walls = "<svg" + svg.substr(svg.find("id=\"walls\""));
    EXPECT_NEAR(number_after(walls, "stroke-width=\"") * mm_per_unit, 0.8, 0.005) << command;
  }
  EXPECT_TRUE(
      refuses("hedgerow convert big.json --page a5 --wall-width 3 -o a.svg", {"at most 2.1"}));
  EXPECT_TRUE(refuses("hedgerow book --count 1 --size 40 --wall-width 3.5 -o a.pdf", {"at most"}));
  for (const std::string file : {"a.svg", "a.stl"})
    EXPECT_TRUE(refuses("hedgerow convert --wall-width 1 -o " + file, {"tiles"}, "S  #\n#  E\n"));
}

TEST_F(Drawing, ANoncharacterSpoilsNoFile) {
  const std::string label = "a\xEF\xBF\xBF";
  ok("hedgerow generate --seed 1 --trail " + label +
     ",b -o a.json; hedgerow convert a.json -o a.svg");
  EXPECT_TRUE(contains(get("a.json"), label));
  EXPECT_TRUE(contains(get("a.svg"), ">a\uFFFD<"));
  EXPECT_FALSE(contains(get("a.svg"), label));
  ok("hedgerow convert a.json -o a.pdf; hedgerow book --count 1 -o b.pdf --title " + label);
  EXPECT_TRUE(contains(ok("pdftotext a.pdf -; pdftotext b.pdf -"), "a\uFFFD"));
}

TEST_F(Drawing, ACharacterThatNoFontHasIsRefused) {
  // Unicode has no character with this number, so no font has it.
  const std::string unknown = "\U000D1234";
  for (const std::string command : {"generate -o c.png --trail a,", "generate -o c.pdf --trail a,",
                                    "book --count 1 -o c.pdf --title "})
    EXPECT_TRUE(refuses(concat("hedgerow ", command, unknown, " --seed 1"), {"no font has"}))
        << command;
}

TEST_F(Drawing, ShowsStairsMudAndDistances) {
  const std::string svg = ok("hedgerow generate --floors 2 --mud 0.2 --distances --format svg");
  for (const char* part :
       {"id=\"stairs\"", ">Floor 2<", "id=\"mud\"", "id=\"distances\"", "#fde725"})
    EXPECT_TRUE(contains(svg, part));
  EXPECT_TRUE(
      ok("hedgerow solve - --distances -o a.pdf --page a5", example).starts_with("Shortest path"));
  EXPECT_TRUE(contains(ok("pdfinfo a.pdf"), "419.528 x 595.276"));
}

TEST_F(Drawing, BothEndsOfAStairHaveOneLetter) {
  const Maze maze = generate({.floors = 2, .braid = 1});
  const std::string svg = written({maze}, Format::svg);
  EXPECT_NE(svg.find(">A<"), svg.rfind(">A<"));
}

TEST_F(Drawing, ThickWallsLeaveMostOfTheMazeWhite) {
  for (const Recipe& recipe : {Recipe{}, Recipe{.weave = 0.6}}) {
    const Image image = decode_picture(drawn({generate(recipe)}, Format::png, Look::corridors));
    EXPECT_LT(std::ranges::count_if(image.values, is_ink), 0.25 * 100 * cell_pixels * cell_pixels);
  }
}

TEST_F(Drawing, WordsMakeAMask) {
  const Maze maze =
      std::get<Maze>(read(ok("hedgerow generate --mask-text 'O I' --format json")).puzzle.board);
  const Size size = maze.layout().size;
  EXPECT_TRUE(is_spanning_tree(maze));
  EXPECT_TRUE(maze.contains(cell_at(size, {1, size.height / 2})));
  EXPECT_FALSE(maze.contains(cell_at(size, {size.height / 2, size.height / 2})));
  EXPECT_TRUE(refuses("hedgerow generate --mask-text ' '", {"one letter"}));
  put("no-fonts.conf", "<fontconfig></fontconfig>");
  EXPECT_TRUE(refuses("FONTCONFIG_FILE=$PWD/no-fonts.conf hedgerow generate --mask-text Hi",
                      {"no font has 'Hi'"}));
}

TEST_F(Drawing, AnSvgOfOverTenMegabytesOpens) {
  Mark mark{.figure = {}, .stroke_width = 1};
  mark.figure.move_to({0, 0});
  for (int step = 1; step < 800'000; ++step) mark.figure.line_to(Vec{1e6, 1e6} * (step % 2));
  Mark dot{.figure = {}, .stroke_width = 1};
  dot.figure.move_to({0, 0});
  dot.figure.line_to({9, 9});
  put("a.svg", to_svg({.size = {10, 10}, .groups = {{"long", {mark}}, {"last", {dot}}}}));
  ASSERT_GT(get("a.svg").size(), 11'000'000U);
  // Rendering the whole file would be slow. Exporting one element still parses all of it.
  EXPECT_TRUE(ok("rsvg-convert --export-id last a.svg").starts_with("\x89PNG"));
}

TEST_F(Drawing, APngKnowsItsResolution) {
  using namespace std::string_view_literals;
  // 300 dpi is 11,811 pixels per metre, on both axes.
  EXPECT_NE(ok("hedgerow generate --dpi 300 --format png").find("pHYs\0\0\x2E\x23\0\0\x2E\x23\1"sv),
            std::string::npos);
}

TEST_F(Drawing, WithNoBackgroundThickWallsLeaveNoWhite) {
  for (const ShapeInfo& shape : shapes()) {
    const std::string command =
        concat("hedgerow generate --seed 1 --size 5 --look corridors --shape ", shape.name);
    ok(concat(command, " --background none -o clear.svg && ", command,
              " --background red -o red.svg"));
    const Image on_red = decode_picture(ok("rsvg-convert -b red clear.svg"));
    const Image red = decode_picture(ok("rsvg-convert -b red red.svg"));
    put("clear.png", ok(command + " --background none --format png"));
    put("holder.svg",
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"><image href="clear.png" width="200" height="200"/></svg>)");
    const Image png_on_red = decode_picture(ok("rsvg-convert -b red holder.svg"));
    for (Cell pixel = 0; pixel < red.count(); ++pixel) {
      ASSERT_NEAR(on_red[pixel].red, red[pixel].red, 70) << shape.name;
      ASSERT_EQ(on_red[pixel].green, 0) << shape.name;
    }
    int inked = 0;
    for (Cell pixel = 0; pixel < png_on_red.count(); ++pixel) {
      ASSERT_EQ(png_on_red[pixel].green, 0) << shape.name;
      inked += is_ink(png_on_red[pixel]) ? 1 : 0;
    }
    EXPECT_GT(inked, 1000);
  }
}

TEST_F(Drawing, AVeryLongPathIsWrittenInPiecesThatDrawTheSame) {
  // This is one closed stroke of several megabytes, which goes around a square many times.
  Mark mark{.figure = {}, .stroke_width = 4};
  mark.figure.move_to({10, 10});
  for (int lap = 0; lap < 150'000; ++lap) {
    for (const Vec corner : {Vec{60, 10}, {60, 60}, {10, 60}, {10, 10}})
      mark.figure.line_to(corner);
  }
  mark.figure.line_to({35, 35});
  mark.figure.line_to({35, 10});
  mark.figure.close();
  const std::vector<std::string> pieces = path_data(mark, 1);
  ASSERT_GT(pieces.size(), 1U);
  for (const std::string& piece : pieces) {
    EXPECT_LT(piece.size(), 1'100'000U);
    EXPECT_TRUE(piece.starts_with("m10 10h") || piece.starts_with("m60 10v") ||
                piece.starts_with("m60 60h") || piece.starts_with("m10 60v"));
  }
  EXPECT_TRUE(pieces.back().ends_with("l25 25v-25L10 10"));

  ok("hedgerow generate --size 600 --seed 1 --solution -o a.svg");
  EXPECT_LT(std::stoi(ok("wc -L <a.svg")), 1'100'000);
  EXPECT_GT(std::stoi(ok("wc -c <a.svg")), 2'000'000);
}

TEST_F(Drawing, ALargeGridShowsNoSeamBetweenItsBlocks) {
  Random random(3);
  const Grid grid = random_grid(random, {530, 4}, 60);
  for (const Look look : {Look::lines, Look::corridors}) {
    const Image image = decode_picture(drawn({grid}, Format::png, look));
    for (int x = 500; x < 525; ++x) {
      for (int y = 0; y < 4; ++y) {
        const bool both_wall = !grid.is_floor({x, y}) && !grid.is_floor({x + 1, y});
        ASSERT_TRUE(!both_wall || pixel_at(image, {x + 1.75, y + 1.25}).luma() == 0);
        ASSERT_NE(is_ink(pixel_at(image, {x + 0.9, y + 1.35})), grid.is_floor({x, y}));
      }
    }
  }
}

}  // namespace
}  // namespace hedgerow::testing
