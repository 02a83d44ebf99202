#pragma once

#include <span>
#include <string>

#include "command.hpp"

namespace hedgerow::cli {

/// What `hedgerow --help` prints: the commands.
[[nodiscard]] std::string overview(std::span<const Command> commands);

/// What `hedgerow COMMAND --help` prints: the main options and the examples, in at most 40 lines.
[[nodiscard]] std::string short_help(const Command& command);

/// What `hedgerow COMMAND --help-all` prints: every option, in groups.
[[nodiscard]] std::string full_help(const Command& command);

}  // namespace hedgerow::cli
