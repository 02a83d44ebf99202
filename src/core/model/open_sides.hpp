#pragma once

#include <cstdint>

#include "model/access.hpp"

namespace hedgerow {

/// A byte for each cell of a row of a plain maze, with a bit set for each open Side. It may
/// scribble on 8 bytes past the row.
void write_open_sides(const SquarePassages& passages, int y, std::uint8_t* row);

}  // namespace hedgerow
