// Counts every allocation, because memory that is allocated and then freed does not show in a
// total.

#include <cstdlib>
#include <new>

#include "support/mazes.hpp"
#include "support/sanitizers.hpp"

#ifndef HEDGEROW_SANITIZED  // A sanitizer defines its own operator new.

namespace {

thread_local std::size_t allocations = 0;

void* counted(void* memory) {
  ++allocations;
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

}  // namespace

void* operator new(std::size_t bytes) { return counted(std::malloc(bytes + 1)); }
void* operator new(std::size_t bytes, std::align_val_t alignment) {
  const auto step = static_cast<std::size_t>(alignment);
  return counted(std::aligned_alloc(step, (bytes / step + 1) * step));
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

}  // namespace
}  // namespace hedgerow::testing

#endif
