#pragma once

// Ranges of lines that look like a maze, and the functions that find and read them.

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "encoding/lines.hpp"
#include "hedgerow/io.hpp"
#include "read/text/interpret/stated_numbers.hpp"

namespace hedgerow {

/// A range of line indexes that excludes `end`.
struct LineRange {
  std::size_t begin;
  std::size_t end;
  [[nodiscard]] std::size_t size() const { return end - begin; }
};

/// The delimiter of a table of one-digit weights, which have nothing between them.
inline constexpr char no_delimiter = 0;

/// Rows of values with a delimiter between them.
struct TableSyntax {
  char delimiter;
  Format format;  ///< The format that the reading reports.
};

/// Walls that are drawn as strokes between posts.
struct LineArtSyntax {};

/// One or two characters for each tile. The fields describe most of the file's rows.
struct TileSyntax {
  char32_t main = 0;  ///< The symbol that is in the most lines, which is usually the wall.
  std::size_t width = 0;
  std::u32string letters = U"SE";  ///< Letters that are tiles, and so do not make a word.
  bool dashes_are_floor = false;

  /// Returns the characters of a line, without any legend that is written beside the maze.
  [[nodiscard]] std::u32string row_of(const Line& line) const;
};

/// A range of lines that looks like a maze in one syntax.
struct Candidate {
  std::span<const Line> lines;  ///< All the lines that were searched. They must outlive it.
  LineRange range;
  std::size_t rows;
  std::size_t columns;
  std::variant<TableSyntax, LineArtSyntax, TileSyntax> syntax;

  [[nodiscard]] std::span<const Line> own_lines() const {
    return lines.subspan(range.begin, range.size());
  }
  // These are line numbers in the file.
  [[nodiscard]] std::size_t first_line() const { return lines[range.begin].number; }
  [[nodiscard]] std::size_t last_line() const { return lines[range.end - 1].number; }
};

using Candidates = std::vector<Candidate>;

// Each syntax has one function that finds its candidates and one that reads a candidate. Reading
// throws if the lines turn out not to fit the syntax.

[[nodiscard]] Candidates find_tables(std::span<const Line> lines, TableSyntax syntax,
                                     const ReadOptions& options);
[[nodiscard]] Reading read_table(const Candidate& candidate, TableSyntax syntax,
                                 const ReadOptions& options, const Surroundings& around);

[[nodiscard]] Candidates find_line_art(std::span<const Line> lines);
[[nodiscard]] Reading read_line_art(const Candidate& candidate, const ReadOptions& options,
                                    const Surroundings& around);

[[nodiscard]] Candidates find_tiles(std::span<const Line> lines, const ReadOptions& options);
[[nodiscard]] Reading read_tiles(const Candidate& candidate, const TileSyntax& syntax,
                                 const ReadOptions& options, const Surroundings& around);

/// Returns the longest ranges of lines that pass `is_row(index)`. If only blank lines separate two
/// ranges, and `belong_together(upper, lower)` is true, they become one range that includes those
/// lines.
template <class IsRow, class Together>
[[nodiscard]] std::vector<LineRange> find_ranges(std::span<const Line> lines, IsRow is_row,
                                                 Together belong_together) {
  std::vector<LineRange> ranges;
  LineRange previous{0, 0};
  const auto passes = [&](std::size_t at) { return !lines[at].is_break() && is_row(at); };
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (!passes(at)) continue;
    LineRange range{at, at + 1};
    while (range.end < lines.size() && passes(range.end)) ++range.end;
    const auto gap = lines.subspan(previous.end, range.begin - previous.end);
    if (!ranges.empty() && std::ranges::all_of(gap, &Line::is_blank) &&
        belong_together(previous, range)) {
      ranges.back().end = range.end;
    } else {
      ranges.push_back(range);
    }
    previous = range;
    at = range.end;
  }
  return ranges;
}

/// Counts values to find the most common one. In a tie, the largest value wins.
template <class Value>
class Tally {
 public:
  void add(Value value) { ++counts_[value]; }
  [[nodiscard]] std::size_t count(Value value) const {
    const auto found = counts_.find(value);
    return found == counts_.end() ? 0 : found->second;
  }
  [[nodiscard]] Value most_common() const {
    const auto is_rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
    const auto best = std::max_element(counts_.rbegin(), counts_.rend(), is_rarer);
    return best == counts_.rend() ? Value{} : best->first;
  }
  [[nodiscard]] const std::map<Value, std::size_t>& counts() const { return counts_; }

 private:
  std::map<Value, std::size_t> counts_;
};

}  // namespace hedgerow
