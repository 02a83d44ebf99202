// Counts every allocation, because memory that is allocated and then freed does not show in a
// total.

#include <cstdlib>
#include <new>

#include "support/mazes.hpp"
#include "support/sanitizers.hpp"

#ifndef HEDGEROW_SANITIZED  // A sanitizer defines its own operator new.

namespace {

thread_local std::size_t allocations = 0;
thread_local std::size_t allocated_bytes = 0;

void* counted(void* memory, std::size_t bytes) {
  ++allocations;
  allocated_bytes += bytes;
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

}  // namespace

void* operator new(std::size_t bytes) { return counted(std::malloc(bytes + 1), bytes); }
void* operator new(std::size_t bytes, std::align_val_t alignment) {
  const auto step = static_cast<std::size_t>(alignment);
  return counted(std::aligned_alloc(step, (bytes / step + 1) * step), bytes);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }

namespace hedgerow::testing {
namespace {

TEST(Router, QueriesAllocateNothing) {
  Random random(1);
  for (const Grid& grid :
       {to_grid(generate({.size = {50, 50}, .braid = 0.3})), random_grid(random, {101, 101}, 25),
        random_grid(random, {201, 201}, 10)}) {
    std::vector<Cell> path(grid.size().area());
    for (const RouterOptions options :
         {RouterOptions{4, 1}, {8, 1}, {4, 1'000'000}, {8, 1'000'000}}) {
      const Router router(grid, options);
      ASSERT_EQ(router.has_index(), options.expected_queries > 1U);
      const std::size_t at_first = allocations;
      Router::Query query(router);
      const std::size_t once_made = allocations;
      int found = 0;
      for (int x = 1; x < 100; x += 2)
        found += query.route({x, 99 - x + 1}, {100 - x, x / 2 | 1}, path) ? 1 : 0;
      EXPECT_EQ(allocations, once_made);
      EXPECT_GT(once_made, at_first);
      EXPECT_GT(found, 10);
    }
  }
}

/// Anything that prepares the whole map needs at least a bit for each tile, which is 500,000 bytes.
TEST(ShortSearches, AllocateLittleOnALargeMap) {
  Grid grid({2000, 2000});
  for (int y = 990; y < 1010; ++y) {
    for (int x = 990; x < 1010; ++x) grid.set_floor({x, y}, true);
  }
  grid.ends = {grid.cell({995, 995}), {grid.cell({1000, 999})}};
  Maze maze(Layout{.size = {2000, 2000}});
  maze.set_open(0, 1, true);
  maze.ends = {0, {1}};
  const auto bytes_for = [](const auto& board, const SolveOptions& options) {
    EXPECT_FALSE(solve(board, options).path.empty());
    const std::size_t before = allocated_bytes;
    std::ignore = solve(board, options);
    return allocated_bytes - before;
  };
  for (const bool has_costs : {false, true}) {
    grid.costs.set(grid.cell({1005, 1005}), has_costs ? 5 : 1);
    maze.costs.set(9, has_costs ? 5 : 1);
    for (const SolverInfo& solver : solvers()) {
      if (solver.id == Solver::dead_end_fill || solver.id == Solver::wall_follower) continue;
      for (const bool diagonal : {false, true}) {
        if (has_costs && solver.plain_tiles_only) continue;
        EXPECT_LT(bytes_for(grid, {solver.id, diagonal}), 50'000U) << solver.name;
      }
      if (solver.plain_tiles_only) continue;
      EXPECT_LT(bytes_for(maze, {solver.id}), 50'000U) << solver.name;
    }
    EXPECT_LT(bytes_for(grid, {.turn_cost = 1, .unit_size = 2, .smooth = true}), 50'000U);
  }
  grid.ends.goals = {grid.cell({989, 995})};
  EXPECT_LT(bytes_for(grid, {.nearest = true}), 50'000U);

  release_search_memory();
  const std::size_t before = allocated_bytes;
  std::ignore = solve(maze);
  EXPECT_GT(allocated_bytes - before, 1'000'000U) << "the kept memory should have been freed";
}

}  // namespace
}  // namespace hedgerow::testing

#endif
