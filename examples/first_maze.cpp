#include <hedgerow/hedgerow.hpp>

#include <iostream>

int main() {
  const hedgerow::Maze maze = hedgerow::generate({.size = {12, 5}, .seed = 7});
  const hedgerow::Solution solution = hedgerow::solve(maze);
  hedgerow::write({maze}, std::cout, {.solution = &solution});
  std::cout << solution.path.steps() << " steps from cell to cell\n";
}
