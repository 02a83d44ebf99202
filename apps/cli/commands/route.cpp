#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "formats/scenario.hpp"
#include "hedgerow/router.hpp"
#include "input.hpp"
#include "model/errors.hpp"
#include "recipe/ordered_work.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {
namespace {

constexpr std::size_t queries_per_job = 64;

struct Answers {
  std::string lines;
  std::vector<std::string> differences;
  std::size_t count = 0;
};

bool agrees(const ScenarioQuery& query, const std::optional<Route>& route) {
  if (!route) return query.length == 0;
  return std::abs(route->length - query.length) <= 0.01;
}

Answers answer(std::span<const ScenarioQuery> queries, Router::Query& search) {
  Answers answers{.lines = {}, .differences = {}, .count = queries.size()};
  for (const ScenarioQuery& query : queries) {
    const auto route = search.route(query.from, query.to);
    const std::string length = route ? fmt::format("{:.6f}", route->length) : "none";
    fmt::format_to(std::back_inserter(answers.lines), "{}\t{}\t{}\t{}\t{}\n", query.from.x,
                   query.from.y, query.to.x, query.to.y, length);
    if (!agrees(query, route)) {
      answers.differences.push_back(concat("line ", query.line, ": the file has ", query.length,
                                           ", but the length is ", length));
    }
  }
  return answers;
}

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
  if (reading.read_as.inferred())
    note(concat(display_name(file), ": ", reading.read_as.describe()));
  return std::move(*grid);
}

ExitCode run(const Arguments& arguments) {
  const std::string map_file = arguments.text("MAP");
  const std::string scenario_file = arguments.text("SCEN");
  const std::string directions = arguments.has("directions") ? arguments.text("directions") : "8";
  if (directions != "4" && directions != "8")
    throw usage_error("--directions cannot be ", quote(directions), "; use 4 or 8");
  const Grid map = read_map(map_file);
  const std::string scenario = read_bytes(scenario_file);
  const auto queries =
      about_file(scenario_file, [&] { return read_scenario(scenario, map.size()); });

  const Router router = about_file(map_file, [&] {
    const Progress progress("indexing the map");
    return Router(map,
                  {.directions = directions == "8" ? 8 : 4, .expected_queries = queries.size()});
  });
  const auto make_worker = [&] {
    return [&, search = Router::Query(router)](std::uint64_t job) mutable {
      const auto rest = std::span(queries).subspan(job * queries_per_job);
      return answer(rest.first(std::min(rest.size(), queries_per_job)), search);
    };
  };
  const bool checks = arguments.has("check");
  std::size_t differences = 0;
  Progress progress(out_is_terminal() ? "" : "routing", queries.size());
  const auto print = [&](const Answers& answers) {
    out() << answers.lines;
    progress.advance(answers.count);
    for (const std::string& difference : answers.differences) {
      if (checks && ++differences <= 20)
        note(concat(display_name(scenario_file), ": ", difference));
    }
    return true;
  };
  OrderedWork<Answers>((queries.size() + queries_per_job - 1) / queries_per_job,
                       thread_count(arguments))
      .run(make_worker, print);
  if (checks)
    note(concat(queries.size() - differences, " of ", queries.size(),
                " lengths agree with the file"));
  return differences == 0 ? done : no_way;
}

}  // namespace

Command route_command() {
  return {"route",
          "Answer many path queries on one map",
          {{"MAP", "", "a map of tiles, such as a Moving AI .map"},
           {"SCEN", "", "a Moving AI .scen file of queries"},
           {"directions", "N", "8 by default, or 4", {"4", "8"}},
           {"check", "", "compare with the file's lengths, and exit 1 on a difference"}},
          "hedgerow route arena.map arena.map.scen --check",
          run};
}

}  // namespace hedgerow::cli
