#include <nlohmann/json.hpp>

#include <cmath>
#include <numbers>
#include <set>
#include <sstream>

#include "draw/paper_layout.hpp"
#include "formats/images/decode.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

constexpr std::array fitted_shapes{Shape::square, Shape::hex, Shape::triangle, Shape::organic,
                                   Shape::contour};

/// Returns one to three lumpy or spiky blobs. They may be separate, or overlap and enclose holes.
std::string random_outline(Random& random) {
  std::string path;
  for (int blobs = between(random, 1, 3); blobs > 0; --blobs) {
    const Point middle{between(random, 500, 1400), between(random, 500, 900)};
    const int corners = 2 * between(random, 3, 9);
    const bool is_curved = random.below(2) == 0;
    for (int i = 0; i <= corners; ++i) {
      const double angle = 2 * std::numbers::pi * i / corners;
      const int radius = i % corners == 0 ? 300 : between(random, 120, 480);
      path += concat(i == 0       ? "M"
                     : !is_curved ? "L"
                     : i % 2 == 1 ? "Q"
                                  : " ",
                     middle.x + std::lround(radius * std::cos(angle)), ',',
                     middle.y + std::lround(radius * std::sin(angle)));
    }
    path += 'Z';
  }
  return path;
}

/// Checks a perfect maze using only its picture. A pencil that is 0.4 of a cell wide must be able
/// to reach every cell, and exactly the closed sides must have ink.
AssertionResult is_drawn_correctly(Maze maze) {
  constexpr double cell_pixels = 30;
  maze.ends = {};
  std::ostringstream out;
  write({maze}, out, {.format = Format::png, .draw = {.cell_size = 25.4, .dpi = cell_pixels}});
  const Mask ink = mask_where(decode_picture(out.str()), [](Rgb c) { return c.luma() < 128; });
  const Distances room = distances_to(ink);
  const Blobs reach(
      mask_where(room, [](int far) { return far >= 0.2 * cell_pixels * distance_units_per_pixel; }),
      true);
  const auto pixel = [](Vec place) { return to_pixel(place * cell_pixels - Vec{0.5, 0.5}); };
  const PaperLayout paper(maze);
  std::set<std::uint32_t> parts;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    const Point center = pixel(paper.center(cell));
    std::uint32_t part = 0;
    for_each_in(Rect{center, center}.grown(2), ink.size,
                [&](Point p) { part = std::max(part, reach.labels[p]); });
    parts.insert(part);
    for (int side = 0; side < paper.sides(cell); ++side) {
      const auto is_inked = [&](Vec place) {
        return room[pixel(place)] < 0.15 * cell_pixels * distance_units_per_pixel;
      };
      // A side with bends need not pass through its port.
      const std::vector<Vec> line = paper.line(paper.edge(cell, side));
      if (maze.is_open(cell, side) ==
          (is_inked(paper.port(cell, side)) ||
           (!maze.is_open(cell, side) && line.size() > 2 && std::ranges::all_of(line, is_inked))))
        return ::testing::AssertionFailure()
               << "the ink is wrong at cell " << cell << ", side " << side;
    }
  }
  if (parts.size() != 1 || parts.contains(0) || parts.contains(reach.labels[Point{}]))
    return ::testing::AssertionFailure() << "the pencil is stuck, or can get out";
  if (Blobs(ink, true).list.size() != 2) return ::testing::AssertionFailure() << "a wall has a gap";
  return ::testing::AssertionSuccess();
}

class EveryFittedShape : public ::testing::TestWithParam<Shape> {};
INSTANTIATE_TEST_SUITE_P(Outlines, EveryFittedShape, ::testing::ValuesIn(fitted_shapes),
                         [](const auto& test) {
                           return std::string(hedgerow::info(test.param).name);
                         });

