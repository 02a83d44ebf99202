#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hedgerow/io.hpp"
#include "picture/image.hpp"

namespace hedgerow {

/// What was seen in a picture. Everything is in the pixels of the upright original.
struct Picture {
  enum class Seen : std::uint8_t { outside, floor, wall };

  Image image;
  Raster<Seen> seen;              ///< Empty if no maze was found.
  double corridor = 0;            ///< A typical width.
  std::vector<Point> candidates;  ///< Openings and marks.
  std::vector<Point> ends;        ///< The start and then the goals, once they are settled.
};

struct Sight {
  Picture picture;
  /// The middles of the corridors, cheaper the farther they are from a wall. Empty on a refusal.
  std::optional<Grid> grid{};
  ReadAs as{.format = Format::picture};
  std::string refusal{};
};

/// Finds the walls, the outline and the ends. It says why in `refusal` where it cannot be sure.
[[nodiscard]] Sight look_at(Image image, const ReadOptions& options);

}  // namespace hedgerow
