#pragma once

#include "base/message.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// Returns a note on what was inferred about a file, and one on other readings, where they apply.
[[nodiscard]] Notes notes_on(const ReadAs& as);

/// Returns the options that select another reading.
[[nodiscard]] std::vector<Setting> settings_of(const Alternative& alternative);

}  // namespace hedgerow
