#pragma once

// How writers show the path and the ends on top of a maze.

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "hedgerow/path.hpp"

namespace hedgerow {

/// Returns a rectangle of bits, set for each cell on the path. It is empty if the path is empty.
[[nodiscard]] BitRows cells_on(const Path& path, Size size);

/// Finds the letter of the start ('S') or of a goal, for a writer that goes row by row.
class EndLetters {
 public:
  explicit EndLetters(const Ends& ends, char goal = 'E');

  /// Returns 0 if the cell is neither the start nor a goal.
  [[nodiscard]] char at(Cell cell) const;

  /// Calls `visit(cell, letter)` for each end from `first` up to but not including `last`.
  template <class Visit>
  void for_each(Cell first, Cell last, Visit visit) const {
    auto end = std::ranges::lower_bound(letters_, std::pair{first, '\0'});
    for (; end != letters_.end() && end->first < last; ++end) visit(end->first, end->second);
  }

 private:
  std::vector<std::pair<Cell, char>> letters_;
};

/// The start of the line under a maze that lists the moves of a hidden path.
inline constexpr std::string_view moves_caption = "Moves: ";

[[nodiscard]] inline bool shows_digit(const Grid& grid, Cell tile) {
  return grid.costs.at(tile) > 1 && !grid.costs.is_mud(tile);
}

/// In text, a tile with a cost shows its digit even if the path crosses it. Returns whether this
/// makes the path look absent, or look like a different path.
[[nodiscard]] bool digits_hide_path(const Grid& grid, const Path& path);

}  // namespace hedgerow
