#pragma once

// The options of checking an answer.

#include <cstdint>
#include <optional>
#include <string>

#include "hedgerow/check.hpp"
#include "options/input.hpp"
#include "options/output.hpp"

namespace hedgerow {

/// How answers are read and judged.
struct AnswerRules {
  enum class Unit : std::uint8_t { cells, tiles };

  CheckOptions options{};
  std::optional<Unit> unit{};  ///< What a step is. By default it is the unit of the maze's file.
};

[[nodiscard]] AnswerRules parse_answer_rules(const Arguments& arguments);

struct CheckRequest {
  enum class AnswerKind : std::uint8_t {
    none,
    text,          ///< `answer` is the answer itself.
    file,          ///< `answer` is the name of a file that holds one answer.
    file_for_set,  ///< `answer` is the name of a file with a line for each maze of a set.
  };

  InputRequest input{};
  AnswerRules rules{};
  AnswerKind answer_kind = AnswerKind::none;
  std::string answer{};
  bool json = false;
  bool draws = false;  ///< Whether to draw the attempt.
  std::string file{};  ///< Where to draw it. Empty for standard output.
  WriteOptions output{};
};

[[nodiscard]] OptionList check_table();
[[nodiscard]] CheckRequest check_request(const Arguments& arguments);

}  // namespace hedgerow
