#pragma once

#include "command.hpp"
#include "hedgerow/draw.hpp"

namespace hedgerow::cli {

/// The look and its colours, for drawings and books.
[[nodiscard]] Options style_options();
/// The size of a single drawing.
[[nodiscard]] Options scale_options();

[[nodiscard]] DrawOptions read_draw_options(const Arguments& arguments);

}  // namespace hedgerow::cli
