#pragma once

// The jobs that check one answer, and that score the answers to a set of mazes.

#include <functional>
#include <string>
#include <string_view>

#include "jobs/job.hpp"
#include "options/check.hpp"

namespace hedgerow {

struct CheckedAnswer {
  [[nodiscard]] bool is_unreadable() const {
    return result.fault && result.fault->reason == Fault::Reason::unreadable;
  }
  /// Throws, with advice, if the answer could not be read.
  void require_readable() const;

  Puzzle board;  ///< The maze in the unit that the answer's steps count.
  CheckResult result;
  Notes hints{};  ///< See hints_for().
};

[[nodiscard]] CheckedAnswer check_job(const CheckRequest& request, JobListener& listener);

struct Score {
  std::size_t mazes = 0;
  std::size_t correct = 0;
  std::size_t optimal = 0;
  std::size_t unreadable = 0;
  Notes hints{};
};

/// Calls `take` with each maze's number, from 1, and its result.
[[nodiscard]] Score score_job(const CheckRequest& request, JobListener& listener,
                              const std::function<void(std::size_t, const CheckedAnswer&)>& take);

/// Decodes a file of answers. An `npy` file gives a line for each of its arrays.
[[nodiscard]] std::string answer_text(std::string_view bytes);
/// Checks an answer, and leaves the hints empty. Throws if the maze does not have the rules' unit.
[[nodiscard]] CheckedAnswer judge(const Puzzle& puzzle, std::string_view answer,
                                  const AnswerRules& rules);
/// Returns a hint if a wrong answer would be right in the other unit or with the row first, or if
/// it is a drawing whose path is hidden by digits.
[[nodiscard]] Notes hints_for(const Puzzle& puzzle, std::string_view answer,
                              const AnswerRules& rules);

}  // namespace hedgerow
