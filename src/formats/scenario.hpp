#pragma once

#include <string_view>
#include <vector>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// A query of a Moving AI `.scen` file.
struct ScenarioQuery {
  Point from;
  Point to;
  double length;  ///< As the file has it: rounded, and 0 for a pair with no way between.
  std::size_t line;
};

/// Throws if a line is malformed, or does not fit a map of that size.
[[nodiscard]] std::vector<ScenarioQuery> read_scenario(std::string_view bytes, Size map);

}  // namespace hedgerow
