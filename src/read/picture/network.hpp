#pragma once

// Runs the two networks. training/model.py defines them, and training/export.py describes the
// format of their weights.

#include <array>
#include <span>

#include "read/picture/image.hpp"

namespace hedgerow::picture {

enum class Shade : std::uint8_t { dark, light };

/// What the maze network sees. The values are probabilities from 0 to 255, except in `pitch`.
struct Planes {
  /// A pixel that is neither floor nor wall is outside the maze.
  Grey floor;
  Grey wall;

  // The other planes have one pixel for each square of `coarse_step` pixels.
  static constexpr int coarse_step = 4;
  Grey opening;   ///< A gap in the outer wall.
  Grey mark;      ///< A dot, a letter or a figure that stands in the maze.
  Grey inverted;  ///< The walls have the other shade.
  Grey pitch;     ///< The distance between neighbouring corridors; see pitch_in_pixels().

  static constexpr std::array all{&Planes::floor, &Planes::wall,     &Planes::opening,
                                  &Planes::mark,  &Planes::inverted, &Planes::pitch};
};

inline constexpr auto is_likely = [](int level) { return level > 127; };

[[nodiscard]] double pitch_in_pixels(double level);

/// The image's width and height must be multiples of Planes::coarse_step.
[[nodiscard]] Planes run_network(const Image& image, Shade walls);

/// The probabilities that a colour, an arrow, a word or a figure makes an end the start, or the
/// goal. A sign that does not say which gives half to each, and a plain opening gives little.
struct Role {
  double start = 0;
  double goal = 0;
};

/// The role network sees no farther from an end than this.
inline constexpr int role_reach = 48;

/// Returns the role of the end at `place`.
[[nodiscard]] Role run_role_network(const Image& image, Point place, Shade walls);

/// The program holds the weights. The web page has its own definition, and loads them when needed.
[[nodiscard]] std::span<const std::uint16_t> network_weights();

}  // namespace hedgerow::picture
