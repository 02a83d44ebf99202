#include <array>
#include <thread>

#include "solve/route/landmarks.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

/// Returns a map of random noise, of overlapping blocks, or of a maze with loops.
Grid random_map(Random& random, int kind) {
  const Size size{between(random, 2, kind == 0 ? 40 : 130), between(random, 2, 40)};
  if (kind == 0) return random_grid(random, size, between(random, 0, 40));
  if (kind == 1) return to_grid(generate({.size = size, .seed = random.next(), .braid = 0.2}));
  Grid grid = random_grid(random, size, 0);
  for (int block = between(random, 0, 25); block > 0; --block) {
    const Point corner = grid.point(random.below(static_cast<Cell>(size.area())));
    const Size extent{between(random, 1, 12), between(random, 1, 12)};
    for (Cell i = 0; i < extent.area(); ++i) {
      const Point tile{corner.x + point_of(extent, i).x, corner.y + point_of(extent, i).y};
      if (size.contains(tile)) grid.floor.set(tile, false);
    }
  }
  return grid;
}

AssertionResult routes_like_dijkstra(Grid grid, auto& query, bool diagonal, Random& random) {
  std::vector<Cell> path(grid.size().area(), no_cell);
  const Cell from = random.below(static_cast<Cell>(path.size()));
  if (!grid.is_floor(grid.point(from)))
    return AssertionResult(!query.route(grid.point(from), {0, 0}));
  grid.ends.start = from;
  const std::vector<double> expected = distances(grid, {.diagonal = diagonal});
  for (int i = 0; i < 25; ++i) {
    const Cell to = i == 0 ? from : random.below(static_cast<Cell>(path.size()));
    const auto route = query.route(grid.point(from), grid.point(to), path);
    if (std::abs((route ? route->length : -1) - expected[to]) > 1e-6) {
      return ::testing::AssertionFailure()
             << concat(grid.point(from), " to ", grid.point(to), " should be ", expected[to]);
    }
    if (!route) continue;
    if (route->tile_count < path.size() && path[route->tile_count] != no_cell)
      return ::testing::AssertionFailure() << "it wrote past the end of the route";
    Solution solution{.outcome = Solution::Outcome::solved, .cost = route->length};
    for (std::size_t step = 0; step < route->tile_count; ++step) solution.path.append(path[step]);
    std::fill_n(path.begin(), route->tile_count, no_cell);
    grid.ends.goals = {to};
    if (auto checked = is_true_path(grid, solution, diagonal); !checked) return checked;
  }
  return ::testing::AssertionSuccess();
}

TEST(Router, AgreesWithDijkstraWithAndWithoutAnIndex) {
  Random random(1);
  int with_index = 0;
  for (int trial = 0; trial < 120; ++trial) {
    const Grid grid = random_map(random, trial % 3);
    const bool diagonal = trial % 2 == 0;
    for (const bool indexed : {true, false}) {
      const Router router(
          grid, {.directions = diagonal ? 8 : 4,
                 .expected_queries = indexed ? std::nullopt : std::optional<std::uint64_t>(1)});
      with_index += router.has_index() ? 1 : 0;
      Router::Query query(router);
      for (int source = 0; source < 4; ++source) {
        ASSERT_TRUE(routes_like_dijkstra(grid, query, diagonal, random))
            << "trial " << trial << ", index " << indexed;
      }
    }
  }
  EXPECT_GT(with_index, 80);
  EXPECT_LE(with_index, 120);
}

/// Always routes with landmarks, even on maps where a Router would not choose them.
struct ByLandmarks {
  ByLandmarks(const Grid& grid, bool diagonal) : map(grid.floor, diagonal) {}

  std::optional<Route> route(Point from, Point to, std::span<Cell> path = {}) {
    return map.floor.at(from) && map.floor.at(to) ? search.route(from, to, path) : std::nullopt;
  }

  JumpMap map;
  Budget budget{UINT32_MAX};
  SubgoalGraph graph{map, budget};
  Landmarks landmarks{graph, Regions(map.floor)};
  LandmarkSearch search{graph, landmarks};
};

