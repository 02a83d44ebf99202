#include "read/text/interpret/stated_numbers.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "read/text/characters.hpp"

namespace hedgerow {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::size_t max_line_numbers = 8;
constexpr std::size_t max_line_bytes = 100;
constexpr std::size_t max_lines_searched = 8;
constexpr std::uint64_t max_number = 100'000'000;

using NumberLines = std::vector<std::vector<int>>;

/// Returns the end of the number that `at` is in. A number is one token, even if it has a point.
std::size_t number_end(std::string_view text, std::size_t at) {
  while (at < text.size() && (is_digit(text[at]) ||
                              (text[at] == '.' && at + 1 < text.size() && is_digit(text[at + 1]))))
    ++at;
  return at;
}

std::optional<int> whole_number(std::string_view token) {
  const double number = to_decimal(token).value_or(-1);
  if (number < 0 || number > max_number || number != std::floor(number)) return std::nullopt;
  return static_cast<int>(number);
}

void add_number_lines(std::span<const Line> lines, NumberLines& found) {
  for (const Line& line : lines) {
    if (auto numbers = bare_numbers(line.text); !numbers.empty())
      found.push_back(std::move(numbers));
  }
}

/// Returns the numbers in nearby text that are small enough to be coordinates.
/// Lines with lists or arithmetic are code that has other uses for numbers.
std::vector<int> loose_numbers(const Surroundings& lines, Size size) {
  std::vector<int> numbers;
  for (const std::span<const Line> part : lines.nearest(max_lines_searched)) {
    for (const Line& line : part) {
      if (line.text.size() > max_line_bytes || line.text.find_first_of("[+*<>") != npos) continue;
      std::string text(line.text);
      std::ranges::replace_if(text, [](char c) { return !is_digit(c); }, ' ');
      if (const std::vector<int> found = bare_numbers(text); found.size() <= 4)
        numbers.insert(numbers.end(), found.begin(), found.end());
    }
  }
  std::erase_if(numbers, [&](int number) { return number >= std::max(size.width, size.height); });
  return numbers;
}

void add_to_text(std::span<const int> numbers, StatedNumbers& stated) {
  for (const int number : numbers) stated.text += concat(stated.text.empty() ? "" : " ", number);
}

/// If the lines state this size, removes it and any count of test cases above it, and returns true.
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
  // A size that omits the outer wall, or counts cells, is accepted only on the first line.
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
  // Of six numbers, the first two are a size, even though they do not fit the maze.
  if (numbers.size() == 6) numbers = numbers.last(4);
  if (numbers.size() == 2) stated.either_end = {numbers[0], numbers[1]};
  if (numbers.size() != 4) return;
  stated.start = {numbers[0], numbers[1]};
  stated.goals = {{numbers[2], numbers[3]}};
}

/// This allows for `sx, sy, gx, gy = 0, 0, 4, 4`.
constexpr std::size_t max_waiting_names = 4;

constexpr std::string_view start_words =
    " start starting begin entrance entry source src origin init initial ";
constexpr std::string_view walker_words = " player agent robot mouse rat ";
constexpr std::string_view goal_words =
    " end ending ends goal goals exit exits finish destination dest dst target targets ";
constexpr std::string_view across_words = " x col column ";
constexpr std::string_view down_words = " y row ";
constexpr std::string_view filler_words =
    " at is point pt pos position positions location loc coord coords coordinate coordinates node "
    "cell state new np numpy array tuple pair make int ";

bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }

/// The numbers that followed one name.
struct Mention {
  bool is_start;
  /// A name such as "player", or any name in a comment, counts only if there is no other.
  bool is_weak = false;
  std::vector<int> unlabelled{};
  std::optional<int> across{};
  std::optional<int> down{};
  std::optional<int> Mention::* next_axis = nullptr;
};

