#include "base/option.hpp"

#include "base/limits.hpp"

namespace hedgerow {

std::uint64_t OptionValue::whole() const {
  const auto [min, max] = std::get<OptionInfo::Whole>(option->type);
  const auto value = to_whole(text);
  if (!value || *value < min || *value > max)
    throw refusal("use a whole number from ", min, " to ", max);
  return *value;
}

double OptionValue::decimal() const {
  const auto [min, max] = std::get<OptionInfo::Decimal>(option->type);
  const auto value = to_decimal(text);
  if (!value || *value < min || *value > max)
    throw refusal("use a number from ", min, " to ", max,
                  ", with a point for decimals and no unit");
  return *value;
}

Size OptionValue::size() const {
  const auto side = [&](std::string_view digits) {
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos)
      throw refusal("use WxH as in 20x10, or one number for both");
    const std::uint64_t value = to_whole(digits).value_or(UINT64_MAX);
    if (value == 0) {
      throw usage_error(OptionName{option->name}, ' ', quote(text),
                        " holds nothing; each side must be 1 or more");
    }
    if (value > max_side) {
      throw limit_error(OptionName{option->name}, ' ', quote(text),
                        " is too large; a side can be at most ", max_side);
    }
    return static_cast<int>(value);
  };
  for (const std::string_view cross : {"x", "X", "×"}) {
    if (const std::size_t at = text.find(cross); at != std::string_view::npos)
      return {side(trimmed(text.substr(0, at))), side(trimmed(text.substr(at + cross.size())))};
  }
  const int both = side(trimmed(text));
  return {both, both};
}

}  // namespace hedgerow
