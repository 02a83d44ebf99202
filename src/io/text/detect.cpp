// Detection: decode the text, try the formats that announce themselves, let each looser family
// offer the runs of lines that fit it, and take the clear winner.

#include "io/text/detect.hpp"

#include <algorithm>
#include <map>

#include "formats/cell_formats.hpp"
#include "formats/detect/candidate.hpp"
#include "formats/detect/unwrap.hpp"
#include "formats/json/json_reader.hpp"
#include "formats/tile_formats.hpp"

namespace hedgerow {
namespace {

using enum Format;

bool allows(const ReadOptions& options, std::initializer_list<Format> family) {
  return !options.from || std::ranges::count(family, *options.from) != 0;
}

/// Candidates in the order of the file, no two families claiming the same lines.
class Contest {
 public:
  /// Enter the stricter families first: a later one loses the lines that they have claimed.
  void enter(Candidates family) {
    std::erase_if(family, [&](const Candidate& entry) { return is_claimed(entry); });
    for (Candidate& entry : family) {
      std::size_t& last = claims_[entry.first_line];
      last = std::max(last, entry.last_line);
      entries_.push_back(std::move(entry));
    }
  }

  Reading winner(const ReadOptions& options) {
    if (entries_.empty()) {
      throw input_error({}, "no maze found",
                        options.from ? concat(" in the format ", info(*options.from).name) : "",
                        "; a maze is rows of # for wall and space for floor, or one of the formats "
                        "that `hedgerow list` shows");
    }
    keep_the_largest();
    if (options.index > entries_.size()) {
      throw input_error({}, "there is no maze ", options.index, ": the file holds ",
                        entries_.size(), "; use a lower --index");
    }
    if (options.index > 0) return entries_[options.index - 1].read();
    if (entries_.size() == 1) return with_note(entries_[0].read(), passed_over_);
    if (entries_[0].columns <= 2)
      throw input_error(
          {entries_[0].first_line, 0},
          "no maze found: these lines are too short to be its rows; put a whole row on each line");

    // A maze and its solution are one maze.
    if (entries_.size() <= 4 && std::ranges::all_of(entries_, [&](const Candidate& entry) {
          return entry.rows == entries_[0].rows;
        })) {
      Reading first = entries_[0].read();
      const auto is_copy = [&](const Candidate& entry) {
        return has_same_walls(entry, first.puzzle);
      };
      if (std::all_of(entries_.begin() + 1, entries_.end(), is_copy)) {
        return with_note(std::move(first), "the same maze comes again below");
      }
    }
    const Candidate& a = entries_[0];
    const Candidate& b = entries_[1];
    throw input_error({std::min(a.last_line + 1, b.first_line), 0}, "the file seems to hold ",
                      entries_.size(), " mazes, the first on lines ", a.first_line, '-',
                      a.last_line, " and the second on lines ", b.first_line, '-', b.last_line,
                      "; choose one with --index, or if they are one maze, mend this line");
  }

 private:
  [[nodiscard]] bool is_claimed(const Candidate& entry) const {
    std::size_t claimed = 0;
    auto claim = claims_.upper_bound(entry.first_line);
    if (claim != claims_.begin()) --claim;
    for (; claim != claims_.end() && claim->first <= entry.last_line; ++claim) {
      const std::size_t last = std::min(claim->second, entry.last_line);
      const std::size_t first = std::max(claim->first, entry.first_line);
      claimed += last >= first ? last - first + 1 : 0;
    }
    return 2 * claimed >= entry.last_line - entry.first_line + 1;
  }

  /// What is left is the largest, those near its size, and those that could be more of it.
  void keep_the_largest() {
    const auto area = [](const Candidate& entry) {
      return std::uint64_t{entry.rows} * entry.columns;
    };
    const Candidate largest = *std::ranges::max_element(entries_, {}, area);
    std::erase_if(entries_, [&](const Candidate& entry) {
      const bool adjoins =
          entry.first_line <= largest.last_line + 3 && largest.first_line <= entry.last_line + 3;
      if (2 * area(entry) > area(largest) || (entry.columns == largest.columns && adjoins))
        return false;
      if (entry.rows >= 3 && entry.columns >= 3)
        passed_over_ = concat("the maze is lines ", largest.first_line, '-', largest.last_line,
                              ", the largest of several");
      return true;
    });
    std::ranges::stable_sort(entries_, {}, &Candidate::first_line);
  }