/// Finds the names of ends and their numbers. A name waits for numbers until another word or line
/// comes.
class MentionScanner {
 public:
  void scan(const Line& line) {
    const std::string_view text = line.text;
    in_comment_ = false;
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t first = at++;
      const char c = text[first];
      if (is_digit(c)) {
        at = number_end(text, at);
        take_number(text.substr(first, at - first));
      } else if (is_lower(c) || is_upper(c)) {
        // startRow is two words, and START is one.
        const bool is_capitals = is_upper(c) && at < text.size() && is_upper(text[at]);
        while (at < text.size() && (is_capitals ? is_upper(text[at]) : is_lower(text[at]))) ++at;
        take_word(lower_case(text.substr(first, at - first)));
        at = std::min(text.find_first_not_of("_0123456789", at), text.size());
      } else {
        take_punctuation(c);
      }
    }
    if (depth_ == 0) stop_waiting();
  }

  [[nodiscard]] const std::vector<Mention>& mentions() const { return mentions_; }

 private:
  void stop_waiting() {
    waiting_ = mentions_.size();
    depth_ = 0;
    has_numbers_ = false;
  }
  [[nodiscard]] bool is_waiting() const { return waiting_ < mentions_.size(); }

  void take_word(const std::string& word) {
    if (take_name(word) || take_axis(word) || is_in(word, filler_words)) return;
    // startx and gy are two words too.
    for (const std::string_view axis : {"x", "y", "row", "col"}) {
      if (!word.ends_with(axis)) continue;
      const std::string name = word.substr(0, word.size() - axis.size());
      if (take_name(name == "s"              ? "start"
                    : is_in(name, " e g t ") ? "goal"
                                             : name) &&
          take_axis(axis))
        return;
    }
    stop_waiting();
  }

  bool take_name(std::string_view word) {
    const bool is_walker = is_in(word, walker_words);
    const bool is_start = is_walker || is_in(word, start_words);
    if (!is_start && !is_in(word, goal_words)) return false;
    // In `start, goal = (0, 0), (4, 4)` both names wait. In `playerStart` only the second one does.
    if (has_numbers_ || !after_comma_ || mentions_.size() - waiting_ == max_waiting_names)
      stop_waiting();
    after_comma_ = false;
    mentions_.push_back({is_start, is_walker || in_comment_});
    return true;
  }

  bool take_axis(std::string_view word) {
    const bool is_across = is_in(word, across_words);
    if (!is_across && !is_in(word, down_words)) return false;
    if (is_waiting()) mentions_.back().next_axis = is_across ? &Mention::across : &Mention::down;
    return true;
  }

  void take_number(std::string_view token) {
    if (!is_waiting()) return;
    const auto number = whole_number(token);
    if (!number) return stop_waiting();
    has_numbers_ = true;
    Mention& mention = mentions_[waiting_];
    const auto axis = std::exchange(mention.next_axis, nullptr);
    if (axis != nullptr) {
      mention.*axis = number;
    } else {
      mention.unlabelled.push_back(*number);
    }
    if ((axis != nullptr || mention.unlabelled.size() == 2) && waiting_ + 1 < mentions_.size())
      ++waiting_;
  }

  void take_punctuation(char c) {
    in_comment_ = in_comment_ || c == '#' || c == '/';
    if (c != ' ') after_comma_ = c == ',';
    if (!is_waiting()) return;
    if (is_among(c, U"([{")) {
      ++depth_;
    } else if (is_among(c, U")]}")) {
      depth_ = std::max(depth_ - 1, 0);
    } else if (is_among(c, U";/#+*<-")) {
      // Arithmetic is not evaluated, so its numbers are dropped.
      if (has_numbers_ && is_among(c, U"+*<-")) mentions_.back() = {true};
      stop_waiting();
    }
  }

  std::vector<Mention> mentions_;
  std::size_t waiting_ = 0;  ///< The first mention that may still get numbers.
  int depth_ = 0;            ///< The brackets that are open since that name.
  bool has_numbers_ = false;
  bool after_comma_ = false;
  bool in_comment_ = false;
};

/// Returns the first positions that are given for the start or the goal. Labelled ones are returned
/// as x and y.
std::vector<StatedNumbers::Pair> positions_of(bool is_start, const std::vector<Mention>& mentions,
                                              StatedNumbers& stated) {
  std::optional<int> across;
  std::optional<int> down;
  for (const Mention& mention : mentions) {
    if (mention.is_start != is_start) continue;
    if (!across) across = mention.across;
    if (!down) down = mention.down;
    if (across && down) {
      stated.labelled_order = AxisOrder::x_y;
      return {{*across, *down}};
    }
    const std::vector<int>& numbers = mention.unlabelled;
    if (numbers.empty() || numbers.size() % 2 != 0 || (is_start && numbers.size() > 2)) continue;
    std::vector<StatedNumbers::Pair> pairs(numbers.size() / 2);
    for (std::size_t i = 0; i < pairs.size(); ++i) pairs[i] = {numbers[2 * i], numbers[2 * i + 1]};
    return pairs;
  }
  return {};
}

}  // namespace

