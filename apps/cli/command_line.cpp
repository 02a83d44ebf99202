// The only file that includes CLI11, which is slow to compile.

#include <CLI/CLI.hpp>

#include <algorithm>

#include "command.hpp"
#include "hedgerow/version.hpp"
#include "model/errors.hpp"
#include "model/names.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

/// Operands are required, but are checked later for a better message. So the brackets must go.
struct Help : CLI::Formatter {
  std::string make_option_usage(const CLI::Option* operand) const override {
    return operand->get_name(true);
  }
};

CLI::Option* declare(CLI::App& app, const Option& option) {
  if (option.is_operand()) return app.add_option(option.name, option.help)->type_name("");
  const std::string names = (option.has_letter() ? "-o,--" : "--") + option.name;
  if (option.value.empty()) return app.add_flag(names, option.help)->disable_flag_override();
  return app.add_option(names, option.help)
      ->type_name(option.value)
      ->allow_extra_args(false)
      ->multi_option_policy(option.repeats ? CLI::MultiOptionPolicy::TakeAll
                                           : CLI::MultiOptionPolicy::Throw);
}

Error stray_word(const Command& command, const Options& options, std::string_view word) {
  const std::string help = concat("`hedgerow ", command.name, " --help` shows what it takes");
  if (!word.starts_with('-'))
    return usage_error(command.name, " has no use for ", quote(word), "; ", help);
  word = word.substr(0, word.find('='));
  const std::string_view nearest =
      nearest_name(word.substr(std::min(word.find_first_not_of('-'), word.size())),
                   names_in(options, std::not_fn(&Option::is_operand)));
  return usage_error(command.name, " has no option ", quote(word), "; ",
                     nearest.empty() ? "" : concat("did you mean --", nearest, "? "), help);
}

std::optional<Arguments> parse_options(const Command& command, std::vector<std::string> words) {
  CLI::App app(command.summary, "hedgerow " + command.name);
  app.allow_extras();
  app.formatter(std::make_shared<Help>());
  app.footer("Example:\n  " + command.example);
  const Options options = command.options + common_options();
  std::vector<CLI::Option*> declared;
  for (const Option& option : options) declared.push_back(declare(app, option));
  try {
    std::ranges::reverse(words);
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    out() << app.help();
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw usage_error(error.what(), "; `hedgerow ", command.name, " --help` shows the options");
  }
  for (const std::string& word : app.remaining()) {
    if (word != "--") throw stray_word(command, options, word);
  }

  Arguments arguments;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (declared[i]->count() > 0) {
      arguments.add(options[i].name, declared[i]->results());
    } else if (options[i].is_operand()) {
      throw usage_error(command.name, " needs ", options[i].name, ", ", options[i].help,
                        "; for example: ", command.example);
    }
  }
  return arguments;
}

void print_overview(std::span<const Command> commands) {
  out() << "Hedgerow " << tagline << ".\n\nUsage: hedgerow [COMMAND] [OPTIONS]\n\nCommands:\n";
  for (const Command& command : commands) {
    out() << concat("  ", command.name, std::string(10 - command.name.size(), ' '), command.summary,
                    '\n');
  }
  out() << "\n`hedgerow COMMAND --help` shows a command's options, and `hedgerow --version` the "
           "version.\n";
}

}  // namespace

std::optional<Invocation> parse_command_line(std::span<const Command> commands,
                                             std::vector<std::string> words) {
  if (words.size() == 2 && words[0] == "help") words = {words[1], "--help"};
  const std::string first = words.empty() ? "-" : words[0];
  if (first == "--help" || first == "-h" || first == "help") {
    print_overview(commands);
    return std::nullopt;
  }
  if (first == "--version") {
    out() << "hedgerow " << version << '\n';
    return std::nullopt;
  }

  // Options may come before the command, as in `hedgerow --color never solve maze.txt`.
  const auto is_command = [&](const std::string& word) {
    return std::ranges::count(commands, word, &Command::name) != 0;
  };
  const auto name =
      first.starts_with('-') ? std::ranges::find_if(words, is_command) : words.begin();
  const Command* command = commands.data();
  if (name != words.end()) {
    if (!is_command(*name)) throw unknown_name("command", *name, names_in(commands));
    command = &*std::ranges::find(commands, *name, &Command::name);
    words.erase(name);
  }
  auto arguments = parse_options(*command, std::move(words));
  if (!arguments) return std::nullopt;
  return Invocation{command, std::move(*arguments)};
}

}  // namespace hedgerow::cli
