#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "options/arguments.hpp"
#include "options/messages.hpp"

namespace hedgerow::cli {

enum ExitCode : std::uint8_t { done = 0, no_way = 1, failed = 2 };

/// An option that the command itself acts on, and no request.
[[nodiscard]] constexpr OptionInfo flag(std::string_view name, std::string_view help,
                                        std::string_view group = {}) {
  return {name, OptionInfo::Flag{}, "", help, group};
}

[[nodiscard]] constexpr OptionInfo file_option(std::string_view name, std::string_view help,
                                               std::string_view group = {}) {
  return {name, OptionInfo::Text{}, "FILE", help, group};
}

/// A word with no flag before it. Its name is in capitals.
[[nodiscard]] constexpr OptionInfo operand(std::string_view name, std::string_view help,
                                           OptionInfo::IfMissing if_missing) {
  return {.name = name,
          .type = OptionInfo::Text{},
          .value_name = "",
          .help = help,
          .if_missing = if_missing};
}

[[nodiscard]] inline bool is_operand(const OptionInfo& option) { return option.name[0] <= 'Z'; }
[[nodiscard]] inline bool has_letter(const OptionInfo& option) { return option.name == "output"; }
/// As help and the man page show it: "FILE", "--seed" or "-o, --output".
[[nodiscard]] std::string flags_of(const OptionInfo& option);
[[nodiscard]] std::string help_of(const OptionInfo& option);

/// Those with no group come first, and then each group together.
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

/// The first is the default.
[[nodiscard]] std::vector<Command> all_commands();
/// Those that every command takes.
[[nodiscard]] OptionList common_options();

struct Invocation {
  const Command* command;
  Arguments arguments;
};

/// Nothing if help or the version was asked for, and printed.
[[nodiscard]] std::optional<Invocation> parse_command_line(std::span<const Command> commands,
                                                           std::vector<std::string> words);

}  // namespace hedgerow::cli
