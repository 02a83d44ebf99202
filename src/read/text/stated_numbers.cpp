#include "read/text/stated_numbers.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "read/text/named_ends.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t max_line_numbers = 8;
constexpr std::size_t max_line_bytes = 100;
constexpr std::size_t max_lines_searched = 8;
constexpr std::uint64_t max_number = 100'000'000;

using NumberLines = std::vector<std::vector<int>>;

void add_number_lines(std::span<const Line> lines, NumberLines& found) {
  for (const Line& line : lines) {
    if (auto numbers = bare_numbers(line.text); !numbers.empty())
      found.push_back(std::move(numbers));
  }
}

void add_to_text(std::span<const int> numbers, StatedNumbers& stated) {
  for (const int number : numbers) stated.text += concat(stated.text.empty() ? "" : " ", number);
}

/// Takes the size out of the lines, with any count of cases above it, if they give this one.
bool take_size(NumberLines& lines, Size size, StatedNumbers& stated) {
  const auto is_size = [&](int a, int b) {
    const bool is_x_y = Size{a, b} == size;
    const bool is_row_column = Size{b, a} == size;
    if (is_x_y != is_row_column)
      stated.size_order = is_x_y ? AxisOrder::x_y : AxisOrder::row_column;
    return is_x_y || is_row_column;
  };
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    std::vector<int>& numbers = *line;
    const bool next_is_single = line + 1 != lines.end() && line[1].size() == 1;
    if (numbers.size() >= 2 && is_size(numbers[0], numbers[1])) {
      numbers.erase(numbers.begin(), numbers.begin() + 2);
    } else if (numbers.size() == 1 && next_is_single && is_size(numbers[0], line[1][0])) {
      numbers.clear();
      line[1].clear();
    } else if (numbers.size() % 2 == 1 && (numbers[0] == size.height || numbers[0] == size.width)) {
      numbers.erase(numbers.begin());
    } else {
      continue;
    }
    if (line != lines.begin() && lines[0].size() == 1) lines[0].clear();
    return true;
  }
  return false;
}

void take_any_size(NumberLines& lines, Size size, StatedNumbers& stated) {
  stated.has_size = take_size(lines, size, stated);
  if (lines.empty() || stated.has_size) return;
  // Only a first line is taken for a size that the maze does not quite have.
  NumberLines first{lines[0]};
  if (take_size(first, {size.width - 2, size.height - 2}, stated)) {
    stated.first_tile = 1;
  } else if (take_size(first, {size.width / 2, size.height / 2}, stated)) {
    stated.first_tile = 1;
    stated.tiles_apart = 2;
  }
  lines[0] = first[0];
}

void take_positions(const NumberLines& lines, StatedNumbers& stated) {
  std::vector<int> all;
  std::vector<int> in_pairs;
  for (const std::vector<int>& numbers : lines) {
    add_to_text(numbers, stated);
    all.insert(all.end(), numbers.begin(), numbers.end());
    if (numbers.size() % 2 == 0) in_pairs.insert(in_pairs.end(), numbers.begin(), numbers.end());
  }
  std::span<const int> numbers = in_pairs.empty() ? all : in_pairs;
  // A size that fits nothing still comes first.
  if (numbers.size() == 6) numbers = numbers.last(4);
  if (numbers.size() == 2) stated.either_end = {numbers[0], numbers[1]};
  if (numbers.size() != 4) return;
  stated.start = {numbers[0], numbers[1]};
  stated.goals = {{numbers[2], numbers[3]}};
}

}  // namespace

std::vector<int> bare_numbers(std::string_view line) {
  constexpr std::string_view digits = "0123456789";
  if (line.size() > max_line_bytes) return {};
  line = trimmed(line.substr(0, std::min(line.find("//"), line.find(" # "))));
  if (line.find_first_not_of("0123456789 \t,;:()[]x\"") != std::string_view::npos) return {};
  std::vector<int> numbers;
  for (std::size_t at = line.find_first_of(digits); at != std::string_view::npos;) {
    const std::size_t end = line.find_first_not_of(digits, at);
    const auto number = to_whole(line.substr(at, end - at));
    if (!number || *number > max_number || numbers.size() == max_line_numbers) return {};
    numbers.push_back(static_cast<int>(*number));
    at = line.find_first_of(digits, end);
  }
  return numbers;
}

StatedNumbers find_stated_numbers(const Surroundings& lines, Size size) {
  StatedNumbers stated;
  NumberLines found;
  add_number_lines(lines.before.last(std::min(lines.before.size(), max_lines_searched)), found);
  take_any_size(found, size, stated);
  if (find_named_ends(lines, stated)) {
    if (stated.start) add_to_text(*stated.start, stated);
    for (const StatedNumbers::Pair& goal : stated.goals) add_to_text(goal, stated);
    return stated;
  }
  const auto header_lines = static_cast<std::ptrdiff_t>(found.size());
  add_number_lines(lines.after.first(std::min(lines.after.size(), max_lines_searched)), found);
  // Judges end their input with a line of zeros.
  const auto is_zero = [](int number) { return number == 0; };
  if (std::ssize(found) == header_lines + 1 && std::ranges::all_of(found.back(), is_zero))
    found.pop_back();
  take_positions(found, stated);
  return stated;
}

bool states_floors(const Surroundings& lines, std::size_t columns, std::size_t rows) {
  NumberLines found;
  add_number_lines(lines.before.last(std::min(lines.before.size(), max_lines_searched)), found);
  if (found.empty() || found.back().size() != 3) return false;
  std::vector<int>& numbers = found.back();
  const auto width = std::find(numbers.begin(), numbers.end(), static_cast<int>(columns));
  if (width == numbers.end()) return false;
  numbers.erase(width);
  const auto [fewer, more] = std::minmax(numbers[0], numbers[1]);
  return fewer > 1 && Size{fewer, more}.area() == rows;
}

Error several_floors(TextPosition where) {
  return input_error(where, Code::cannot_hold,
                     "these rows are several floors of one maze, and only json holds floors; put "
                     "one floor in a file of its own, or if they are one floor, remove the empty "
                     "lines and the size line");
}

}  // namespace hedgerow
