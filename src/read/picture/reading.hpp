#pragma once

// Takes one location of the maze through all stages, and says whether the result can be trusted.

#include "read/picture/ends.hpp"

namespace hedgerow::picture {

/// The ends that the user gave, in pixels of the picture.
struct GivenEnds {
  std::optional<Vec> start;
  std::vector<Vec> goals;
};

/// From the best result to the worst.
enum class Verdict : std::uint8_t {
  path,
  no_path,
  two_shades,     ///< Dark walls and light walls both give a path.
  doubtful_wall,  ///< The answer depends on a place that may be wall or floor.
  incomplete,     ///< There is no path, but a part of the maze may have been lost.
  unclear_ends,
  misplaced_end,  ///< A given end is in no corridor.
  too_large,
  no_maze,
};

struct MazeReading {
  Segmentation seen;
  Verdict verdict = Verdict::no_maze;
  Vec place{};  ///< The place in the picture that the verdict is about, if there is one.
  WallCheck check{};
  Corridors corridors{};
  FoundEnds found{};
  std::vector<End> ends{};  ///< The start and then the goals, or nothing if they are unclear.
  int steps = 0;            ///< The length of the shortest path, in the view's pixels.
};

/// Finds the maze in a picture, and returns the best reading of it.
[[nodiscard]] MazeReading read_maze(const Image& image, std::optional<Shade> walls,
                                    const GivenEnds& given);

}  // namespace hedgerow::picture
