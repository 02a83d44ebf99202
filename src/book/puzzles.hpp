#pragma once

// Chooses the size and the seed of each maze in a book.

#include <set>
#include <vector>

#include "base/message.hpp"
#include "book/plan.hpp"

namespace hedgerow {

/// A maze that was chosen for the book.
struct BookPuzzle {
  [[nodiscard]] Maze maze() const { return kept ? *kept : generate(recipe); }

  const Entry* entry;
  Recipe recipe;
  std::optional<Difficulty> level;  ///< The difficulty to print beside it.
  Vec paper_size;                   ///< The size of its drawing, in cell widths.
  Cell cells;
  std::optional<Maze> kept;  ///< Empty if the book is too large to keep every maze in memory.
};

/// Generates the mazes of one book, so that no two are the same.
class PuzzleChooser {
 public:
  /// The mazes do not depend on the number of threads.
  explicit PuzzleChooser(unsigned threads) : threads_(threads) {}

  /// Returns the puzzles of a chapter, each sized for a space of `room` points.
  [[nodiscard]] std::vector<BookPuzzle> choose(const Chapter& chapter, Vec room);

 private:
  unsigned threads_;
  std::set<Fingerprint> seen_;
  std::uint64_t cells_kept_ = 0;
};

/// Returns a warning if the cells of a maze would be too small for a pencil in `room`. The warning
/// suggests a size that fits.
[[nodiscard]] std::optional<Message> pencil_warning(const Maze& maze, const Recipe& recipe,
                                                    Vec room, bool may_turn);

}  // namespace hedgerow