std::vector<int> bare_numbers(std::string_view line) {
  if (line.size() > max_line_bytes) return {};
  line = trimmed(line.substr(0, std::min(line.find("//"), line.find(" # "))));
  if (line.find_first_not_of("0123456789. \t,;:()[]x\"") != npos || line.find_first_of(".x") == 0)
    return {};
  std::vector<int> numbers;
  for (std::size_t at = line.find_first_of(digits); at != std::string_view::npos;) {
    const std::size_t end = number_end(line, at);
    const auto number = whole_number(line.substr(at, end - at));
    if (!number || numbers.size() == max_line_numbers) return {};
    numbers.push_back(*number);
    if (line.substr(end).starts_with('.')) return {};
    at = line.find_first_of(digits, end);
  }
  return numbers;
}

StatedNumbers find_stated_numbers(const Surroundings& lines, Size size) {
  const auto [above, below] = lines.nearest(max_lines_searched);
  StatedNumbers stated;
  NumberLines found;
  add_number_lines(above, found);
  take_any_size(found, size, stated);
  const std::vector<int> loose = found.empty() ? loose_numbers(lines, size) : std::vector<int>();
  StatedNumbers named = stated;
  if (find_named_ends(lines, named) &&
      ((named.start && !named.goals.empty()) || loose.size() != 4)) {
    if (named.start) add_to_text(*named.start, named);
    for (const StatedNumbers::Pair& goal : named.goals) add_to_text(goal, named);
    return named;
  }
  const auto header_lines = static_cast<std::ptrdiff_t>(found.size());
  add_number_lines(below, found);
  // The input for an online judge often ends with a line of zeros.
  const auto is_zero = [](int number) { return number == 0; };
  stated.are_loose = found.empty();
  if (std::ssize(found) == header_lines + 1 && std::ranges::all_of(found.back(), is_zero))
    found.pop_back();
  if (stated.are_loose && loose.size() >= 4) found = {loose};
  if (found.empty()) stated.text = named.text;
  take_positions(found, stated);
  return stated;
}

bool states_floors(const Surroundings& lines, std::size_t columns, std::size_t rows) {
  NumberLines found;
  add_number_lines(lines.nearest(max_lines_searched)[0], found);
  if (found.empty() || found.back().size() != 3) return false;
  std::vector<int>& numbers = found.back();
  const auto width = std::find(numbers.begin(), numbers.end(), static_cast<int>(columns));
  if (width == numbers.end()) return false;
  numbers.erase(width);
  const auto [fewer, more] = std::minmax(numbers[0], numbers[1]);
  return fewer > 1 && Size{fewer, more}.area() == rows;
}

std::string walls_in_legend(const Surroundings& lines) {
  std::string symbols;
  for (const std::span<const Line> part : lines.nearest(max_lines_searched)) {
    for (const Line& line : part) {
      const std::string text = lower_case(line.text);
      const auto says = [&](std::string_view word) { return text.find(word) != npos; };
      const std::string_view symbol =
          trimmed(line.text.substr(0, line.text.find_first_of("=:", 1)));
      if (symbol.size() == 1 && (says("wall") || says("block") || says("impassable")))
        symbols += symbol;
    }
  }
  return symbols;
}

Error several_floors(TextPosition where) {
  return input_error(where, Code::cannot_hold,
                     "these rows are several floors of one maze, and only json holds floors; put "
                     "one floor in a file of its own, or if they are one floor, remove the empty "
                     "lines and the size line");
}

bool find_named_ends(const Surroundings& lines, StatedNumbers& stated) {
  MentionScanner scanner;
  for (const Line& line : lines.before) scanner.scan(line);
  if (!lines.own.empty()) scanner.scan(lines.own.front());
  if (lines.own.size() > 1) scanner.scan(lines.own.back());
  for (const Line& line : lines.after) scanner.scan(line);
  std::vector<Mention> mentions = scanner.mentions();
  std::ranges::stable_sort(mentions, {}, &Mention::is_weak);

  const auto starts = positions_of(true, mentions, stated);
  if (!starts.empty()) stated.start = starts[0];
  stated.goals = positions_of(false, mentions, stated);
  stated.are_named = stated.start || !stated.goals.empty();
  // A single number may be the id of a cell.
  for (const Mention& mention : mentions) {
    if (!stated.are_named && !mention.is_weak) add_to_text(mention.unlabelled, stated);
  }
  return stated.are_named;
}

}  // namespace hedgerow
