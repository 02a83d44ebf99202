// `hedgerow compare`: prints a table or a JSON array with a row for each solver.

#include <fmt/format.h>

#include <ostream>
#include <string>
#include <string_view>
#include <utility>

#include "destination.hpp"
#include "io/overlays.hpp"
#include "jobs/json_reports.hpp"
#include "jobs/solve.hpp"
#include "jobs/summaries.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

constexpr std::string_view row_layout = "{:<14}{:>10}{:>12}{:>11}{:>13}{}\n";

std::string table_row(const Solution& solution, double seconds) {
  const bool solved = solution.solved();
  const std::string_view remark = solution.outcome == Solution::Outcome::gave_up ? "  gave up"
                                  : solved                                       ? ""
                                                                                 : "  no way";
  return fmt::format(row_layout, info(solution.algorithm).name,
                     solved ? std::to_string(solution.path.steps()) : "-",
                     solved ? number_text(solution.cost) : "-", solution.explored,
                     fmt::format("{:.3f} ms", seconds * 1000), remark);
}

ExitCode run_compare(const Arguments& arguments) {
  const CompareRequest request = compare_request(arguments);
  Destination destination(request.file);
  const auto draw = [&](const Puzzle& puzzle, std::span<const Exploration> searches,
                        const WriteOptions& options) {
    destination.fill(options, [&](std::ostream& stream) {
      write_explorations(puzzle, searches, options, stream);
    });
  };
  std::string before_row =
      request.json ? "[\n "
                   : fmt::format(row_layout, "algorithm", "steps", "cost", "explored", "time", "");
  const auto print_row = [&](const Reading& reading, const Solution& solution, double seconds) {
    out() << std::exchange(before_row, request.json ? ",\n " : "");
    if (request.json) {
      write_solution_json(reading, solution, {.path = !request.summary, .seconds = seconds},
                          vocabulary(), out());
    } else {
      out() << table_row(solution, seconds);
    }
  };
  ConsoleListener listener;
  const bool is_solved = compare_job(request, listener, {draw, print_row});
  if (request.json) out() << "\n]\n";
  return is_solved ? done : no_way;
}

}  // namespace

Command compare_command() {
  return {.name = "compare",
          .summary = "Run every solver on one maze",
          .options = compare_table(),
          .main_options = {"algorithm", "start", "goal", "diagonal", "json", "output"},
          .examples = {"hedgerow compare maze.txt",
                       "hedgerow compare maze.txt --algorithm bfs,dfs,astar -o searches.svg"},
          .run = run_compare};
}

}  // namespace hedgerow::cli
