#pragma once

// Generating many mazes from one recipe.

#include <cstdint>
#include <functional>
#include <optional>

#include "hedgerow/puzzle.hpp"

namespace hedgerow {

struct BatchOptions {
  std::uint64_t count = 1;    ///< The number of mazes to keep.
  std::uint64_t first = 1;    ///< The first kept maze to pass to `keep`, counting from 1.
  bool unique = false;        ///< Skips a maze that repeats an earlier one.
  bool unique_walls = false;  ///< Skips a maze with the same walls as an earlier one.
  /// Keeps only the mazes whose walls hash into this range, which is within 0 to 100 and has two
  /// decimals. A rotated or mirrored copy of a maze has the same hash.
  double split_from = 0;
  double split_to = 100;
  /// Limits on the length of a cheapest path, in cells. An unsolvable maze is measured before its
  /// goal is cut off.
  std::uint64_t min_steps = 0;
  std::optional<std::uint64_t> max_steps{};
  double unsolvable = 0;  ///< 0 to 1: the share of mazes to cut off from their goal.
  unsigned threads = 0;   ///< 0 uses all cores. The number never changes the result.
};

/// Calls `keep` with each maze and its recipe. The calls come in order and one at a time, but on
/// any thread. Throws as generate() does. It also throws after so many mazes in a row are skipped
/// that few more are likely to pass.
void generate_batch(const Recipe& kind, const BatchOptions& options,
                    const std::function<void(const Puzzle&)>& keep);

}  // namespace hedgerow
