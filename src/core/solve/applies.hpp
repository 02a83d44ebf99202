#pragma once

#include "base/errors.hpp"
#include "hedgerow/solve.hpp"

namespace hedgerow {

inline constexpr double max_turn_cost = 1'000'000;

// Why solve() would refuse these options here; empty if it would not.
[[nodiscard]] Message why_not_applicable(const Grid& grid, const SolveOptions& options);
[[nodiscard]] Message why_not_applicable(const Maze& maze, const SolveOptions& options);

template <class Board>
[[nodiscard]] bool applies(const Board& board, const SolveOptions& options) {
  return why_not_applicable(board, options).empty();
}

template <class Board>
void check_applies(const Board& board, const SolveOptions& options) {
  if (!applies(board, options)) throw usage_error(why_not_applicable(board, options));
}

}  // namespace hedgerow
