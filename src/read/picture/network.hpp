#pragma once

// The fourth stage: where a path may go.

#include <optional>

#include "read/picture/sketch.hpp"

namespace hedgerow::picture {

/// A gap in the outer wall that leads into corridors.
struct Opening {
  Point at;
  double width = 0;
};

/// The floor that is far enough from any wall that a crack is no way through, and far enough in
/// that nothing leads round the outside. Its rasters are those of the plan.
struct Network {
  /// Which piece of corridors each pixel is in, from 1 for the largest. 0 for pockets and all else.
  Grey pieces;
  std::vector<Opening> openings;    ///< In reading order.
  Mask fringe;                      ///< Floor that lies open to the outside.
  double area = 0;                  ///< Of the pieces and the pockets.
  std::vector<double> piece_areas;  ///< By piece.
};

/// `clearance` is the distance to the sketch's walls, and `least` what a path needs, in pixels.
[[nodiscard]] Network find_network(const Sketch& sketch, const Distances& clearance,
                                   const Widths& widths, double least);

/// The nearest pixel of the network that `p` can walk to within `reach` steps.
[[nodiscard]] std::optional<Point> walk_to_network(const Network& network, const Mask& walls,
                                                   Point p, int reach);
/// The nearest as the crow flies. The network must not be empty.
[[nodiscard]] Point nearest_in_network(const Network& network, Point p);

/// Leads the network on to `aim` if the straight way there is clear, as it is into the tip of a
/// narrow cell. The result is `aim` then, and else `from`.
Point extend_network(Network& network, const Distances& clearance, Point from, Point aim);

/// A shortest way to the nearest goal; empty if there is none.
[[nodiscard]] std::vector<Point> find_route(const Network& network, Point start,
                                            std::span<const Point> goals);

}  // namespace hedgerow::picture
