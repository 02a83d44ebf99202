#pragma once

#include <map>
#include <string>

#include "read/text/candidate.hpp"

namespace hedgerow {

/// Chooses among the runs of lines that could be the maze. No two syntaxes claim the same lines.
class CandidateSelector {
 public:
  /// `lines` are all of the file's, and must outlive it.
  explicit CandidateSelector(std::span<const Line> lines) : lines_(lines) {}

  /// Add the stricter syntaxes first: a later one loses the lines that they have claimed.
  void add(Candidates family);
  [[nodiscard]] bool empty() const { return entries_.empty(); }

  /// Throws if there are several mazes of like size, and the options choose none.
  [[nodiscard]] Reading read_best(const ReadOptions& options);

 private:
  struct Entry : Candidate {
    // What it has when it is read alone. These are known only if there are several.
    bool has_start_mark = false;
    bool has_goal_mark = false;
  };

  [[nodiscard]] bool is_claimed(const Candidate& entry) const;
  void keep_the_mazes();
  /// Back to the maze before. `at` may be one past the last.
  [[nodiscard]] std::span<const Line> lines_above(std::size_t at) const;
  [[nodiscard]] Surroundings surroundings(std::size_t at) const;
  [[nodiscard]] Reading read(std::size_t at) const { return entries_[at].read(surroundings(at)); }
  [[nodiscard]] bool continues(std::size_t at) const;
  void refuse_floors(std::size_t at) const;
  [[nodiscard]] std::vector<std::size_t> likeliest() const;
  [[nodiscard]] Reading read_one_of_several(std::size_t at) const;
  [[nodiscard]] Reading read_copies(const std::vector<std::size_t>& copies) const;

  std::span<const Line> lines_;
  std::vector<Entry> entries_;
  bool names_come_below_ = false;
  std::map<std::size_t, std::size_t> claims_;  ///< The last line, by the first.
};

/// For a file of several mazes, when no `index` was given.
[[nodiscard]] Error needs_an_index(std::size_t count);

/// For an `index` past the end of a file.
[[nodiscard]] Error no_such_maze(std::size_t index, std::size_t count);

}  // namespace hedgerow
