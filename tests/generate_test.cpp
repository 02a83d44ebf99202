#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

#include "model/mesh.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

constexpr std::array<Size, 9> awkward_sizes{
    {{1, 2}, {1, 9}, {9, 1}, {2, 2}, {7, 5}, {63, 3}, {64, 4}, {65, 3}, {3, 129}}};

/// Enlarges the size if necessary. Shapes with fitted cells need a size of at least 2 by 2.
Size enlarged_for_shape(Size size, Shape shape) {
  const int min_side = shape_row(shape).tile == nullptr ? 2 : 1;
  return {std::max(size.width, min_side), std::max(size.height, min_side)};
}

BitRows stencil(std::initializer_list<std::string_view> rows) {
  BitRows bits({static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())});
  for (Cell i = 0; i < bits.size().area(); ++i) {
    const Point p = point_of(bits.size(), i);
    bits.set(p, rows.begin()[p.y][p.x] == '#');
  }
  return bits;
}

TEST(Generate, EveryGeneratorMakesASpanningTreeOfEveryShapeItAllows) {
  for (const GeneratorInfo& generator : generators()) {
    for (const ShapeInfo& shape : shapes()) {
      if (!generator.any_layout && shape.id != Shape::square) continue;
      for (Size size : awkward_sizes) {
        if (shape.id == Shape::circle) size.width = size.height = 2 + size.width % 11;
        const Recipe recipe{.shape = shape.id,
                            .size = enlarged_for_shape(size, shape.id),
                            .seed = size.area(),
                            .algorithm = generator.id};
        ASSERT_TRUE(is_spanning_tree(generate(recipe))) << describe(recipe);
      }
    }
  }
}

TEST(Generate, MasksFloorsAndWeaveKeepASpanningTree) {
  Random random(1);
  for (int trial = 0; trial < 600; ++trial) {
    Recipe recipe = random_recipe(random);
    recipe.braid = 0;
    if (trial % 10 == 0 && recipe.shape != Shape::circle && recipe.mask.empty())
      recipe.size = enlarged_for_shape(awkward_sizes[random.below(9)], recipe.shape);
    const Maze maze = generate(recipe);
    ASSERT_TRUE(is_spanning_tree(maze)) << describe(recipe);
    ASSERT_NE(maze.ends.start, maze.ends.goals.at(0)) << describe(recipe);
  }
}

TEST(Generate, TunedKernelsMakeTheSameMazeAsAWatchedRun) {
  for (const GeneratorInfo& generator : generators()) {
    std::vector<Size> sizes(awkward_sizes.begin(), awkward_sizes.end());
    const bool is_slow =
        generator.id == Generator::aldous_broder || generator.id == Generator::puzzle;
    sizes.push_back(is_slow ? Size{20, 20} : Size{190, 131});
    for (const Size size : sizes) {
      const Recipe recipe{.size = size, .seed = size.area() + 5, .algorithm = generator.id};
      ASSERT_EQ(generate(recipe), generate(recipe, [](const Event&) {})) << describe(recipe);
    }
  }
}

TEST(Generate, ReplayingTheEventsRebuildsTheMaze) {
  Random random(2);
  for (int trial = 0; trial < 120; ++trial) {
    const Recipe recipe = trial < std::ssize(generators())
                              ? Recipe{.algorithm = generators()[trial].id, .loops = 3}
                              : random_recipe(random);
    const Maze maze = generate(recipe);
    Maze replayed(maze.layout());
    const Maze watched = generate(recipe, [&](const Event& event) {
      if (event.kind == Event::Kind::clear) {
        for_each_pair(replayed,
                      [&](Cell cell, int side, Cell) { replayed.set_open(cell, side, true); });
      } else if (event.kind == Event::Kind::carve || event.kind == Event::Kind::wall) {
        replayed.set_open(event.from, replayed.side_towards(event.from, event.cell).value_or(-1),
                          event.kind == Event::Kind::carve);
      }
    });
    replayed.ends = maze.ends;
    replayed.costs = maze.costs;
    ASSERT_EQ(watched, maze) << describe(recipe);
    ASSERT_EQ(replayed, maze) << describe(recipe);
  }
}

TEST(Generate, RandomWalksGiveEachOfThe192SmallMazesEquallyOften) {
  for (const Generator algorithm : {Generator::wilson, Generator::aldous_broder}) {
    std::map<Fingerprint, int> counts;
    for (std::uint64_t i = 1; i <= 19'200; ++i) {
      ++counts[fingerprint(
          generate({.size = {3, 3}, .seed = batch_seed(7, i), .algorithm = algorithm}))];
    }
    ASSERT_EQ(counts.size(), 192U);
    double chi_square = 0;
    for (const auto& [maze, count] : counts) chi_square += (count - 100.0) * (count - 100.0) / 100;
    EXPECT_LT(chi_square, 257.1);  // The 99.9th percentile at 191 degrees of freedom.
  }
}

