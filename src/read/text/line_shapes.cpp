#include "read/text/line_shapes.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "read/text/characters.hpp"
#include "read/text/stated_numbers.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t min_block_columns = 3;
constexpr int min_two_symbol_percent = 60;
/// Different ones in a row, beside its wall and floor. With more it is a title in a frame.
constexpr int max_letters = 4;
constexpr int max_small_letters = 2;
/// A size may stand this far above the first row.
constexpr std::size_t max_header_lines = 4;
constexpr std::size_t max_count_digits = 4;

std::size_t width_of(const Line& line) { return line.text.find_last_not_of(" \t") + 1; }

void mark_block(std::span<const Line> block, std::vector<bool>::iterator marks) {
  std::array<std::size_t, 256> counts{};
  for (const Line& line : block) {
    for (const unsigned char c : trimmed(line.text)) ++counts[c];
  }
  std::array<unsigned char, 256> commonest{};
  std::iota(commonest.begin(), commonest.end(), 0);
  std::ranges::partial_sort(commonest, commonest.begin() + 2, std::greater{},
                            [&](unsigned char c) { return counts[c]; });
  const std::size_t total = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
  if (100 * (counts[commonest[0]] + counts[commonest[1]]) < min_two_symbol_percent * total ||
      commonest[0] == ',' || commonest[1] == ',')
    return;
  for (const Line& line : block) {
    const std::string_view text = trimmed(line.text);
    const auto usual = std::ranges::count_if(
        text, [&](unsigned char c) { return c == commonest[0] || c == commonest[1]; });
    const auto other_letters = [&](char first, char last) {
      int count = 0;
      for (char c = first; c <= last; ++c)
        count += c != static_cast<char>(commonest[0]) && c != static_cast<char>(commonest[1]) &&
                         text.find(c) != std::string_view::npos
                     ? 1
                     : 0;
      return count;
    };
    const int small = other_letters('a', 'z');
    *marks++ = 2 * usual >= std::ssize(text) && usual > std::ranges::count(text, ' ') &&
               small <= max_small_letters && small + other_letters('A', 'Z') <= max_letters;
  }
}

}  // namespace

std::vector<bool> lines_in_blocks(std::span<const Line> lines) {
  std::vector<bool> marks(lines.size());
  for (std::size_t first = 0, end = 0; first < lines.size(); first = end) {
    const std::size_t width = width_of(lines[first]);
    while (end < lines.size() && width_of(lines[end]) == width) ++end;
    if (end - first > 1 && width >= min_block_columns)
      mark_block(lines.subspan(first, end - first),
                 marks.begin() + static_cast<std::ptrdiff_t>(first));
  }
  return marks;
}

bool is_header_line(std::span<const Line> lines, std::size_t at, bool rows_are_digits) {
  const std::string_view text = trimmed(lines[at].text);
  const std::vector<int> numbers = bare_numbers(text);
  // A row of costs has its blanks where the floor is.
  if (numbers.empty() || text.find("  ") != std::string_view::npos || !is_digit(text[0]))
    return false;
  const auto below = lines.subspan(at + 1, std::min(max_header_lines, lines.size() - at - 1));
  const auto is_as_long = [&](const Line& other) { return width_of(other) == width_of(lines[at]); };
  const bool is_among_its_like =
      (at > 0 && is_as_long(lines[at - 1])) || (!below.empty() && is_as_long(below[0]));
  if (numbers.size() > 1 && rows_are_digits) return true;
  const bool gives_a_width = std::ranges::any_of(below, [&](const Line& row) {
    return !is_as_long(row) && std::ranges::count(numbers, static_cast<int>(width_of(row))) != 0;
  });
  if (numbers.size() > 1) return gives_a_width;
  return text.size() <= max_count_digits && text[0] != '0' &&
         (rows_are_digits ? !is_among_its_like || (gives_a_width && text.size() < min_block_columns)
                          : gives_a_width);
}

}  // namespace hedgerow
