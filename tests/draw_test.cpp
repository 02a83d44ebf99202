#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include "draw/drawing.hpp"
#include "draw/looks.hpp"
#include "picture/image.hpp"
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

/// Walks out of each cell through each side, and expects ink on the way exactly where it is closed.
AssertionResult shows_the_passages(const Image& image, const Plan& plan) {
  const Maze& maze = plan.maze();
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    for (int side = 0; maze.contains(cell) && side < std::ssize(plan.sides(cell)); ++side) {
      bool inked = false;
      for (int i = 0; i <= 8; ++i)
        inked = inked || is_ink(pixel_at(image, plan.port(cell, side) -
                                                    plan.outward(cell, side) * (i / cell_pixels)));
      const bool open = maze.is_open(cell, side) || plan.door(cell) == side;
      // Under a bridge, the rail may lie a little farther in.
      if (inked == open && (open || !plan.crossing(cell)))
        return ::testing::AssertionFailure() << "cell " << cell << ", side " << side;
    }
  }
  return ::testing::AssertionSuccess();
}

TEST_F(Drawing, AWallIsDrawnExactlyWhereNoPassageIsOpenAndTheSolutionCrossesNone) {
  Random random(1);
  for (int trial = 0; trial < 30; ++trial) {
    Recipe recipe = random_recipe(random);
    while (recipe.shape != shapes()[trial / 2 % 5].id) recipe = random_recipe(random);
    recipe.mud = 0;
    recipe.floors = 1;
    recipe.ends = EndPlacement::border;
    const Maze maze = generate(recipe);
    const Plan plan(maze);
    const Look look = trial % 2 == 0 ? Look::lines : Look::corridors;
    SCOPED_TRACE(describe(recipe) + (look == Look::lines ? "" : " --look corridors"));
    const Image plain = decode_picture(drawn({maze}, Format::png, look));
    ASSERT_TRUE(shows_the_passages(plain, plan));
    put("a.svg", drawn({maze}, Format::svg, look));
    ASSERT_TRUE(
        shows_the_passages(decode_picture(ok("rsvg-convert --dpi-x 40 --dpi-y 40 a.svg")), plan));

    const Image solved = decode_picture(drawn({maze}, Format::png, look, true));
    for (Cell pixel = 0; pixel < plain.count(); ++pixel)
      ASSERT_FALSE(is_red(solved[pixel]) && is_ink(plain[pixel]))
          << concat(point_of(plain.size, pixel));
    Cell from = no_cell;
    for (const Cell cell : solve(maze).path) {
      const auto side = maze.side_towards(cell, std::exchange(from, cell));
      ASSERT_TRUE(!side || is_red(pixel_at(solved, plan.port(cell, *side))));
    }
  }
}

TEST_F(Drawing, WallsAreJoinedIntoLongStrokesAndNoneIsDrawnTwice) {
  for (const Shape shape : {Shape::square, Shape::hex, Shape::triangle, Shape::octagon}) {
    const Maze maze = generate({.shape = shape, .size = {20, 20}});
    const Plan plan(maze);
    std::set<Edge> walls;
    double expected = 0;
    for (Cell cell = 0; cell < maze.id_count(); ++cell) {
      for (int side = 0; side < maze.sides(cell); ++side) {
        const auto [a, b] = plan.sides(cell)[side];
        if (!maze.is_open(cell, side) && plan.door(cell) != side &&
            walls.insert(std::minmax(a, b)).second)
          expected += (plan.point(a) - plan.point(b)).length();
      }
    }
    double length = 0;
    std::size_t strokes = 0;
    Vec pen;
    const Figure figure = wall_lines(plan);
    for (const Figure::Step& step : figure.steps()) {
      strokes += step.kind == Figure::Step::Kind::move ? 1 : 0;
      length += step.kind == Figure::Step::Kind::line ? (step.to - pen).length() : 0;
      pen = step.to;
    }
    EXPECT_NEAR(length, expected, 0.01);
    EXPECT_LT(3 * strokes, walls.size());
  }
}

TEST_F(Drawing, SvgIsPlainAndSmall) {
  for (const char* look : {"lines", "corridors"}) {
    const std::string svg = ok(concat(
        "hedgerow generate --size 100 --seed 1 --algorithm prim --solution --format svg --look ",
        look));
    EXPECT_LT(svg.size(), 150'000U);
    for (const char* part :
         {"width=\"615mm\"", "<g id=\"walls\">", "<g id=\"ends\">", "<g id=\"solution\">"})
      EXPECT_TRUE(contains(svg, part));
    EXPECT_FALSE(contains(svg, "style") || contains(svg, "class"));
  }
  const std::string styled =
      ok("hedgerow generate --format svg --wall-color 1b5e20 --background none --wall-width 0.3");
  EXPECT_TRUE(contains(styled, R"(stroke="#1b5e20" stroke-width="5")"));
  EXPECT_FALSE(contains(styled, "<rect"));
  EXPECT_TRUE(refuses("hedgerow generate --format svg --wall-color '\"><x'", {"--wall-color"}));
  EXPECT_TRUE(refuses("hedgerow generate --format svg --wall-width 5", {"at most 3.6"}));
  EXPECT_TRUE(refuses("hedgerow generate --look corridors", {"svg, png or pdf"}));
}

TEST_F(Drawing, ARegularGridIsDrawnAsCellsAndAnyOtherAsTiles) {
  const Maze maze = generate({.size = {6, 4}, .mud = 0.2});
  EXPECT_EQ(drawn({to_grid(maze)}, Format::svg, Look::lines, true),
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

TEST_F(Drawing, ShowsStairsMudAndDistances) {
  const std::string svg = ok("hedgerow generate --floors 2 --mud 0.2 --distances --format svg");
  for (const char* part :
       {"id=\"stairs\"", ">Floor 2<", "id=\"mud\"", "id=\"distances\"", "#fde725"})
    EXPECT_TRUE(contains(svg, part));
  EXPECT_TRUE(
      ok("hedgerow solve - --distances -o a.pdf --page a5", example).starts_with("Shortest path"));
  EXPECT_TRUE(contains(ok("pdfinfo a.pdf"), "419.528 x 595.276"));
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

}  // namespace
}  // namespace hedgerow::testing
