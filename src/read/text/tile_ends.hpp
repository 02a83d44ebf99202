#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "hedgerow/io.hpp"

namespace hedgerow {

/// A run of floor in the outer wall, in reading order.
using Opening = std::vector<Point>;

/// The outer wall of a maze: the box round its walls if that is mostly closed, or else their
/// outline if that is.
class Enclosure {
 public:
  /// Nothing if the maze has no outer wall to speak of.
  [[nodiscard]] static std::optional<Enclosure> of(const Grid& grid);

  [[nodiscard]] bool holds(Point tile) const;
  [[nodiscard]] Size box() const {
    return {across_.last - across_.first + 1, down_.last - down_.first + 1};
  }
  [[nodiscard]] const std::vector<Opening>& openings() const { return openings_; }
  /// The tile of an opening that is fewest steps from `tile`, if there is any opening.
  [[nodiscard]] std::optional<Point> nearest_opening(Point tile) const;
  /// Turns the floor outside into wall. False if there was none.
  bool seal(Grid& grid) const;

 private:
  struct Span {
    int first = INT32_MAX;
    int last = -1;
    [[nodiscard]] bool holds(int at) const { return at >= first && at <= last; }
    void take(int at) {
      first = std::min(first, at);
      last = std::max(last, at);
    }
  };

  /// Finds the openings, and returns the percentage of the outline that is wall.
  int find_openings(const Grid& grid);

  Span across_;
  Span down_;
  std::vector<Span> rows_;  ///< With `columns_`, empty for a box.
  std::vector<Span> columns_;
  std::vector<Opening> openings_;
};

/// Gives a grid the ends that it lacks: from openings in its outer wall, or else its first and last
/// floor tile. Keeps paths from going round the outside, which with marked ends it does only if
/// `floor_is_blank`. Throws if there is no floor.
void settle_tile_ends(Grid& grid, ReadAs& as, bool floor_is_blank);

/// The same for text, whose symbols are in `as`. It goes further where one end is marked: a lone
/// start may leave by any opening, and a lone goal is sought from an open top left corner.
void complete_tile_ends(Grid& grid, ReadAs& as);

/// Finds the ends that are missing as complete_tile_ends() does, but changes no tile.
void add_missing_ends(Grid& grid, ReadAs& as);

/// Records that these ends were marked with Hedgerow's own letters.
void record_own_marks(const Ends& ends, ReadAs& as);

/// Takes the first floor tile for a missing start, and the last for a missing goal.
void guess_missing_end(Grid& grid, ReadAs& as);

/// Whether some floor lies outside the outer wall, where settle_tile_ends() would wall it off.
[[nodiscard]] bool has_floor_outside(const Grid& grid);

[[nodiscard]] BitRows walls_of(BitRows floor);

/// Arrows outside the outer wall mean the openings beside them.
void move_arrows_to_openings(Grid& grid);

}  // namespace hedgerow
