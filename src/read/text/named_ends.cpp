#include "read/text/named_ends.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "read/text/characters.hpp"

namespace hedgerow {
namespace {

constexpr std::uint64_t max_coordinate = 100'000'000;
/// As in `sx, sy, gx, gy = 0, 0, 4, 4`.
constexpr std::size_t max_waiting_names = 4;

/// Whether a word is in a list that has a space on both sides of each.
bool is_in(std::string_view word, std::string_view list) {
  return list.find(concat(' ', word, ' ')) != std::string_view::npos;
}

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
  /// A walker's name, or one in a comment, counts only if there is no other.
  bool is_weak = false;
  std::vector<int> unlabelled{};
  std::optional<int> across{};
  std::optional<int> down{};
  std::optional<int> Mention::* next_axis = nullptr;
};

/// Reads words and numbers in turn. A name waits for numbers until another word or line comes.
class Scanner {
 public:
  void scan(const Line& line) {
    const std::string_view text = line.text;
    in_comment_ = false;
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t first = at++;
      const char c = text[first];
      if (is_digit(c)) {
        while (at < text.size() && is_digit(text[at])) ++at;
        take_number(text.substr(first, at - first));
      } else if (is_lower(c) || is_upper(c)) {
        // startRow is two words, and START is one.
        const bool is_capitals = is_upper(c) && at < text.size() && is_upper(text[at]);
        while (at < text.size() && (is_capitals ? is_upper(text[at]) : is_lower(text[at]))) ++at;
        take_word(std::string(text.substr(first, at - first)));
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

  void take_word(std::string word) {
    for (char& c : word) c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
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
    // In `start, goal = (0, 0), (4, 4)` both wait, and in `playerStart` only the second.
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

  void take_number(std::string_view digits) {
    if (!is_waiting()) return;
    const auto number = to_whole(digits);
    if (!number || *number > max_coordinate) return stop_waiting();
    has_numbers_ = true;
    Mention& mention = mentions_[waiting_];
    const auto axis = std::exchange(mention.next_axis, nullptr);
    if (axis != nullptr) {
      mention.*axis = static_cast<int>(*number);
    } else {
      mention.unlabelled.push_back(static_cast<int>(*number));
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
      // A sum is not worked out.
      if (has_numbers_ && is_among(c, U"+*<-")) mentions_.back() = {true};
      stop_waiting();
    }
  }

  std::vector<Mention> mentions_;
  std::size_t waiting_ = 0;  ///< The first that may still get numbers.
  int depth_ = 0;            ///< Of brackets opened since its name.
  bool has_numbers_ = false;
  bool after_comma_ = false;
  bool in_comment_ = false;
};

/// The first positions that are given to one end. Labelled ones come as x and y.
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

bool find_named_ends(const Surroundings& lines, StatedNumbers& stated) {
  Scanner scanner;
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
  return stated.are_named;
}

}  // namespace hedgerow
