#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hedgerow/io.hpp"

namespace hedgerow {

inline constexpr std::string_view no_path_note = "there is no way from S to E, so no path is drawn";

/// A sentence for each thing about a board that a format cannot hold.
[[nodiscard]] std::vector<std::string> losses(const Grid& grid, bool with_path, Format format);
[[nodiscard]] std::vector<std::string> losses(const Maze& maze, Format format);

}  // namespace hedgerow
