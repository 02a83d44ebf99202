#pragma once

#include <string>
#include <string_view>

#include "hedgerow/io.hpp"

namespace hedgerow {

/// Throws, with the formats that can, unless the format can be written and can hold the layout.
void check_can_hold(Format format, const Layout& layout);

}  // namespace hedgerow
