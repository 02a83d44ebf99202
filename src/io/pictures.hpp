#pragma once

#include <iosfwd>
#include <string_view>

#include "hedgerow/io.hpp"

namespace hedgerow {

/// Reads a picture at one pixel per tile as tiles, and looks for a maze in any other.
[[nodiscard]] Reading read_picture(std::string_view bytes, const ReadOptions& options);

/// Writes the original with the path drawn on it. Throws unless the format is `png`.
void write_picture(const Puzzle& puzzle, const Path& path, const WriteOptions& options,
                   std::ostream& out);

/// A bit for each pixel, set where it is dark.
[[nodiscard]] BitRows read_dark_area(std::string_view bytes);

}  // namespace hedgerow