TEST(Generate, DeadEndSharesMatchTheKnownOnes) {
  using enum Generator;
  for (const auto& [algorithm, share] : {std::pair{backtracker, 0.100},
                                         {kruskal, 0.306},
                                         {wilson, 0.294},
                                         {aldous_broder, 0.294},
                                         {sidewinder, 0.277},
                                         {binary_tree, 0.250}}) {
    const Maze maze = generate({.size = {250, 250}, .seed = 3, .algorithm = algorithm});
    int dead_ends = 0;
    for (Cell cell = 0; cell < maze.id_count(); ++cell)
      dead_ends += open_sides(maze, cell) == 1 ? 1 : 0;
    EXPECT_NEAR(dead_ends / 62'500.0, share, 0.004) << info(algorithm).name;
  }
}

TEST(Generate, GrowingTreeGoesFromWindingToBushy) {
  const auto measured = [](Pick pick) {
    return analyze(
        generate({.size = {40, 40}, .algorithm = Generator::growing_tree, .pick = pick}));
  };
  EXPECT_LT(measured(Pick::newest).dead_ends, measured(Pick::mixed).dead_ends);
  EXPECT_LT(measured(Pick::mixed).dead_ends, measured(Pick::random).dead_ends);
  EXPECT_LE(measured(Pick::oldest).diameter, 2U * 78);
}

TEST(Generate, LoopsBraidAndMudDoExactlyWhatIsAskedOnEveryShape) {
  for (const ShapeInfo& shape : shapes()) {
    const Recipe plain{.shape = shape.id, .size = {12, 12}, .seed = 4};
    const Analysis before = analyze(generate(plain));
    Recipe recipe = plain;
    recipe.loops = 17;
    EXPECT_EQ(analyze(generate(recipe)).loops, 17U);

    recipe = plain;
    recipe.braid = 0.5;
    EXPECT_NEAR(static_cast<double>(analyze(generate(recipe)).dead_ends),
                static_cast<double>(before.dead_ends) / 2, 1);
    recipe.braid = 1;
    // Two corners of a triangle maze have only one neighbour.
    EXPECT_LE(analyze(generate(recipe)).dead_ends, shape.id == Shape::triangle ? 2U : 0U);

    recipe = plain;
    recipe.mud = 0.25;
    const Maze muddy = generate(recipe);
    long mud = 0;
    for (Cell cell = 0; cell < muddy.id_count(); ++cell) mud += muddy.costs.is_mud(cell) ? 1 : 0;
    EXPECT_EQ(mud, std::lround(0.25 * (muddy.id_count() - 2)));
    recipe.mud = 1;
    EXPECT_EQ(generate(recipe).costs.at(muddy.ends.goals[0]), 1);
    EXPECT_EQ(generate(recipe).costs.at(muddy.ends.start.value_or(0)), 1);
  }
}

TEST(Generate, FarthestAndBorderEndsAreTheFarthestPair) {
  Random random(5);
  for (int trial = 0; trial < 40; ++trial) {
    Recipe recipe = random_recipe(random);
    // The puzzle generator places its ends before it makes any walls.
    if (recipe.algorithm == Generator::puzzle) continue;
    recipe.mud = 0;
    recipe.ends = trial % 2 == 0 ? EndPlacement::farthest : EndPlacement::border;
    Maze maze = generate(recipe);
    const auto steps = static_cast<double>(solve(maze).path.steps());
    const Boundary boundary(maze);
    const auto eligible = [&](Cell cell) {
      return maze.contains(cell) && (trial % 2 == 0 || boundary.touches(cell));
    };
    ASSERT_TRUE(eligible(maze.ends.start.value_or(0)) && eligible(maze.ends.goals[0]));
    double farthest = 0;
    for (Cell from = 0; from < maze.id_count(); ++from) {
      if (!eligible(from)) continue;
      maze.ends.start = from;
      const std::vector<double> all = distances(maze);
      for (Cell to = 0; to < maze.id_count(); ++to)
        farthest = std::max(farthest, eligible(to) ? all[to] : 0);
    }
    ASSERT_EQ(steps, farthest) << describe(recipe);
  }
}

TEST(Generate, CenterEndsLieInTheMiddle) {
  EXPECT_EQ(generate({.size = {7, 5}, .ends = EndPlacement::center}).ends, (Ends{0, {17}}));
  EXPECT_EQ(generate({.shape = Shape::circle, .ends = EndPlacement::center}).ends.goals[0], 0U);
}

TEST(Generate, IslandsAreJoinedByTheShortestBridges) {
  const BitRows islands = stencil({"##...##", "##...##", "##....#", ".......", "......#"});
  const Maze maze = generate(with_mask({.size = {7, 5}}, islands));
  EXPECT_EQ(count_cells(maze), islands.count() + 3 + 1);
  EXPECT_TRUE(is_spanning_tree(maze));
}

TEST(Generate, WeaveMakesCrossingsThatAreOpenBothWays) {
  const Maze maze = generate({.size = {20, 20}, .weave = 1});
  EXPECT_GT(maze.layout().crossings.size(), 60U);
  for (const auto [cell, horizontal] : maze.layout().crossings) {
    const Cell mouth = horizontal ? cell - 1 : cell - 20;
    EXPECT_EQ(open_sides(maze, cell), 2);
    EXPECT_TRUE(maze.is_open(mouth, maze.side_towards(mouth, 2 * cell - mouth).value_or(0)));
  }
}

TEST(Shapes, NeighboursAreMutualAndNoFartherThanTheShapeSays) {
  for (const ShapeInfo& shape : shapes()) {
    if (shape_row(shape.id).tile == nullptr) continue;
    const Layout layout{.shape = shape.id, .size = {30, 30}};
    const Mesh mesh(layout, geometry_for(layout));
    EXPECT_EQ(mesh.id_count(), measure_floor(layout).cells);
    const std::int64_t longest = mesh.geometry()->longest_step();
    std::set<int> degrees;
    for (Cell cell = 0; cell < mesh.id_count(); ++cell) {
      degrees.insert(mesh.sides(cell));
      for (int side = 0; side < mesh.sides(cell); ++side) {
        const Cell next = mesh.across(cell, side);
        if (next == no_cell) continue;
        int ways_back = 0;
        for (int back = 0; back < mesh.sides(next); ++back)
          ways_back += mesh.across(next, back) == cell ? 1 : 0;
        ASSERT_EQ(ways_back, 1) << shape.name;
        const std::int64_t squared = squared_distance(mesh.center(cell), mesh.center(next));
        ASSERT_LE(squared, longest * longest) << shape.name << ' ' << cell;
        ASSERT_GT(squared, FixedPoint::unit * FixedPoint::unit / 2) << shape.name << ' ' << cell;
      }
    }
    const std::vector<std::set<int>> expected{{4}, {6}, {3}, {4, 5, 6}, {4, 8}};
    EXPECT_EQ(degrees, expected.at(static_cast<std::size_t>(shape.id)));
  }
}

TEST(Recipes, SurviveTheirOptions) {
  Random random(6);
  for (int trial = 0; trial < 100; ++trial) {
    const Recipe recipe = random_recipe(random);
    ASSERT_EQ(to_recipe(to_options(recipe)), recipe) << describe(recipe);
  }
}

TEST(Recipes, ThatCannotWorkAreRefusedWithWhatCan) {
  const auto refusal = [](const Recipe& recipe) {
    return error_from([&] { return generate(recipe); });
  };
  EXPECT_TRUE(
      contains(refusal({.shape = Shape::hex, .algorithm = Generator::eller}), "backtracker, prim"));
  EXPECT_TRUE(contains(refusal({.shape = Shape::hex, .weave = 0.5}), "`shape` 'square'"));
  EXPECT_TRUE(contains(refusal({.size = {1, 1}}), "two cells"));
  EXPECT_TRUE(contains(refusal({.size = {-3, 4}}), "1 or more"));
  EXPECT_TRUE(contains(refusal({.size = {50'000, 50'000}}), "too large"));
  EXPECT_TRUE(contains(refusal({.shape = Shape::circle, .size = {900'000, 900'000}}), "too large"));
  EXPECT_TRUE(contains(refusal({.size = {3, 3}, .loops = 5}), "4 or fewer"));
  EXPECT_TRUE(contains(refusal({.mud = NAN}), "0 to 1"));
}

TEST(Batches, OfNearbySeedsShareNothing) {
  EXPECT_EQ(batch_seed(9, 1), 9U);
  std::set<std::uint64_t> seeds;
  for (std::uint64_t i = 0; i < 2500; ++i) seeds.insert(batch_seed(i / 50, i % 50 + 1));
  EXPECT_EQ(seeds.size(), 2500U);
}

}  // namespace
}  // namespace hedgerow::testing
