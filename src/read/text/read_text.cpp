#include "read/text/read_text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <variant>

#include "read/text/characters.hpp"
#include "read/text/interpret/stated_numbers.hpp"
#include "read/text/interpret/verdict.hpp"
#include "read/text/shortcuts/own_text.hpp"
#include "read/text/shortcuts/plain_maze.hpp"
#include "read/text/syntax/candidate.hpp"
#include "read/text/syntax/unwrap.hpp"

namespace hedgerow {
namespace {

/// A file may repeat one maze this many times, for example with its solutions.
constexpr std::size_t max_copies = 4;
constexpr std::size_t max_lines_to_a_dropped_row = 2;
constexpr std::size_t max_header_numbers = 4;
constexpr std::size_t min_maze_side_tiles = 3;

std::uint64_t area_of(const Candidate& entry) { return std::uint64_t{entry.rows} * entry.columns; }

/// Returns a line just above or below the maze that looks like one of its rows, or null. Such a
/// line is about as long as a row, and has only characters that the rows have.
const Line* dropped_row(const Surroundings& around) {
  std::array<bool, 256> is_used{};
  for (const Line& line : around.own) {
    for (const unsigned char c : line.text) is_used[c] = true;
  }
  const std::size_t length = trimmed(around.own[around.own.size() / 2].text).size();
  const auto is_like_a_row = [&](const Line& line) {
    const std::string_view text = trimmed(line.text);
    const std::size_t numbers = bare_numbers(text).size();
    return 2 * text.size() > length && 2 * text.size() < 3 * length &&
           (text.size() == length || numbers == 0 || numbers > max_header_numbers) &&
           std::ranges::all_of(text, [&](unsigned char c) { return is_used[c]; });
  };
  for (const std::span<const Line> near : around.nearest(max_lines_to_a_dropped_row)) {
    if (const auto found = std::ranges::find_if(near, is_like_a_row); found != near.end())
      return &*found;
  }
  return nullptr;
}

/// Throws if the candidate turns out not to be a maze.
Reading read_candidate(const Candidate& candidate, const ReadOptions& options,
                       const Surroundings& around) {
  if (const auto* table = std::get_if<TableSyntax>(&candidate.syntax))
    return read_table(candidate, *table, options, around);
  if (const auto* tiles = std::get_if<TileSyntax>(&candidate.syntax))
    return read_tiles(candidate, *tiles, options, around);
  return read_line_art(candidate, options, around);
}

/// Chooses among the candidates of one file.
class CandidateSelector {
 public:
  /// `lines` are all the lines of the file. They and the options must outlive the selector.
  CandidateSelector(std::span<const Line> lines, const ReadOptions& options)
      : lines_(lines), options_(&options) {}

  /// Drops each candidate that has half of its lines claimed by earlier ones, so add the stricter
  /// syntaxes first.
  void add(Candidates candidates);
  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] Reading read_best();

 private:
  struct Entry : Candidate {
    // These come from reading the candidate alone, and are set only if there are several.
    bool has_start_mark = false;
    bool has_goal_mark = false;
    bool is_in_doubt = false;
  };

  [[nodiscard]] Reading read(std::size_t at, const ReadOptions& options) const;
  [[nodiscard]] bool is_claimed(const Candidate& entry) const;
  void drop_non_mazes();
  [[nodiscard]] std::span<const Line> lines_above(std::size_t at) const;
  [[nodiscard]] Surroundings surroundings(std::size_t at) const;
  [[nodiscard]] bool continues(std::size_t at) const;
  void refuse_floors(std::size_t at) const;
  [[nodiscard]] Reading read_largest() const;

