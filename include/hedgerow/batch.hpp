#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "hedgerow/puzzle.hpp"

namespace hedgerow {

struct BatchOptions {
  std::uint64_t count = 1;    ///< Of the mazes that are kept.
  std::uint64_t first = 1;    ///< The first to pass on, counting from 1 those that are kept.
  bool unique = false;        ///< Skips a maze that repeats an earlier one.
  bool unique_walls = false;  ///< The same, whatever its ends and costs.
  /// Keeps the mazes whose walls hash into this range of 0 to 100, to two decimals. A turned or
  /// mirrored copy of a maze has the same place.
  double split_from = 0;
  double split_to = 100;
  /// Along a cheapest path, in cells. An unsolvable maze counts as it was before the cut.
  std::uint64_t min_steps = 0;
  std::optional<std::uint64_t> max_steps{};
  double unsolvable = 0;  ///< 0 to 1: the share to cut off from their goal.
  unsigned threads = 0;   ///< All cores with 0. It never changes the result.
};

/// Calls `keep` with each maze and its recipe: in order and one at a time, but on any thread.
/// Throws as generate() does, or once so many tries in a row are skipped that few more would pass.
void generate_batch(const Recipe& kind, const BatchOptions& options,
                    const std::function<void(const Puzzle&)>& keep);

}  // namespace hedgerow