TEST_P(EveryFittedShape, FillsRandomOutlinesInOnePieceWithRoomForAPencil) {
  Random random(static_cast<std::uint64_t>(GetParam()));
  for (int trial = 0; trial < 12; ++trial) {
    const Recipe recipe{.shape = GetParam(),
                        .seed = random.next(),
                        .outline = random_outline(random),
                        .cells = between(random, 40, 160)};
    const Maze maze = generate(recipe);
    ASSERT_TRUE(is_spanning_tree(maze)) << describe(recipe);
    ASSERT_TRUE(is_drawn_correctly(maze)) << describe(recipe);
    EXPECT_NEAR(maze.id_count(), recipe.cells, 0.4 * recipe.cells) << describe(recipe);
  }
}

TEST_P(EveryFittedShape, FillsEachBuiltInOutlineAndOpensItsEndsFarApart) {
  for (const std::string_view name : outline_names()) {
    const Recipe recipe{.shape = GetParam(), .outline = std::string(name), .cells = 60};
    const Maze maze = generate(recipe);
    const PaperLayout paper(maze);
    const Cell start = maze.ends.start.value_or(0);
    ASSERT_TRUE(is_drawn_correctly(maze)) << name;
    EXPECT_TRUE(paper.opening(start) && paper.opening(maze.ends.goals[0])) << name;
    EXPECT_GT((paper.center(start) - paper.center(maze.ends.goals[0])).length(),
              0.4 * paper.extent().length())
        << name;
  }
}

TEST_P(EveryFittedShape, OpensThinNecksAndDropsSpecks) {
  const std::string dumbbell =
      "M0,0L400,0 400,198 700,198 700,0 1100,0 1100,400 700,400 700,202 400,202 400,400 0,400Z";
  const Recipe recipe{
      .shape = GetParam(), .outline = dumbbell + "M550,20L556,20 556,26Z", .cells = 80};
  EXPECT_TRUE(is_drawn_correctly(generate(recipe)));
  EXPECT_EQ(generate(recipe), generate({.shape = GetParam(), .outline = dumbbell, .cells = 80}));
}

TEST_P(EveryFittedShape, WorksWithEveryGeneralAlgorithmAndSurvivesJson) {
  for (const GeneratorInfo& generator : generators()) {
    if (!generator.any_layout) continue;
    const Recipe recipe{.shape = GetParam(),
                        .algorithm = generator.id,
                        .floors = 2,
                        .loops = 2,
                        .mud = 0.2,
                        .outline = "fish",
                        .cells = 50};
    const Maze maze = generate(recipe);
    EXPECT_EQ(analyze(maze).loops, 2U) << generator.name;
    for (const SolverInfo& solver : solvers()) {
      if (solver.plain_tiles_only) continue;
      const Solution solution = solve(maze, {solver.id});
      if (solution.outcome == Solution::Outcome::gave_up) continue;
      EXPECT_TRUE(is_true_path(maze, solution)) << solver.name;
      EXPECT_TRUE(!solution.cheapest || solution.cost == reference_cost(maze)) << solver.name;
    }
    const Puzzle back = read(written({maze, recipe}, Format::json)).puzzle;
    EXPECT_EQ(std::get<Maze>(back.board), maze);
    EXPECT_EQ(generate(back.recipe.value_or(Recipe{})), maze);
    EXPECT_EQ(written(back, Format::svg), written({maze}, Format::svg));
  }
}

TEST_P(EveryFittedShape, GivesPolygonsThatCoverTheOutline) {
  const Maze maze = generate({.shape = GetParam(), .outline = "M0,0L900,0L0,600Z", .cells = 100});
  const auto graph = nlohmann::json::parse(written({maze}, Format::graph));
  double area = 0;
  for (const auto& node : graph["nodes"]) {
    const auto corners = node["polygon"].get<std::vector<std::array<double, 2>>>();
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const auto& next = corners[(i + 1) % corners.size()];
      area += (corners[i][0] * next[1] - next[0] * corners[i][1]) / 2;
    }
  }
  const Vec extent = PaperLayout(maze).extent();
  EXPECT_NEAR(area, extent.x * extent.y / 2, 0.01 * area);
  EXPECT_NEAR(extent.x / extent.y, 1.5, 0.02);
}

