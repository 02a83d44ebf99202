#pragma once

// The entry points of the generators, which open passages in a maze that is all walls.

#include <cstdint>
#include <memory>
#include <vector>

#include "base/random.hpp"
#include "hedgerow/generate.hpp"
#include "model/access.hpp"
#include "model/geometry.hpp"

namespace hedgerow {

/// Carves a spanning tree through a connected layout. The tree includes both passages of each
/// crossing. `geometry` is geometry_for(layout), or null if the caller does not have it.
[[nodiscard]] Maze carve(Layout layout, std::shared_ptr<const Geometry> geometry,
                         const Recipe& recipe, const Watcher& watcher);

// These tuned generators for plain mazes are in kernels/. Each makes the same maze as the general
// version of its algorithm, and tests/generate_test.cpp checks that.
[[nodiscard]] SquarePassages backtracker_kernel(Size size, Random random);
[[nodiscard]] SquarePassages prim_kernel(Size size, Random random);
[[nodiscard]] SquarePassages kruskal_kernel(Size size, Random random);
[[nodiscard]] SquarePassages wilson_kernel(Size size, Random random);

// The next two generators design a maze around its ends. The maze must have its ends already, and
// no open passages except those of its crossings.

/// Lays a wandering solution, and grows false branches where they are most tempting.
void carve_puzzle(Maze& maze, Difficulty level, Random random, const Watcher& watcher);

/// Makes the solution of a plain maze fill the cells of `picture`. Throws if the picture is too
/// thin for that.
void carve_hidden_picture(Maze& maze, const std::vector<bool>& picture, Random random,
                          const Watcher& watcher);

/// Returns how many drafts carve_puzzle() makes for a maze with this many cells.
[[nodiscard]] std::uint64_t puzzle_drafts(std::uint64_t cells);

}  // namespace hedgerow
