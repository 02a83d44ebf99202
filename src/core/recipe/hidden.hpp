#pragma once

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// A size at which a solution can draw the stencil, with a margin round it.
[[nodiscard]] Size size_to_hide(const BitRows& stencil);

/// On opposite walls, as near to the recipe's hidden picture as can be.
[[nodiscard]] Ends ends_beside_picture(const Recipe& recipe);

}  // namespace hedgerow
