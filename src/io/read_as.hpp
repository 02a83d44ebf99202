#pragma once

#include "base/message.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// Returns a note on what was inferred about a file, and one on other readings, where they apply.
[[nodiscard]] Notes notes_on(const ReadAs& as);

/// These return the options that select a reading: those with a value, and those without.
[[nodiscard]] std::vector<Setting> settings_of(const Alternative& alternative);
[[nodiscard]] std::vector<OptionName> flags_of(const Alternative& alternative);
/// Returns a clause with a reading's options and its result.
[[nodiscard]] Message described(const Alternative& alternative);

}  // namespace hedgerow
