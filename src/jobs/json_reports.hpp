#pragma once

// Results as JSON, for programs.

#include <ostream>
#include <span>

#include "base/message.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// What a solution's object has beyond its usual keys.
struct SolutionExtras {
  bool path = true;
  std::span<const double> distances{};
  std::optional<double> seconds{};
  std::optional<std::string> moves{};
  std::optional<std::vector<std::string>> directions{};
};

// Each writes one object, with no line end. `vocabulary` spells the options of any alternatives.
void write_solution_json(const Reading& reading, const Solution& solution,
                         const SolutionExtras& extras, const Vocabulary& vocabulary,
                         std::ostream& out);
void write_analysis_json(const Reading& reading, const Analysis& analysis,
                         const Vocabulary& vocabulary, std::ostream& out);

/// As `read_as` spells it.
[[nodiscard]] std::string_view source_name(EndSource source);

}  // namespace hedgerow
