#pragma once

// An outline as a recipe records it: the name of a built-in outline, or SVG path data.

#include <string_view>

#include "outline/lines.hpp"

namespace hedgerow {

/// Returns whether the text is a built-in name or path data, and so is not the name of a file.
[[nodiscard]] bool is_outline(std::string_view text);

/// Returns the outline at an arbitrary scale, with each curve as many short lines. Throws if the
/// text is not an outline.
[[nodiscard]] Loops loops_of(std::string_view outline);

/// No coordinate may be negative.
[[nodiscard]] std::string to_path_data(const Loops& loops);

}  // namespace hedgerow
