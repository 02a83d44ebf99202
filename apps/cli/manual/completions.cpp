#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "manual/manual.hpp"

namespace hedgerow::cli {
namespace {

OptionList options_of(const Command& command) {
  return command.options + common_options() +
         OptionList{flag("help", "show the main options"), flag("help-all", "show every option")};
}

bool takes_files(const Command& command) {
  return std::ranges::any_of(command.options, is_operand);
}

/// For an option with choices or a file, bash offers those; for any other value, nothing.
constexpr std::string_view bash_script = R"(# shellcheck shell=bash
_hedgerow() {{
  local word command='' words='' files='' typed=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}}
  # bash splits --shape=hex into three words.
  if [[ $typed == = ]]; then
    typed=''
  elif [[ $before == = ]]; then
    before=${{COMP_WORDS[COMP_CWORD - 2]}}
  fi
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    [[ -z $command && ' {0} ' == *" $word "* ]] && command=$word
  done
  case $command:$before in
{1}    *) words='{0} --help --version' ;;
  esac
  if [[ $files == always || ($files && $typed != -*) ]]; then
    compopt -o default 2>/dev/null
    COMPREPLY=()
  else
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
  fi
}}
complete -F _hedgerow hedgerow
)";

constexpr std::string_view zsh_script = R"(#compdef hedgerow
if ((CURRENT == 2)); then
  local -a choices=(
{}    '--help:show the commands' '--version:show the version')
  _describe command choices
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)";

std::string zsh_quoted(std::string_view text) {
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + '\'';
}

std::string zsh_rule(const OptionInfo& option, std::string_view flag) {
  std::string rule =
      fmt::format("{}{}[{}]", option.repeats ? "*" : "", flag, escaped(help_of(option), "[]:"));
  if (option.value_name.empty()) return zsh_quoted(rule);
  const std::string action = option.value_name == "FILE" ? "_files"
                             : choices_of(option).empty()
                                 ? " "
                                 : fmt::format("({})", fmt::join(choices_of(option), " "));
  return zsh_quoted(fmt::format("{}:{}:{}", rule, option.value_name, action));
}

}  // namespace

std::string bash_completion(std::span<const Command> commands) {
  std::string cases;
  for (const Command& command : commands) {
    std::string flags;
    for (const OptionInfo& option : options_of(command)) {
      if (is_operand(option)) continue;
      flags += concat(" --", option.name);
      if (option.value_name.empty()) continue;
      cases += fmt::format("    {}:--{}{}) {} ;;\n", command.name, option.name,
                           has_letter(option) ? " | " + command.name + ":-o" : "",
                           option.value_name == "FILE"
                               ? "files=always"
                               : fmt::format("words='{}'", fmt::join(choices_of(option), " ")));
    }
    cases += fmt::format("    {}:*) words='{}'{} ;;\n", command.name, flags,
                         takes_files(command) ? " files=yes" : "");
  }
  return fmt::format(bash_script, fmt::format("{}", fmt::join(names_in(commands), " ")), cases);
}

std::string zsh_completion(std::span<const Command> commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += fmt::format("    {}\n", zsh_quoted(command.name + ':' + command.summary));
    cases += fmt::format("  {}) _arguments", command.name);
    for (const OptionInfo& option : options_of(command)) {
      cases += " \\\n    ";
      cases +=
          is_operand(option)
              ? zsh_quoted(concat(':', option.name, ":_files"))
              : zsh_rule(option, concat("--", option.name, option.value_name.empty() ? "" : "="));
      if (has_letter(option)) cases += ' ' + zsh_rule(option, "-o");
    }
    cases += " ;;\n";
  }
  return fmt::format(zsh_script, names, cases);
}

std::string fish_completion(std::span<const Command> commands) {
  std::string text =
      "complete -c hedgerow -f\ncomplete -c hedgerow -n __fish_use_subcommand -l version\n";
  for (const Command& command : commands) {
    text += fmt::format("complete -c hedgerow -n __fish_use_subcommand -a {} -d '{}'\n",
                        command.name, escaped(command.summary, "\\'"));
    const std::string rule =
        fmt::format("complete -c hedgerow -n '__fish_seen_subcommand_from {}'", command.name);
    if (takes_files(command)) text += rule + " -F\n";
    for (const OptionInfo& option : options_of(command)) {
      if (is_operand(option)) continue;
      const std::string values = option.value_name.empty() ? ""
                                 : option.value_name == "FILE"
                                     ? " -rF"
                                     : fmt::format(" -xa '{}'", fmt::join(choices_of(option), " "));
      text += fmt::format("{}{} -l {}{} -d '{}'\n", rule, has_letter(option) ? " -s o" : "",
                          option.name, values, escaped(help_of(option), "\\'"));
    }
  }
  return text;
}

}  // namespace hedgerow::cli
