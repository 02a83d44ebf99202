#pragma once

// Finds where the maze is in a picture, how large its cells are, and which shade its walls have.

#include <optional>
#include <vector>

#include "read/picture/network.hpp"

namespace hedgerow::picture {

/// A part of the picture, scaled for the network.
struct View {
  View() = default;
  /// `zoom` is the number of the view's pixels for each of the picture's.
  View(const Rect& part, double zoom) : box(part) {
    const auto scaled = [zoom](int length) {
      constexpr int step = Planes::coarse_step;
      return step * std::max(1, static_cast<int>(std::lround(length * zoom / step)));
    };
    size = {scaled(box.width()), scaled(box.height())};
  }

  [[nodiscard]] double zoom() const { return static_cast<double>(size.width) / box.width(); }
  [[nodiscard]] Vec to_picture(Vec p) const {
    return {box.low.x + (p.x + 0.5) * box.width() / size.width - 0.5,
            box.low.y + (p.y + 0.5) * box.height() / size.height - 0.5};
  }
  [[nodiscard]] Vec from_picture(Vec p) const {
    return {(p.x - box.low.x + 0.5) * size.width / box.width() - 0.5,
            (p.y - box.low.y + 0.5) * size.height / box.height() - 0.5};
  }

  Rect box;
  Size size;
};

/// Lengths are in pixels of the picture.
struct Location {
  Shade walls = Shade::dark;
  Rect box{};
  double pitch = 0;
  double corridor = 0;
  double floor_share = 0;
  View measured_in{};
  double score = 0;  ///< From 0 to 1. It grows with the network's certainty and the maze's area.

  /// Returns the maze and a margin around it, at the scale that suits the network.
  [[nodiscard]] View view(Size picture, double enlargement = 1) const;
};

/// Returns the best location for each plausible shade of wall, with the likelier first.
[[nodiscard]] std::vector<Location> locate_maze(const Image& image, std::optional<Shade> walls);

/// Returns the largest connected region of floor and wall.
[[nodiscard]] Mask maze_region(const Grey& floor, const Grey& wall);

}  // namespace hedgerow::picture
