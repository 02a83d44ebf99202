#pragma once

#include <span>
#include <string_view>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// Makes one tile of each character, as Grid::from_rows() does, but pads short rows with floor.
[[nodiscard]] Grid grid_from_padded_rows(std::span<const std::string_view> rows);

}  // namespace hedgerow
