// Tests mazes with custom geometry that does not come from a built-in shape.

#include "model/geometry.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

#include "draw/maze_lines.hpp"
#include "generate/carve.hpp"
#include "model/mesh.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

constexpr std::int64_t unit = FixedPoint::unit;

Layout layout_of(Polygons polygons) {
  return {.geometry = {std::make_shared<const Geometry>(std::move(polygons))}};
}

/// Returns a hub cell inside a rim of `spokes` cells. With `hub_outside`, one rim cell is omitted,
/// so that the hub touches the outside.
Polygons wheel(Vertex spokes, bool hub_outside = false) {
  const double radius = spokes * unit / (2 * std::numbers::pi);
  const auto middle = static_cast<std::int64_t>(radius) + unit + 1;
  const auto at = [&](double spoke, double from_hub) {
    const double angle = 2 * std::numbers::pi * spoke / spokes;
    return FixedPoint{middle + std::llround((radius + from_hub * unit) * std::sin(angle)),
                      middle - std::llround((radius + from_hub * unit) * std::cos(angle))};
  };
  Polygons floor{.extent = {2 * middle, 2 * middle}};
  for (Vertex i = 0; i < 2 * spokes; ++i) floor.add_vertex(at(i, i < spokes ? 0 : 1));
  std::vector<Vertex> hub(spokes);
  std::iota(hub.begin(), hub.end(), 0U);
  floor.add_cell({middle, middle}, hub);
  for (Vertex i = 0; i + (hub_outside ? 1 : 0) < spokes; ++i) {
    const Vertex next = (i + 1) % spokes;
    floor.add_cell(at(i + 0.5, 0.5), {spokes + i, spokes + next, next, i});
  }
  return floor;
}

/// Returns two cells separated by a wall that bends one unit from its top and two from its bottom.
Polygons bent_wall() {
  Polygons floor{.extent = {4 * unit, 3 * unit}};
  for (const Point p : {Point{0, 0}, {2, 0}, {4, 0}, {3, 1}, {0, 3}, {2, 3}, {4, 3}})
    floor.add_vertex({p.x * unit, p.y * unit});
  floor.add_cell({unit, 2 * unit}, {0, 1, 3, 5, 4});
  floor.add_cell({7 * unit / 2, 2 * unit}, {1, 2, 6, 5, 3});
  return floor;
}

TEST(Geometry, EveryGeneralAlgorithmWorksOnACellOfHundredsOfSides) {
  const Layout layout = layout_of(wheel(300));
  ASSERT_FALSE(layout.has_points());
  for (const GeneratorInfo& generator : generators()) {
    if (!generator.any_layout || generator.id == Generator::puzzle) continue;
    Maze maze = carve(layout, geometry_for(layout), {.seed = 1, .algorithm = generator.id}, {});
    ASSERT_EQ(maze.sides(0), 300);
    ASSERT_TRUE(is_spanning_tree(maze)) << generator.name;
    maze.ends = {1, {151}};
    EXPECT_TRUE(analyze(maze).perfect);
    for (const SolverInfo& solver : solvers()) {
      if (solver.plain_tiles_only) continue;
      const Solution solution = solve(maze, {solver.id});
      EXPECT_TRUE(is_true_path(maze, solution)) << solver.name;
      EXPECT_EQ(solution.cost, reference_cost(maze)) << solver.name;
    }
  }
}

TEST(Geometry, AnOpeningMayBeOnAnySide) {
  Maze maze(layout_of(wheel(40, true)));
  maze.ends.start = 0;
  EXPECT_TRUE(Boundary(maze).touches(0));
  EXPECT_EQ(PaperLayout(maze).opening(0), 39);
}

TEST(Geometry, CellsThatShareTwoSidesHaveOnePassageThroughTheLonger) {
  Maze maze(layout_of(bent_wall()));
  EXPECT_EQ(maze.side_towards(0, 1), 2);
  EXPECT_EQ(maze.side_towards(1, 0), 3);
  EXPECT_EQ(maze.across(0, 1), no_cell);
  EXPECT_FALSE(Boundary(maze).is_outer(0, 1));
  maze.set_open(1, 3, true);
  EXPECT_EQ(std::pair(open_sides(maze, 0), open_sides(maze, 1)), std::pair(1, 1));

  double drawn = 0;
  Vec pen;
  const Figure walls = wall_lines(PaperLayout(maze), 0).inner;
  for (const Figure::Step& step : walls.steps()) {
    drawn += step.kind == Figure::Step::Kind::line ? (step.to - pen).length() : 0;
    pen = step.to;
  }
  EXPECT_NEAR(drawn, std::numbers::sqrt2, 1e-9);
}

TEST(Geometry, IsSharedByCopiesAndComparedByValue) {
  const Maze hex = generate({.shape = Shape::hex});
  EXPECT_EQ(geometry_of(Maze(hex)), geometry_of(hex));
  EXPECT_EQ(Maze(layout_of(wheel(9))), Maze(layout_of(wheel(9))));
  EXPECT_NE(layout_of(wheel(9)), layout_of(wheel(9, true)));
}

TEST(Geometry, OfItsOwnIsDrawnButNotWrittenAsAShapeThatItIsNot) {
  const Maze maze(layout_of(wheel(12)));
  EXPECT_TRUE(contains(written({maze}, Format::svg), "id=\"walls\""));
  EXPECT_TRUE(contains(error_from([&] { return written({maze}, Format::text); }), "cannot"));
}

}  // namespace
}  // namespace hedgerow::testing
