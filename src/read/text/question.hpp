#pragma once

// A reader that is not sure of its answer throws an error that holds a Question.

#include <memory>
#include <vector>

#include "base/errors.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

inline constexpr std::size_t max_alternatives = 3;

struct Question {
  Message reason;
  /// The likeliest is first. A reader gives only their options, and io/advice.hpp adds the rest.
  std::vector<Alternative> alternatives;
  std::vector<Reading> readings{};  ///< What the options of each alternative give.
};

[[nodiscard]] inline Error question_error(TextPosition where, Question question) {
  const Message message(Code::ambiguous, question.reason);
  return ErrorDetails::make(Error::Kind::input, message, where, {},
                            std::make_shared<const Question>(std::move(question)));
}

/// Returns null for any other error.
[[nodiscard]] inline const Question* question_in(const Error& error) {
  return ErrorDetails::of(error).question.get();
}

}  // namespace hedgerow
