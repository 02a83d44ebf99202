#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <span>
#include <vector>

#include "encoding/lines.hpp"
#include "hedgerow/error.hpp"
#include "hedgerow/io.hpp"
#include "read/text/stated_numbers.hpp"

namespace hedgerow {

/// How much larger than its text the rectangle round rows of unequal length may be.
inline constexpr int max_area_per_character = 16;
inline constexpr int area_allowance_characters = 1'000'000;

/// A run of lines that one family of formats takes for a maze.
struct Candidate {
  std::size_t first_line;
  std::size_t last_line;
  std::size_t rows;
  std::size_t columns;
  /// Throws if on a closer look the lines do not fit.
  std::function<Reading(const Surroundings&)> read;
};

using Candidates = std::vector<Candidate>;

/// Indexes of lines, `end` excluded.
struct Run {
  std::size_t begin;
  std::size_t end;
  [[nodiscard]] std::size_t size() const { return end - begin; }
};

/// The longest runs of lines that pass `is_row(index)`. Two runs with only blank lines between
/// become one, blank lines and all, if `belong_together(upper, lower)`.
template <class IsRow, class Together>
[[nodiscard]] std::vector<Run> find_runs(std::span<const Line> lines, IsRow is_row,
                                         Together belong_together) {
  std::vector<Run> runs;
  Run previous{0, 0};
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (!is_row(at)) continue;
    Run run{at, at + 1};
    while (run.end < lines.size() && is_row(run.end)) ++run.end;
    const auto gap = lines.subspan(previous.end, run.begin - previous.end);
    if (!runs.empty() && std::ranges::all_of(gap, &Line::is_blank) &&
        belong_together(previous, run)) {
      runs.back().end = run.end;
    } else {
      runs.push_back(run);
    }
    previous = run;
    at = run.end;
  }
  return runs;
}

/// Counts values, to find the commonest. Of equally common ones the largest wins.
template <class Value>
class Tally {
 public:
  void add(Value value) { ++counts_[value]; }
  [[nodiscard]] std::size_t count(Value value) const {
    const auto found = counts_.find(value);
    return found == counts_.end() ? 0 : found->second;
  }
  [[nodiscard]] Value commonest() const {
    Value best{};
    std::size_t most = 0;
    for (const auto& [value, times] : counts_) {
      if (times < most) continue;
      most = times;
      best = value;
    }
    return best;
  }
  [[nodiscard]] const std::map<Value, std::size_t>& counts() const { return counts_; }

 private:
  std::map<Value, std::size_t> counts_;
};

}  // namespace hedgerow
