#pragma once

// Reads text that is exactly as Hedgerow writes it, tile for tile and without scoring. It accepts
// only grids that pass round_trips(), and the writers warn about all others. So whatever is written
// without a warning reads back the same. stream_own_text() uses the same parser.

#include <optional>
#include <span>

#include "encoding/lines.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// Returns nothing unless the lines are `text`, `spaced`, `blocks` or `csv`, cannot be read in any
/// other way, and agree with the options.
[[nodiscard]] std::optional<Reading> read_as_own_text(std::span<const Line> lines,
                                                      const ReadOptions& options);

}  // namespace hedgerow
