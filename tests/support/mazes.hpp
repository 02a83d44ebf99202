#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "base/random.hpp"
#include "hedgerow/hedgerow.hpp"

namespace hedgerow::testing {

using ::testing::AssertionResult;

inline constexpr const char* example =
    "###############\n"
    "#S    #       #\n"
    "# ### # ##### #\n"
    "#   #   #   # #\n"
    "# # ##### # # #\n"
    "# # #     #   #\n"
    "# ### ####### #\n"
    "#            E#\n"
    "###############\n";

int between(Random& random, int min_value, int max_value);

/// Returns a grid of scattered walls, with a start and `goals` goals on the floor.
Grid random_grid(Random& random, Size size, int wall_percent, int goals = 1);
void scatter_costs(Grid& grid, Random& random);
/// Returns a recipe of a random shape, which may have a mask, floors, weave, loops and mud.
Recipe random_recipe(Random& random);
std::string describe(const Recipe& recipe);

/// Returns the cost of the cheapest path, or nothing if there is no path. It uses a textbook
/// Dijkstra search that shares no code with the library.
std::optional<double> reference_cost(const Grid& grid, bool diagonal = false);
std::optional<double> reference_cost(const Maze& maze);

/// Checks that the path goes from the start to a goal by legal steps, and has the stated cost.
AssertionResult is_true_path(const Grid& grid, const Solution& solution, bool diagonal = false);
AssertionResult is_true_path(const Maze& maze, const Solution& solution);
AssertionResult is_spanning_tree(const Maze& maze);

std::string written(const Puzzle& puzzle, Format format, const Solution* solution = nullptr);
Grid grid_from(std::string_view text, const ReadOptions& options = {});
/// Returns the number of steps in the solution, or -1 if there is none.
int steps_through(const Puzzle& puzzle);

AssertionResult contains(const std::string& text, std::string_view part);

/// Returns the message of the Error that `work` throws.
template <class Work>
std::string error_from(Work work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "(no error)";
}

}  // namespace hedgerow::testing
