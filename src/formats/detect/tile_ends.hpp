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
  int survey(const Grid& grid);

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

/// Arrows outside the outer wall mean the openings beside them.
void move_arrows_to_openings(Grid& grid);

/// Puts the options' start and goals in place of the file's. Throws if one cannot be stood on.
void apply_given_ends(Grid& grid, ReadAs& as, const ReadOptions& options);
void apply_given_ends(Maze& maze, ReadAs& as, const ReadOptions& options);

}  // namespace hedgerow
