
#include "jobs/route.hpp"

#include <algorithm>

#include "hedgerow/router.hpp"
#include "input.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {
namespace {

constexpr std::size_t max_differences_told = 20;

Grid read_map(const std::string& file) {
  Reading reading = read_maze(file, {});
  Grid* grid = std::get_if<Grid>(&reading.puzzle.board);
  if (reading.puzzle.picture)
    throw usage_error(
        "routes need a map of tiles; if each pixel is one, convert it with --from pixels")
        .in_file(display_name(file));
  if (grid == nullptr) {
    throw usage_error(
        "routes need a map of tiles, and this maze is made of cells; convert it to .map first")
        .in_file(display_name(file));
  }
  // The queries bring their own ends.
  reading.read_as.start = reading.read_as.goal = EndSource::none;
  tell_read_as(file, reading.read_as);
  return std::move(*grid);
}

ExitCode run_route(const Arguments& arguments) {
  const std::string map_file = arguments.text("MAP");
  const std::string scenario_file = arguments.text("SCEN");
  RouterOptions options = route_request(arguments);
  const Grid map = read_map(map_file);
  const std::string bytes = read_bytes(scenario_file);
  const Scenario queries = about_file(scenario_file, [&] { return Scenario(bytes, map.size()); });
  options.expected_queries = queries.size();
  const Router router = about_file(map_file, [&] {
    const Progress progress("indexing the map");
    return Router(map, options);
  });

  const bool checks = arguments.has("check");
  std::size_t differences = 0;
  Progress progress(out_is_terminal() ? "" : "routing", queries.size());
  queries.answer(router, thread_count(arguments), [&](const Scenario::Answers& answers) {
    out() << answers.lines;
    progress.advance(answers.count);
    for (const Message& difference : answers.differences) {
      if (checks && ++differences <= max_differences_told)
        tell({Message(display_name(scenario_file), ": ", difference)});
    }
  });
  if (checks)
    note(concat(queries.size() - differences, " of ", queries.size(),
                " lengths agree with the file"));
  return differences == 0 ? done : no_way;
}

}  // namespace

Command route_command() {
  using enum OptionInfo::IfMissing;
  const OptionList own{
      operand("MAP", "a map of tiles, such as a Moving AI .map", error),
      operand("SCEN", "a Moving AI .scen file of queries", standard_input),
      flag("check", "compare with the file's lengths, and exit 1 on a difference")};
  return {.name = "route",
          .summary = "Answer many path queries on one map",
          .options = own + route_options(),
          .main_options = {"check", "directions", "threads"},
          .examples = {"hedgerow route arena.map arena.map.scen --check"},
          .run = run_route};
}

}  // namespace hedgerow::cli
