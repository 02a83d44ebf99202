#pragma once

// A maze whose walls keep to a square lattice, read by letting each side vote on being a wall.

#include <optional>

#include "read/picture/warp.hpp"

namespace hedgerow::picture {

/// The columns or the rows of tiles, in the flat view.
struct Strips {
  std::vector<double> cuts;  ///< Where each begins, and where the last ends.
  /// Thin walls between wide cells, so every other strip is a line of posts.
  bool has_thin_walls = false;

  [[nodiscard]] int count() const { return static_cast<int>(cuts.size()) - 1; }
};

enum class Vote : std::uint8_t { floor, wall, undecided };

struct Lattice {
  Warp warp;
  Strips columns;
  Strips rows;
  Raster<Vote> tiles;       ///< The outer wall is among them.
  std::vector<Mark> marks;  ///< Ink that stands in cells and touches their walls.
  bool has_thin_walls = false;
  double fit = 0;  ///< The share of the tiles that leave no doubt.

  /// In the plan. The tile's own corners are 0,0 and 1,1.
  [[nodiscard]] Vec place_in(Point tile, Vec share = {0.5, 0.5}) const;
};

/// `flat` is the plan's ink in the warp's view, and `box` lies within the outer wall there.
[[nodiscard]] std::optional<Lattice> find_lattice(const Plan& plan, const Warp& warp,
                                                  const Mask& flat, const Rect& box);

/// A mask of the plan's size, with the tiles that pass a test of their vote.
[[nodiscard]] Mask painted(const Lattice& lattice, Size size, bool (*is_painted)(Vote));

}  // namespace hedgerow::picture
