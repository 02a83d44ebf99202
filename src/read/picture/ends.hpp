#pragma once

// Decides which openings and marks are the start and the goal.

#include "hedgerow/io.hpp"
#include "read/picture/corridors.hpp"

namespace hedgerow::picture {

struct End {
  Point at;  ///< In the sure corridors.
  EndSource source = EndSource::none;
  double points = 0;     ///< The evidence that this is an end.
  double direction = 0;  ///< From 1 if the picture says that it is the start, to -1 for the goal.
  bool is_beside_its_mark = false;  ///< The sure corridors do not reach the mark itself.
};

struct FoundEnds {
  std::vector<End> candidates{};  ///< The likeliest is first.
  /// A place where the floor lacks an outer wall and there is no opening. A part of the maze may
  /// have been lost there.
  std::optional<Point> unwalled{};
  std::vector<End> pair{};       ///< The start and the goal, or nothing if they are unclear.
  std::vector<End> runner_up{};  ///< Two plain openings that lost to two marks.
};

[[nodiscard]] FoundEnds find_ends(const Image& image, const Segmentation& seen,
                                  const Corridors& corridors);

/// Returns the other end for one that the user gave, if the picture makes it clear.
[[nodiscard]] std::optional<End> other_end(const FoundEnds& found, Point given, double pitch);

}  // namespace hedgerow::picture
