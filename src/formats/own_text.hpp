#pragma once

// Hedgerow's own text, `text` and `spaced`, a row at a time and a word at a time.

#include <functional>
#include <optional>

#include "formats/sheet.hpp"

namespace hedgerow {

void write_text(Sheet<Grid> sheet, BlockWriter& out);
void write_spaced(Sheet<Grid> sheet, BlockWriter& out);

/// Writes a maze as it is carved, in memory that does not grow with its height.
/// The recipe must pass can_stream().
void stream_text(const Recipe& recipe, bool spaced, BlockWriter& out);

/// Fills a buffer and returns how much it filled; 0 at the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

/// Reads a maze in the plainest form without holding its text. It gives nothing as soon as it meets
/// anything that needs the general reader. `size_hint` is the number of bytes, or 0.
[[nodiscard]] std::optional<Reading> read_own_text(const ByteSource& source,
                                                   std::uint64_t size_hint);

}  // namespace hedgerow
