#pragma once

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "base/errors.hpp"
#include "base/names.hpp"
#include "base/numbers.hpp"

namespace hedgerow {

/// What every front end knows of an option: a row of the table, less what it does.
struct OptionInfo {
  struct Flag {};
  struct Whole {
    std::uint64_t least = 0;
    std::uint64_t most = UINT64_MAX;
  };
  struct Decimal {
    double least;
    double most;
  };
  struct OneOf {
    std::vector<std::string_view> (*names)();
  };
  /// Its row parses it.
  struct Text {};
  /// What happens when a file that has no flag before it is left out.
  enum class IfMissing : std::uint8_t { nothing, error, standard_input };

  std::string_view name;
  std::variant<Flag, Whole, Decimal, OneOf, Text> type;
  std::string_view value_name;  ///< What help calls its value. "FILE" makes shells offer files.
  std::string_view help;        ///< `{}` stands for the names that it takes.
  std::string_view group{};     ///< Its heading in help. Empty for the common ones.
  bool repeats = false;
  IfMissing if_missing = IfMissing::nothing;
};

/// One of the names in a table.
template <const auto& Table>
inline constexpr OptionInfo::OneOf name_in{[] { return names_in(Table); }};

/// One of the names in the table that a function returns.
template <auto Table>
inline constexpr OptionInfo::OneOf name_from{[] { return names_in(Table()); }};

/// An option's value as someone typed it. Each error names the option and shows what would work.
struct OptionValue {
  /// These two need a row of that type, and hold the number to its range.
  [[nodiscard]] std::uint64_t whole() const;
  [[nodiscard]] double decimal() const;
  /// "WxH", or "N" for NxN.
  [[nodiscard]] Size size() const;

  /// "... cannot be 'text'; " and the remedy.
  template <class... Parts>
  [[nodiscard]] Error refusal(const Parts&... remedy) const {
    return usage_error(OptionName{option->name}, " cannot be ", quote(text), "; ", remedy...);
  }

  const OptionInfo* option;
  std::string_view text;
};

/// A row of the table of options.
template <class Request>
struct Option {
  OptionInfo info;
  void (*set)(Request& request, OptionValue value);
};

}  // namespace hedgerow
