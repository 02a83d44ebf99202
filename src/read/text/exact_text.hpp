#pragma once

// Text exactly as Hedgerow writes it is read tile for tile, with nothing weighed. The reader takes
// just the grids that are unmistakable, and the writers warn of the rest, so what is written
// without a warning reads back.

#include <optional>
#include <span>

#include "encoding/lines.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// Nothing unless the lines are `text`, `spaced`, `blocks` or `csv`, and could be nothing else.
[[nodiscard]] std::optional<Reading> read_exact_text(std::span<const Line> lines);

}  // namespace hedgerow
