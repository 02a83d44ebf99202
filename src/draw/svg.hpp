#pragma once

#include <string>

#include "draw/scene.hpp"

namespace hedgerow {

/// Plain attributes, real units and named groups, for plotters and editors as well as browsers.
[[nodiscard]] std::string to_svg(const Scene& scene);

}  // namespace hedgerow
