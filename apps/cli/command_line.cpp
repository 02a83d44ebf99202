// Parses the command line, and prints help. This is the only file that includes CLI11, which is
// slow to compile.

#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>

#include "command.hpp"
#include "hedgerow/version.hpp"
#include "platform/streams.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

constexpr std::size_t line_width = 80;
constexpr std::size_t option_column_width = 24;
constexpr std::size_t command_column_width = 12;

/// Formats a term and its description in two columns. The description wraps to fit the line.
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

/// Formats the summary, the usage line and the operands.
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

/// Returns the text of `hedgerow --help`.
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

/// Returns the text of `hedgerow COMMAND --help`, which has at most 40 lines.
std::string short_help(const Command& command) {
  const OptionList options = command.options + common_options();
  std::string text = introduction(command);
  if (!command.main_options.empty()) text += "\nOptions:\n";
  for (const std::string_view name : command.main_options)
    text += describe(*std::ranges::find(options, name, &OptionInfo::name));
  return concat(text, examples_section(command), "\n`hedgerow ", command.name,
                " --help-all` shows every option.\n");
}

/// Returns the text of `hedgerow COMMAND --help-all`.
std::string full_help(const Command& command) {
  std::string text = introduction(command) + (command.options.empty() ? "" : "\nOptions:\n");
  std::string_view group;
  for (const OptionInfo& option : in_groups(command.options + common_options())) {
    if (option.group != group) text += concat('\n', option.group, ":\n");
    group = option.group;
    if (!is_operand(option)) text += describe(option);
  }
  return text + examples_section(command);
}

/// Words that people try, and the option that does what they mean.
constexpr auto synonyms =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"width", "cols"},
                                                                  {"columns", "cols"},
                                                                  {"height", "rows"},
                                                                  {"solve", "solution"},
                                                                  {"solved", "solution"},
                                                                  {"width", "size"},
                                                                  {"height", "size"},
                                                                  {"rows", "size"},
                                                                  {"cols", "size"}});

CLI::Option* declare(CLI::App& app, const OptionInfo& option) {
  if (is_operand(option)) return app.add_option(concat(option.name));
  const std::string names = flags_of(option);
  if (option.value_name.empty()) return app.add_flag(names)->disable_flag_override();
  return app.add_option(names)
      ->type_name(concat(option.value_name))
      ->allow_extra_args(false)
      ->multi_option_policy(option.repeats ? CLI::MultiOptionPolicy::TakeAll
                                           : CLI::MultiOptionPolicy::Throw);
}

/// Returns the option that was most likely meant, or an empty string if none is close.
std::string_view intended_option(std::string_view typed, const OptionList& options) {
  const std::vector<std::string_view> names = names_in(options, std::not_fn(is_operand));
  const auto exists = [&](std::string_view name) { return std::ranges::count(names, name) != 0; };
  for (const auto& [synonym, name] : synonyms) {
    if (is_spelling_of(typed, synonym) && !exists(synonym) && exists(name)) return name;
  }
  return nearest_name(typed, names);
}

Error unexpected_word(const Command& command, const OptionList& options, std::string_view word) {
  const std::string help = concat("`hedgerow ", command.name, " --help` shows what it takes");
  if (!word.starts_with('-'))
    return usage_error(command.name, " has no use for ", quote(word), "; ", help);
  word = word.substr(0, word.find('='));
  const std::string_view intended =
      intended_option(word.substr(std::min(word.find_first_not_of('-'), word.size())), options);
  return usage_error(command.name, " has no option ", quote(word), "; ",
                     intended.empty() ? "" : concat("did you mean --", intended, "? "), help);
}

std::optional<Arguments> parse_options(const Command& command, std::vector<std::string> words) {
  CLI::App app;
  app.allow_extras();
  app.allow_windows_style_options(false);  // A word that begins with a slash is a file.
  app.set_help_all_flag("--help-all");
  const OptionList options = command.options + common_options();
  std::vector<CLI::Option*> declared;
  for (const OptionInfo& option : options) declared.push_back(declare(app, option));
  try {
    std::ranges::reverse(words);
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    out() << short_help(command);
    return std::nullopt;
  } catch (const CLI::CallForAllHelp&) {
    out() << full_help(command);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw usage_error(error.what(), "; `hedgerow ", command.name, " --help` shows the options");
  }
  for (const std::string& word : app.remaining()) {
    if (word != "--") throw unexpected_word(command, options, word);
  }

  Arguments arguments;
  for (std::size_t i = 0; i < options.size(); ++i) {
    const OptionInfo& option = options[i];
    if (declared[i]->count() > 0) {
      arguments.add(concat(option.name), declared[i]->results());
    } else if (option.if_missing == OptionInfo::IfMissing::standard_input && !input_is_terminal()) {
      arguments.add(concat(option.name), {"-"});
    } else if (option.if_missing != OptionInfo::IfMissing::nothing) {
      throw usage_error(command.name, " needs ", option.name, ", ", option.help,
                        "; for example: ", command.examples.front());
    }
  }
  return arguments;
}

}  // namespace

std::optional<Invocation> parse_command_line(std::span<const Command> commands,
                                             std::vector<std::string> words) {
  if (words.size() == 2 && lower_case(words[0]) == "help") words = {words[1], "--help"};
  const std::string first = words.empty() ? "-" : lower_case(words[0]);
  if (first == "--help-all") {
    out() << overview(commands);
    for (const Command& command : commands) out() << '\n' << full_help(command);
    return std::nullopt;
  }
  if (first == "--help" || first == "-h" || first == "help") {
    out() << overview(commands);
    return std::nullopt;
  }
  if (first == "--version") {
    out() << "hedgerow " << version << '\n';
    return std::nullopt;
  }

  // Options may come before the command, as in `hedgerow --color never solve maze.txt`.
  const auto is_command = [&](const std::string& word) {
    return std::ranges::count(commands, lower_case(word), &Command::name) != 0;
  };
  const auto name =
      first.starts_with('-') ? std::ranges::find_if(words, is_command) : words.begin();
  const Command* command = commands.data();
  if (name != words.end()) {
    if (!is_command(*name)) throw unknown_name("command", *name, names_in(commands));
    command = &*std::ranges::find(commands, lower_case(*name), &Command::name);
    words.erase(name);
  }
  auto arguments = parse_options(*command, std::move(words));
  if (!arguments) return std::nullopt;
  return Invocation{command, std::move(*arguments)};
}

}  // namespace hedgerow::cli
