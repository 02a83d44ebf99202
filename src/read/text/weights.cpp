#include "read/text/weights.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "encoding/unicode.hpp"

namespace hedgerow {

Weights::Weights(std::string_view walls) : walls_(walls.empty() ? "" : concat(',', walls, ',')) {}

std::optional<std::string_view> Weights::take(Cell tile, std::string_view value) {
  const auto cost = to_whole(value);
  if (cost == 0U || (!cost && is_infinity(value)) ||
      (!walls_.empty() && walls_.find(concat(',', value, ',')) != std::string::npos))
    return "#";
  if (!cost) return to_code_points(value).size() == 1 ? std::optional(value) : std::nullopt;
  if (*cost > Costs::limit) return std::nullopt;
  costs_.set(tile, static_cast<int>(*cost));
  return ".";
}

bool is_infinity(std::string_view text) {
  constexpr auto syntaxes = std::to_array<std::string_view>(
      {"inf", "Inf", "INF", "+inf", "infinity", "Infinity", "INFINITY", "np.inf", "math.inf", "∞"});
  return std::ranges::count(syntaxes, text) != 0;
}

Error not_a_weight(std::string_view value, Point tile, TextPosition where) {
  return input_error(where, quote(value), " at ", Place{tile},
                     " is no cost; use a whole number from 1 to ", Costs::limit,
                     ", scaling them all if need be, or make it wall with ",
                     Setting{"wall", std::string(value)});
}

}  // namespace hedgerow
