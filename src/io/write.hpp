#pragma once

#include <ostream>

#include "base/message.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// Does what write() does, but returns the notes before they are turned into text.
[[nodiscard]] Notes write_with_notes(const Puzzle& puzzle, std::ostream& out,
                                     const WriteOptions& options);

/// Throws now if writing a maze of this layout is certain to fail.
void check_can_write(const Layout& layout, const WriteOptions& options);

}  // namespace hedgerow
