#pragma once

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "base/errors.hpp"
#include "base/names.hpp"
#include "base/text.hpp"

namespace hedgerow {

/// Describes one option: its name, its type, its help and its rules. Every front end reads these.
struct OptionInfo {
  struct Flag {};
  struct Whole {
    std::uint64_t min = 0;
    std::uint64_t max = UINT64_MAX;
  };
  struct Decimal {
    double min;
    double max;
  };
  struct OneOf {
    std::vector<std::string_view> (*names)();
  };
  /// A value of any other kind. The function in its row parses it.
  struct Text {};
  /// What happens when an operand, such as the input file, is left out.
  enum class IfMissing : std::uint8_t { nothing, error, standard_input };

  /// Returns a copy whose `excludes` is `names`.
  [[nodiscard]] constexpr OptionInfo excluding(std::string_view names) const {
    OptionInfo copy = *this;
    copy.excludes = names;
    return copy;
  }
  /// Returns a copy whose `needs` is `names`.
  [[nodiscard]] constexpr OptionInfo needing(std::string_view names) const {
    OptionInfo copy = *this;
    copy.needs = names;
    return copy;
  }

  std::string_view name;
  std::variant<Flag, Whole, Decimal, OneOf, Text> type;
  std::string_view value_name;  ///< What help calls its value. "FILE" makes shells offer files.
  std::string_view help;        ///< `{}` stands for the names that it takes.
  std::string_view group{};     ///< Its heading in help. Empty for the common ones.
  bool repeats = false;
  IfMissing if_missing = IfMissing::nothing;
  // These two list the names of other options, separated by spaces.
  std::string_view excludes{};  ///< This option cannot be given with any of them.
  std::string_view needs{};     ///< This option must be given with one of them.
};

/// The type of an option whose value is one of the names in a table.
template <const auto& Table>
inline constexpr OptionInfo::OneOf name_in{[] { return names_in(Table); }};

/// The same type, for a table that a function returns.
template <auto Table>
inline constexpr OptionInfo::OneOf name_from{[] { return names_in(Table()); }};

/// An option's value as someone typed it. Each error names the option and shows what would work.
struct OptionValue {
  /// These two parse a number and check it against the option's range.
  [[nodiscard]] std::uint64_t whole() const;
  [[nodiscard]] double decimal() const;
  /// Parses "WxH", or "N" for NxN.
  [[nodiscard]] Size size() const;

  /// Returns the error "OPTION cannot be 'text'; REMEDY".
  template <class... Parts>
  [[nodiscard]] Error refusal(const Parts&... remedy) const {
    return usage_error(OptionName{option->name}, " cannot be ", quote(text), "; ", remedy...);
  }

  const OptionInfo* option;
  std::string_view text;
};

/// A row of a table of options: the description, and the function that stores the value.
template <class Request>
struct Option {
  OptionInfo info;
  void (*set)(Request& request, OptionValue value);
};

}  // namespace hedgerow
