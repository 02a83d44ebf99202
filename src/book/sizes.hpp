#pragma once

// Decides how large and how hard each maze of a book should be. Lengths are in points.

#include "book/puzzles.hpp"

namespace hedgerow {

/// Gives each entry its own part of the scale of difficulty. Neighbours that have the same level
/// share that level's range, even across chapters.
void set_rising_targets(std::vector<Chapter>& chapters);

/// Returns a measured difficulty as a number of half stars, from 1 to 8.
[[nodiscard]] int half_stars_for(double difficulty);

/// Chooses the size and the level of one maze in a chapter.
class EntrySizes {
 public:
  EntrySizes(const Chapter& chapter, std::size_t index, Vec room);

  /// Returns the entry's recipe with its size filled in. The usual number of cells is multiplied by
  /// `factor`, as far as the page allows.
  [[nodiscard]] Recipe recipe(double factor) const;
  /// Returns the entry's own difficulty, or else one that follows from its place in the chapter.
  [[nodiscard]] std::optional<Difficulty> level() const;
  /// Returns the difficulty that a maze of the usual size has at the entry's stage.
  [[nodiscard]] double usual_difficulty() const;

 private:
  [[nodiscard]] Recipe with_finer_cells() const;
  [[nodiscard]] Recipe with_more_cells(double factor) const;
  [[nodiscard]] double usual_cells(double finest) const;
  [[nodiscard]] double wanted_cells(double finest) const;
  [[nodiscard]] double finest_cell(const Recipe& kind) const;
  /// Returns how many cells of that width the outline can hold, if it now has this extent.
  [[nodiscard]] int cells_that_fit(FixedPoint extent, double cell) const;

  const Chapter* chapter_;
  const Entry* entry_;
  Vec room_;
  double progress_;  ///< How far through the chapter the entry is, from 0 to 1.
  double stage_;     ///< Its position on the scale of StageRange.
};

/// Returns the width that a puzzle's cells need for a pencil, for its labels and for the author.
[[nodiscard]] double min_cell_points(const BookPuzzle& puzzle);

/// Returns advice for a chapter whose mazes need more cells than their pages hold.
[[nodiscard]] Message ways_to_get_room(const Chapter& chapter);

/// Returns a warning if the author's minimum cell size keeps a puzzle well below its level.
[[nodiscard]] std::optional<Message> too_easy_warning(const BookPuzzle& puzzle);

/// Returns the warning for a puzzle whose cells are `cell` wide, which is less than
/// min_cell_points(). It suggests a size that fits in `room`.
[[nodiscard]] Message small_cell_warning(const BookPuzzle& puzzle, Vec room, double cell);

}  // namespace hedgerow