TEST(Outlines, ContourCorridorsMostlyFollowTheOutline) {
  const Maze maze = generate({.shape = Shape::contour, .outline = "ring", .cells = 400});
  const PaperLayout paper(maze);
  int along = 0;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    const auto radius = [&](Cell of) { return (paper.center(of) - paper.pivot(0)).length(); };
    for (int side = 0; side < maze.sides(cell); ++side)
      along +=
          maze.is_open(cell, side) && std::abs(radius(cell) - radius(maze.across(cell, side))) < 0.1
              ? 1
              : -int{maze.is_open(cell, side)};
  }
  EXPECT_GT(along, static_cast<int>(maze.id_count()) / 2);
}

TEST(Outlines, ThatCannotBeFilledAreRefused) {
  const auto refusal = [](const Recipe& recipe) {
    return error_from([&] { return generate(recipe); });
  };
  EXPECT_TRUE(contains(refusal({.outline = "hart"}), "heart"));
  EXPECT_TRUE(contains(refusal({.outline = "M0,0L90,90Z"}), "no inside"));
  EXPECT_TRUE(contains(refusal({.outline = "M0,0L9Z"}), "cannot have 'L9'"));
  EXPECT_TRUE(contains(refusal({.outline = "heart", .cells = 20'001}), "10 to 20000"));
  EXPECT_TRUE(
      contains(refusal({.outline = "M0,0L9000,9000 9000,8960Z", .cells = 5000}), "limits are"));
  EXPECT_TRUE(contains(refusal({.shape = Shape::circle, .outline = "heart"}), "organic"));
  EXPECT_TRUE(contains(refusal({.algorithm = Generator::eller, .outline = "heart"}), "an outline"));
  EXPECT_TRUE(contains(refusal({.shape = Shape::organic, .size = {200, 200}}), "20000"));
  EXPECT_TRUE(contains(error_from([] { return outline_of(BitRows({9, 9})); }), "blank"));
}

TEST(Outlines, JsonIsVersion2OnlyWhereItMustBe) {
  const auto version_of = [](const Recipe& recipe) {
    return nlohmann::json::parse(written({generate(recipe), recipe}, Format::json))["version"];
  };
  EXPECT_EQ(version_of({.shape = Shape::hex, .floors = 2}), 1);
  EXPECT_EQ(version_of({.outline = "star"}), 2);
  EXPECT_EQ(version_of({.shape = Shape::organic}), 2);
}

TEST(Ends, GoWhereTheyArePut) {
  using enum Anchor;
  const auto ends = [](std::optional<EndPosition> start, std::optional<EndPosition> goal) {
    return generate({.size = {5, 5}, .start = start, .goal = goal}).ends;
  };
  EXPECT_EQ(ends(top, bottom), (Ends{2, {22}}));
  EXPECT_EQ(ends(left, right), (Ends{10, {14}}));
  EXPECT_EQ(ends(top_right, center), (Ends{4, {12}}));
  EXPECT_EQ(ends(bottom_left, std::nullopt), (Ends{20, {4}}));
  EXPECT_EQ(ends(std::nullopt, Point{4, 3}), (Ends{0, {19}}));
  EXPECT_TRUE(contains(error_from([&] { return ends(top_left, Point{}); }), "same cell"));
  EXPECT_TRUE(contains(error_from([&] { return ends(Point{5, 0}, top); }), "off the maze"));
  EXPECT_TRUE(contains(error_from([] { return generate({.outline = "star", .start = Point{}}); }),
                       "outside the maze's shape"));

  for (const ShapeInfo& shape : shapes()) {
    const Maze maze = generate({.shape = shape.id, .start = left, .goal = bottom});
    const Vec extent = PaperLayout(maze).extent();
    EXPECT_LT(maze.center(maze.ends.start.value_or(0)).x, 1.2) << shape.name;
    EXPECT_GT(maze.center(maze.ends.goals[0]).y, extent.y - 1.2) << shape.name;
  }
}

}  // namespace
}  // namespace hedgerow::testing
