#pragma once

// The scenario files of the Moving AI benchmarks.

#include <string_view>
#include <vector>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// One query of a Moving AI scenario (`.scen`) file, which lists routes to find on a map.
struct ScenarioQuery {
  Point from;
  Point to;
  double length;  ///< The length in the file. It is rounded, and is 0 if there is no route.
  std::size_t line;
};

/// Throws if a line is malformed, or does not fit a map of that size.
[[nodiscard]] std::vector<ScenarioQuery> read_scenario(std::string_view bytes, Size map);

}  // namespace hedgerow
