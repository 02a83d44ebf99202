#pragma once

// Results as JSON, for programs. Each function writes one object with no newline. `vocabulary`
// spells the options that select other readings of the file.

#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "hedgerow/check.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// The optional keys of a solution's object.
struct SolutionExtras {
  bool path = true;
  std::span<const double> distances{};
  std::optional<double> seconds{};
  std::optional<std::string> moves{};
  std::optional<std::vector<std::string>> directions{};
};

void write_solution_json(const Reading& reading, const Solution& solution,
                         const SolutionExtras& extras, const Vocabulary& vocabulary,
                         std::ostream& out);
void write_analysis_json(const Reading& reading, const Analysis& analysis,
                         const Vocabulary& vocabulary, std::ostream& out);
void write_check_json(const Puzzle& board, const CheckResult& result, std::ostream& out);

/// Returns the name that JSON and Python use.
[[nodiscard]] std::string_view reason_name(Fault::Reason reason);

}  // namespace hedgerow
