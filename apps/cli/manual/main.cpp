// The build runs this program to write the man page and the shell completions into the current
// folder.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <exception>
#include <iostream>
#include <span>
#include <string>

#include "command.hpp"
#include "hedgerow/io.hpp"
#include "hedgerow/version.hpp"
#include "io/pending_file.hpp"

namespace hedgerow::cli {
namespace {

/// Returns `text` with a backslash before each of the `special` characters.
std::string escaped(std::string_view text, std::string_view special) {
  std::string safe;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) safe += '\\';
    safe += c;
  }
  return safe;
}

constexpr std::string_view man_template = R"(.TH HEDGEROW 1 "" "Hedgerow {version}" "User Commands"
.nh
.ad l
.SH NAME
hedgerow \- {tagline}
.SH SYNOPSIS
.B hedgerow
[\fICOMMAND\fR] [\fIOPTIONS\fR]
.br
.B hedgerow \-\-version
.SH DESCRIPTION
Results go to standard output; notes and progress go to standard error.
A file named \- is standard input or output.
A command that is given no maze reads standard input, unless that is a terminal.
.PP
A \fItile\fR is one square of a grid, wall or floor.
A \fIcell\fR has walls between it and its neighbours.
Positions are X,Y from 0,0 at the top left.
Sizes are WxH, or N for NxN.
.SH OPTIONS
Every command takes these, and \fB\-\-help\fR or \fB\-\-help\-all\fR.
{common}.SH COMMANDS
{commands}.SH GENERATORS
{generators}.SH SOLVERS
{solvers}.SH SHAPES
{shapes}.SH FORMATS
{formats}.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
The maze has no way through, a wall follower gave up, or \fBroute \-\-check\fR found a difference.
.TP
.B 2
Bad usage, bad input or a failed write.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If it is not empty, colour is off unless \fB\-\-color always\fR is given.
.SH SEE ALSO
The full manual is in \fIshare/doc/hedgerow\fR, under the prefix that holds the program.
)";

/// Escapes text for roff. Dashes and quotes keep their ASCII form, so they can be copied to a
/// shell.
std::string roff(std::string_view text) {
  std::string safe = "\\&";
  for (const char c : escaped(text, "\\-")) {
    safe += c == '\'' ? "\\(aq" : c == '`' ? "\\(ga" : std::string(1, c);
  }
  return safe;
}

std::string entry(std::string_view name, std::string_view value, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(name), roff(value), roff(meaning));
}

std::string entries(const OptionList& options) {
  std::string text;
  for (const OptionInfo& option : options)
    text += entry(flags_of(option), option.value_name, help_of(option));
  return text;
}

template <class Row>
std::string entries(std::span<const Row> table) {
  std::string text;
  for (const Row& row : table) text += entry(row.name, "", row.summary);
  return text;
}

std::string man_page(std::span<const Command> commands) {
  std::string sections;
  for (const Command& command : commands) {
    sections += fmt::format(".SS {}\n{}.\n.IP\n.nf\n", command.name, roff(command.summary));
    for (const std::string_view example : command.examples) sections += roff(example) + '\n';
    sections += ".fi\n" + entries(in_groups(command.options));
  }
  return fmt::format(man_template, fmt::arg("version", version), fmt::arg("tagline", tagline),
                     fmt::arg("common", entries(common_options())), fmt::arg("commands", sections),
                     fmt::arg("generators", entries(generators())),
                     fmt::arg("solvers", entries(solvers())), fmt::arg("shapes", entries(shapes())),
                     fmt::arg("formats", entries(formats())));
}

OptionList options_of(const Command& command) {
  return command.options + common_options() +
         OptionList{flag("help", "show the main options"), flag("help-all", "show every option")};
}

bool takes_files(const Command& command) {
  return std::ranges::any_of(command.options, is_operand);
}

/// After an option that takes a choice or a file, bash offers those. For any other value, it offers
/// nothing.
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

std::string bash_completion(std::span<const Command> commands) {
  std::string cases;
  for (const Command& command : commands) {
    std::string flags;
    for (const OptionInfo& option : options_of(command)) {
      if (is_operand(option)) continue;
      flags += concat(" --", option.name);
      if (option.value_name.empty()) continue;
      cases += fmt::format("    {}:--{}{}) {} ;;\n", command.name, option.name,
                           has_short_flag(option) ? " | " + command.name + ":-o" : "",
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
      if (has_short_flag(option)) cases += ' ' + zsh_rule(option, "-o");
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
      text += fmt::format("{}{} -l {}{} -d '{}'\n", rule, has_short_flag(option) ? " -s o" : "",
                          option.name, values, escaped(help_of(option), "\\'"));
    }
  }
  return text;
}

}  // namespace
}  // namespace hedgerow::cli

int main() {
  using namespace hedgerow::cli;
  try {
    const std::vector<Command> commands = all_commands();
    for (const auto& [file, text] : {std::pair{"manual.man", man_page(commands)},
                                     {"manual.bash", bash_completion(commands)},
                                     {"manual.zsh", zsh_completion(commands)},
                                     {"manual.fish", fish_completion(commands)}}) {
      hedgerow::FileGuard job;
      hedgerow::PendingFile output(file, job);
      output.stream() << text;
      output.finish();
    }
    return done;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
  }
  return failed;
}
