#include "base/names.hpp"

#include <algorithm>
#include <numeric>

#include "base/errors.hpp"

namespace hedgerow {
namespace {

/// Counts insertions, deletions, substitutions and swaps of adjacent letters, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto same = [](char x, char y) { return (x | 0x20) == (y | 0x20); };
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    const std::vector<std::size_t> two_above = above;
    above = row;
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = above[j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1);
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, change});
      if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string listed(const std::vector<std::string_view>& names, std::string_view conjunction) {
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) text += i + 1 == names.size() ? concat(' ', conjunction, ' ') : ", ";
    text += names[i];
  }
  return text;
}

std::string_view nearest_name(std::string_view typed, const std::vector<std::string_view>& names) {
  typed = typed.substr(0, 40);
  std::string_view nearest;
  std::size_t min_distance = typed.size() / 2 + 1;
  for (const std::string_view name : names) {
    const bool shares_a_start =
        typed.size() >= 3 && (name.starts_with(typed) || typed.starts_with(name));
    const std::size_t distance = shares_a_start ? 1 : edit_distance(typed, name);
    if (distance < min_distance) {
      min_distance = distance;
      nearest = name;
    }
  }
  return nearest;
}

bool is_spelling_of(std::string_view typed, std::string_view name) {
  return std::ranges::equal(lower_case(typed), name,
                            [](char a, char b) { return a == b || (a == '_' && b == '-'); });
}

Error unknown_name(std::string_view family, std::string_view typed,
                   const std::vector<std::string_view>& names) {
  const std::string_view nearest = nearest_name(typed, names);
  const std::string hint = nearest.empty() ? "." : concat("; did you mean ", quote(nearest), '?');
  return usage_error(Code::unknown_name, "unknown ", family, ' ', Typed{typed}, hint, " Choose ",
                     listed(names), '.');
}

}  // namespace hedgerow