TEST(Router, LandmarksAgreeWithDijkstra) {
  Random random(2);
  int coarse = 0;
  for (int trial = 0; trial < 64; ++trial) {
    const Grid grid = trial < 60 ? random_map(random, trial % 3)
                                 : to_grid(generate({.size = {1500, 3}, .seed = 1, .braid = 0.5}));
    ByLandmarks query(grid, trial % 2 == 0);
    coarse += query.landmarks.shift != 0 ? 1 : 0;
    for (int source = 0; source < 4; ++source)
      ASSERT_TRUE(routes_like_dijkstra(grid, query, trial % 2 == 0, random)) << trial;
  }
  EXPECT_GE(coarse, 4);
}

/// Long lines, and blocks that see many corners, need a large and open map.
TEST(Router, LabelsAgreeWithDijkstraOnOpenMaps) {
  Random random(4);
  for (int trial = 0; trial < 8; ++trial) {
    Grid grid = random_grid(random, trial < 2 ? Size{600, 20} : Size{70, 70}, 0);
    for (int blob = trial < 2 ? 3 : 12; blob > 0; --blob) {
      const Point center = grid.point(random.below(static_cast<Cell>(grid.size().area())));
      const Weight radius = between(random, 1, 9);
      for_each_point(grid.size(), [&](Point p) {
        if (squared_distance(p, center) < radius * radius) grid.floor.set(p, false);
      });
    }
    const Router router(grid, {.directions = trial % 2 == 0 ? 8 : 4});
    ASSERT_TRUE(router.has_index());
    Router::Query query(router);
    for (int source = 0; source < 20; ++source)
      ASSERT_TRUE(routes_like_dijkstra(grid, query, trial % 2 == 0, random)) << trial;
  }
}

TEST(Router, RegionsAreTheTilesThatCanBeReached) {
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    const Grid grid = random_grid(random, {between(random, 2, 140), between(random, 1, 9)}, 35);
    const Regions regions(grid.floor);
    const std::uint32_t own = regions.of(grid.point(grid.ends.start.value_or(0)));
    const std::vector<double> reach = distances(grid, {.diagonal = true});
    for (Cell tile = 0; tile < reach.size(); ++tile) {
      const Point p = grid.point(tile);
      ASSERT_EQ(grid.is_floor(p) && regions.of(p) == own, reach[tile] >= 0) << trial;
    }
  }
}

TEST(Router, LeavesAShortBufferAloneAndSaysHowLongItMustBe) {
  Router::Query query(Router(grid_from(example), {.directions = 4}));
  std::array<Cell, 18> buffer{};
  EXPECT_EQ(query.route({1, 1}, {13, 7}, buffer).value_or(Route{}).tile_count, 19U);
  EXPECT_EQ(buffer, (std::array<Cell, 18>{}));
  EXPECT_FALSE(query.route({1, 1}, {-1, 99}));
}

TEST(Router, BuildsAnIndexOnlyWhereTheQueriesRepayIt) {
  const Grid maze = to_grid(generate({.size = {60, 60}}));
  EXPECT_FALSE(Router(maze, {.expected_queries = 40}).has_index());
  EXPECT_TRUE(Router(maze, {.expected_queries = 100'000}).has_index());
}

TEST(Router, RefusesCosts) {
  EXPECT_TRUE(contains(error_from([] { return Router(to_grid(generate({.mud = 0.5}))); }),
                       "cost the same"));
}

TEST(RouterThreads, ShareOneRouter) {
  const Grid grid = to_grid(generate({.size = {30, 30}, .braid = 0.5}));
  for (const std::uint64_t expected_queries : {1, 1'000'000}) {
    const Router router(grid, {.expected_queries = expected_queries});
    std::vector<std::thread> threads;
    threads.reserve(4);
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      threads.emplace_back([&, seed] {
        Random random(seed);
        Router::Query query(router);
        for (int i = 0; i < 10; ++i) EXPECT_TRUE(routes_like_dijkstra(grid, query, true, random));
      });
    }
    for (std::thread& thread : threads) thread.join();
  }
}

}  // namespace
}  // namespace hedgerow::testing
