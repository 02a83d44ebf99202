#pragma once

#include <string_view>

namespace hedgerow {

/// Major, minor and patch. The build and the Python package take theirs from here.
inline constexpr std::string_view version = "1.2.0";

}  // namespace hedgerow
