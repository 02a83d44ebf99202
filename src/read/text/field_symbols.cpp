#include "read/text/field_symbols.hpp"

#include <cmath>

#include "base/text.hpp"
#include "encoding/csv_fields.hpp"
#include "read/text/characters.hpp"
#include "read/text/weights.hpp"

namespace hedgerow {
namespace {

constexpr double largest_number = 999;
/// NumPy writes a number in 24.
constexpr std::size_t longest_field_bytes = 64;

std::optional<std::string> small_whole_number(std::string text) {
  // With a leading zero it is more likely tiles packed together.
  const std::string_view digits = std::string_view(text).substr(text.starts_with('-') ? 1 : 0);
  if (!is_digit(digits[0]) || (digits[0] == '0' && digits.size() > 1 && is_digit(digits[1])))
    return std::nullopt;
  if (const std::size_t comma = text.find(",0"); comma != std::string::npos) text[comma] = '.';
  const auto number = to_decimal(text);
  if (!number || std::abs(*number) > largest_number || *number != std::floor(*number))
    return std::nullopt;
  return concat(static_cast<int>(*number));
}

std::optional<std::string> symbol_in(std::string_view field, bool is_weight) {
  const bool is_literal = field.starts_with('\'') && field.ends_with('\'');
  std::string text(
      trimmed(is_literal ? std::string(field.substr(1, field.size() - 2)) : csv_unquoted(field)));
  if (text.empty()) return " ";
  if (to_code_points(text).size() == 1) return text;
  if (text == "True" || text == "true" || text == "TRUE") return "1";
  if (text == "False" || text == "false" || text == "FALSE") return "0";
  if (!is_weight) return small_whole_number(text);
  if (is_infinity(text)) return "0";
  // Whether it is a fit cost is told later, with its place.
  const auto number = to_decimal(text);
  if (number)
    return *number == std::floor(*number) && std::abs(*number) < INT32_MAX
               ? concat(static_cast<int>(*number))
               : text;
  return text == "nan" || text == "NaN" ? std::optional(text) : std::nullopt;
}

}  // namespace

std::optional<std::string_view> FieldSymbols::of(std::string_view field) {
  field = trimmed(field);
  if (field.size() <= 1) return field.empty() ? " " : field;
  if (field.size() > longest_field_bytes) return std::nullopt;
  const auto [entry, is_new] = known_.try_emplace(field);
  if (is_new) entry->second = symbol_in(field, are_weights_);
  return entry->second;
}

}  // namespace hedgerow
