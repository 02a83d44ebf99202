// `hedgerow route`: prints the length of each query in a scenario file.

#include "jobs/route.hpp"

#include <string_view>

#include "command.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

ExitCode run_route(const Arguments& arguments) {
  ConsoleListener listener(out_is_terminal());
  const auto print = [](std::string_view lines) { out() << lines; };
  return route_job(route_request(arguments), listener, print) ? done : no_way;
}

}  // namespace

Command route_command() {
  return {.name = "route",
          .summary = "Answer many path queries on one map",
          .options = route_table(),
          .main_options = {"check", "directions", "threads"},
          .examples = {"hedgerow route arena.map arena.map.scen --check"},
          .run = run_route};
}

}  // namespace hedgerow::cli
