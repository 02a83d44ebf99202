#pragma once

// Checking answers, and showing the result.

#include <ostream>

#include "hedgerow/check.hpp"
#include "options/output.hpp"

namespace hedgerow {

[[nodiscard]] OptionList check_options();

class CheckRequest {
 public:
  explicit CheckRequest(const Arguments& arguments);

  /// The board whose steps and positions the answers count. Throws if it has no such unit.
  [[nodiscard]] Puzzle board_of(const Puzzle& puzzle) const;
  [[nodiscard]] const CheckOptions& options() const { return options_; }
  /// For a wrong answer: tells if it would be right in the other unit, or with the row first.
  [[nodiscard]] Notes hints(const Puzzle& puzzle, std::string_view answer) const;

  enum class Unit : std::uint8_t { cells, tiles };

 private:
  CheckOptions options_;
  std::optional<Unit> unit_;
};

/// A file of answers as clean text. An `npy` file gives a line for each of its arrays.
[[nodiscard]] std::string answer_text(std::string_view bytes);

/// As the JSON spells it.
[[nodiscard]] std::string_view reason_name(Fault::Reason reason);
/// For a fault of that reason.
[[nodiscard]] Message unreadable_answer(const Puzzle& board, const Fault& fault);
/// One sentence or two.
[[nodiscard]] Message summary_of(const Puzzle& board, const CheckResult& result);
/// One object, with no line end.
void write_check_json(const Puzzle& board, const CheckResult& result, std::ostream& out);
/// Throws unless the format is a still drawing, or is `text` for a flat maze.
void write_attempt(const Puzzle& board, const CheckResult& result, const WriteRequest& request,
                   std::ostream& out);

}  // namespace hedgerow