  static bool has_same_walls(const Candidate& entry, const Puzzle& puzzle) {
    const auto walls = [](const Puzzle& p) {
      const Grid* grid = std::get_if<Grid>(&p.board);
      return grid != nullptr ? grid->floor : to_grid(std::get<Maze>(p.board)).floor;
    };
    try {
      return walls(entry.read().puzzle) == walls(puzzle);
    } catch (const Error&) {
      return false;
    }
  }

  static Reading with_note(Reading reading, const std::string& note) {
    if (!note.empty()) reading.read_as.notes.push_back(note);
    return reading;
  }

  Candidates entries_;
  std::map<std::size_t, std::size_t> claims_;
  std::string passed_over_;
};

Reading read_loose(std::string_view content, const ReadOptions& options) {
  std::vector<Line> lines = split_lines(content);
  peel_lines(lines);
  const Unwrapped bracketed = bracketed_rows(content);
  const Unwrapped quoted = quoted_rows(lines);

  Contest contest;
  const auto enter_delimited = [&](std::span<const Line> rows, Format name) {
    if (!allows(options, {csv, list, json})) return;
    for (const char delimiter : {';', '\t', ',', ' '})
      contest.enter(find_delimited(rows, options, delimiter, name));
  };
  const auto enter_drawn = [&](std::span<const Line> rows) {
    if (options.wall.empty() && allows(options, {ascii, box, underscores, micromouse})) {
      contest.enter(find_line_art(rows, options));
    }
    if (allows(options, {text, spaced, blocks, list})) contest.enter(find_tiles(rows, options));
  };
  enter_delimited(bracketed.lines(), list);
  enter_delimited(lines, csv);
  enter_delimited(quoted.lines(), csv);
  enter_drawn(quoted.lines());
  enter_drawn(lines);
  return contest.winner(options);
}

/// Whether there are more lines of just two numbers than one size line would explain.
bool has_number_pairs(std::string_view content) {
  return std::ranges::count_if(split_lines(content), [](const Line& line) {
           const std::string_view pair = trimmed(line.text);
           return pair.size() < 12 &&
                  pair.find_first_not_of("0123456789, ") == std::string_view::npos &&
                  (split_words(pair).size() == 2 || std::ranges::count(pair, ',') == 1);
         }) >= 2;
}

/// One of Hedgerow's own JSON files, less any fence or comment round it.
std::string_view without_wrapping(std::string_view content) {
  const std::size_t name = content.substr(0, 2000).find("\"hedgerow-maze\"");
  if (name == std::string_view::npos || trimmed(content).starts_with('{')) return content;
  content.remove_prefix(std::min(content.find('{'), name));
  return content.substr(0, content.rfind('}') + 1);
}

std::optional<Reading> read_strict(std::string_view content, const ReadOptions& options) {
  if (allows(options, {json, jsonl, tiled, list})) {
    if (auto reading = read_json(without_wrapping(content), options, read_loose)) return reading;
  }
  if (!options.wall.empty()) return std::nullopt;
  const std::vector<Line> lines = split_lines(content);
  std::optional<Reading> reading;
  if (allows(options, {movingai})) reading = read_movingai(lines);
  if (!reading && allows(options, {hex_digits}))
    reading = read_hex_digits(lines, options.from.has_value());
  if (!reading && allows(options, {num})) reading = read_num(lines, options.from.has_value());
  return reading;
}

}  // namespace

Reading read_any_text(std::string_view bytes, const ReadOptions& options) {
  const std::string content = decode_text(bytes);
  if (trimmed(content).empty())
    throw input_error({}, "the file is empty; give it a maze, such as `hedgerow generate` writes");
  for (const std::string_view opening : {"<?xml", "<svg", "%PDF"}) {
    if (!trimmed(content).starts_with(opening)) continue;
    throw input_error(
        {}, "SVG, XML and PDF cannot be read; export the maze as a PNG, or keep it as json");
  }
  if (auto reading = read_strict(content, options)) return std::move(*reading);
  Reading reading = read_loose(content, options);
  if (reading.read_as.start == EndSource::guess && has_number_pairs(content)) {
    reading.read_as.notes.emplace_back(
        "the file's pairs of numbers were not used, since they could be x y or row column");
  }
  return reading;
}

}  // namespace hedgerow
