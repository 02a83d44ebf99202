#pragma once

// Shows the readings of an ambiguous file on standard error, and lets the user choose one.

#include <optional>

#include "hedgerow/error.hpp"

namespace hedgerow::cli {

/// Prints an error. If it holds a question, this lists the readings with their previews.
void print_error(const Error& error);

/// Lists the readings and waits for a key. Returns nothing, and prints nothing, if there is no
/// keyboard. Throws if the user chooses none.
[[nodiscard]] std::optional<std::size_t> pick_reading(const Error& question);

}  // namespace hedgerow::cli
