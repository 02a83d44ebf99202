#pragma once

#include "read/picture/stripes.hpp"

namespace hedgerow::picture {

/// The light on the page and the strength of the ink, block by block. Thresholds are shares of
/// these, so shadows and pale walls need no setting. Darkness is out of 255, against the paper.
struct Lighting {
  int block = 1;
  Grey paper;
  Grey nearby;       ///< The darkness of the darkest ink near each block.
  int usual = 0;     ///< That of the walls.
  int grain = 0;     ///< That of bare floor, since the paper's level is the peak of its noise.
  int ink_grey = 0;  ///< Whatever is below this is ink in any light.
};

[[nodiscard]] Lighting measure_lighting(const Grey& grey, const Stripes& stripes);

/// The pixels that are at least `share` as dark as the walls near them, where a wall may fade to
/// `faded` of the usual darkness.
[[nodiscard]] Mask darker_than(const Grey& grey, const Lighting& lighting, double share,
                               double faded);

}  // namespace hedgerow::picture
