#pragma once

// Options as text, and the tools that the tables in this folder use to parse them.

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/option.hpp"

namespace hedgerow {

/// Options as text, by name. The command, the web page and Python all pass their options in this
/// form, so they accept and refuse the same values.
class Arguments {
 public:
  /// Sets an option, and replaces any earlier values. A flag has no values.
  void add(const std::string& name, std::vector<std::string> values) {
    values_[name] = std::move(values);
  }

  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  /// `names` are separated by spaces.
  [[nodiscard]] bool has_any(std::string_view names) const;
  [[nodiscard]] std::span<const std::string> all(std::string_view name) const;
  /// Returns the last value, or an empty string if the option was not given.
  [[nodiscard]] std::string text(std::string_view name) const;
  [[nodiscard]] std::optional<OptionValue> value(const OptionInfo& option) const;

  /// Throws if the option was given together with one that it excludes, or without one it needs.
  void check_rules(const OptionInfo& option) const;
  /// Checks a rule that applies only in some cases. `others` is as in OptionInfo::excludes.
  void forbid_together(std::string_view name, std::string_view others) const;

  /// For each row whose option was given, checks its rules and stores its value in the request.
  template <class Rows, class Request>
  void apply(const Rows& rows, Request& request) const {
    for (const auto& row : rows) {
      const std::optional<OptionValue> given = value(row.info);
      if (!given) continue;
      check_rules(row.info);
      if (row.info.repeats) {
        for (const std::string& each : all(row.info.name)) row.set(request, {&row.info, each});
      } else {
        row.set(request, *given);
      }
    }
  }

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

using OptionList = std::vector<OptionInfo>;

[[nodiscard]] OptionList operator+(OptionList first, const OptionList& second);

/// Returns the descriptions of the rows of a table.
template <class Rows>
[[nodiscard]] OptionList list_of(const Rows& rows) {
  OptionList list;
  list.reserve(rows.size());
  for (const auto& row : rows) list.push_back(row.info);
  return list;
}

/// Returns the values that an option accepts, or an empty list if they are not a fixed set.
[[nodiscard]] std::vector<std::string_view> choices_of(const OptionInfo& option);

[[nodiscard]] constexpr OptionInfo flag(std::string_view name, std::string_view help,
                                        std::string_view group = {}) {
  return {name, OptionInfo::Flag{}, "", help, group};
}

[[nodiscard]] constexpr OptionInfo file_option(std::string_view name, std::string_view help,
                                               std::string_view group = {}) {
  return {name, OptionInfo::Text{}, "FILE", help, group};
}

/// Describes an argument that has no flag before it. Its name must be in capitals.
[[nodiscard]] constexpr OptionInfo operand(std::string_view name, std::string_view help,
                                           OptionInfo::IfMissing if_missing) {
  return {.name = name,
          .type = OptionInfo::Text{},
          .value_name = "",
          .help = help,
          .if_missing = if_missing};
}

/// The function of a row that sets a `bool` member.
template <auto Member, class Request>
void set_flag(Request& request, OptionValue /*value*/) {
  request.*Member = true;
}

inline constexpr OptionInfo threads_option{"threads", OptionInfo::Whole{1, 1024}, "N",
                                           "the number of threads; all cores by default",
                                           "In every command"};

[[nodiscard]] unsigned thread_count(const Arguments& arguments);

}  // namespace hedgerow
