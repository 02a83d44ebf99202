#pragma once

#include <span>
#include <string>

#include "command.hpp"

namespace hedgerow::cli {

[[nodiscard]] std::string man_page(std::span<const Command> commands);

[[nodiscard]] std::string bash_completion(std::span<const Command> commands);
[[nodiscard]] std::string zsh_completion(std::span<const Command> commands);
[[nodiscard]] std::string fish_completion(std::span<const Command> commands);

/// `text` with a backslash before each of the `special` characters.
[[nodiscard]] inline std::string escaped(std::string_view text, std::string_view special) {
  std::string safe;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) safe += '\\';
    safe += c;
  }
  return safe;
}

}  // namespace hedgerow::cli
