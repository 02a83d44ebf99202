#pragma once

// Measures the structure and the difficulty of a grid or a maze.

#include <cstdint>
#include <optional>
#include <vector>

#include "hedgerow/maze.hpp"

namespace hedgerow {

/// Explains why a maze has no solution. It uses the tiles or cells of the input itself.
struct Blockage {
  /// In a Maze, the wall between two cells. In a Grid, `from` and `to` are the same wall tile.
  struct Wall {
    Cell from = no_cell;
    Cell to = no_cell;
  };

  std::uint64_t start_region = 0;  ///< How many tiles or cells can be reached from the start.
  std::uint64_t goal_region = 0;   ///< How many can be reached from `goal`.
  Cell goal = no_cell;             ///< The goal that is the fewest walls away.
  /// The fewest walls to open, in order from the start. It is empty if opening walls cannot help.
  std::vector<Wall> walls_to_open{};
};

struct Analysis {
  /// Whether all counts and steps are in cells, and not in tiles. A Grid that is a regular maze is
  /// measured in cells.
  bool in_cells = false;
  std::uint64_t cells = 0;      ///< The number of cells, or of floor tiles.
  std::uint64_t dead_ends = 0;  ///< Cells with one exit.
  std::uint64_t junctions = 0;  ///< Cells with three or more exits.
  std::uint64_t loops = 0;      ///< How many passages could be closed without splitting a region.
  std::uint64_t regions = 0;    ///< Groups of cells that are connected.
  bool perfect = false;         ///< Whether there is one region and there are no loops.
  std::optional<std::uint64_t> solution_steps{};  ///< The steps of a cheapest path.
  std::uint64_t diameter = 0;                     ///< The most steps that any shortest path takes.
  /// If this is false, `diameter` is a lower bound. See docs/algorithms.md.
  bool diameter_exact = true;
  std::optional<double> difficulty{};      ///< The mean steps that a simulated person walks.
  std::optional<Blockage> blockage{};      ///< Set if there are ends but no path between them.
  std::optional<std::uint64_t> decoys{};   ///< Branches off the solution, 10 or more deep.
  std::optional<std::uint64_t> choices{};  ///< Solution cells with a branch 3 or more deep.
};

/// Takes about linear time. The figures that need a start and a goal are empty without them. Throws
/// if an end is not on the floor.
[[nodiscard]] Analysis analyze(const Grid& grid);
[[nodiscard]] Analysis analyze(const Maze& maze);

}  // namespace hedgerow
