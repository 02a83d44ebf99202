#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "recipe/arguments.hpp"

namespace hedgerow::cli {

enum ExitCode : std::uint8_t { done = 0, no_way = 1, failed = 2 };

struct Option {
  std::string name;   ///< Without the dashes. An operand's is in capitals.
  std::string value;  ///< What to call its value in the help. Empty for a flag.
  std::string help;
  std::vector<std::string_view> choices{};  ///< For the shells to offer.
  bool repeats = false;

  [[nodiscard]] bool is_operand() const { return name[0] <= 'Z'; }
  [[nodiscard]] bool has_letter() const { return name == "output"; }
};

using Options = std::vector<Option>;

[[nodiscard]] inline Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

struct Command {
  std::string name;
  std::string summary;
  Options options;
  std::string example;
  ExitCode (*run)(const Arguments&);
};

[[nodiscard]] Command menu_command();
[[nodiscard]] Command generate_command();
[[nodiscard]] Command solve_command();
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
[[nodiscard]] Options common_options();

struct Invocation {
  const Command* command;
  Arguments arguments;
};

/// Nothing if help or the version was asked for, and printed.
[[nodiscard]] std::optional<Invocation> parse_command_line(std::span<const Command> commands,
                                                           std::vector<std::string> words);

}  // namespace hedgerow::cli
