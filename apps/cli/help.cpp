#include "help.hpp"

#include <algorithm>

namespace hedgerow::cli {
namespace {

constexpr std::size_t line_width = 80;
constexpr std::size_t option_column_width = 24;
constexpr std::size_t command_column_width = 12;

/// A term and its description in two columns. The description wraps to fit the line.
std::string two_columns(std::string_view term, std::string_view description, std::size_t indent) {
  std::string text;
  std::string line = concat("  ", term, ' ');
  line.resize(std::max(line.size(), indent - 1), ' ');
  for (const std::string_view word : split_words(description)) {
    if (line.size() + 1 + word.size() > line_width) {
      text += line + '\n';
      line.assign(indent - 1, ' ');
    }
    line += concat(' ', word);
  }
  return text + line + '\n';
}

std::string describe(const OptionInfo& option) {
  const std::string term = concat(flags_of(option), ' ', option.value_name);
  return two_columns(trimmed(term), help_of(option), option_column_width);
}

/// The summary, the usage line and the operands.
std::string introduction(const Command& command) {
  std::string usage = concat("hedgerow ", command.name);
  std::string operands;
  for (const OptionInfo& option : command.options) {
    if (!is_operand(option)) continue;
    const bool is_required = option.if_missing == OptionInfo::IfMissing::error;
    usage += is_required ? concat(' ', option.name) : concat(" [", option.name, ']');
    operands += describe(option);
  }
  return concat(command.summary, ".\n\nUsage: ", usage, " [OPTIONS]\n", operands);
}

std::string examples_section(const Command& command) {
  std::string text = "\nExamples:\n";
  for (const std::string_view example : command.examples) text += concat("  ", example, '\n');
  return text;
}

}  // namespace

std::string overview(std::span<const Command> commands) {
  std::string text =
      concat("Hedgerow ", tagline, ".\n\nUsage: hedgerow [COMMAND] [OPTIONS]\n\nCommands:\n");
  for (const Command& command : commands)
    text += two_columns(command.name, command.summary, command_column_width);
  return text +
         "\nExample:\n  hedgerow generate --rows 10 --cols 20 | hedgerow solve\n\n"
         "`hedgerow COMMAND --help` shows a command's main options, and `--help-all` shows\n"
         "them all. `hedgerow --version` shows the version.\n";
}

std::string short_help(const Command& command) {
  const OptionList options = command.options + common_options();
  std::string text = introduction(command);
  if (!command.main_options.empty()) text += "\nOptions:\n";
  for (const std::string_view name : command.main_options)
    text += describe(*std::ranges::find(options, name, &OptionInfo::name));
  return concat(text, examples_section(command), "\n`hedgerow ", command.name,
                " --help-all` shows every option.\n");
}

std::string full_help(const Command& command) {
  std::string text = introduction(command) + "\nOptions:\n";
  std::string_view group;
  for (const OptionInfo& option : in_groups(command.options + common_options())) {
    if (option.group != group) text += concat('\n', option.group, ":\n");
    group = option.group;
    if (!is_operand(option)) text += describe(option);
  }
  return text + examples_section(command);
}

}  // namespace hedgerow::cli
