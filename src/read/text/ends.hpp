#pragma once

// Decides where a maze's start and goals are: from its openings, from the options, or by a guess.

#include "base/message.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

[[nodiscard]] inline bool has_both_ends(const Ends& ends) {
  return ends.start && !ends.goals.empty();
}

/// Returns the goals, and then the start if there is one.
[[nodiscard]] std::vector<Cell> all_ends(const Ends& ends);

/// Gives a grid the ends that it lacks. They are the openings in its outer wall, or otherwise its
/// first and last floor tiles. It also stops paths from going around the outside, but with marked
/// ends it does so only if `floor_is_blank`. Throws if there is no floor.
void settle_tile_ends(Grid& grid, ReadAs& as, bool floor_is_blank);

/// Like settle_tile_ends(), but for text, whose symbols are in `as`. If only the start is marked,
/// any opening is a goal. If only the goal is marked, the start is the top left corner if that is
/// floor.
void complete_tile_ends(Grid& grid, ReadAs& as);

/// Finds the missing ends as complete_tile_ends() does, but changes no tile.
void add_missing_ends(Grid& grid, ReadAs& as);

/// Records that these ends were marked with Hedgerow's own letters.
void record_own_marks(const Ends& ends, ReadAs& as);

/// Takes the first floor tile for a missing start, and the last for a missing goal.
void guess_missing_end(Grid& grid, ReadAs& as);

/// Whether some floor lies outside the outer wall, where settle_tile_ends() would wall it off.
[[nodiscard]] bool has_floor_outside(const Grid& grid);

/// Moves each end that is an arrow outside the outer wall to the nearest opening.
void move_arrows_to_openings(Grid& grid);

/// Fills in missing ends by the contest rule: the start is the bottom left cell, and the goals are
/// the cells at the centre.
void place_micromouse_ends(Maze& maze, ReadAs& as);

/// Returns a grid whose floor is the tiles of a drawn path and these ends.
[[nodiscard]] Grid trail_between(BitRows path, const Ends& ends);

/// Returns the puzzle's start and goals, replaced by any in the options. Throws as given_place()
/// does.
[[nodiscard]] Ends given_ends(const Puzzle& puzzle, const ReadOptions& options);
/// Gives the puzzle those ends.
void apply_given_ends(Puzzle& puzzle, ReadAs& as, const ReadOptions& options);

/// Returns the tile or cell at a position. Throws an error that names the option if the position is
/// outside the maze, or is a wall tile when that is not allowed.
[[nodiscard]] Cell given_place(const Grid& grid, OptionName option, const Position& position,
                               bool may_be_wall = false);
[[nodiscard]] Cell given_place(const Maze& maze, OptionName option, const Position& position,
                               bool may_be_wall = false);

}  // namespace hedgerow