  std::span<const Line> lines_;
  const ReadOptions* options_;
  std::vector<Entry> entries_;
  bool names_come_below_ = false;
  std::map<std::size_t, std::size_t> claims_;  ///< Maps a claim's first line to its last.
};

void CandidateSelector::add(Candidates candidates) {
  std::erase_if(candidates, [&](const Candidate& entry) { return is_claimed(entry); });
  for (Candidate& entry : candidates) {
    std::size_t& last = claims_[entry.first_line()];
    last = std::max(last, entry.last_line());
    entries_.push_back({std::move(entry)});
  }
}

Reading CandidateSelector::read_best() {
  const ReadOptions& options = *options_;
  std::ranges::stable_sort(entries_, {}, &Candidate::first_line);
  if (entries_.size() > 1) drop_non_mazes();
  if (options.index > entries_.size()) throw no_such_maze(options.index, entries_.size());
  if (entries_.size() == 1) return read(0, options);

  const auto names_ends = [&](std::size_t above) {
    StatedNumbers unused;
    return find_named_ends({.before = lines_above(above)}, unused);
  };
  names_come_below_ = !names_ends(0) && names_ends(entries_.size());
  if (options.index == 0) return read_largest();
  if (!options.start || options.goals.empty()) refuse_floors(options.index - 1);
  return read(options.index - 1, options);
}

Reading CandidateSelector::read(std::size_t at, const ReadOptions& options) const {
  const Entry& entry = entries_[at];
  const Surroundings around = surroundings(at);
  Reading reading = read_candidate(entry, options, around);
  std::vector<std::string>& notes = reading.read_as.notes;
  // A table of data has a heading for each column, and no ends.
  const auto commas = [](const Line& line) { return std::ranges::count(line.text, ','); };
  const bool has_headings = reading.read_as.start == EndSource::guess &&
                            reading.read_as.format == Format::csv && !around.before.empty() &&
                            commas(around.own[0]) > 0 &&
                            commas(around.before.back()) == commas(around.own[0]) &&
                            around.before.back().text.find(",,") == npos;
  if (const Line* line = has_headings ? &around.before.back() : dropped_row(around)) {
    const Message reason("this line looks like a row of the maze, but does not fit the other rows");
    if (!options.guess) throw question_error({line->number, 0}, {reason, {{{.guess = true}}}});
    notes.push_back(concat("line ", line->number, " is left out"));
  }
  if (entries_.size() > 1) {
    notes.push_back(concat("this is maze ", at + 1, " of ", entries_.size(),
                           " in the file, on lines ", entry.first_line(), '-', entry.last_line()));
  }
  return reading;
}

bool CandidateSelector::is_claimed(const Candidate& entry) const {
  std::size_t claimed = 0;
  auto claim = claims_.upper_bound(entry.first_line());
  if (claim != claims_.begin()) --claim;
  for (; claim != claims_.end() && claim->first <= entry.last_line(); ++claim) {
    const std::size_t last = std::min(claim->second, entry.last_line());
    const std::size_t first = std::max(claim->first, entry.first_line());
    claimed += last >= first ? last - first + 1 : 0;
  }
  return 2 * claimed >= entry.last_line() - entry.first_line() + 1;
}

/// Drops lists of coordinates, horizontal rules and other candidates that turn out not to be mazes.
/// If that would drop them all, it keeps the largest, whose error then explains the problem.
void CandidateSelector::drop_non_mazes() {
  Entry largest = *std::ranges::max_element(entries_, {}, area_of);
  const ReadOptions alone{
      .from = options_->from, .wall = options_->wall, .weights = options_->weights};
  std::vector<Entry> mazes;
  for (std::size_t at = 0; at < entries_.size(); ++at) {
    Entry& entry = entries_[at];
    const std::vector<int> above = entry.first_line() > 1
                                       ? bare_numbers(lines_[entry.first_line() - 2].text)
                                       : std::vector<int>{};
    const auto is_stated = [&](std::size_t side) {
      return std::ranges::count(above, static_cast<int>(side)) != 0;
    };
    bool is_maze = std::min(entry.rows, entry.columns) >= min_maze_side_tiles ||
                   (is_stated(entry.rows) && is_stated(entry.columns) && entry.columns > 2);
    try {
      const ReadAs as = read_candidate(entry, alone, {}).read_as;
      entry.has_start_mark = as.start == EndSource::marks;
      entry.has_goal_mark = as.goal == EndSource::marks;
      // A table of zeros is usually scratch space for a program.
      const bool is_empty = as.wall.empty() && !as.floor.empty();
      is_maze = (is_maze && !is_empty) || as.marks == own_marks;
    } catch (const Error& error) {
      entry.is_in_doubt = question_in(error) != nullptr;
      is_maze = is_maze && error.code() != Code::no_maze;
    }
    // One floor of a larger maze may not look like a maze by itself.
    const bool may_be_a_floor = entry.rows > 1 && entry.columns >= min_maze_side_tiles &&
                                (continues(at) || continues(at + 1));
    if (is_maze || may_be_a_floor) mazes.push_back(entry);
  }
  // Code or a list of items beside the maze is in another syntax, and is small or unclear.
  const auto clear_area = [](const Entry& entry) {
    return entry.has_start_mark ? area_of(entry) : 0;
  };
  if (std::ranges::any_of(mazes, &Entry::has_start_mark)) {
    std::erase_if(mazes, [marked = std::ranges::max(mazes, {}, clear_area)](const Entry& entry) {
      return entry.syntax.index() != marked.syntax.index() &&
             (entry.is_in_doubt || 2 * area_of(entry) < area_of(marked));
    });
  }
  if (mazes.empty() && largest.columns < min_maze_side_tiles && largest.rows > 2) {
    throw input_error(
        {largest.first_line(), 0}, Code::no_maze,
        "no maze found: these lines are too short to be its rows; put a whole row on each line");
  }
  if (mazes.empty()) mazes.push_back(std::move(largest));
  entries_ = std::move(mazes);
}

/// Returns the lines between an entry and the one before it. `at` may be one past the last entry.
std::span<const Line> CandidateSelector::lines_above(std::size_t at) const {
  const std::size_t end = at == entries_.size() ? lines_.size() : entries_[at].first_line() - 1;
  const std::size_t first = at == 0 ? 0 : std::min(entries_[at - 1].last_line(), end);
  return lines_.subspan(first, end - first);
}

/// The lines between two mazes describe the second one, unless the file names the ends below each
/// maze.
Surroundings CandidateSelector::surroundings(std::size_t at) const {
  const Candidate& entry = entries_[at];
  const std::span<const Line> none;
  return {at == 0 || !names_come_below_ ? lines_above(at) : none,
          lines_.subspan(entry.first_line() - 1, entry.last_line() - entry.first_line() + 1),
          at + 1 == entries_.size() || names_come_below_ ? lines_above(at + 1) : none};
}

/// Whether an entry has the same size as the one above it, with only blank lines between them.
bool CandidateSelector::continues(std::size_t at) const {
  return at > 0 && at < entries_.size() && entries_[at].rows == entries_[at - 1].rows &&
         entries_[at].columns == entries_[at - 1].columns &&
         std::ranges::all_of(lines_above(at), &Line::is_blank);
}

/// Throws if a stack of equal entries is the floors of one maze. It is if a size line says so, or
/// if the start is in one entry and the goal is in another.
void CandidateSelector::refuse_floors(std::size_t at) const {
  std::size_t first = at;
  std::size_t end = at + 1;
  while (continues(first)) --first;
  while (continues(end)) ++end;
  const auto blocks = std::span(entries_).subspan(first, end - first);
  const bool has_ends_apart = std::ranges::count_if(blocks, &Entry::has_start_mark) == 1 &&
                              std::ranges::any_of(blocks, [](const Entry& e) {
                                return e.has_goal_mark && !e.has_start_mark;
                              });
  if (has_ends_apart || (blocks.size() > 1 && states_floors(surroundings(first), blocks[0].columns,
                                                            blocks[0].rows * blocks.size())))
    throw several_floors({blocks[0].first_line(), 0});
}

/// Asks which maze is meant, unless they are all the same or the options allow a guess.
Reading CandidateSelector::read_largest() const {
  const auto largest =
      static_cast<std::size_t>(std::ranges::max_element(entries_, {}, area_of) - entries_.begin());
  refuse_floors(largest);
  ReadOptions guessing = *options_;
  guessing.guess = true;
  std::vector<Alternative> mazes;
  std::optional<Puzzle> first;
  std::size_t copies = 0;
  for (std::size_t at = 0; at < std::min(entries_.size(), max_copies); ++at) {
    try {
      const Puzzle maze = read(at, guessing).puzzle;
      if (at == 0) first = maze;
      copies += first && maze.board == first->board ? 1 : 0;
      if (at != largest) mazes.push_back({{.index = at + 1}, steps_in(maze)});
    } catch (const Error&) {
      continue;  // A maze that cannot be read is not offered.
    }
  }
  if (copies == entries_.size()) return read(0, *options_);
  if (options_->guess) {
    Reading reading = read(largest, guessing);
    std::vector<Alternative>& others = reading.read_as.alternatives;
    others.insert(others.end(), mazes.begin(), mazes.end());
    others.resize(std::min(others.size(), max_alternatives));
    return reading;
  }
  mazes.insert(mazes.begin(), {{.index = largest + 1}});
  const Candidate& a = entries_[0];
  const Candidate& b = entries_[1];
  const Message reason("the file seems to hold ", entries_.size(), " mazes, such as on lines ",
                       a.first_line(), '-', a.last_line(), " and ", b.first_line(), '-',
                       b.last_line(), " (if they are one maze, fix this line)");
  throw question_error({std::min(a.last_line() + 1, b.first_line()), 0}, {reason, mazes});
}

}  // namespace

