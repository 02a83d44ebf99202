#include "io/advice.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "formats/images/decode.hpp"
#include "io/read_as.hpp"
#include "read/text/ends.hpp"
#include "read/text/interpret/verdict.hpp"

namespace hedgerow {
namespace {

constexpr Size max_preview_tiles{39, 13};
/// One reading may need the answers to several questions: which maze, which walls, and which ends.
constexpr int max_further_questions = 3;
/// As costs, the floor and two numbered marks would be this many kinds.
constexpr std::size_t max_kinds_of_mark = 3;
constexpr std::size_t min_advised_steps = 5;

void add_options(ReadOptions& options, const ReadOptions& more) {
  if (more.index != 0) options.index = more.index;
  if (!more.wall.empty()) options.wall = more.wall;
  if (more.start) options.start = more.start;
  if (!more.goals.empty()) options.goals = more.goals;
  options.weights = options.weights || more.weights;
  options.guess = options.guess || more.guess;
}

std::string preview_of(const Puzzle& puzzle) {
  const Grid* tiles = std::get_if<Grid>(&puzzle.board);
  const Grid grid = tiles != nullptr ? *tiles : to_grid(std::get<Maze>(puzzle.board));
  const Size size{std::min(grid.size().width, max_preview_tiles.width),
                  std::min(grid.size().height, max_preview_tiles.height)};
  const Point start = grid.point(grid.ends.start.value_or(0));
  const Point corner{std::clamp(start.x - size.width / 2, 0, grid.size().width - size.width),
                     std::clamp(start.y - size.height / 2, 0, grid.size().height - size.height)};
  std::string rows;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) rows += grid.floor.at(corner + Point{x, y}) ? ' ' : '#';
    rows += '\n';
  }
  const auto mark = [&](Cell tile, char symbol) {
    const Point p{grid.point(tile).x - corner.x, grid.point(tile).y - corner.y};
    if (size.contains(p)) rows[cell_at({size.width + 1, size.height}, p)] = symbol;
  };
  const Path path = has_both_ends(grid.ends) ? solve(grid).path : Path();
  for (const Cell tile : path) mark(tile, '.');
  for (const Cell goal : grid.ends.goals) mark(goal, 'E');
  if (grid.ends.start) mark(*grid.ends.start, 'S');
  return rows;
}

/// Reads a refused file again with more options.
struct Retry {
  std::string_view bytes;
  ReadOptions given;
  WholeReader read;

  /// If the `added` options raise another question, it adds the options of the likeliest answer to
  /// them, up to `answers` times. Returns nothing if the file is still refused.
  std::optional<Reading> with(ReadOptions& added, int answers = 0) const {
    for (int asked = 0; asked <= answers; ++asked) {
      ReadOptions options = given;
      add_options(options, added);
      try {
        return read(bytes, options);
      } catch (const Error& error) {
        const Question* next = question_in(error);
        if (next == nullptr) break;
        add_options(added, next->alternatives.front().options);
      }
    }
    return std::nullopt;
  }
};

/// Whether the file reads as a matrix with many kinds of cost.
bool reads_as_weights(const Retry& retry) {
  ReadOptions added{.weights = true};
  const std::optional<Reading> reading = retry.given.weights ? std::nullopt : retry.with(added);
  std::set<int> kinds{1};
  for (Cell tile = 0; reading && tile < reading->puzzle.costs().bound(); ++tile)
    kinds.insert(reading->puzzle.costs().at(tile));
  // Two columns of numbers are a list of positions.
  return reading && kinds.size() > max_kinds_of_mark &&
         std::get<Grid>(reading->puzzle.board).size().width > 2;
}

/// Tries the strokes of line art, and then the most common character, as the walls.
Message wall_advice(const Retry& retry) {
  if (!retry.given.wall.empty() || is_picture(retry.bytes)) return {};
  std::array<std::size_t, 128> counts{};
  for (const unsigned char c : retry.bytes) {
    if (c > ' ' && c != ',' && c < counts.size()) ++counts[c];
  }
  const auto most_common = static_cast<char>(std::ranges::max_element(counts) - counts.begin());
  ReadOptions added{.wall = counts['|'] > 0 ? "+-|" : std::string(1, most_common)};
  const std::optional<Reading> reading = retry.with(added);
  if (!reading || steps_in(reading->puzzle).value_or(0) < min_advised_steps) return {};
  return Message::if_offered("wall",
                             Message("; or read it as tiles with ", Setting{"wall", added.wall}));
}

Error checked_question(Question question, TextPosition where, const Retry& retry) {
  if (reads_as_weights(retry))
    question.alternatives.insert(question.alternatives.begin() + 1, {{.weights = true}});
  Question checked{question.reason, {}};
  Message message(Code::ambiguous, question.reason);
  for (Alternative& alternative : question.alternatives) {
    std::optional<Reading> reading = retry.with(alternative.options, max_further_questions);
    const auto is_the_same = [&](const Reading& other) {
      return other.puzzle.board == reading->puzzle.board;
    };
    if (!reading || std::ranges::any_of(checked.readings, is_the_same)) continue;
    const bool has_rivals = question.alternatives.size() > 1 && alternative.options.index == 0;
    if (has_rivals && !has_both_ends(reading->puzzle.ends())) continue;
    alternative.steps = steps_in(reading->puzzle);
    alternative.preview = preview_of(reading->puzzle);
    message = Message(message, checked.readings.empty() ? "; " : ", and ", described(alternative));
    checked.alternatives.push_back(std::move(alternative));
    checked.readings.push_back(std::move(*reading));
    if (checked.readings.size() == max_alternatives) break;
  }
  if (checked.readings.empty()) return input_error(where, message);
  return ErrorDetails::make(Error::Kind::input,
                            Message(message, "; add the options of the reading that you mean"),
                            where, {}, std::make_shared<const Question>(std::move(checked)));
}

}  // namespace

Error with_advice(const Error& error, std::string_view bytes, const ReadOptions& options,
                  WholeReader read) {
  const Retry retry{bytes, options, read};
  const ErrorDetails& details = ErrorDetails::of(error);
  if (details.question) return checked_question(*details.question, details.where, retry);
  const Message weights("; if its numbers are costs, add ", OptionName{"weights"});
  const Message advice =
      reads_as_weights(retry) ? Message::if_offered("weights", weights) : wall_advice(retry);
  return ErrorDetails::make(error.kind(), Message(details.message, advice), details.where,
                            details.file);
}

std::string reason_for(const Error& error, const Vocabulary& vocabulary) {
  ErrorDetails details = ErrorDetails::of(error);
  details.message = details.question->reason;
  return details.words(vocabulary);
}

std::vector<Alternative> readings_of(const Error& error) {
  const Question* question = question_in(error);
  return question != nullptr ? question->alternatives : std::vector<Alternative>();
}

}  // namespace hedgerow
