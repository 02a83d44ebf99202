#pragma once

#include <iosfwd>

#include "hedgerow/io.hpp"

namespace hedgerow {

[[nodiscard]] inline bool is_drawing(Format format) {
  return format == Format::svg || format == Format::png || format == Format::pdf;
}

void write_drawing(const Puzzle& puzzle, const Path& path, const WriteOptions& options,
                   std::ostream& out);

}  // namespace hedgerow
