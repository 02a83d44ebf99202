#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hedgerow::cli {

enum ExitCode : std::uint8_t { done = 0, no_way = 1, failed = 2 };

struct Option {
  std::string name;   ///< Without the dashes. An operand's is in capitals.
  std::string value;  ///< What to call its value in the help. Empty for a flag.
  std::string help;
  bool repeats = false;
};

using Options = std::vector<Option>;

[[nodiscard]] inline Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// What was typed, by option name.
class Arguments {
 public:
  void add(const std::string& name, std::vector<std::string> values) {
    values_[name] = std::move(values);
  }

  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] std::span<const std::string> all(std::string_view name) const;
  /// Empty if the option was left out.
  [[nodiscard]] std::string text(std::string_view name) const;
  [[nodiscard]] std::optional<std::uint64_t> whole(std::string_view name, std::uint64_t least = 0,
                                                   std::uint64_t most = UINT64_MAX) const;
  /// Throws if `name` was given together with any of `others`.
  void forbid_together(std::string_view name, std::initializer_list<std::string_view> others) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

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

struct Invocation {
  const Command* command;
  Arguments arguments;
};

/// The first command is the default. Nothing if help or the version was asked for, and printed.
[[nodiscard]] std::optional<Invocation> parse_command_line(std::span<const Command> commands,
                                                           std::vector<std::string> words);

}  // namespace hedgerow::cli
