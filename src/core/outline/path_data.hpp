#pragma once

// An outline as a recipe records it: a built-in one's name, or SVG path data.

#include <string>
#include <string_view>

#include "outline/lines.hpp"

namespace hedgerow {

/// Whether the text is an outline itself, and so no file's name.
[[nodiscard]] bool is_outline(std::string_view text);

/// At any scale, with curves as many short lines. Throws if the text is no outline.
[[nodiscard]] Loops loops_of(std::string_view outline);

/// No coordinate may be negative.
[[nodiscard]] std::string to_path_data(const Loops& loops);

}  // namespace hedgerow
