#include "jobs/route.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "base/ordered_work.hpp"
#include "formats/movingai.hpp"
#include "io/source.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t queries_per_block = 64;
constexpr std::size_t max_differences_reported = 20;
/// Published files round their lengths.
constexpr double length_tolerance_tiles = 0.01;

struct RouteAnswers {
  std::size_t count = 0;
  std::string lines{};
  Notes differences{};  ///< The lengths that differ from those in the file.
};

RouteAnswers answer_each(std::span<const ScenarioQuery> queries, Router::Query& search) {
  RouteAnswers answers{queries.size()};
  for (const auto& [from, to, claimed, line] : queries) {
    const auto route = search.route(from, to);
    const std::string length = route ? with_decimals(route->length, 6) : "none";
    answers.lines += concat(from.x, '\t', from.y, '\t', to.x, '\t', to.y, '\t', length, '\n');
    if (route ? std::abs(route->length - claimed) <= length_tolerance_tiles : claimed == 0)
      continue;
    answers.differences.emplace_back("line ", line, ": the file has ", claimed,
                                     ", but the length is ", length);
  }
  return answers;
}

Grid read_map(const RouteRequest& request, JobListener& listener) {
  const std::string& file = request.map_file;
  // Each query has its own ends, so only a doubt about the walls matters.
  Reading reading = read_maze({file, {.guess = true}}, listener);
  std::erase_if(reading.read_as.alternatives, [](const Alternative& other) {
    return other.options.wall.empty() && other.options.index == 0;
  });
  if (!std::exchange(reading.read_as.alternatives, {}).empty() && !request.guesses) {
    throw input_error({}, Code::ambiguous,
                      "the walls of this map can be read in more than one way; convert it to a "
                      ".map file first, or add ",
                      OptionName{"guess"})
        .in_file(display_name(file));
  }
  Grid* grid = std::get_if<Grid>(&reading.puzzle.board);
  if (reading.puzzle.picture)
    throw usage_error("routes need a map of tiles; if each pixel is one, convert it with ",
                      Setting{"from", "pixels"})
        .in_file(display_name(file));
  if (grid == nullptr) {
    throw usage_error(
        "routes need a map of tiles, and this maze is made of cells; convert it to .map first")
        .in_file(display_name(file));
  }
  reading.read_as.start = reading.read_as.goal = EndSource::none;
  report_reading(file, reading.read_as, listener);
  return std::move(*grid);
}

}  // namespace

bool route_job(const RouteRequest& request, JobListener& listener,
               const std::function<void(std::string_view lines)>& take) {
  const Grid map = read_map(request, listener);
  listener.begin_stage("", 0);
  const std::string scenario_name = display_name(request.scenario_file);
  const std::string bytes = file_or_input_bytes(request.scenario_file);
  const std::vector<ScenarioQuery> queries =
      with_file_context(scenario_name, [&] { return read_scenario(bytes, map.size()); });

  listener.begin_stage("indexing the map", 0);
  const Router router = with_file_context(display_name(request.map_file), [&] {
    return Router(map, {request.router.directions, queries.size()});
  });

  listener.begin_stage("routing", queries.size());
  const auto make_worker = [&] {
    return [&, search = Router::Query(router)](std::uint64_t block) mutable {
      const auto rest = std::span(queries).subspan(block * queries_per_block);
      return answer_each(rest.first(std::min(rest.size(), queries_per_block)), search);
    };
  };
  std::size_t differences = 0;
  const auto use = [&](const RouteAnswers& answers) {
    take(answers.lines);
    listener.advance(answers.count);
    for (const Message& difference : answers.differences) {
      if (request.checks && ++differences <= max_differences_reported)
        listener.note(Message(scenario_name, ": ", difference));
    }
    return true;
  };
  const std::size_t blocks = (queries.size() + queries_per_block - 1) / queries_per_block;
  OrderedWork<RouteAnswers>(blocks, request.threads).run(make_worker, use);
  if (request.checks)
    listener.note(Message(queries.size() - differences, " of ", queries.size(),
                          " lengths agree with the file"));
  return differences == 0;
}

}  // namespace hedgerow
