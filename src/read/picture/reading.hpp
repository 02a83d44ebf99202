#pragma once

#include <memory>

#include "read/picture/ends.hpp"

namespace hedgerow::picture {

/// The ends that the user gave, in pixels of the picture.
struct GivenEnds {
  std::optional<Vec> start;
  std::vector<Vec> goals;
};

/// One way to see a picture, taken through every stage.
struct Reading {
  std::shared_ptr<const Plan> plan;
  std::shared_ptr<const Sketch> sketch;
  std::shared_ptr<const Distances> clearance;
  bool squeezes = false;  ///< It passes gaps much narrower than a corridor.
  Network network{};
  FoundEnds found{};
  std::vector<End> ends{};     ///< The start and then the goals; empty if they are unclear.
  std::vector<Point> route{};  ///< Empty if there is none.
  double likeness = 0;         ///< How much it looks like a maze, whatever its ends.
  double points = 0;           ///< That, with the evidence of its ends and its route.
  /// Its route is tiny, or runs round the outside or through ink.
  bool is_senseless = false;

  [[nodiscard]] bool is_solved() const { return !route.empty() && !is_senseless; }
  /// In the picture's pixels.
  [[nodiscard]] double corridor() const { return plan->widths.corridor * plan->placement.block; }
};

/// Takes a sketch through the remaining stages, and scores it. Nothing if it has no corridors to
/// speak of. `picture_area` is in the picture's pixels.
[[nodiscard]] std::optional<Reading> read_sketch(Reading reading, const GivenEnds& given,
                                                 double picture_area);

}  // namespace hedgerow::picture