std::optional<Reading> read_maze_in_text(std::string_view text, const ReadOptions& options,
                                         Syntaxes syntaxes) {
  const std::vector<Line> whole_lines = split_lines(text);
  if (options.index <= 1) {
    if (auto plain = read_plain_maze(whole_lines, options)) return plain;
    if (auto own = read_as_own_text(whole_lines, options)) return own;
  }

  std::vector<Line> lines = whole_lines;
  peel_lines(lines);
  const Unwrapped bracketed = bracketed_rows(text);
  const Unwrapped quoted = quoted_rows(lines);
  const std::vector<Line> unnumbered = without_row_numbers(lines);
  const std::vector<Line> unnumbered_quoted = without_row_numbers(quoted.lines());

  CandidateSelector selector(whole_lines, options);
  const auto add_tables = [&](std::span<const Line> rows, Format format) {
    if (!syntaxes.delimited) return;
    for (const char delimiter : {';', '\t', ',', ' '})
      selector.add(find_tables(rows, {delimiter, format}, options));
  };
  const auto add_drawings = [&](std::span<const Line> rows, std::span<const Line> tile_rows) {
    if (options.weights)
      return selector.add(find_tables(rows, {no_delimiter, Format::text}, options));
    if (syntaxes.line_art && options.wall.empty()) selector.add(find_line_art(rows));
    if (syntaxes.tiles) selector.add(find_tiles(tile_rows, options));
  };
  add_tables(bracketed.lines(), Format::list);
  add_tables(lines, Format::csv);
  add_tables(quoted.lines(), Format::csv);
  add_drawings(quoted.lines(), unnumbered_quoted);
  add_drawings(lines, unnumbered);
  if (selector.empty()) return std::nullopt;
  return selector.read_best();
}

Error needs_an_index(std::size_t count) {
  return input_error({}, Code::ambiguous, "the file holds ", count, " mazes; ",
                     Message::if_offered(
                         "index", Message("choose one with ", OptionName{"index"}, " 1 to ", count),
                         Message("keep only one")));
}

Error no_such_maze(std::size_t index, std::size_t count) {
  return input_error({}, Code::bad_value, "there is no maze ", index, ": the file holds ", count,
                     "; use a lower ", OptionName{"index"});
}

}  // namespace hedgerow
