#pragma once

// The first stage: ways to tell wall from floor, pixel by pixel.

#include <functional>
#include <optional>

#include "read/picture/stripes.hpp"

namespace hedgerow::picture {

/// How a mask of ink was made. The plainer ways are likelier.
struct InkKind {
  enum class Rule : std::uint8_t {
    usual_tone,
    faint_tone,
    strong_tone,
    one_level,
    wall_color,
    floor_color
  };

  Rule rule = Rule::usual_tone;
  Walls walls = Walls::dark;
  bool is_smoothed = false;  ///< Grid lines, texture and scribble are evened out.
  bool is_mosaic = false;    ///< Each tile of a screen was given its mean colour first.
  bool is_on_page = false;   ///< Whatever the page lies on is left out.
  bool has_edge_walls =
      false;  ///< The picture's edge, or the page's, stands in for the outer wall.
};

struct Ink {
  Mask mask;
  InkKind kind;
};

/// Hands over each mask that could be a maze's walls, the likeliest first, until `take` returns
/// false.
void propose_inks(const Image& image, std::optional<Walls> walls,
                  const std::function<bool(Ink)>& take);

}  // namespace hedgerow::picture
