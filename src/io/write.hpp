#pragma once

#include <ostream>

#include "base/message.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// Does what write() does, but its notes are not yet put into words.
[[nodiscard]] Notes write_with_notes(const Puzzle& puzzle, std::ostream& out,
                                     const WriteOptions& options);

/// Throws for all that writing a maze of this layout is sure to refuse.
void check_can_write(const Layout& layout, const WriteOptions& options);

}  // namespace hedgerow
