#include "command.hpp"

#include <algorithm>

#include "terminal/console.hpp"

namespace hedgerow::cli {

std::vector<Command> all_commands() {
  return {menu_command(),    generate_command(), solve_command(),   check_command(),
          compare_command(), analyze_command(),  convert_command(), route_command(),
          book_command(),    list_command()};
}

OptionList common_options() { return {color_option, threads_option}; }

OptionList in_groups(OptionList options) {
  std::vector<std::string_view> groups{""};
  for (const OptionInfo& option : options) groups.push_back(option.group);
  std::ranges::stable_sort(options, {}, [&](const OptionInfo& option) {
    return std::ranges::find(groups, option.group) - groups.begin();
  });
  return options;
}

std::string flags_of(const OptionInfo& option) {
  return concat(is_operand(option) ? "" : has_short_flag(option) ? "-o, --" : "--", option.name);
}

std::string help_of(const OptionInfo& option) {
  std::string help(option.help);
  const auto choices = choices_of(option);
  if (const std::size_t at = help.find("{}"); at != std::string::npos && !choices.empty())
    help.replace(at, 2, listed(choices));
  if (option.if_missing == OptionInfo::IfMissing::standard_input)
    help += "; standard input if it is - or left out";
  return help;
}

}  // namespace hedgerow::cli
