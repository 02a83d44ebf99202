#include "recipe/parse.hpp"

#include <charconv>
#include <locale>
#include <sstream>

#include "model/errors.hpp"
#include "model/limits.hpp"

namespace hedgerow {

std::optional<std::uint64_t> to_whole(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::optional<double> to_decimal(std::string_view text) {
  if (text.find_first_not_of("0123456789.eE+-") != std::string_view::npos) return std::nullopt;
  // Emscripten's library has no from_chars for doubles.
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double value = 0;
  if (!(stream >> value) || !stream.eof()) return std::nullopt;
  return value;
}

std::uint64_t parse_whole(std::string_view option, std::string_view text, std::uint64_t least,
                          std::uint64_t most) {
  const auto value = to_whole(text);
  if (!value || *value < least || *value > most) {
    throw usage_error("--", option, " cannot be ", quote(text), "; use a whole number from ", least,
                      " to ", most);
  }
  return *value;
}

double parse_decimal(std::string_view option, std::string_view text, double least, double most) {
  const auto value = to_decimal(text);
  if (!value || *value < least || *value > most) {
    throw usage_error("--", option, " cannot be ", quote(text), "; use a number from ", least,
                      " to ", most, ", with a point for decimals");
  }
  return *value;
}

Size parse_size(std::string_view option, std::string_view text) {
  const auto side = [&](std::string_view digits) {
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
      throw usage_error("--", option, " cannot be ", quote(text),
                        "; use WxH as in 20x10, or one number for both");
    }
    const std::uint64_t value = to_whole(digits).value_or(UINT64_MAX);
    if (value == 0) {
      throw usage_error("--", option, ' ', quote(text),
                        " holds nothing; each side must be 1 or more");
    }
    if (value > max_side) {
      throw limit_error("--", option, ' ', quote(text), " is too large; a side can be at most ",
                        max_side);
    }
    return static_cast<int>(value);
  };
  const std::size_t cross = text.find_first_of("xX");
  const int width = side(text.substr(0, cross));
  return {width, cross == std::string_view::npos ? width : side(text.substr(cross + 1))};
}

}  // namespace hedgerow
