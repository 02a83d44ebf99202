#pragma once

// The options of answering many path queries on one map.

#include <string>

#include "hedgerow/router.hpp"
#include "options/arguments.hpp"

namespace hedgerow {

struct RouteRequest {
  std::string map_file{};
  std::string scenario_file{};
  RouterOptions router{};
  bool checks = false;   ///< Whether to compare each length with the one in the scenario file.
  bool guesses = false;  ///< Whether to take the likeliest reading of an ambiguous map.
  unsigned threads = 1;
};

[[nodiscard]] OptionList route_table();
[[nodiscard]] RouteRequest route_request(const Arguments& arguments);

}  // namespace hedgerow
