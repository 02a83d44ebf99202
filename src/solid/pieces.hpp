#pragma once

#include <vector>

#include "solid/polygons.hpp"

namespace hedgerow::solid {

/// Groups lines so that no two groups touch when thicken() is applied to each. With a square tip,
/// the lines must run along the axes.
[[nodiscard]] std::vector<LineStrings> separate_pieces(const LineStrings& lines, double width,
                                                       Tip tip);

}  // namespace hedgerow::solid
