#pragma once

#include "command.hpp"

namespace hedgerow::cli {

/// The look and its colours, for drawings and books.
[[nodiscard]] Options style_options();
/// The size of a single drawing.
[[nodiscard]] Options scale_options();

}  // namespace hedgerow::cli
