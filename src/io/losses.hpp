#pragma once

#include <string>
#include <vector>

#include "hedgerow/io.hpp"

namespace hedgerow {

/// A sentence for each thing about a board that a format cannot hold.
[[nodiscard]] std::vector<std::string> losses(const Grid& grid, bool with_path, Format format);
[[nodiscard]] std::vector<std::string> losses(const Maze& maze, Format format);

}  // namespace hedgerow
