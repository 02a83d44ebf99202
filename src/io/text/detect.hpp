#pragma once

#include <string_view>

#include "hedgerow/io.hpp"

namespace hedgerow {

/// Reads any format of text. The options' ends may still need to be applied.
[[nodiscard]] Reading read_any_text(std::string_view bytes, const ReadOptions& options);

}  // namespace hedgerow
