#pragma once

// The table of commands, which parsing, help, the man page and the completions all read.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "options/arguments.hpp"

namespace hedgerow::cli {

enum ExitCode : std::uint8_t { done = 0, no_way = 1, failed = 2 };

/// The name of an operand, such as FILE, is in capitals.
[[nodiscard]] inline bool is_operand(const OptionInfo& option) { return option.name[0] <= 'Z'; }
/// Whether the option has a one-letter flag too.
[[nodiscard]] inline bool has_short_flag(const OptionInfo& option) {
  return option.name == "output";
}
/// Returns the option as help and the man page show it: "FILE", "--seed" or "-o, --output".
[[nodiscard]] std::string flags_of(const OptionInfo& option);
[[nodiscard]] std::string help_of(const OptionInfo& option);

/// Sorts options so that those with no group come first, and each group is together.
[[nodiscard]] OptionList in_groups(OptionList options);

struct Command {
  std::string name;
  std::string summary;
  OptionList options;
  /// The names of the options that `--help` shows, in that order. `--help-all` shows the rest too.
  std::vector<std::string_view> main_options;
  std::vector<std::string_view> examples;
  ExitCode (*run)(const Arguments&);
};

[[nodiscard]] Command menu_command();
[[nodiscard]] Command generate_command();
[[nodiscard]] Command solve_command();
[[nodiscard]] Command check_command();
[[nodiscard]] Command compare_command();
[[nodiscard]] Command analyze_command();
[[nodiscard]] Command convert_command();
[[nodiscard]] Command route_command();
[[nodiscard]] Command book_command();
[[nodiscard]] Command list_command();

inline constexpr std::string_view tagline =
    "makes mazes, solves them, and shows how the searches work";

/// The first command is the default.
[[nodiscard]] std::vector<Command> all_commands();
/// Returns the options that every command takes.
[[nodiscard]] OptionList common_options();

struct Invocation {
  const Command* command;
  Arguments arguments;
};

/// Returns nothing if it has printed the help or the version.
[[nodiscard]] std::optional<Invocation> parse_command_line(std::span<const Command> commands,
                                                           std::vector<std::string> words);

}  // namespace hedgerow::cli
