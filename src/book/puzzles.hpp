#pragma once

// Chooses the mazes of a book.

#include <set>
#include <vector>

#include "book/plan.hpp"

namespace hedgerow {

/// A maze that was chosen for the book.
struct BookPuzzle {
  [[nodiscard]] Maze maze() const { return kept ? *kept : generate(recipe); }

  const Chapter* chapter = nullptr;
  const Entry* entry = nullptr;
  Recipe recipe{};
  double difficulty = 0;  ///< As analyze() measures it.
  int half_stars = 0;     ///< The rating to print beside it, or 0 for none.
  FixedPoint extent{};    ///< The size of one floor.
  Vec paper_size{};       ///< The size of its drawing, in cell widths.
  Vec box{};              ///< The size of its space on the page, in points.
  Cell cells = 0;
  std::optional<Maze> kept{};  ///< Empty if the book is too large to keep every maze in memory.
};

/// Gives an entry the outline, the cells, the ends and the colours of its name, for a space of
/// `room` points. Returns a warning if the name does not make a good maze there.
[[nodiscard]] std::optional<Message> shape_as_name(Entry& entry, Vec room, const Chapter& chapter);

/// Generates the mazes of one book, so that no two are the same.
class PuzzleChooser {
 public:
  /// The mazes do not depend on the number of threads. `on_puzzle` is called for each new one.
  PuzzleChooser(const Plan& plan, unsigned threads, std::function<void()> on_puzzle)
      : plan_(&plan), threads_(threads), on_puzzle_(std::move(on_puzzle)) {}

  /// Returns the puzzles of a chapter, each sized for a box of that size in points.
  [[nodiscard]] std::vector<BookPuzzle> choose(const Chapter& chapter, Vec box);

 private:
  const Plan* plan_;
  unsigned threads_;
  std::function<void()> on_puzzle_;
  std::set<Fingerprint> seen_;
  std::uint64_t cells_kept_ = 0;
};

}  // namespace hedgerow
